#include "repo/fixes/drift.h"

#include "support/sandbox.h"
#include "support/test.h"

/* Each letter is a line. */
static void write_letters(const char *repo, const char *letters)
{
    const char *text = "";

    for (; *letters; letters++)
        text = sandbox_text("%s%c\n", text, *letters);
    sandbox_write(repo, "src/a\tb.c", text);
}

/* Where each of the committed lines is after an edit, as a digit. */
static const char *follow(const char *committed, const char *edited)
{
    const char *repo = sandbox_repo(), *lines = "";

    write_letters(repo, committed);

    const char *commit = sandbox_commit(repo);
    write_letters(repo, edited);
    for (int line = 1; committed[line - 1]; line++)
        lines = sandbox_text("%s%d", lines, drift_follow_line(repo, commit, "src/a   b.c", line));
    return lines;
}

static void lines_are_followed_past_insertions_and_removals(void **state)
{
    (void)state;
    assert_string_equal(follow("abcdef", "abcdef"), "123456");
    assert_string_equal(follow("abcdef", "XYabcdef"), "345678");
    assert_string_equal(follow("abcdefg", "aXbYcdefg"), "1356789");
    assert_string_equal(follow("abcdefg", "adefg"), "1222345");
    assert_string_equal(follow("aaabaaa", "Xaaabaaa"), "2345678");
}

static void a_line_that_is_gone_gives_what_took_its_place(void **state)
{
    (void)state;
    assert_string_equal(follow("abcdef", "XaYcdef"), "234567");
    assert_string_equal(follow("abcdef", "abc"), "123333");
    assert_string_equal(follow("abc", "XY"), "111");
}

static void with_nothing_to_compare_a_line_stays(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, "a.c", "a\nb\n");
    assert_int_equal(drift_follow_line(repo, NULL, "a.c", 2), 2);

    const char *commit = sandbox_commit(repo);
    sandbox_write(repo, "new.c", "a\n");
    assert_int_equal(drift_follow_line(repo, commit, "new.c", 7), 7);
    assert_int_equal(drift_follow_line(repo, commit, "gone.c", 7), 7);
    assert_int_equal(drift_follow_line(repo, commit, "a.c", 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_followed_past_insertions_and_removals),
        cmocka_unit_test(a_line_that_is_gone_gives_what_took_its_place),
        cmocka_unit_test(with_nothing_to_compare_a_line_stays),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
