/* A few whole games, with the world checked at every turn. `make soak` plays many more. */
#include "app/run/batch.h"
#include "support/game/autoplay.h"
#include "support/test.h"

static void test_every_style_ends_a_game_of_every_ruleset(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    EACH_DEF (rules, &s->content, DEF_RULESET)
        for (int style = 0; style < BOT_STYLE_COUNT; style++)
            for (uint64_t seed = 1; seed <= 2; seed++)
                assert_int_not_equal(autoplay_game(s, rules->name, seed, (enum bot_style)style),
                                     OUTCOME_PLAYING);
    scenario_free(s);
}

static void test_the_last_floor_is_the_same_however_it_was_reached(void **state)
{
    (void)state;
    autoplay_check_last_floor(7);
}

static void test_a_verdict_does_not_depend_on_the_number_of_threads(void **state)
{
    struct scenario *s = scenario_load(NULL);
    struct batch batch = {&s->content,  &s->atlas, NULL, scenario_setup(s, "quest", UINT64_MAX - 3),
                          BOT_RECKLESS, .games = 9};
    struct verdict one, many;
    struct error error;

    (void)state;
    batch.threads = 1;
    assert_true(batch_run(&batch, &one, &error));
    batch.threads = 4;
    assert_true(batch_run(&batch, &many, &error));

    assert_int_equal(many.games, 9);
    assert_int_equal(many.deaths, one.deaths);
    assert_int_equal(many.turns_median, one.turns_median);
    assert_memory_equal(many.deaths_by_floor.items, one.deaths_by_floor.items, 5 * sizeof(int));
    assert_int_equal(many.deaths_by_cause.count, one.deaths_by_cause.count);
    for (int i = 0; i < one.deaths_by_cause.count; i++) {
        assert_string_equal(many.deaths_by_cause.items[i].cause,
                            one.deaths_by_cause.items[i].cause);
        assert_int_equal(many.deaths_by_cause.items[i].count, one.deaths_by_cause.items[i].count);
    }
    verdict_free(&one);
    verdict_free(&many);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_style_ends_a_game_of_every_ruleset),
        cmocka_unit_test(test_the_last_floor_is_the_same_however_it_was_reached),
        cmocka_unit_test(test_a_verdict_does_not_depend_on_the_number_of_threads),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
