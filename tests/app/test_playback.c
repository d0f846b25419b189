#include <string.h>

#include "app/run/playback.h"
#include "support/game/runs.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { STEP_SIZE = 25, TURNS = 30 };

/* The player cheats, which takes no time, and then waits. */
static const char *record(void)
{
    const char *path = sandbox_text("%s/run.replay", sandbox_folder());
    struct session *session =
        runs_start("arcade", 4, (struct session_options){.record_path = path});

    runs_wait(session, TURNS);
    runs_leave(session);
    return path;
}

static struct playback *open_playback(const char *path)
{
    struct error error;
    struct playback *playback = playback_open(path, (struct viewpoint){0}, NULL, &error);

    if (!playback)
        fail_msg("%s", error.message);
    return playback;
}

static void spoil_turn(struct run_file *file, int turn)
{
    file->recording.steps.bytes[(turn + 1) * STEP_SIZE - 1] ^= 1;
}

/* The driver's refused commands stand for cancelled prompts and wrong keys. */
static void every_ruleset_replays_at_the_extreme_seeds(void **state)
{
    (void)state;
    EACH_RULESET(rules)
    {
        runs_check_replaying(rules->name, 0, 300);
        runs_check_replaying(rules->name, UINT64_MAX, 300);
    }
}

static void seeking_goes_both_ways(void **state)
{
    struct playback *playback = open_playback(record());
    const struct playback_status *status = playback_status(playback);

    (void)state;
    assert_true(status->same_rules && status->step_count == TURNS + 1);
    playback_seek(playback, 1 + 20); /* the first command takes no turn */
    assert_int_equal(playback_view(playback)->turn, 20);
    playback_seek(playback, 1 + 5);
    assert_true(playback_step(playback));
    assert_int_equal(playback_view(playback)->turn, 6);
    playback_seek(playback, 1000);
    assert_int_equal(playback_view(playback)->turn, TURNS);
    assert_false(playback_step(playback));
    playback_seek(playback, -1);
    assert_int_equal(status->step, 0);
    assert_int_equal(status->differs_at, -1);
    playback_free(playback);
}

static void playback_stops_at_the_first_turn_that_differs(void **state)
{
    const char *path = record();
    struct run_file *file = runs_unpack(path);

    (void)state;
    spoil_turn(file, 12);
    spoil_turn(file, 20);
    runs_repack(path, file);

    struct playback *playback = open_playback(path);
    for (int round = 0; round < 2; round++) {
        playback_seek(playback, 0);
        playback_seek(playback, 1 + TURNS);
        assert_int_equal(playback_view(playback)->turn, 12);
        assert_string_equal(playback_status(playback)->difference.message,
                            "turn 12 differs from the recording");
    }
    playback_free(playback);

    file = runs_unpack(path);
    file->recording.start_hash++;
    runs_repack(path, file);
    assert_int_equal(runs_verify(path), 0);
}

static void a_forged_score_does_not_verify(void **state)
{
    const char *path = record();
    struct run_file *file = runs_unpack(path);

    (void)state;
    file->summary.score += 1000;
    runs_repack(path, file);
    assert_int_equal(runs_verify(path), TURNS);
}

static void under_other_rules_the_result_still_shows(void **state)
{
    const char *path = record();
    struct run_file *file = runs_unpack(path);
    const char *result = sandbox_text("recorded under other rules, by dungeon 0.0.1. Its result: "
                                      "on floor 1, turn %d, score %d",
                                      TURNS, file->summary.score);
    struct error error;

    (void)state;
    file->recording.fingerprint++;
    memcpy(file->recording.version, "0.0.1", sizeof "0.0.1");
    runs_repack(path, file);
    assert_int_equal(runs_verify(path), -1);

    file = runs_unpack(path);
    spoil_turn(file, 3);
    runs_repack(path, file);

    struct playback *playback = open_playback(path);
    playback_seek(playback, 1 + TURNS);
    assert_contains(playback_status(playback)->difference.message, result);
    playback_free(playback);

    file = runs_unpack(path);
    file->setup.bytes[3] = 'X';
    runs_repack(path, file);
    assert_null(playback_open(path, (struct viewpoint){0}, NULL, &error));
    assert_contains(error.message, "setup.Xules is from a newer version");
    assert_contains(error.message, result);
}

static void the_command_verifies_or_names_the_turn(void **state)
{
    const char *path = record();
    struct printout printout = program_run("replay", path, "--verify");

    (void)state;
    assert_int_equal(printout.status, 0);
    assert_contains(printout.out, "verified: 31 commands played as recorded\n");
    assert_contains(printout.out, "at commit 0123456789ab");
    printout = program_run("replay", path, "--verify", "--json", "--private");
    assert_string_equal(program_field(printout.out, "verified"), "true");
    assert_string_equal(program_field(printout.out, "differs_at"), "null");
    assert_string_equal(program_field(printout.out, "commit"), "null");

    struct run_file *file = runs_unpack(path);
    spoil_turn(file, 12);
    runs_repack(path, file);
    printout = program_run("replay", path, "--verify", "--json");
    assert_int_equal(printout.status, 1);
    assert_contains(printout.err, "turn 12 differs from the recording");
    assert_string_equal(program_field(printout.out, "differs_at"), "12");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ruleset_replays_at_the_extreme_seeds),
        cmocka_unit_test(seeking_goes_both_ways),
        cmocka_unit_test(playback_stops_at_the_first_turn_that_differs),
        cmocka_unit_test(a_forged_score_does_not_verify),
        cmocka_unit_test(under_other_rules_the_result_still_shows),
        cmocka_unit_test(the_command_verifies_or_names_the_turn),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
