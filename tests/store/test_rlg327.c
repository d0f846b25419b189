#include "store/rlg327/rlg327.h"

#include <string.h>

#include "mapgen/mapgen.h"
#include "support/game/runs.h"
#include "support/test.h"

/* Every sample has these two rooms, a corridor along row 5 between them, and its player at 11,4. */
static const struct rect WEST = {10, 3, 6, 4}, EAST = {30, 5, 4, 9};

struct sample {
    const char *marker;
    int width, height, margin;
    bool has_player;
    uint8_t tail[20];
    size_t tail_size;
};

enum { S2017, S2018, F2018, S2019, F2031, S2016, F2016, F2017 };
static const struct sample SAMPLES[] = {
    {"RLG327-S2017", 160, 105, 0, false, {10, 3, 6, 4, 30, 5, 4, 9}, 8},
    {"RLG327-S2018", 80, 21, 0, false, {3, 10, 4, 6, 5, 30, 9, 4}, 8},
    {"RLG327-F2018", 80, 21, 0, true, {10, 3, 6, 4, 30, 5, 4, 9}, 8},
    {"RLG327-S2019",
     80,
     21,
     0,
     true,
     {0, 2, 10, 3, 6, 4, 30, 5, 4, 9, 0, 1, 12, 4, 0, 1, 20, 5},
     18},
    {"RLG327-F2031", 80, 21, 0, true, {0, 2, 10, 3, 6, 4, 30, 5, 4, 9, 0, 0, 0, 0}, 14},
    {"RLG327", 80, 21, 1, false, {10, 3, 6, 4, 30, 5, 4, 9}, 8},
    {"RLG327", 80, 21, 0, false, {10, 6, 3, 4, 30, 4, 5, 9}, 8},
    {"RLG327", 80, 21, 0, false, {3, 10, 4, 6, 5, 30, 9, 4}, 8},
};

/* Offsets in the S2019 sample. */
enum { SIZE_AT = 16, PLAYER_AT = 20, CELLS_AT = 22, LISTS_AT = 1702 };

static struct buffer file;
static struct rlg327 *dungeon;
static struct error error;

static uint8_t hardness_at(const struct sample *sample, struct point at)
{
    if (!rect_contains((struct rect){1, 1, sample->width - 2, sample->height - 2}, at))
        return 255;
    if (rect_contains(WEST, at) || rect_contains(EAST, at) || (at.y == 5 && at.x > 9 && at.x < 31))
        return 0;
    return (uint8_t)(1 + (at.x * 7 + at.y) % 254);
}

static void make_sample(int which)
{
    const struct sample *sample = &SAMPLES[which];
    struct rect cells =
        rect_grow((struct rect){0, 0, sample->width, sample->height}, -sample->margin);

    buffer_truncate(&file, 0);
    buffer_add_text(&file, sample->marker);
    buffer_add_u32(&file, 0);
    buffer_add_u32(&file,
                   (uint32_t)(file.size + 4 + sample->tail_size +
                              (size_t)(2 * sample->has_player + cells.width * cells.height)));
    if (sample->has_player)
        buffer_add(&file, "\x0b\x04", 2);
    EACH_POINT (at, cells)
        buffer_add_u8(&file, hardness_at(sample, at));
    buffer_add(&file, sample->tail, sample->tail_size);
}

#define patch(offset, text) memcpy(file.bytes + (offset), text, sizeof(text) - 1)

static bool load(void)
{
    rlg327_free(dungeon);
    dungeon = rlg327_read(file.bytes, file.size, &error);
    return dungeon != NULL;
}

static void assert_saves_as_file(void)
{
    struct buffer saved = {0};

    rlg327_write(dungeon, &saved);
    assert_int_equal(saved.size, file.size);
    assert_memory_equal(saved.bytes, file.bytes, file.size);
    buffer_free(&saved);
}

static void assert_repairs(const char *expected)
{
    assert_true(load());
    assert_string_equal(dungeon->repairs.message, expected);
}

static void assert_refused(const char *cause)
{
    assert_false(load());
    assert_contains(error.message, cause);
}

static enum terrain terrain_at(int x, int y)
{
    return map_terrain(&dungeon->map, (struct point){x, y});
}

static void every_layout_reads_alike_and_saves_to_the_same_bytes(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        make_sample(i);
        assert_true(rlg327_recognizes(file.bytes, file.size));
        assert_repairs("");
        assert_int_equal(dungeon->map.width, SAMPLES[i].width);
        assert_int_equal(dungeon->map.room_count, 2);
        assert_memory_equal(&dungeon->map.rooms[0].area, &WEST, sizeof WEST);
        assert_memory_equal(&dungeon->map.rooms[1].area, &EAST, sizeof EAST);
        assert_int_equal(terrain_at(15, 6), TERRAIN_FLOOR);
        assert_int_equal(terrain_at(16, 5), TERRAIN_CORRIDOR);
        assert_int_equal(terrain_at(16, 6), TERRAIN_ROCK);
        assert_int_equal(terrain_at(12, 4), i == S2019 ? TERRAIN_STAIRS_UP : TERRAIN_FLOOR);
        assert_int_equal(terrain_at(20, 5), i == S2019 ? TERRAIN_STAIRS_DOWN : TERRAIN_CORRIDOR);
        assert_int_equal(dungeon->map.start.x, SAMPLES[i].has_player ? 11 : -1);
        assert_saves_as_file();
    }
}

static void a_generated_floor_of_any_size_is_written_as_spring_2017(void **state)
{
    static const struct layout LAYOUTS[] = {{160, 105, 5, 7, 24, 5, 14, .up_stairs = true},
                                            {80, 21, 4, 6, 15, 6, 15, .walls = true}};
    static struct map map;
    struct rng rng = {1};

    (void)state;
    for (int i = 0; i < COUNT_OF(LAYOUTS); i++) {
        mapgen_build(&map, runs_content(), &(struct floor_plan){.layout = LAYOUTS[i]}, &rng);
        struct rlg327 *made = rlg327_from_map(&map);
        struct rect whole = {0, 0, map.width, map.height};

        buffer_truncate(&file, 0);
        rlg327_write(made, &file);
        rlg327_free(made);
        assert_string_equal(file.bytes, "RLG327-S2017");
        assert_int_equal(file.size, 16820 + 4 * map.room_count);
        assert_repairs("");
        map_number_rooms(&dungeon->map);
        assert_memory_equal(dungeon->map.rooms, map.rooms, sizeof map.rooms);
        EACH_POINT (at, whole)
            assert_int_equal(dungeon->map.hardness[map_index(&dungeon->map, at)],
                             map.hardness[map_index(&map, at)]);
    }
}

static void a_file_cut_anywhere_is_refused_with_an_offset(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        make_sample(i);
        for (size_t whole = file.size; file.size > 0;) {
            buffer_truncate(&file,
                            file.size - (file.size > 200 && file.size < whole - 40 ? 97 : 1));
            assert_refused("cut short");
            assert_contains(error.message, "offset");
        }
    }
    make_sample(S2017);
    buffer_truncate(&file, 1000);
    assert_refused("cut short at offset 1000, in its hardness map");
}

static void what_cannot_be_read_is_named(void **state)
{
    (void)state;
    make_sample(S2019);
    patch(LISTS_AT + 10, "\x01\x01");
    assert_refused("the count of 257 up stairs at offset 1712 does not fit the 6 bytes after it");
    patch(15, "\x02");
    assert_refused("unknown version 2 at offset 12");
    patch(7, "F2017");
    assert_refused("unknown marker 'RLG327-F2017' at offset 0");
    patch(7, "S20\033[");
    assert_refused("unknown marker 'RLG327-S20?[' at offset 0");
    patch(0, "PNG");
    assert_refused("no RLG327 marker at offset 0");
    assert_false(rlg327_recognizes(file.bytes, file.size));

    make_sample(F2031);
    memset(file.bytes + CELLS_AT, 255, LISTS_AT - CELLS_AT);
    patch(LISTS_AT, "\0\0\0\0\0\0");
    assert_refused("solid rock");
}

static void wrong_sizes_are_repaired(void **state)
{
    (void)state;
    make_sample(S2018);
    patch(SIZE_AT, "\xac\x06\0\0");
    assert_repairs("read the size field as little-endian");
    patch(SIZE_AT, "\0\0\x06\xb0");
    assert_repairs("corrected the size field from 1712 to 1708");
    patch(SIZE_AT, "\0\0\0\0");
    assert_repairs("corrected the size field from 0 to 1708");
    make_sample(S2018);
    assert_saves_as_file();

    buffer_add_text(&file, "left over");
    assert_repairs("ignored 9 trailing bytes at offset 1708");
    assert_int_equal(dungeon->map.room_count, 2);

    make_sample(S2019);
    patch(SIZE_AT, "\xb8\x06\0\0");
    patch(LISTS_AT, "\x02\0");
    assert_repairs("read the size field as little-endian");
    make_sample(S2019);
    assert_saves_as_file();
}

static void wrong_maps_are_repaired(void **state)
{
    (void)state;
    make_sample(S2019);
    patch(PLAYER_AT, "\xc8\x06");
    patch(CELLS_AT, "\0\x07");
    patch(LISTS_AT + 2, "\x0a\x03\0\x04\x1e\x05\x04\x40");
    patch(LISTS_AT + 12, "\x02\x02");
    assert_repairs("sealed 2 cells of the border; dropped 1 room with no cell on the map; "
                   "trimmed 1 room to fit the map; dug 1 room out of rock; "
                   "dropped 1 staircase in rock; "
                   "moved the player from 200,6, which is not open, to 33,6");
    assert_int_equal(terrain_at(33, 19), TERRAIN_FLOOR);
    assert_int_equal(terrain_at(33, 20), TERRAIN_ROCK);
}

static void with_no_room_the_start_is_in_a_corridor(void **state)
{
    (void)state;
    make_sample(S2018);
    buffer_truncate(&file, 1700);
    patch(SIZE_AT, "\0\0\x06\xa4");
    assert_repairs("");
    assert_int_equal(map_terrain(&dungeon->map, dungeon->map.start), TERRAIN_CORRIDOR);
    assert_saves_as_file();
}

static void more_rooms_than_a_map_lists_are_still_kept(void **state)
{
    (void)state;
    make_sample(S2017);
    for (int i = 0; i < MAP_MAX_ROOMS; i++)
        buffer_add(&file, "\x0a\x03\x01\x01", 4);
    buffer_add(&file, "\x14\x05\x01\x01", 4);
    patch(SIZE_AT, "\0\0\x81\xc0");
    assert_repairs("");
    assert_int_equal(terrain_at(20, 5), TERRAIN_FLOOR);
    assert_saves_as_file();
}

/* Whatever is accepted can be played, and once saved needs no more repair. */
static void damaged_files_are_refused_or_made_whole(void **state)
{
    struct rng rng = {2};
    int accepted = 0;

    (void)state;
    for (int round = 0; round < 1000; round++) {
        make_sample(rng_below(&rng, COUNT_OF(SAMPLES)));
        for (int hits = rng_die(&rng, 4); hits > 0; hits--) {
            int near = rng_between(&rng, -24, 24);

            file.bytes[near < 0 ? (int)file.size + near : near] = (char)rng_below(&rng, 128);
        }
        if (!load())
            continue;
        accepted++;
        assert_true(dungeon->map.start.x < 0 ? dungeon->map.room_count > 0
                                             : map_is_open(&dungeon->map, dungeon->map.start));
        buffer_truncate(&file, 0);
        rlg327_write(dungeon, &file);
        assert_repairs("");
        assert_saves_as_file();
    }
    assert_in_range(accepted, 200, 800);
}

static int free_all(void **state)
{
    (void)state;
    rlg327_free(dungeon);
    buffer_free(&file);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_reads_alike_and_saves_to_the_same_bytes),
        cmocka_unit_test(a_generated_floor_of_any_size_is_written_as_spring_2017),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_with_an_offset),
        cmocka_unit_test(what_cannot_be_read_is_named),
        cmocka_unit_test(wrong_sizes_are_repaired),
        cmocka_unit_test(wrong_maps_are_repaired),
        cmocka_unit_test(with_no_room_the_start_is_in_a_corridor),
        cmocka_unit_test(more_rooms_than_a_map_lists_are_still_kept),
        cmocka_unit_test(damaged_files_are_refused_or_made_whole),
    };

    return cmocka_run_group_tests(tests, NULL, free_all);
}
