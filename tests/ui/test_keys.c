/* Key names, the keymap and the canvas. */
#include "support/test.h"
#include "ui/ui.h"

static void names_are_read(void **state)
{
    const char *cursor = "a<up><S-Left><C-p><F12><lt><nope>é\r";
    const uint32_t keys[] = {'a',  INPUT_UP,      INPUT_LEFT | INPUT_SHIFT,
                             16,   INPUT_F1 + 11, '<',
                             '<',  'n',           'o',
                             'p',  'e',           '>',
                             0xe9, INPUT_ENTER,   0};

    (void)state;
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_int_equal(key_parse(&cursor), keys[i]);
    assert_int_equal(key_named("PageDown"), INPUT_PAGE_DOWN);
    assert_int_equal(key_named("ctrl-X"), 24);
    assert_int_equal(key_named("ab"), 0);
    assert_int_equal(key_named("C-"), 0);
    assert_int_equal(key_named(""), 0);
}

static void every_default_key_has_one_action_and_a_name_that_reads_back(void **state)
{
    struct view wizard = {.screen = SCREENS, .wizard = true, .commands = UINT32_MAX};
    struct keymap keymap;

    (void)state;
    keymap_reset(&keymap);
    for (enum ui_action action = ACTION_NORTH; action < ACTION_COUNT; action++) {
        assert_int_equal(action_named(action_info(action)->name), action);
        assert_int_not_equal(keymap.keys[action][0], 0);
        for (const uint32_t *key = keymap.keys[action]; *key; key++) {
            assert_int_equal(keymap_find(&keymap, *key, &wizard), action);
            assert_int_equal(key_named(key_label(*key).text), *key);
        }
    }
}

static void a_binding_takes_the_key_from_its_old_action(void **state)
{
    struct keymap keymap;
    struct error error;

    (void)state;
    keymap_reset(&keymap);
    assert_true(keymap_bind(&keymap, "explore", "x", &error));
    assert_int_equal(keymap_find(&keymap, 'x', NULL), ACTION_EXPLORE);
    assert_int_equal(keymap.keys[ACTION_LOOK][0], 'L');
    assert_false(keymap_bind(&keymap, "dance", "x", &error));
    assert_contains(error.message, "no action \"dance\"");
    assert_false(keymap_bind(&keymap, "look", "<Hyper>", &error));
    assert_contains(error.message, "not a key");
}

static void rules_decide_which_keys_act(void **state)
{
    struct view arcade = {.screen = SCREENS, .commands = BIT(COMMAND_MOVE) | BIT(COMMAND_WAIT)};
    struct keymap keymap;

    (void)state;
    keymap_reset(&keymap);
    assert_int_equal(keymap_find(&keymap, 'Q', &arcade), ACTION_QUIT);
    assert_int_equal(keymap_find(&keymap, 'i', &arcade), ACTION_NONE);
    assert_int_equal(keymap_find(&keymap, '&', &arcade), ACTION_NONE);
}

static void check_row(struct canvas *canvas, const char *expected)
{
    struct buffer text = {0};

    canvas_dump(canvas, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void wide_characters_are_never_left_in_halves(void **state)
{
    struct canvas canvas = {0};

    (void)state;
    canvas_resize(&canvas, 7, 1);
    assert_int_equal(canvas_text(&canvas, (struct point){0, 0}, 7, "日本e\u0301", STYLE_DEFAULT),
                     5);
    check_row(&canvas, "日本e\u0301\n");
    canvas_put(&canvas, (struct point){1, 0}, 'x', STYLE_DEFAULT);
    check_row(&canvas, " x本e\u0301\n");
    canvas_fill(&canvas, (struct rect){1, 0, 2, 1}, '-', STYLE_DEFAULT);
    canvas_put(&canvas, (struct point){6, 0}, 0x65e5, STYLE_DEFAULT);
    check_row(&canvas, " -- e\u0301\n");
    canvas_text(&canvas, (struct point){0, 0}, 5, "abcdefgh", STYLE_DEFAULT);
    check_row(&canvas, "abcd…\n");
    canvas.ascii = true;
    canvas_text(&canvas, (struct point){0, 0}, 7, "日┌─e\u0301é", STYLE_DEFAULT);
    check_row(&canvas, "??+-e?\n");
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_read),
        cmocka_unit_test(every_default_key_has_one_action_and_a_name_that_reads_back),
        cmocka_unit_test(a_binding_takes_the_key_from_its_old_action),
        cmocka_unit_test(rules_decide_which_keys_act),
        cmocka_unit_test(wide_characters_are_never_left_in_halves),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
