#include <stdlib.h>
#include <string.h>

#include "app/options/config.h"
#include "support/sandbox.h"
#include "support/test.h"

static struct config config;

static const char *lines_of(struct problems *problems)
{
    const char *lines = "";

    for (int i = 0; i < problems->count; i++)
        lines = sandbox_text("%s%s%s", lines, i ? "\n" : "", problems->items[i].text);
    problems_free(problems);
    return lines;
}

/* Reads `config`, and returns its problems. */
static const char *read_text(const char *text)
{
    struct problems problems = {0};

    config = config_read(&(struct source_file){"c", text, strlen(text)}, &problems);
    return lines_of(&problems);
}

static enum ui_action action_of(uint32_t key)
{
    return keymap_find(&config.keymap, key, NULL);
}

static void an_empty_file_gives_the_defaults(void **state)
{
    struct keymap defaults;

    (void)state;
    keymap_reset(&defaults);
    assert_string_equal(read_text("# nothing\nkeys:\n---\n"), "");
    assert_int_equal(config.theme, THEME_AUTO);
    assert_int_equal(config.quality, QUALITY_HIGH);
    assert_true(config.mouse);
    assert_memory_equal(&config.keymap, &defaults, sizeof defaults);
}

static void settings_and_keys(void **state)
{
    (void)state;
    assert_string_equal(read_text("theme: High-Contrast\nquality: low\nmouse: no\n"
                                  "keys:\n  Help: [<F1>, h, ~]\n  log: é\n  map: 1\n  none: q\n"),
                        "");
    assert_int_equal(config.theme, THEME_HIGH_CONTRAST);
    assert_int_equal(config.quality, QUALITY_LOW);
    assert_false(config.mouse);
    assert_int_equal(config.keymap.keys[ACTION_HELP][0], INPUT_F1);
    assert_int_equal(action_of('h'), ACTION_HELP);
    assert_int_equal(action_of('~'), ACTION_HELP);
    assert_int_equal(action_of('?'), ACTION_HELP);
    assert_int_equal(config.keymap.keys[ACTION_LOG][0], 0xe9);
    assert_int_equal(config.keymap.keys[ACTION_MAP][0], '1');
    assert_int_equal(action_of('q'), ACTION_NONE);
}

static void every_action_can_be_rebound(void **state)
{
    (void)state;
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        assert_string_equal(read_text(sandbox_text("keys: {%s: F9}", action_info(action)->name)),
                            "");
        assert_int_equal(config.keymap.keys[action][0], INPUT_F1 + 8);
    }
}

static void a_mistake_costs_only_its_own_setting(void **state)
{
    (void)state;
    assert_string_equal(
        read_text("theme: ligt\nquality: low\nmous: no\nkeys:\n  explor: O\n  help: H\n  log: H\n"
                  "  X: look\n  map: ctrl-alt-m\n  seed: [a, b, c, d, e, f, g, h, i]\n"),
        "c:1:8: unknown theme \"ligt\"; did you mean \"light\"?\n"
        "c:3:1: unknown config key \"mous\"; did you mean \"mouse\"?\n"
        "c:5:3: unknown action \"explor\"; did you mean \"explore\"?\n"
        "c:7:8: \"H\" is already bound to help\n"
        "c:8:3: the action comes first, then its key: look: \"X\"\n"
        "c:9:8: a key must be one character (in quotes, if it is a symbol) or a name such as <F2>, "
        "not \"ctrl-alt-m\"\n"
        "c:10:9: an action can have at most 8 keys");
    assert_int_equal(config.theme, THEME_AUTO);
    assert_int_equal(config.quality, QUALITY_LOW);
    assert_int_equal(action_of('H'), ACTION_HELP);
    assert_contains(read_text("keys: [a]"), "c:1:7: keys must be a mapping");
    assert_contains(read_text("theme: [dark"), "c:2:1: ");
    assert_int_equal(action_of('?'), ACTION_HELP);
}

static void the_players_file_is_found_or_missed_quietly(void **state)
{
    struct error mistake;
    const char *good = sandbox_folder(), *bad = sandbox_folder();

    (void)state;
    setenv("XDG_CONFIG_HOME", good, 1);
    assert_int_equal(config_load(&mistake).theme, THEME_AUTO);
    sandbox_write(good, "dungeon/config.yaml", "theme: light");
    assert_int_equal(config_load(&mistake).theme, THEME_LIGHT);
    assert_string_equal(mistake.message, "");
    setenv("XDG_CONFIG_HOME", bad, 1);
    sandbox_write(bad, "dungeon/config.yaml/inside", "");
    assert_true(config_load(&mistake).mouse);
    assert_contains(mistake.message, "/dungeon/config.yaml:1:1: ");
}

static void a_key_may_be_there_to_hold_an_anchor(void **state)
{
    (void)state;
    assert_string_equal(read_text("defaults: &k [X]\nkeys: {wait: *k}"), "");
    assert_int_equal(action_of('X'), ACTION_WAIT);
    assert_contains(read_text("them: &k dark"), "did you mean \"theme\"");
}

static void keys_that_never_arrive_are_refused(void **state)
{
    (void)state;
    for (const char *letter = "czhm"; *letter; letter++)
        assert_contains(read_text(sandbox_text("keys: {wait: <C-%c>}", *letter)),
                        "c:1:14: the terminal keeps");
    assert_string_equal(read_text("keys: {wait: <C-p>}"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_file_gives_the_defaults),
        cmocka_unit_test(settings_and_keys),
        cmocka_unit_test(every_action_can_be_rebound),
        cmocka_unit_test(a_mistake_costs_only_its_own_setting),
        cmocka_unit_test(the_players_file_is_found_or_missed_quietly),
        cmocka_unit_test(a_key_may_be_there_to_hold_an_anchor),
        cmocka_unit_test(keys_that_never_arrive_are_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
