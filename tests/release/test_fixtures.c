/*
 * What each release stored must open, whole, in every later one. A folder here holds one release's
 * files as it wrote them, and is never changed; each save has beside it the state that it showed,
 * less the hash. The code in the saves is this project's own.
 */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/repo/git/deed.h"
#include "app/options/config.h"
#include "app/run/session.h"
#include "base/text.h"
#include "bot/bot.h"
#include "store/state/attempts.h"
#include "store/state/pet_file.h"
#include "store/state/trophies.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

#define RELEASES "tests/release/"
#define FIRST RELEASES "1.0.0/"
#define SECOND RELEASES "2.0.0/"

/* One for each ruleset; then a deep floor, --diff, and --merge in a real conflict. */
#define SAVES_OF(release)                                                                 \
    release "quest", release "arcade", release "classic", release "deep", release "diff", \
        release "merge"
#define SAVES WORDS(SAVES_OF(FIRST), FIRST "duck", SAVES_OF(SECOND))
#define STATE_DIRS WORDS(FIRST "slot", SECOND "slot")

/* Later releases may add members to an object, and change nothing else. */
static bool holds(json_t *now, json_t *then)
{
    const char *key;
    size_t index;
    json_t *value;

    json_object_foreach(then, key, value)
    {
        if (!holds(json_object_get(now, key), value))
            return false;
    }
    json_array_foreach(then, index, value)
    {
        if (!holds(json_array_get(now, index), value))
            return false;
    }
    if (json_is_array(then))
        return json_is_array(now) && json_array_size(now) == json_array_size(then);
    return json_is_object(then) ? json_is_object(now) : json_equal(now, then);
}

/* `text` must hold all that the JSON file does, but for its version and the member `unshown`. */
static void assert_holds(const char *text, const char *path, const char *unshown)
{
    json_t *now = json_loads(text, 0, NULL), *then = json_load_file(path, 0, NULL);

    assert_non_null(then);
    json_object_del(then, "version");
    json_object_del(then, unshown);
    if (!holds(now, then))
        fail_msg("something in %s is lost from %s", path, text);
    json_decref(now);
    json_decref(then);
}

static void each_save_opens_as_it_was_and_plays_on(void **state)
{
    (void)state;
    for (const char *const *name = SAVES; *name; name++) {
        const char *save = sandbox_text("%s.save", *name);
        const char *opened = program_run("--no-repo", "--load", save, "--keys=", "--json").out;
        const char *played = program_run("--no-repo", "--load", save, "--keys=.", "--json").out;

        assert_holds(opened, sandbox_text("%s.json", *name), "");
        assert_string_not_equal(program_field(played, "turn"), program_field(opened, "turn"));
    }
}

/* `record_path` may be NULL. */
static struct session *open_save(const char *name, const char *record_path)
{
    struct error error;
    struct session *session =
        session_open(sandbox_text("%s.save", name),
                     &(struct session_options){.record_path = record_path}, &error);

    if (!session)
        fail_msg("%s", error.message);
    return session;
}

/* Returns the replay's report, as JSON. */
static const char *verify(const char *replay)
{
    struct printout run = program_run("replay", replay, "--verify", "--json");

    if (run.status != 0)
        fail_msg("%s does not verify: %s", replay, run.err);
    assert_string_equal(program_field(run.out, "verified"), "true");
    return run.out;
}

static int number_in(const char *report, const char *name)
{
    return (int)strtol(program_field(report, name), NULL, 10);
}

/* Returns the number of commands that the game accepted. */
static int play_to_the_end(struct session *session)
{
    struct bot *bot = bot_new(BOT_TACTICAL);
    int accepted = 0;

    for (int i = 0; i < BOT_MAX_COMMANDS && session_view(session)->outcome == OUTCOME_PLAYING; i++)
        accepted += session_play(session, bot_choose(bot, session_view(session))) == REFUSAL_NONE;
    bot_free(bot);
    return accepted;
}

static void the_bot_finishes_each_save_and_the_whole_run_verifies(void **state)
{
    (void)state;
    for (const char *const *name = SAVES; *name; name++) {
        const char *before = verify(sandbox_text("%s.save", *name));
        const char *replay = sandbox_text("%s/replay", sandbox_folder());
        struct session *session = open_save(*name, replay);
        int commands = play_to_the_end(session);
        struct run_summary end = *session_summary(session);
        struct error error;

        if (end.outcome != OUTCOME_WON && end.outcome != OUTCOME_DEAD)
            fail_msg("the bot is stuck in %s.save, on floor %d", *name, end.floor);
        assert_true(session_leave(session, &error));
        session_free(session);

        const char *after = verify(replay);
        assert_true(commands > 0);
        assert_int_equal(number_in(after, "commands"), number_in(before, "commands") + commands);
        assert_string_equal(program_field(after, "id"), program_field(before, "id"));
        assert_string_equal(program_field(after, "outcome"),
                            end.outcome == OUTCOME_WON ? "won" : "dead");
        assert_int_equal(number_in(after, "turn"), end.turn);
        assert_int_equal(number_in(after, "score"), end.score);
    }
}

static void a_diff_save_keeps_the_floors_of_its_branch(void **state)
{
    struct session *session = open_save(FIRST "diff", NULL);
    const struct atlas *atlas = session_game(session)->stage.atlas;

    (void)state;
    assert_true(atlas->is_diff);
    assert_int_equal(atlas->floor_count, 2);
    assert_int_equal(stage_last_floor(&session_game(session)->stage), 2);
    session_free(session);
}

static void a_merge_save_keeps_both_sides_of_its_conflict(void **state)
{
    struct session *session = open_save(FIRST "merge", NULL);
    const struct conflict *conflict = &session_game(session)->stage.atlas->conflict;

    (void)state;
    assert_string_equal(conflict->path, "sight.c");
    assert_int_equal(conflict->line, 61);
    assert_contains(conflict->ours, "if (depth >= q->radius)");
    assert_contains(conflict->theirs, "TODO: stop at the edge of the grid");
    session_free(session);
}

static void the_example_mod_is_in_its_save_and_still_loads(void **state)
{
    const char *mod = FIRST "rubber-duck.yaml";
    struct session *session = open_save(FIRST "duck", NULL);
    int mod_count;
    const struct source_file *held = session_mods(session, &mod_count);

    (void)state;
    assert_int_equal(mod_count, 1);
    assert_int_equal(held->size, strlen(sandbox_read(mod)));
    assert_memory_equal(held->bytes, sandbox_read(mod), held->size);
    session_free(session);

    struct printout run = program_run("bot", "--no-repo", "--mod", mod, "--rules", "sprint",
                                      "--seed=4", "--games=2", "--json");
    assert_int_equal(run.status, 0);
    assert_string_equal(program_field(run.out, "rules"), "sprint");
    assert_int_equal(number_in(run.out, "stuck"), 0);
}

static void a_save_keeps_its_code_notes_and_mod(void **state)
{
    struct session *session = open_save(FIRST "quest", NULL);
    int mod_count;

    (void)state;
    assert_string_equal(session_view(session)->path, "timeline.c");
    assert_int_equal(session_notes(session)->bookmark_count, 1);
    assert_string_equal(session_mods(session, &mod_count)->path, "mod.yaml");
    assert_int_equal(mod_count, 1);
    session_free(session);
}

static void a_second_save_keeps_its_choices_and_mod(void **state)
{
    struct session *session = open_save(SECOND "quest", NULL);
    struct buffer share = {0};
    int mod_count;

    (void)state;
    session_add_share(session, false, &share);
    assert_contains(buffer_text(&share), "--path src");
    assert_contains(buffer_text(&share), "--exclude 'hash.*'");
    assert_int_equal(session_notes(session)->bookmark_count, 1);
    assert_string_equal(session_mods(session, &mod_count)->path, "mod.yaml");
    assert_int_equal(mod_count, 1);
    assert_int_equal(program_run("check", SECOND "mod.yaml").status, 0);
    buffer_free(&share);
    session_free(session);
}

static void a_walk_keeps_its_hunks_and_notes(void **state)
{
    const char *diff = program_run("--no-repo", "--load", (SECOND "diff.save"), "--keys=").out;
    const char *merge = program_run("--no-repo", "--load", (SECOND "merge.save"), "--keys=").out;

    (void)state;
    assert_contains(diff, "Hunks: 2 seen, 0 unseen.");
    assert_contains(diff, "spare.c:2: check this line");
    assert_contains(merge, "return hash ^ 1;");
    assert_contains(merge, "return hash ^ 2;");
}

static void each_replay_verifies_and_ends_as_it_did(void **state)
{
    static const struct {
        const char *release, *rules, *outcome;
        int turn, score;
    } ENDS[] = {
        {FIRST, "quest", "won", 2727, 5405},  {FIRST, "arcade", "won", 1316, 595},
        {FIRST, "classic", "dead", 19, 20},   {SECOND, "quest", "dead", 865, 269},
        {SECOND, "arcade", "won", 1485, 595}, {SECOND, "classic", "dead", 8, 0},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        const char *report = verify(sandbox_text("%s%s.replay", ENDS[i].release, ENDS[i].rules));

        assert_string_equal(program_field(report, "rules"), ENDS[i].rules);
        assert_string_equal(program_field(report, "outcome"), ENDS[i].outcome);
        assert_int_equal(number_in(report, "turn"), ENDS[i].turn);
        assert_int_equal(number_in(report, "score"), ENDS[i].score);
    }
}

static void scores_and_trophies_are_all_listed(void **state)
{
    (void)state;
    for (const char *const *stored = STATE_DIRS; *stored; stored++) {
        const char *folder = sandbox_text("%s/no-repo", sandbox_folder());

        for (const char *const *name = WORDS("scores.json", "markers.json"); *name; name++)
            sandbox_write(folder, *name, sandbox_read(sandbox_text("%s/%s", *stored, *name)));
        setenv("DUNGEON_STATE_DIR", sandbox_text("%s/..", folder), 1);

        const char *listed = program_run("scores", "--no-repo", "--json").out;
        assert_holds(listed, sandbox_text("%s/scores.json", *stored), "");
        assert_holds(listed, sandbox_text("%s/markers.json", *stored), "met");
    }
}

static void markers_met_are_remembered(void **state)
{
    (void)state;
    for (const char *const *stored = STATE_DIRS; *stored; stored++) {
        struct marker_memory memory;
        struct error error;

        assert_true(marker_memory_read(*stored, &memory, &error));
        assert_int_equal(memory.met_count, 1);
        assert_string_equal(memory.met->marker.text, "the heap can overflow");
        marker_memory_free(&memory);
    }
}

static void the_pet_is_stored_again_with_all_that_it_had(void **state)
{
    (void)state;
    for (const char *const *stored = STATE_DIRS; *stored; stored++) {
        struct buffer again = {0};
        struct error error;
        struct pet pet;

        assert_int_equal(pet_file_read(*stored, &pet, &error), PET_FILE_LOADED);
        pet_encode(&again, &pet);
        assert_holds(buffer_text(&again), sandbox_text("%s/pet.json", *stored), "");
        buffer_free(&again);
    }
}

static void attempts_and_the_owner_are_remembered(void **state)
{
    json_t *file = json_load_file(SECOND "slot/attempts.json", 0, NULL);
    const char *begun = json_object_iter_key(json_object_iter(json_object_get(file, "begun")));
    const char *ended = json_object_iter_key(json_object_iter(json_object_get(file, "ended")));
    const char *folder = sandbox_folder(); /* with no scores, which also tell of ended runs */
    struct arena arena = {0};
    struct deed deed;

    (void)state;
    sandbox_write(folder, "attempts.json", sandbox_read(SECOND "slot/attempts.json"));
    assert_int_equal(attempts_made(folder, strtoull(begun, NULL, 16)), 1);
    assert_true(attempts_is_over(folder, strtoull(ended, NULL, 16)));
    assert_true(deed_read(&arena, SECOND "slot", &deed));
    assert_true(text_ends_with(deed.git_dir, "/project/.git"));
    assert_int_equal(strlen(deed.commit), 40);
    arena_free(&arena);
    json_decref(file);
}

static void the_second_config_means_what_it_did(void **state)
{
    const char *text = sandbox_read(SECOND "config.yaml");
    struct problems problems = {0};
    struct config config = config_read(&(struct source_file){"c", text, strlen(text)}, &problems);

    (void)state;
    assert_int_equal(problems.count, 0);
    assert_int_equal(config.theme, THEME_LIGHT);
    assert_int_equal(keymap_find(&config.keymap, 'X', NULL), ACTION_READER);
}

static void the_config_and_the_mod_mean_what_they_did(void **state)
{
    const char *text = sandbox_read(FIRST "config.yaml"), *mod = FIRST "mod.yaml";
    struct problems problems = {0};
    struct config config = config_read(&(struct source_file){"c", text, strlen(text)}, &problems);

    (void)state;
    assert_int_equal(problems.count, 0);
    assert_int_equal(config.theme, THEME_HIGH_CONTRAST);
    assert_int_equal(config.quality, QUALITY_LOW);
    assert_false(config.mouse);
    assert_int_equal(keymap_find(&config.keymap, 'X', NULL), ACTION_WAIT);
    assert_int_equal(keymap_find(&config.keymap, '.', NULL), ACTION_NONE);
    assert_contains(program_run("--no-repo", "--mod", mod, "--keys=", "--json").out, "Gremlin");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_save_opens_as_it_was_and_plays_on),
        cmocka_unit_test(the_bot_finishes_each_save_and_the_whole_run_verifies),
        cmocka_unit_test(a_diff_save_keeps_the_floors_of_its_branch),
        cmocka_unit_test(a_merge_save_keeps_both_sides_of_its_conflict),
        cmocka_unit_test(the_example_mod_is_in_its_save_and_still_loads),
        cmocka_unit_test(a_save_keeps_its_code_notes_and_mod),
        cmocka_unit_test(a_second_save_keeps_its_choices_and_mod),
        cmocka_unit_test(a_walk_keeps_its_hunks_and_notes),
        cmocka_unit_test(attempts_and_the_owner_are_remembered),
        cmocka_unit_test(the_second_config_means_what_it_did),
        cmocka_unit_test(each_replay_verifies_and_ends_as_it_did),
        cmocka_unit_test(scores_and_trophies_are_all_listed),
        cmocka_unit_test(markers_met_are_remembered),
        cmocka_unit_test(the_pet_is_stored_again_with_all_that_it_had),
        cmocka_unit_test(the_config_and_the_mod_mean_what_they_did),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
