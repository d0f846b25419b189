/* `dungeon bot`, through the real binary. */

#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

#define QUICK "bot", "--no-repo", "--seed", "5", "--rules", "arcade"

static void test_json_accounts_for_every_game_and_repeats(void **state)
{
    const char *doom = sandbox_write(sandbox_folder(), "doom.yaml",
                                     "monsters: [{name: Doom, token: X, hp: 999, strength: 99,\n"
                                     "  speed: 9, traits: [smart, telepathic], unique: true}]");
    struct printout run = program_run(QUICK, "--games", "3", "--mod", doom, "--json");

    (void)state;
    assert_int_equal(run.status, 0);
    assert_string_equal(program_field(run.out, "seed"), "5");
    assert_string_equal(program_field(run.out, "games"), "3");
    assert_string_equal(program_field(run.out, "wins"), "0");
    assert_string_equal(program_field(run.out, "stuck"), "0");
    assert_string_equal(program_field(run.out, "won_turns_median"), "null");
    assert_contains(run.out, "\"deaths_by_floor\": [3, 0, 0, 0, 0]");
    assert_contains(run.out, "\"deaths_by_cause\": {\"Doom\": 3}");
    assert_string_equal(program_run(QUICK, "--games", "3", "--mod", doom, "--json").out, run.out);
    assert_contains(program_run(QUICK, "--games", "3", "--mod", doom).out,
                    "Deaths by cause\n  Doom                        3 100.0%\n");
}

static void test_with_no_monsters_every_game_is_won(void **state)
{
    struct printout run = program_run(QUICK, "--games", "2", "--nummon", "0", "--profile");

    (void)state;
    assert_contains(run.out, "The tactical bot played 2 games of arcade, from seed 5.\n"
                             "  won                         2 100.0%\n");
    assert_lacks(run.out, "Deaths");
    assert_contains(run.err, "walk");
}

static void test_a_game_that_cannot_end_is_stuck(void **state)
{
    const char *small = sandbox_write(sandbox_folder(), "endless.yaml",
                                      "rulesets: [{name: arcade, floors: 0, scatter: [], map: "
                                      "{width: 30, height: 21, depth: 1}}]");
    struct printout run = program_run(QUICK, "--games=1", "--nummon=0", "--mod", small, "--json");

    (void)state;
    assert_string_equal(program_field(run.out, "stuck"), "1");
    assert_string_equal(program_field(run.out, "first_stuck_seed"), "5");
}

static void test_the_recorded_game_is_the_one_reported(void **state)
{
    const char *path = sandbox_text("%s/game.replay", sandbox_folder());
    struct printout run = program_run(QUICK, "--record", path, "--json");
    struct printout replay = program_run("replay", path, "--verify");

    (void)state;
    assert_string_equal(program_field(run.out, "games"), "1");
    assert_int_equal(replay.status, 0);
    assert_contains(replay.out, program_field(run.out, "turns_median"));
}

static void test_the_seeds_take_the_roles_in_turn_unless_one_is_given(void **state)
{
    struct printout all =
        program_run("bot", "--no-repo", "--seed=1", "--style=reckless", "--games=4", "--json");
    struct printout one = program_run("bot", "--no-repo", "--seed=1", "--style=blind", "--games=2",
                                      "--role=manager", "--json");

    (void)state;
    assert_contains(all.out,
                    "{\"Hacker\": {\"games\": 1, \"wins\": 0}, \"Firefighter\": {\"games\": 1, ");
    assert_string_equal(program_field(all.out, "kills_median"), "null");
    assert_string_equal(program_field(one.out, "style"), "blind");
    assert_contains(one.out, "\"wins_by_role\": {\"Manager\": {\"games\": 2, ");
    assert_lacks(one.out, "Hacker");
}

static void test_a_recorded_game_has_the_role_that_was_reported(void **state)
{
    const char *path = sandbox_text("%s/game.replay", sandbox_folder());
    const char *const *roles = WORDS("--role=Architect", "--difficulty=0");

    (void)state;
    for (; *roles; roles++) {
        struct printout run =
            program_run("bot", "--no-repo", "--seed=1", *roles, "--record", path, "--json");

        assert_contains(program_run("replay", path, "--verify").out,
                        program_field(run.out, "turns_median"));
    }
}

static void test_what_cannot_be_done_is_an_error_and_no_report(void **state)
{
    struct printout crowded = program_run(QUICK, "--nummon", "5000");
    struct printout unwritable = program_run(QUICK, "--record", "/no/such/folder/game.replay");

    (void)state;
    assert_int_equal(crowded.status, 1);
    assert_string_equal(crowded.out, "");
    assert_contains(crowded.err, "5000");
    assert_int_equal(unwritable.status, 1);
    assert_string_equal(unwritable.out, "");
    assert_contains(unwritable.err, "/no/such/folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_json_accounts_for_every_game_and_repeats),
        cmocka_unit_test(test_with_no_monsters_every_game_is_won),
        cmocka_unit_test(test_a_game_that_cannot_end_is_stuck),
        cmocka_unit_test(test_the_recorded_game_is_the_one_reported),
        cmocka_unit_test(test_the_seeds_take_the_roles_in_turn_unless_one_is_given),
        cmocka_unit_test(test_a_recorded_game_has_the_role_that_was_reported),
        cmocka_unit_test(test_what_cannot_be_done_is_an_error_and_no_report),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
