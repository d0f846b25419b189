#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/rlg327/rlg327.h"
#include "store/state/saved_runs.h"
#include "store/state/scores.h"
#include "support/game/runs.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/folder.h"

static const struct session_options NOWHERE_KEPT = {0};

#define MOD(text) (&(struct source_file){"mod.yaml", text, sizeof(text) - 1})
#define MOTH "monsters:\n- {name: Moth, token: m, hp: 900, strength: 0, speed: 0}\n"

static struct session_options in_state_dir(const char *state_dir)
{
    return (struct session_options){state_dir, .autosaves = true};
}

static const char *new_path(const char *name)
{
    return sandbox_text("%s/%s", sandbox_folder(), name);
}

/* The unfinished runs by their turns, the newest first: "50 (open), 7 (fallback)". */
static const char *unfinished(const char *state_dir)
{
    struct saved_runs runs;
    const char *text = "";

    saved_runs_list(state_dir, false, &runs);
    for (int i = 0; i < runs.count; i++)
        text = sandbox_text("%s%s%d%s%s", text, i ? ", " : "", runs.runs[i].summary.turn,
                            runs.runs[i].is_open ? " (open)" : "",
                            runs.runs[i].is_fallback ? " (fallback)" : "");
    saved_runs_free(&runs);
    return text;
}

static const char *newest(const char *state_dir)
{
    struct arena arena = {0};
    const char *path = saved_runs_newest(&arena, state_dir);

    path = path ? sandbox_text("%s", path) : NULL;
    arena_free(&arena);
    return path;
}

static int count_files(const char *state_dir, const char *name)
{
    struct folder folder;
    struct error error;

    folder_list(sandbox_text("%s/%s", state_dir, name), 1000, &folder, &error);

    int count = folder.count;
    folder_free(&folder);
    return count;
}

static int count_scores(const char *state_dir)
{
    struct scores scores;
    struct error error;

    assert_true(scores_read(state_dir, &scores, &error));

    int count = scores.count;
    scores_free(&scores);
    return count;
}

static void leave_after(struct session *session, int turns)
{
    runs_wait(session, turns);
    runs_leave(session);
}

/* In a crowded classic dungeon, a player who only waits is soon dead. */
static struct session *doomed(struct session_options options)
{
    struct session_start start = runs_plain("classic", 3);
    struct error error;

    start.setup.nummon = 300;

    struct session *session = session_start(&start, &options, &error);
    assert_non_null(session);
    session_settle(session);
    return session;
}

static void die(struct session *session)
{
    while (session_play(session, (struct command){.kind = COMMAND_WAIT}) == REFUSAL_NONE)
        session_settle(session);
    assert_int_equal(session_view(session)->outcome, OUTCOME_DEAD);
}

static const char *refusal_to_open(const char *path, struct session_options options)
{
    struct error error;

    assert_null(session_open(path, &options, &error));
    return sandbox_text("%s", error.message);
}

static void a_reload_at_every_turn_changes_nothing(void **state)
{
    (void)state;
    EACH_RULESET(rules)
    for (int seed = 1; seed <= 2; seed++)
        runs_check_reloading(rules->name, seed, 1500);
}

static void saving_and_resuming_changes_nothing_and_is_all_recorded(void **state)
{
    struct session_options saved = {.save_path = new_path("run.save")};

    (void)state;
    EACH_RULESET(rules)
    {
        struct session *steady = runs_start(rules->name, 5, NOWHERE_KEPT);
        struct session *session = runs_start(rules->name, 5, saved);
        struct driver *driver = driver_new(5);

        runs_play(steady, 5, 25);
        for (int i = 0; i < 25 && session_view(session)->outcome == OUTCOME_PLAYING; i++) {
            runs_leave(session);
            session = runs_open(saved.save_path, saved);
            driver_step(driver, session);
        }
        assert_int_equal(runs_hash(session), runs_hash(steady));
        runs_leave(session);
        assert_int_equal(runs_verify(saved.save_path), -1);
        driver_free(driver);
        session_free(steady);
    }
}

static void a_run_saves_itself_at_the_start_every_fifty_turns_and_on_leaving(void **state)
{
    const char *state_dir = new_path("state");
    struct session *session = runs_start("arcade", 1, in_state_dir(state_dir));
    struct stat info;

    (void)state;
    assert_string_equal(unfinished(state_dir), "");
    session_settle(session);
    assert_string_equal(unfinished(state_dir), "0 (open)");
    runs_wait(session, AUTOSAVE_TURNS - 1);
    assert_string_equal(unfinished(state_dir), "0 (open)");
    runs_wait(session, 1);
    assert_string_equal(unfinished(state_dir), "50 (open)");
    assert_null(session_notice(session));
    leave_after(session, 3);
    assert_string_equal(unfinished(state_dir), "53");
    assert_int_equal(stat(newest(state_dir), &info), 0);
    assert_int_equal(info.st_mode & 0777, 0600);
    assert_int_equal(stat(state_dir, &info), 0);
    assert_int_equal(info.st_mode & 0777, 0700);
}

static struct session_start on_stairs(struct buffer *start_map)
{
    struct session *session = runs_start("classic", 1, NOWHERE_KEPT);
    const struct map *map = &session_game(session)->stage.world.map;
    struct rlg327 *dungeon = rlg327_from_map(map);
    struct session_start start = runs_plain("classic", 1);

    start.setup.nummon = 0;
    start.setup.pc = map_find(map, TERRAIN_STAIRS_DOWN);
    rlg327_write(dungeon, start_map);
    rlg327_free(dungeon);
    session_free(session);
    return start;
}

static void a_new_floor_is_saved_at_once(void **state)
{
    const char *state_dir = sandbox_folder();
    struct buffer start_map = {0};
    struct session_start start = on_stairs(&start_map);
    struct session_options options = in_state_dir(state_dir);
    struct error error;
    struct session *session = session_start(&start, &options, &error);

    (void)state;
    session_settle(session);
    assert_int_equal(session_play(session, (struct command){.kind = COMMAND_STAIRS}), 0);
    session_settle(session);
    assert_string_equal(unfinished(state_dir), "1 (open)");
    session_free(session);
    buffer_free(&start_map);
}

static void a_run_on_a_dungeon_file_replays_without_it(void **state)
{
    struct buffer start_map = {0};
    struct session_start start = on_stairs(&start_map);
    struct session_options options = {.record_path = new_path("run.replay")};
    struct error error;

    (void)state;
    start.setup = setup_plain(0, 77);
    start.start_map = (struct source_file){"dungeon", start_map.bytes, 40};
    assert_null(session_start(&start, &options, &error));
    start.start_map.size = start_map.size;

    struct session *session = session_start(&start, &options, &error);
    struct session *source = runs_start("classic", 1, NOWHERE_KEPT);
    buffer_free(&start_map);
    assert_memory_equal(session_game(session)->stage.world.map.hardness,
                        session_game(source)->stage.world.map.hardness, GRID_MAX_CELLS);
    assert_false(session_summary(session)->ranked);
    runs_play(session, 1, 20);
    runs_leave(session);
    session_free(source);
    assert_int_equal(runs_verify(options.record_path), -1);
}

static void without_autosaves_the_state_folder_is_not_touched(void **state)
{
    const char *state_dir = new_path("state");
    struct session *session = doomed((struct session_options){.state_dir = state_dir});

    (void)state;
    die(session);
    runs_leave(session);
    assert_int_equal(file_inspect(state_dir).kind, FILE_MISSING);
}

static void two_games_keep_a_save_each_and_one_run_opens_once(void **state)
{
    const char *state_dir = sandbox_folder();
    struct session *first = runs_start("arcade", 1, in_state_dir(state_dir));
    struct session *second = runs_start("arcade", 1, in_state_dir(state_dir));

    (void)state;
    leave_after(first, 4);

    const char *path = newest(state_dir);
    first = runs_open(path, in_state_dir(state_dir));
    assert_contains(refusal_to_open(path, in_state_dir(state_dir)), "open in another terminal");
    leave_after(second, 7);
    assert_contains(unfinished(state_dir), "4 (open)");
    leave_after(first, 5);
    assert_contains(unfinished(state_dir), "9");
    assert_contains(unfinished(state_dir), "7");
    assert_int_equal(strlen(unfinished(state_dir)), strlen("9, 7"));
}

static void an_old_copy_never_overwrites_later_progress(void **state)
{
    const char *state_dir = sandbox_folder();
    struct session_options both = {state_dir, .autosaves = true, .save_path = new_path("copy")};

    (void)state;
    leave_after(runs_start("arcade", 1, both), 2);
    leave_after(runs_open(both.save_path, in_state_dir(state_dir)), 6);
    assert_string_equal(unfinished(state_dir), "8");
    leave_after(runs_open(both.save_path, in_state_dir(state_dir)), 1);
    assert_contains(unfinished(state_dir), "8");
    assert_contains(unfinished(state_dir), "3");
}

static void death_ends_the_autosave_and_keeps_the_rest(void **state)
{
    const char *state_dir = sandbox_folder();
    struct session *session = doomed((struct session_options){state_dir, true, .saves = true});
    const char *save = sandbox_text("%s", session_save_path(session));
    uint64_t first_hash = runs_hash(session);

    (void)state;
    assert_null(session_replay_path(session));
    die(session);
    assert_int_equal(count_files(state_dir, "runs"), 0);
    assert_int_equal(runs_verify(session_replay_path(session)), -1);
    runs_leave(session);
    assert_int_equal(count_files(state_dir, "runs"), 0);
    assert_int_equal(count_scores(state_dir), 1);
    assert_string_equal(newest(state_dir), save);

    session = runs_open(save, in_state_dir(state_dir));
    assert_contains(session_notice(session), "starts again");
    assert_int_equal(session_view(session)->turn, 0);
    assert_int_not_equal(runs_hash(session), first_hash);
    assert_true(session_game(session)->stage.world.setup.unranked);
    die(session);
    session_free(session);
    assert_int_equal(count_scores(state_dir), 2);
}

static void a_restart_is_unranked_in_the_same_dungeon(void **state)
{
    const char *state_dir = sandbox_folder();
    struct session_options options = {state_dir, true, .record_path = new_path("run.replay")};
    struct session *fresh = runs_start("arcade", 9, NOWHERE_KEPT);
    struct session *session = runs_start("arcade", 9, options);
    struct error error;

    (void)state;
    assert_true(session_view(session)->ranked);
    runs_wait(session, 3);
    session_abandon(session);
    assert_true(session_restart(session, &error));
    assert_false(session_view(session)->ranked);
    assert_int_equal(session_view(session)->turn, 0);
    assert_memory_equal(session_game(session)->stage.world.map.terrain,
                        session_game(fresh)->stage.world.map.terrain, GRID_MAX_CELLS);
    runs_leave(session);
    assert_string_equal(unfinished(state_dir), "0");
    session_free(fresh);

    struct run_file *recorded = runs_unpack(options.record_path);
    assert_int_equal(recorded->summary.turn, 3);
    runs_repack(options.record_path, recorded);
}

static void an_abandoned_run_is_gone_and_unscored(void **state)
{
    const char *state_dir = sandbox_folder();
    struct session *session = runs_start("arcade", 1, in_state_dir(state_dir));

    (void)state;
    runs_wait(session, 60);
    session_abandon(session);
    runs_leave(session);
    assert_int_equal(count_files(state_dir, "runs"), 0);
    assert_int_equal(count_scores(state_dir), 0);
    assert_null(newest(state_dir));
}

static void a_damaged_save_is_kept_aside_and_the_one_before_offered(void **state)
{
    const char *state_dir = sandbox_folder();
    struct saved_runs runs;

    (void)state;
    leave_after(runs_start("arcade", 1, in_state_dir(state_dir)), 60);

    const char *path = newest(state_dir);
    assert_int_equal(truncate(path, 1000), 0);
    assert_contains(refusal_to_open(path, in_state_dir(state_dir)), ".save.prev beside it");
    assert_string_equal(unfinished(state_dir), "51 (fallback)");
    assert_int_equal(file_inspect(path).size, 1000);

    saved_runs_list(state_dir, true, &runs);
    assert_contains(runs.notice, "the previous save is offered: a damaged save was kept aside");
    assert_int_equal(file_inspect(sandbox_text("%s.damaged", path)).size, 1000);

    struct session *session = runs_open(runs.runs[0].path, in_state_dir(state_dir));
    assert_contains(session_notice(session), "the one before it");
    leave_after(session, 1);
    assert_string_equal(unfinished(state_dir), "52");
    saved_runs_free(&runs);
}

static void a_bare_load_also_keeps_a_damaged_save_aside(void **state)
{
    const char *state_dir = sandbox_folder();

    (void)state;
    leave_after(runs_start("arcade", 1, in_state_dir(state_dir)), 2);

    const char *path = newest(state_dir);
    assert_int_equal(truncate(path, 3), 0);
    leave_after(runs_open(newest(state_dir), in_state_dir(state_dir)), 4);
    assert_int_equal(file_inspect(sandbox_text("%s.damaged", path)).size, 3);
    assert_string_equal(unfinished(state_dir), "5");
}

static void limit_file_size(rlim_t size)
{
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = size ? size : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void on_a_full_disk_play_goes_on_and_the_last_save_stays(void **state)
{
    const char *state_dir = sandbox_folder();
    struct session *session = runs_start("arcade", 1, in_state_dir(state_dir));
    struct error error;

    (void)state;
    session_settle(session);
    limit_file_size(4096);
    runs_wait(session, 2 * AUTOSAVE_TURNS);

    bool is_stored = session_leave(session, &error);
    limit_file_size(0);
    assert_false(is_stored);
    assert_contains(session_notice(session), "Cannot save: ");
    assert_string_equal(session_notice(session), "Still cannot save.");
    assert_string_equal(session_notice(session), "Still cannot save.");
    assert_null(session_notice(session));
    assert_string_equal(unfinished(state_dir), "0 (open)");
    assert_int_equal(count_files(state_dir, "runs"), 2);

    runs_wait(session, AUTOSAVE_TURNS);
    assert_string_equal(session_notice(session), "Saving works again.");
    assert_string_equal(unfinished(state_dir), "150 (open)");
    session_free(session);
}

static void a_death_that_cannot_be_filed_leaves_the_autosave(void **state)
{
    const char *state_dir = sandbox_folder();
    struct session *session = doomed(in_state_dir(state_dir));
    struct error error;

    (void)state;
    limit_file_size(1);
    die(session);

    bool is_stored = session_leave(session, &error);
    limit_file_size(0);
    assert_false(is_stored);
    assert_string_equal(unfinished(state_dir), "0 (open)");

    runs_leave(session);
    assert_string_equal(unfinished(state_dir), "");
    assert_int_equal(count_scores(state_dir), 1);
}

static void with_no_usable_state_folder_play_goes_on(void **state)
{
    const char *blocked = sandbox_text("%s/state", sandbox_write(sandbox_folder(), "file", "x"));
    const char *const STATE_DIRS[] = {blocked, NULL};

    (void)state;
    for (int i = 0; i < COUNT_OF(STATE_DIRS); i++) {
        struct session *session = doomed(in_state_dir(STATE_DIRS[i]));

        assert_contains(session_notice(session), "Cannot save: ");
        die(session);
        assert_string_equal(session_notice(session), "Still cannot save.");
        session_free(session);
    }
}

static void a_broken_world_never_replaces_a_good_save(void **state)
{
    const char *state_dir = sandbox_folder();
    struct session *session = runs_start("arcade", 1, in_state_dir(state_dir));
    union {
        const struct game *seen;
        struct game *changed;
    } game = {session_game(session)};
    struct error error;

    (void)state;
    session_settle(session);
    runs_wait(session, 1);
    game.changed->stage.world.run.kills = -1;
    assert_false(session_leave(session, &error));
    assert_contains(error.message, "run.kills cannot be -1");
    assert_string_equal(unfinished(state_dir), "0 (open)");
    session_free(session);
}

static void a_kill_loses_at_most_fifty_turns(void **state)
{
    const char *state_dir = sandbox_folder();

    (void)state;
    for (int i = 0; i < 10; i++)
        runs_check_killing(state_dir, 1, i * 1700);
    runs_leave(runs_open(newest(state_dir), in_state_dir(state_dir)));
    assert_int_equal(count_files(state_dir, "runs"), 3);
    assert_int_equal(runs_verify(newest(state_dir)), -1);
}

static void bad_requests_are_refused_by_name(void **state)
{
    const char *thesis = sandbox_write(sandbox_folder(), "thesis", "Chapter 1");
    struct session_options recorded = {.record_path = new_path("run.replay")};
    struct session_start start = runs_plain("chess", 1);
    struct error error;

    (void)state;
    assert_null(session_start(&start, &NOWHERE_KEPT, &error));
    assert_contains(error.message, "no rules called \"chess\"; choose from ");
    start.rules = "arcade";
    assert_null(session_start(&start, &(struct session_options){.save_path = thesis}, &error));
    assert_null(session_start(&start, &(struct session_options){.record_path = thesis}, &error));
    assert_string_equal(sandbox_read(thesis), "Chapter 1");
    assert_null(session_start(&start, &(struct session_options){.saves = true}, &error));
    assert_contains(error.message, "DUNGEON_STATE_DIR");

    runs_leave(runs_start("arcade", 1, recorded));
    assert_contains(refusal_to_open(recorded.record_path, NOWHERE_KEPT), "is a replay, not a save");
    assert_contains(refusal_to_open(thesis, NOWHERE_KEPT), "is not a save or a replay");
    assert_contains(refusal_to_open(new_path("none"), NOWHERE_KEPT), "No such file");
}

static void a_modded_run_opens_without_the_mod(void **state)
{
    struct session_options options = {.save_path = new_path("run.save")};
    struct session_start start = runs_plain("arcade", 1);
    struct error error;

    (void)state;
    start.mods = MOD(MOTH);
    start.mod_count = 1;

    struct session *session = session_start(&start, &options, &error);
    assert_true(
        session_bookmark(session, (struct bookmark){"src/parse.c", 7, "int parse()", NULL}));
    leave_after(session, 5);

    session = runs_open(options.save_path, NOWHERE_KEPT);
    assert_true(content_find(session_game(session)->stage.content, BIT(DEF_MONSTER), "Moth"));
    assert_true(session_summary(session)->modded);
    assert_true(session_game(session)->stage.world.setup.unranked);
    assert_int_equal(session_notes(session)->bookmark_count, 1);
    session_free(session);
    assert_int_equal(runs_verify(options.save_path), -1);
}

static void a_script_is_told_when_its_recording_is_full(void **state)
{
    const char *save = new_path("save");

    (void)state;
    runs_leave(runs_start("arcade", 1, (struct session_options){.save_path = save}));

    struct run_file *file = runs_unpack(save);
    while (recording_count(&file->recording) < RECORDING_MAX_STEPS)
        recording_add(&file->recording, (struct step){{.kind = COMMAND_WAIT}, file->summary.hash});
    runs_repack(save, file);
    assert_contains(program_run("--no-repo", "--load", save, "--keys", "..", "--json").err,
                    "too long to record");
}

static void a_reload_ends_the_recording_and_the_save_goes_on(void **state)
{
    const char *state_dir = sandbox_folder();
    struct session_options options = {state_dir, true, .record_path = new_path("run.replay")};
    struct session_start start = runs_plain("arcade", 1);
    struct error error;

    (void)state;
    start.setup.wizard = true;

    struct session *session = session_start(&start, &options, &error);
    runs_wait(session, 2);

    uint64_t hash = runs_hash(session);
    assert_true(session_reload(session, NULL, 0, &error));
    assert_false(session_reload(session, MOD("monsters: [{name: Moth, hp: lots}]"), 1, &error));
    assert_contains(error.message, "mod.yaml:1:");
    assert_int_equal(runs_hash(session), hash);

    assert_true(session_reload(session, MOD(MOTH), 1, &error));
    def_id moth = content_find(session_game(session)->stage.content, BIT(DEF_MONSTER), "Moth");
    struct command conjure = {COMMAND_CONJURE, session_view(session)->player.body.at, 0, moth};
    assert_int_equal(session_play(session, conjure), REFUSAL_NONE);
    assert_false(session_reload(session, NULL, 0, &error));
    assert_contains(error.message, "needs the monster \"Moth\"");
    leave_after(session, 3);

    struct run_file *recorded = runs_unpack(options.record_path);
    assert_true(recorded->summary.turn == 2 && recorded->mod_count == 0);
    runs_repack(options.record_path, recorded);
    assert_int_equal(runs_verify(options.record_path), -1);

    session = runs_open(newest(state_dir), options);
    assert_contains(session_notice(session), "recording has ended");
    assert_true(session_summary(session)->modded && session_summary(session)->turn == 5);
    session_free(session);
}

static void after_an_upgrade_the_recording_goes_on_if_it_still_plays(void **state)
{
    struct session_options options = {.save_path = new_path("run.save")};

    (void)state;
    leave_after(runs_start("arcade", 1, options), 3);
    for (int differs = 0; differs <= 1; differs++) {
        struct run_file *file = runs_unpack(options.save_path);

        file->recording.fingerprint++;
        file->recording.steps.bytes[file->recording.steps.size - 1] ^= (char)differs;
        runs_repack(options.save_path, file);

        struct session *session = runs_open(options.save_path, options);
        assert_int_equal(session_notice(session) != NULL, differs);
        runs_leave(session);
        file = runs_unpack(options.save_path);
        assert_int_equal(recording_has_our_rules(&file->recording), !differs);
        assert_int_equal(file->recording.is_on, !differs);
        runs_repack(options.save_path, file);
    }
}

static void a_state_folder_keeps_only_its_latest_replays(void **state)
{
    const char *state_dir = sandbox_folder();
    struct buffer replay = {0};
    struct arena arena = {0};
    struct error error;

    (void)state;
    buffer_add_text(&replay, "replay");
    sandbox_write(state_dir, "replays/best-ever.replay", "mine");
    for (int id = 0; id < REPLAYS_KEPT + 2; id++)
        assert_true(saved_runs_file_replay(state_dir, id, &replay, &error));
    assert_int_equal(count_files(state_dir, "replays"), REPLAYS_KEPT + 1);
    assert_string_equal(sandbox_read(saved_runs_replay_path(&arena, state_dir, REPLAYS_KEPT + 1)),
                        "replay");
    assert_string_equal(sandbox_read(sandbox_text("%s/replays/best-ever.replay", state_dir)),
                        "mine");
    buffer_free(&replay);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_at_every_turn_changes_nothing),
        cmocka_unit_test(saving_and_resuming_changes_nothing_and_is_all_recorded),
        cmocka_unit_test(a_run_saves_itself_at_the_start_every_fifty_turns_and_on_leaving),
        cmocka_unit_test(a_new_floor_is_saved_at_once),
        cmocka_unit_test(a_run_on_a_dungeon_file_replays_without_it),
        cmocka_unit_test(without_autosaves_the_state_folder_is_not_touched),
        cmocka_unit_test(two_games_keep_a_save_each_and_one_run_opens_once),
        cmocka_unit_test(an_old_copy_never_overwrites_later_progress),
        cmocka_unit_test(death_ends_the_autosave_and_keeps_the_rest),
        cmocka_unit_test(a_restart_is_unranked_in_the_same_dungeon),
        cmocka_unit_test(an_abandoned_run_is_gone_and_unscored),
        cmocka_unit_test(a_damaged_save_is_kept_aside_and_the_one_before_offered),
        cmocka_unit_test(a_bare_load_also_keeps_a_damaged_save_aside),
        cmocka_unit_test(on_a_full_disk_play_goes_on_and_the_last_save_stays),
        cmocka_unit_test(a_death_that_cannot_be_filed_leaves_the_autosave),
        cmocka_unit_test(with_no_usable_state_folder_play_goes_on),
        cmocka_unit_test(a_broken_world_never_replaces_a_good_save),
        cmocka_unit_test(a_kill_loses_at_most_fifty_turns),
        cmocka_unit_test(bad_requests_are_refused_by_name),
        cmocka_unit_test(a_modded_run_opens_without_the_mod),
        cmocka_unit_test(a_script_is_told_when_its_recording_is_full),
        cmocka_unit_test(a_reload_ends_the_recording_and_the_save_goes_on),
        cmocka_unit_test(after_an_upgrade_the_recording_goes_on_if_it_still_plays),
        cmocka_unit_test(a_state_folder_keeps_only_its_latest_replays),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
