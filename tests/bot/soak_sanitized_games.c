/* The world's invariants after every turn of 200 games. `make soak` runs this under sanitizers. */
#include "support/game/autoplay.h"
#include "support/test.h"

static void play_games(const char *rules, enum bot_style style, int first, int count)
{
    struct scenario *s = scenario_load(NULL);

    for (int seed = first; seed < first + count; seed++)
        assert_int_not_equal(autoplay_game(s, rules, seed, style), OUTCOME_PLAYING);
    scenario_free(s);
}

static void test_quest_keeps_its_invariants(void **state)
{
    (void)state;
    play_games("quest", BOT_TACTICAL, 1, 150);
    play_games("quest", BOT_RECKLESS, 151, 50);
}

static void test_arcade_and_classic_keep_theirs(void **state)
{
    (void)state;
    play_games("arcade", BOT_TACTICAL, 1, 10);
    play_games("classic", BOT_TACTICAL, 1, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_quest_keeps_its_invariants),
        cmocka_unit_test(test_arcade_and_classic_keep_theirs),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
