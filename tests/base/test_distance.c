#include "base/distance.h"

#include <string.h>

#include "base/rng.h"
#include "support/test.h"

/* A cell's value is its cost, but for the last. */
static const uint8_t COSTS[] = {0, 1, 2, 3, DISTANCE_MAX_COST};

static uint8_t cells[GRID_MAX_CELLS];
static uint16_t actual[GRID_MAX_CELLS], expected[GRID_MAX_CELLS];

static struct rect interior_of(struct grid grid)
{
    return (struct rect){1, 1, grid.width - 2, grid.height - 2};
}

static struct distance_query random_query(struct rng *rng)
{
    struct grid grid = {rng_between(rng, 3, 40), 0, cells};
    int shut = rng_below(rng, 60), dearest = rng_between(rng, 1, COUNT_OF(COSTS) - 1);

    grid.height = rng_between(rng, 3, 14);
    for (int i = 0; i < grid.width * grid.height; i++)
        cells[i] = rng_chance(rng, shut) ? 0 : (uint8_t)rng_die(rng, dearest);
    return (struct distance_query){grid, COSTS, .origin = rng_point(rng, interior_of(grid))};
}

static int cost_at(const struct distance_query *query, struct point at)
{
    return max_int(1, COSTS[cells[grid_index(query->grid, at)]]);
}

/* Dijkstra's search as the textbook has it, with a scan in place of a queue. */
static void fill_naively(const struct distance_query *query)
{
    struct grid grid = query->grid;
    bool settled[GRID_MAX_CELLS] = {0};

    memset(expected, 0xff, sizeof expected);
    expected[grid_index(grid, query->origin)] = 0;
    for (;;) {
        int from = 0; /* a corner, so never reached */

        for (int i = 0; i < grid.width * grid.height; i++)
            from = !settled[i] && expected[i] < expected[from] ? i : from;
        if (from == 0)
            return;
        settled[from] = true;
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            struct point to = point_add(grid_point(grid, from), DIRECTIONS[i]);
            int distance = expected[from] + cost_at(query, grid_point(grid, from));
            int cell = grid_index(grid, to);

            if (rect_contains(interior_of(grid), to) && cells[cell] != 0 &&
                distance < expected[cell] && (query->limit == 0 || distance <= query->limit))
                expected[cell] = (uint16_t)distance;
        }
    }
}

static void distances_match_the_textbook(void **state)
{
    struct rng rng = {1};

    (void)state;
    for (int round = 0; round < 1000; round++) {
        struct distance_query query = random_query(&rng);

        query.limit = round % 3 == 0 ? rng_die(&rng, 12) : 0;
        fill_naively(&query);
        assert_int_equal(distance_fill(&query, actual).x, -1);
        assert_memory_equal(actual, expected,
                            sizeof *actual * query.grid.width * query.grid.height);
    }
}

static bool is_at(const void *context, struct point at)
{
    return point_equal(at, *(const struct point *)context);
}

static void a_route_costs_the_distance_to_its_goal(void **state)
{
    static struct route route;
    struct rng rng = {2};

    (void)state;
    for (int round = 0; round < 500; round++) {
        struct distance_query query = random_query(&rng);
        struct point goal = rng_point(&rng, interior_of(query.grid)), at = query.origin;
        int cost = 0;

        fill_naively(&query);
        query.is_goal = is_at;
        query.context = &goal;
        if (!route_find(&query, &route))
            cost = DISTANCE_NONE;
        for (int i = 0; i < route.length; at = route.steps[i++]) {
            assert_int_equal(point_distance(at, route.steps[i]), 1);
            assert_int_not_equal(cells[grid_index(query.grid, route.steps[i])], 0);
            cost += cost_at(&query, at);
        }
        assert_int_equal(cost, expected[grid_index(query.grid, goal)]);
        assert_true(cost == DISTANCE_NONE || point_equal(at, goal));
    }
}

static void a_very_long_route_keeps_its_first_steps(void **state)
{
    static struct route route;
    struct point goal = {1, 103};
    struct distance_query query = {
        {160, 105, cells}, COSTS, {1, 1}, .is_goal = is_at, .context = &goal};
    struct rect interior = interior_of(query.grid);

    (void)state;
    EACH_POINT (at, interior) /* a serpentine */
        cells[grid_index(query.grid, at)] = at.y % 2 == 1 || at.x == (at.y % 4 == 2 ? 158 : 1);
    assert_true(route_find(&query, &route));
    assert_int_equal(route.length, ROUTE_MAX_STEPS);
    assert_true(point_equal(route.steps[0], (struct point){2, 1}));
    assert_true(point_equal(route.goal, goal));
}

static void from_the_border_nothing_is_reached(void **state)
{
    struct distance_query query = {{5, 5, cells}, COSTS, .origin = {0, 2}};

    (void)state;
    memset(cells, 1, sizeof cells);
    distance_fill(&query, actual);
    for (int i = 0; i < 25; i++)
        assert_int_equal(actual[i], DISTANCE_NONE);
}

static void a_search_that_ends_early_is_right_as_far_as_it_was_asked(void **state)
{
    struct rng rng = {3};

    (void)state;
    for (int round = 0; round < 500; round++) {
        struct distance_query query = random_query(&rng);

        query.until = grid_index(query.grid, rng_point(&rng, interior_of(query.grid)));
        fill_naively(&query);
        distance_fill(&query, actual);
        for (int i = 0; i < query.grid.width * query.grid.height; i++)
            if (expected[i] <= expected[query.until] || actual[i] != DISTANCE_NONE)
                assert_int_equal(actual[i], expected[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_match_the_textbook),
        cmocka_unit_test(a_route_costs_the_distance_to_its_goal),
        cmocka_unit_test(a_very_long_route_keeps_its_first_steps),
        cmocka_unit_test(from_the_border_nothing_is_reached),
        cmocka_unit_test(a_search_that_ends_early_is_right_as_far_as_it_was_asked),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
