#include "world/map.h"

#include <string.h>

#include "support/game/runs.h"
#include "support/test.h"

static struct map map;

/* Ten cells by three of rock that is `hardness` hard, with floor at 1,1. */
static void make_strip(int hardness)
{
    map.width = 10;
    map.height = 3;
    memset(map.terrain, TERRAIN_ROCK, sizeof map.terrain);
    memset(map.hardness, hardness, sizeof map.hardness);
    map_carve(&map, (struct point){1, 1}, TERRAIN_FLOOR);
}

static int distance_to(enum travel travel, int x)
{
    struct distance_query query =
        map_query(&map, &runs_content()->terrain, travel, (struct point){1, 1});
    uint16_t distances[30];

    distance_fill(&query, distances);
    return distances[map_index(&map, (struct point){x, 1})];
}

static void tunnelling_is_charged_for_the_cell_being_left(void **state)
{
    (void)state;
    for (int hardness = 1; hardness < HARDNESS_IMMUTABLE; hardness++) {
        make_strip(hardness);
        assert_int_equal(distance_to(TRAVEL_TUNNEL, 2), 1);
        assert_int_equal(distance_to(TRAVEL_TUNNEL, 3), hardness < 85 ? 2 : hardness < 171 ? 3 : 4);
        assert_int_equal(distance_to(TRAVEL_WALK, 2), DISTANCE_NONE);
    }
    make_strip(HARDNESS_IMMUTABLE);
    assert_int_equal(distance_to(TRAVEL_TUNNEL, 2), DISTANCE_NONE);
}

static void a_shut_door_is_walked_through(void **state)
{
    (void)state;
    make_strip(200);
    map_carve(&map, (struct point){2, 1}, TERRAIN_DOOR);
    map_carve(&map, (struct point){3, 1}, TERRAIN_CORRIDOR);
    assert_int_equal(distance_to(TRAVEL_WALK, 3), 2);
}

static void only_mutable_rock_inside_the_border_can_be_dug(void **state)
{
    (void)state;
    make_strip(200);
    map.hardness[map_index(&map, (struct point){3, 1})] = HARDNESS_IMMUTABLE;
    for (int x = -1; x <= 3; x++)
        assert_int_equal(map_is_diggable(&map, (struct point){x, 1}), x == 2);
}

static void cells_and_rooms_are_found(void **state)
{
    (void)state;
    make_strip(200);
    map_carve(&map, (struct point){7, 1}, TERRAIN_STAIRS_DOWN);
    map.rooms[1].area = (struct rect){7, 1, 1, 1};
    map.room_count = 2;
    assert_int_equal(map_find(&map, TERRAIN_STAIRS_DOWN).x, 7);
    assert_int_equal(map_find(&map, TERRAIN_STAIRS_UP).x, -1);
    assert_int_equal(map_nearest_open(&map, (struct point){3, 0}).x, 1);
    assert_int_equal(map_nearest_open(&map, (struct point){50, 9}).x, 7);
    assert_int_equal(map_room_at(&map, (struct point){7, 1}), 1);
    assert_int_equal(map_room_at(&map, (struct point){6, 1}), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tunnelling_is_charged_for_the_cell_being_left),
        cmocka_unit_test(a_shut_door_is_walked_through),
        cmocka_unit_test(only_mutable_rock_inside_the_border_can_be_dug),
        cmocka_unit_test(cells_and_rooms_are_found),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
