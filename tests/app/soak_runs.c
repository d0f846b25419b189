/* The promises of test_session.c and test_playback.c, over many whole games. */
#include "bot/bot.h"
#include "support/game/runs.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"

enum { GAMES = 1000, RELOADED_GAMES = 10 };

static void a_thousand_games_replay(void **state)
{
    (void)state;
    for (int played = 0; played < GAMES;)
        EACH_RULESET(rules)
    runs_check_replaying(rules->name, played++, BOT_MAX_COMMANDS);
}

static void whole_games_survive_a_reload_at_every_turn(void **state)
{
    (void)state;
    EACH_RULESET(rules)
    for (int seed = 100; seed < 100 + RELOADED_GAMES; seed++)
        runs_check_reloading(rules->name, seed, BOT_MAX_COMMANDS);
}

static void forged_worlds_that_load_are_safe_to_play(void **state)
{
    (void)state;
    EACH_RULESET(rules)
    for (int seed = 100; seed < 120; seed++)
        runs_check_forging(rules->name, seed, 200);
}

static void assert_refused(const struct buffer *bytes, size_t size)
{
    struct run_file file = {0};
    struct error error;

    assert_int_not_equal(
        run_file_decode((struct source_file){"f", bytes->bytes, size}, &file, &error),
        RUN_FILE_SOUND);
    assert_contains(error.message, "f is ");
    run_file_free(&file);
}

static void real_saves_are_refused_at_every_cut_and_changed_byte(void **state)
{
    struct session_options options = {.save_path = sandbox_text("%s/run.save", sandbox_folder())};
    struct rng rng = rng_stream(1, "damage", 0);

    (void)state;
    EACH_RULESET(rules)
    {
        struct session *session = runs_start(rules->name, 1, options);
        struct buffer bytes = {0};
        struct error error;

        runs_play(session, 1, 20);
        runs_leave(session);
        assert_true(file_read(options.save_path, RUN_FILE_MAX_SIZE, &bytes, &error));
        for (size_t at = 0; at < bytes.size; at++) {
            char sound = bytes.bytes[at];

            assert_refused(&bytes, at);
            bytes.bytes[at] = (char)(sound ^ rng_die(&rng, UINT8_MAX));
            assert_refused(&bytes, bytes.size);
            bytes.bytes[at] = sound;
        }
        buffer_free(&bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_games_replay),
        cmocka_unit_test(whole_games_survive_a_reload_at_every_turn),
        cmocka_unit_test(forged_worlds_that_load_are_safe_to_play),
        cmocka_unit_test(real_saves_are_refused_at_every_cut_and_changed_byte),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
