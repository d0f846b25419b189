#include "base/rng.h"

#include "support/test.h"

static void is_splitmix64(void **state)
{
    struct rng rng = {0};

    (void)state;
    assert_int_equal(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
}

static void streams_differ_by_seed_name_and_index(void **state)
{
    uint64_t stream = rng_stream(1, "layout", 1).state;

    (void)state;
    assert_int_equal(stream, rng_stream(1, "layout", 1).state);
    assert_int_not_equal(stream, rng_stream(2, "layout", 1).state);
    assert_int_not_equal(stream, rng_stream(1, "play", 1).state);
    assert_int_not_equal(stream, rng_stream(1, "layout", 2).state);
}

static void ranges_are_even_and_include_both_ends(void **state)
{
    struct rng rng = {1};
    int numbers[6] = {0}, cells[6] = {0}, chances = 0;

    (void)state;
    for (int i = 0; i < 6000; i++) {
        struct point at = rng_point(&rng, (struct rect){4, 9, 3, 2});

        assert_true(rect_contains((struct rect){4, 9, 3, 2}, at));
        cells[(at.y - 9) * 3 + at.x - 4]++;
        numbers[rng_between(&rng, -2, 3) + 2]++;
        chances += rng_chance(&rng, 25);
    }
    for (int i = 0; i < 6; i++) {
        assert_in_range(numbers[i], 900, 1100);
        assert_in_range(cells[i], 900, 1100);
    }
    assert_in_range(chances, 1400, 1600);
}

static void certainties_draw_nothing(void **state)
{
    struct rng rng = {1};

    (void)state;
    assert_true(rng_chance(&rng, 100));
    assert_false(rng_chance(&rng, 0));
    assert_int_equal(rng_below(&rng, 0), 0);
    assert_int_equal(dice_roll(&rng, (struct dice){.bonus = 3}), 3);
    assert_int_equal(rng.state, 1);
}

static void dice_roll_within_their_bounds(void **state)
{
    struct dice dice = {2, 6, 1};
    struct rng rng = {1};
    uint32_t rolled = 0;

    (void)state;
    for (int i = 0; i < 1000; i++)
        rolled |= BIT(dice_roll(&rng, dice));
    assert_int_equal(rolled, BIT(14) - BIT(3));
    assert_int_equal(dice_min(dice), 3);
    assert_int_equal(dice_max(dice), 13);
    assert_int_equal(dice_mean(dice), 8);
}

static void dice_print_as_they_are_written(void **state)
{
    struct dice_text texts[] = {dice_format((struct dice){2, 6, -1}),
                                dice_format((struct dice){1, 4, 0}),
                                dice_format((struct dice){0, 0, 3})};

    (void)state;
    assert_string_equal(texts[0].text, "2d6-1");
    assert_string_equal(texts[1].text, "1d4");
    assert_string_equal(texts[2].text, "3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(is_splitmix64),
        cmocka_unit_test(streams_differ_by_seed_name_and_index),
        cmocka_unit_test(ranges_are_even_and_include_both_ends),
        cmocka_unit_test(certainties_draw_nothing),
        cmocka_unit_test(dice_roll_within_their_bounds),
        cmocka_unit_test(dice_print_as_they_are_written),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
