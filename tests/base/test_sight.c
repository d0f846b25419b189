#include "base/sight.h"

#include <string.h>

#include "base/rng.h"
#include "support/test.h"

enum { WIDTH = 15, HEIGHT = 11, OPEN = 0, WALL = 1 };

static uint8_t cells[WIDTH * HEIGHT];
static const struct grid GRID = {WIDTH, HEIGHT, cells};
static struct sight sight;

/* In the picture `#` is a wall in sight and `%` one out of it; `.` and `-` are such floors. */
static void assert_sees(int radius, int width, const char *picture)
{
    struct grid grid = {width, (int)strlen(picture) / width, cells};
    char seen[sizeof cells + 1] = {0};

    for (int i = 0; picture[i]; i++)
        cells[i] = picture[i] == '#' || picture[i] == '%';
    sight_cast(&sight, grid, BIT(WALL), grid_point(grid, (int)strcspn(picture, "@")), radius,
               (struct rect){0});
    for (int i = 0; picture[i]; i++)
        seen[i] = (picture[i] == '@' ? "?@" : cells[i] ? "%#" : "-.")[sight.lit[i]];
    assert_string_equal(seen, picture);
}

static void sight_is_a_round_disc(void **state)
{
    (void)state;
    assert_sees(3, 8,
                "--...---"
                "-.....--"
                ".......-"
                "...@...-"
                ".......-"
                "-.....--"
                "--...---");
}

static void a_pillar_casts_a_widening_shadow(void **state)
{
    (void)state;
    assert_sees(20, 8,
                ".....---"
                "...-----"
                "@#------"
                "...-----"
                ".....---");
}

static void a_rooms_walls_are_seen_and_nothing_behind_them(void **state)
{
    (void)state;
    assert_sees(20, 8,
                "######%-"
                "#@...#%-"
                "#....#%-"
                "######%-"
                "--------");
}

static void among_random_pillars_sight_is_symmetric(void **state)
{
    static bool sees[WIDTH * HEIGHT][WIDTH * HEIGHT];
    struct rng rng = {1};

    (void)state;
    for (int round = 0; round < 100; round++) {
        for (int i = 0; i < COUNT_OF(cells); i++)
            cells[i] = rng_chance(&rng, round / 2) ? WALL : OPEN;
        for (int i = 0; i < COUNT_OF(cells); i++) {
            sight_cast(&sight, GRID, BIT(WALL), grid_point(GRID, i), 1 + round % 16,
                       (struct rect){0});
            memcpy(sees[i], sight.lit, sizeof sees[i]);
            for (int j = 0; j < i; j++) {
                if (cells[i] == OPEN && cells[j] == OPEN && sees[i][j] != sees[j][i])
                    fail_msg("round %d: cells %d and %d disagree", round, i, j);
            }
        }
    }
}

static void a_cast_forgets_the_last_and_lists_what_it_lit(void **state)
{
    int lit = 0;

    (void)state;
    memset(cells, OPEN, sizeof cells);
    sight_cast(&sight, GRID, BIT(WALL), (struct point){7, 5}, 999, (struct rect){0});
    assert_int_equal(sight.count, WIDTH * HEIGHT);
    sight_cast(&sight, GRID, BIT(WALL), (struct point){0, 0}, 1, (struct rect){0});
    for (int i = 0; i < GRID_MAX_CELLS; i++)
        lit += sight.lit[i];
    assert_int_equal(lit, 4);
    assert_int_equal(sight.count, 4);
    for (int i = 0; i < sight.count; i++)
        assert_true(sight.lit[sight.cells[i]]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_a_round_disc),
        cmocka_unit_test(a_pillar_casts_a_widening_shadow),
        cmocka_unit_test(a_rooms_walls_are_seen_and_nothing_behind_them),
        cmocka_unit_test(among_random_pillars_sight_is_symmetric),
        cmocka_unit_test(a_cast_forgets_the_last_and_lists_what_it_lit),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
