#include "mapgen/mapgen.h"

#include <string.h>

#include "base/sight.h"
#include "support/game/runs.h"
#include "support/game/scenario.h"
#include "support/test.h"

enum { SEEDS = 1000 };

static struct layout arcade, classic;

/* Rectangles with walls and doors, as a mod may ask for. */
static const struct layout WALLED = {.width = 90,
                                     .height = 44,
                                     .depth = 4,
                                     .room_min_width = 14,
                                     .room_max_width = 24,
                                     .room_min_height = 5,
                                     .room_max_height = 10,
                                     .loops = 2,
                                     .doors = 50,
                                     .walls = true};
static struct map map;

static int load_layouts(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    arcade = content_def(&s->content, scenario_def(s, DEF_RULESET, "arcade"))->ruleset.map;
    classic = content_def(&s->content, scenario_def(s, DEF_RULESET, "classic"))->ruleset.map;
    scenario_free(s);
    return 0;
}

static void build(const struct layout *layout, int seed)
{
    struct rng rng = rng_stream(seed, "layout", 1);

    mapgen_build(&map, runs_content(), &(struct floor_plan){.layout = *layout}, &rng);
}

static int count_cells(enum terrain terrain)
{
    int count = 0;

    for (int i = 0; i < map.width * map.height; i++)
        count += map.terrain[i] == terrain;
    return count;
}

/* Hardness agrees with terrain, the border is immutable, and every open cell can be walked to. */
static void check_cells(const uint16_t *distances)
{
    struct rect whole = {0, 0, map.width, map.height};

    EACH_POINT (at, whole) {
        int cell = map_index(&map, at);
        bool is_open = map.terrain[cell] >= TERRAIN_FLOOR;
        bool is_border = !rect_contains(map_interior(&map), at);

        if (is_open != (map.hardness[cell] == 0) || is_open != (distances[cell] != DISTANCE_NONE) ||
            is_border != (map.hardness[cell] == HARDNESS_IMMUTABLE))
            fail_msg("cell %d,%d breaks a rule", at.x, at.y);
    }
}

/* The ring around a room is whole but for doorways, which are never corners or side by side. */
static int check_ring(const struct layout *layout, struct rect room)
{
    struct rect ring = rect_grow(room, 1);
    enum terrain solid = layout->walls ? TERRAIN_WALL : TERRAIN_ROCK;
    int doors = 0;

    EACH_POINT (at, ring) {
        enum terrain terrain = map_terrain(&map, at);

        if (rect_contains(room, at) || terrain == solid)
            continue;
        bool in_side = at.y >= room.y && at.y < room.y + room.height;
        struct point along = {!in_side, in_side}, across = {in_side, !in_side};

        assert_true(terrain == TERRAIN_CORRIDOR || terrain == TERRAIN_DOOR);
        assert_true(in_side || (at.x >= room.x && at.x < room.x + room.width));
        assert_int_equal(map_terrain(&map, point_add(at, along)), solid);
        assert_int_equal(map_terrain(&map, point_sub(at, along)), solid);
        assert_true(map_is_open(&map, point_add(at, across)));
        assert_true(map_is_open(&map, point_sub(at, across)));
        doors += terrain == TERRAIN_DOOR;
    }
    return doors;
}

static void check_rooms(const struct layout *layout)
{
    int area = 0, doors = 0;

    for (int i = 0; i < map.room_count; i++) {
        struct rect room = map.rooms[i].area;

        assert_in_range(room.width, layout->room_min_width,
                        max_int(layout->room_min_width, layout->room_max_width));
        assert_in_range(room.height, layout->room_min_height,
                        max_int(layout->room_min_height, layout->room_max_height));
        for (int j = 0; j < i; j++)
            assert_int_equal(rect_intersect(rect_grow(room, 2), map.rooms[j].area).width, 0);
        EACH_POINT (at, room) {
            if (map_terrain(&map, at) != TERRAIN_FLOOR && !terrain_is_stairs(map_terrain(&map, at)))
                fail_msg("%d,%d in room %d is not floor", at.x, at.y, i);
        }
        area += room.width * room.height;
        doors += check_ring(layout, room);
    }
    assert_int_equal(count_cells(TERRAIN_FLOOR), area - 1 - layout->up_stairs);
    assert_int_equal(count_cells(TERRAIN_DOOR), doors);
}

static void check_stairs(const struct layout *layout, const uint16_t *distances)
{
    assert_int_equal(map_terrain(&map, map.start), TERRAIN_FLOOR);
    assert_int_equal(count_cells(TERRAIN_STAIRS_DOWN), 1);
    assert_int_equal(count_cells(TERRAIN_STAIRS_UP), layout->up_stairs);
    assert_in_range(distances[map_index(&map, map_find(&map, TERRAIN_STAIRS_DOWN))], 1,
                    DISTANCE_NONE - 1);
}

/* Each open cell near the start sees it exactly if the start sees that cell. */
static void check_sight(void)
{
    static struct sight there, back;
    struct rect near = rect_around(map.start, 7);

    sight_cast(&there, map_grid(&map), runs_content()->terrain.blocking[BLOCK_SIGHT], map.start, 7,
               (struct rect){0});
    EACH_POINT (at, near) {
        if (terrain_is_in(runs_content()->terrain.blocking[BLOCK_SIGHT], map_terrain(&map, at)))
            continue;
        sight_cast(&back, map_grid(&map), runs_content()->terrain.blocking[BLOCK_SIGHT], at, 7,
                   (struct rect){0});
        assert_int_equal(there.lit[map_index(&map, at)], back.lit[map_index(&map, map.start)]);
    }
}

/* Returns the number of steps from the start to the way down. */
static int check_floor(const struct layout *layout)
{
    static uint16_t distances[GRID_MAX_CELLS];
    struct distance_query query = map_query(&map, &runs_content()->terrain, TRAVEL_WALK, map.start);

    assert_int_equal(map.width, layout->width);
    assert_int_equal(map.height, layout->height);
    distance_fill(&query, distances);
    check_cells(distances);
    check_rooms(layout);
    check_stairs(layout, distances);
    return distances[map_index(&map, map_find(&map, TERRAIN_STAIRS_DOWN))];
}

static void check_seeds(const struct layout *layout, int least_rooms)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        build(layout, seed);
        assert_in_range(map.room_count, least_rooms, 1 << layout->depth);
        assert_true(check_floor(layout) >= layout->width / 3);
        check_sight();
    }
}

static void each_rulesets_floors_keep_every_rule(void **state)
{
    (void)state;
    check_seeds(&arcade, 6);
    check_seeds(&classic, 10);
    check_seeds(&WALLED, 8);
}

/* A third of the time each end of the range, where faults gather. */
static int draw_field(struct rng *rng, int low, int high)
{
    int kind = rng_below(rng, 3);

    return kind == 0 ? low : kind == 1 ? high : rng_between(rng, low, high);
}

static void any_layout_in_range_keeps_every_rule(void **state)
{
    const struct shape *shape = shape_find(DEF_SHAPES[DEF_RULESET], "map")->shape;
    struct rng rng = {1};

    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct layout layout = {0};

        for (int i = 0; i < shape_count(shape); i++) {
            const struct field *field = shape_field(shape, i);

            field_set(field, &layout,
                      draw_field(&rng, field->min, field->type == FIELD_BOOL ? 1 : field->max));
        }
        build(&layout, seed);
        check_floor(&layout);
    }
}

static void the_seed_alone_decides_the_map(void **state)
{
    static struct map first;

    (void)state;
    build(&WALLED, 7);
    first = map;
    build(&classic, 7);
    build(&WALLED, 7);
    assert_memory_equal(&map, &first, sizeof map);
    build(&WALLED, 8);
    assert_memory_not_equal(map.terrain, first.terrain, sizeof map.terrain);
}

static void each_loop_opens_new_doorways(void **state)
{
    struct layout layout = WALLED;

    (void)state;
    layout.doors = 100;
    for (int seed = 0; seed < 50; seed++) {
        int doors = 0;

        for (layout.loops = 0; layout.loops <= 4; layout.loops++) {
            build(&layout, seed);
            assert_true(count_cells(TERRAIN_DOOR) > doors);
            doors = count_cells(TERRAIN_DOOR);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rulesets_floors_keep_every_rule),
        cmocka_unit_test(any_layout_in_range_keeps_every_rule),
        cmocka_unit_test(the_seed_alone_decides_the_map),
        cmocka_unit_test(each_loop_opens_new_doorways),
    };

    return cmocka_run_group_tests(tests, load_layouts, NULL);
}
