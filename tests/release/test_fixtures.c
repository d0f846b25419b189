/*
 * What each release stored must open, whole, in every later one. A folder here holds one release's
 * files as it wrote them, and is never changed; each save has beside it the state that it showed.
 */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "app/options/config.h"
#include "app/run/session.h"
#include "store/state/pet_file.h"
#include "store/state/trophies.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

#define RELEASE "tests/release/1.0.0/"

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
    for (const char *const *rules = WORDS("quest", "arcade", "classic"); *rules; rules++) {
        const char *save = sandbox_text(RELEASE "%s.save", *rules);
        const char *opened = program_run("--no-repo", "--load", save, "--keys=", "--json").out;
        const char *played = program_run("--no-repo", "--load", save, "--keys=.", "--json").out;

        assert_holds(opened, sandbox_text(RELEASE "%s.json", *rules), "");
        assert_string_not_equal(program_field(played, "turn"), program_field(opened, "turn"));
    }
}

static void a_save_keeps_its_code_notes_and_mod(void **state)
{
    struct error error;
    struct session *session =
        session_open(RELEASE "quest.save", &(struct session_options){0}, &error);
    int mod_count;

    (void)state;
    assert_non_null(session);
    assert_string_equal(session_view(session)->path, "timeline.c");
    assert_int_equal(session_notes(session)->bookmark_count, 1);
    assert_string_equal(session_mods(session, &mod_count)->path, "mod.yaml");
    assert_int_equal(mod_count, 1);
    session_free(session);
}

static void the_replay_plays_or_else_gives_its_result(void **state)
{
    const char *replay = RELEASE "quest.replay";
    struct printout run = program_run("replay", replay, "--verify", "--json");

    (void)state;
    assert_string_equal(program_field(run.out, "outcome"), "won");
    assert_string_equal(program_field(run.out, "turn"), "2727");
    assert_string_equal(program_field(run.out, "score"), "5405");
    if (run.status != 0)
        assert_contains(run.err, "under other rules, by dungeon 1.0.0. Its result: won");
}

static void scores_and_trophies_are_all_listed(void **state)
{
    const char *folder = sandbox_text("%s/no-repo", sandbox_folder());

    (void)state;
    for (const char *const *name = WORDS("scores.json", "markers.json"); *name; name++)
        sandbox_write(folder, *name, sandbox_read(sandbox_text(RELEASE "slot/%s", *name)));
    setenv("DUNGEON_STATE_DIR", sandbox_text("%s/..", folder), 1);

    const char *listed = program_run("scores", "--no-repo", "--json").out;
    assert_holds(listed, RELEASE "slot/scores.json", "");
    assert_holds(listed, RELEASE "slot/markers.json", "met");
}

static void markers_met_are_remembered(void **state)
{
    struct marker_memory memory;
    struct error error;

    (void)state;
    assert_true(marker_memory_read(RELEASE "slot", &memory, &error));
    assert_int_equal(memory.met_count, 1);
    assert_string_equal(memory.met->marker.text, "the heap can overflow");
    marker_memory_free(&memory);
}

static void the_pet_is_stored_again_with_all_that_it_had(void **state)
{
    struct buffer stored = {0};
    struct error error;
    struct pet pet;

    (void)state;
    assert_int_equal(pet_file_read(RELEASE "slot", &pet, &error), PET_FILE_LOADED);
    pet_encode(&stored, &pet);
    assert_holds(buffer_text(&stored), RELEASE "slot/pet.json", "");
    buffer_free(&stored);
}

static void the_config_and_the_mod_mean_what_they_did(void **state)
{
    const char *text = sandbox_read(RELEASE "config.yaml"), *mod = RELEASE "mod.yaml";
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
        cmocka_unit_test(a_save_keeps_its_code_notes_and_mod),
        cmocka_unit_test(the_replay_plays_or_else_gives_its_result),
        cmocka_unit_test(scores_and_trophies_are_all_listed),
        cmocka_unit_test(markers_met_are_remembered),
        cmocka_unit_test(the_pet_is_stored_again_with_all_that_it_had),
        cmocka_unit_test(the_config_and_the_mod_mean_what_they_did),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
