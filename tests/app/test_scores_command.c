#include <stdlib.h>

#include "store/state/autosave.h"
#include "store/state/scores.h"
#include "store/state/trophies.h"
#include "support/game/runs.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { CHRISTMAS_2025 = 1766664000 };

static const char *new_state_dir(void)
{
    const char *state = sandbox_folder();

    setenv("DUNGEON_STATE_DIR", state, 1);
    setenv("TZ", "UTC", 1);
    return sandbox_text("%s/no-repo", state);
}

static void add_run(const char *state_dir, int score, bool is_ranked)
{
    struct run_summary run = {
        .id = score,
        .rules = "quest",
        .seed = UINT64_MAX,
        .commit = SAMPLE_COMMIT,
        .outcome = is_ranked ? OUTCOME_DEAD : OUTCOME_WON,
        .floor = 2,
        .turn = 321,
        .score = score,
        .ranked = is_ranked,
        .time = CHRISTMAS_2025,
    };
    struct error error;

    assert_true(scores_add(state_dir, &run, &error));
}

static void an_empty_state_folder_says_how_to_fill_it(void **state)
{
    const char *state_dir = new_state_dir();

    (void)state;
    assert_contains(program_run("scores", "--no-repo").out, "No finished runs here yet");
    assert_string_equal(program_field(program_run("scores", "--no-repo", "--json").out, "scores"),
                        "[]");
    assert_int_equal(file_inspect(state_dir).kind, FILE_MISSING);
}

static void unranked_runs_are_marked_and_take_no_place(void **state)
{
    const char *state_dir = new_state_dir();

    (void)state;
    add_run(state_dir, 40, true);
    add_run(state_dir, 9000, false);
    assert_contains(program_run("scores", "--no-repo").out,
                    " #   Score  Rules    Date        Turns  Result\n"
                    " 1      40  quest    2025-12-25    321  died on floor 2\n"
                    " -    9000  quest    2025-12-25    321  won (unranked)\n");
    for (int score = 1; score <= 11; score++)
        add_run(state_dir, score, true);
    assert_contains(program_run("scores", "--no-repo").out, "and 2 more, which --json lists");
}

static void private_hides_all_that_came_from_the_repo(void **state)
{
    static const char *const SECRETS[] = {"0123456789abcdef0123", "parse.c", "CRLF", ".replay"};
    const char *state_dir = new_state_dir();
    const struct marker *marker = runs_atlas()->floors[0].markers;
    struct error error;

    (void)state;
    add_run(state_dir, 40, true);
    sandbox_write(state_dir, "replays/0000000000000028.replay", "");
    assert_true(markers_meet(state_dir, marker, 1, SAMPLE_COMMIT, &error));
    assert_true(markers_award(state_dir, marker, 1, SAMPLE_COMMIT, &error));
    assert_contains(program_run("scores", "--no-repo").out, "  TODO src/parse.c:8: handle CRLF\n");

    const char *json = program_run("scores", "--no-repo", "--json").out;
    const char *hidden =
        sandbox_text("%s%s", program_run("scores", "--no-repo", "--private").out,
                     program_run("scores", "--no-repo", "--private", "--json").out);
    assert_contains(json, "\"18446744073709551615\"");
    assert_contains(hidden, "Trophies: 1");
    for (int i = 0; i < COUNT_OF(SECRETS); i++) {
        assert_contains(json, SECRETS[i]);
        assert_lacks(hidden, SECRETS[i]);
    }
}

static void a_damaged_table_is_an_error(void **state)
{
    (void)state;
    sandbox_write(new_state_dir(), "scores.json", "[");

    struct printout printout = program_run("scores", "--no-repo");
    assert_int_equal(printout.status, 1);
    assert_contains(printout.err, "scores.json is damaged; mend or remove it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_state_folder_says_how_to_fill_it),
        cmocka_unit_test(unranked_runs_are_marked_and_take_no_place),
        cmocka_unit_test(private_hides_all_that_came_from_the_repo),
        cmocka_unit_test(a_damaged_table_is_an_error),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
