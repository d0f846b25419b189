#include <stdlib.h>

#include "app/frontend/editor.h"
#include "support/sandbox.h"
#include "support/test.h"

/* The command for line 12, with bars between its words; or the error. */
static const char *command(const char *editor, const char *path)
{
    struct arena arena = {0};
    struct error error;
    const char *const *words = editor_command(&arena, editor, path, 12, &error);
    const char *text = sandbox_text("%s", words ? *words++ : error.message);

    while (words && *words)
        text = sandbox_text("%s|%s", text, *words++);
    arena_free(&arena);
    return text;
}

static void each_editor_gets_its_own_line_syntax(void **state)
{
    (void)state;
    assert_string_equal(command("vi", "/r/a.c"), "vi|+12|/r/a.c");
    assert_string_equal(command("emacsclient -t", "/r/a.c"), "emacsclient|-t|+12|/r/a.c");
    assert_string_equal(command("/bin/nano", "/r/a.c"), "/bin/nano|+12|/r/a.c");
    assert_string_equal(command("code -w", "/r/a.c"), "code|-w|--goto|/r/a.c:12");
    assert_string_equal(command("env A=1 Code.exe", "/r/a.c"), "env|A=1|Code.exe|--goto|/r/a.c:12");
    assert_string_equal(command("hx", "/r/a.c"), "hx|/r/a.c:12");
    assert_string_equal(command("subl -w", "/r/a.c"), "subl|-w|/r/a.c:12");
    assert_string_equal(command("kate", "/r/a.c"), "kate|--line|12|/r/a.c");
    for (const char *const *editor = WORDS("rider", "rubymine", "xed", "phpstorm", "idea64.exe",
                                           "/opt/bin/studio.sh", "pycharm-community");
         *editor; editor++)
        assert_string_equal(command(*editor, "/r/a.c"),
                            sandbox_text("%s|--line|12|/r/a.c", *editor));
    assert_string_equal(command("vim -u code", "/r/a.c"), "vim|-u|code|+12|/r/a.c");
}

static void the_path_stays_one_argument(void **state)
{
    (void)state;
    assert_string_equal(command("vi", "/r/-c $(x) 'y'.c"), "vi|+12|/r/-c $(x) 'y'.c");
    assert_string_equal(command("code", "/r/a:b.c"), "code|--goto|/r/a:b.c:12");
    assert_string_equal(command("code", "/r/a:7:b.c"), "code|/r/a:7:b.c");
    assert_string_equal(command("hx", "/r/a:7"), "hx|/r/a:7:12:1");
}

static void words_are_split_as_a_shell_would(void **state)
{
    (void)state;
    setenv("HOME", "/home/a b", 1);
    assert_string_equal(command(" '/My Apps/subl'  \"a \\\"b\\n\" c\\ d '' ", "/f"),
                        "/My Apps/subl|a \"b\\n|c d||/f:12");
    assert_string_equal(command("~/bin/e '~/x' $HOME;", "/f"), "/home/a b/bin/e|~/x|$HOME;|+12|/f");
    assert_contains(command("vi 'open", "/f"), "not closed");
}

static void visual_comes_before_editor(void **state)
{
    (void)state;
    assert_null(editor_setting());
    setenv("EDITOR", "ed", 1);
    setenv("VISUAL", " ", 1);
    assert_string_equal(editor_setting(), "ed");
    setenv("VISUAL", "vi", 1);
    assert_string_equal(editor_setting(), "vi");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_editor_gets_its_own_line_syntax),
        cmocka_unit_test(the_path_stays_one_argument),
        cmocka_unit_test(words_are_split_as_a_shell_would),
        cmocka_unit_test(visual_comes_before_editor),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
