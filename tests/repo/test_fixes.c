#include "repo/fixes/fixes.h"

#include <stdlib.h>

#include "support/sandbox.h"
#include "support/test.h"
#include "support/visit.h"

#define FIRST "// TODO(ada): handle\tthe empty list\n"
#define SECOND "// FIXME: leak\n"

static const char *repo, *met_at;

static void write_code(const char *name, const char *top, const char *bottom)
{
    sandbox_write(repo, name, sandbox_text("%s%s%s", top, sandbox_code("f", 12), bottom));
}

/* Goes back to the commit at which the player met the two markers of a.c. */
static void start(void)
{
    if (repo) {
        sandbox_git(repo, "checkout", "-q", met_at);
        return;
    }
    repo = sandbox_repo();
    write_code("a.c", FIRST, SECOND);
    sandbox_write(repo, "b.c", "/* a leak is not a marker */\n");
    met_at = sandbox_commit(repo);
}

/* "10" if, of the two met at `commit`, only the first is fixed at HEAD. */
static const char *verdict(const char *commit)
{
    struct met_marker met[] = {
        {{.kind = MARKER_TODO, "a.c", 1, "handle the empty list"}, .commit = commit},
        {{.kind = MARKER_FIXME, "a.c", 62, "leak"}, .commit = commit},
    };
    struct repo located;
    struct error error;

    assert_true(repo_locate(&located, repo, &error));
    repo_find_fixes(&located, met, COUNT_OF(met));
    repo_close(&located);
    return sandbox_text("%d%d", met[0].is_fixed, met[1].is_fixed);
}

static const char *commit_and_judge(void)
{
    sandbox_commit(repo);
    return verdict(met_at);
}

static void markers_that_stand_cost_one_run_of_git_however_many_commits(void **state)
{
    const char *tools = sandbox_folder(), *path = sandbox_text("%s", getenv("PATH"));
    struct met_marker met[10];
    struct repo located;
    struct error error;

    (void)state;
    start();
    for (int i = 0; i < COUNT_OF(met); i++) {
        const char *name = sandbox_text("new%d.c", i);

        sandbox_write(repo, name, "// TODO: check it\n");
        met[i] = (struct met_marker){{.kind = MARKER_TODO, name, 1, "check it"},
                                     .commit = sandbox_commit(repo)};
        sandbox_write(repo, name, "int moved_down;\n// TODO: check it\n");
    }
    sandbox_commit(repo);
    assert_true(repo_locate(&located, repo, &error));
    sandbox_script(tools, "git",
                   sandbox_text("echo run >>'%s/log'; PATH='%s' exec git \"$@\"", tools, path));
    setenv("PATH", tools, 1);
    repo_find_fixes(&located, met, COUNT_OF(met));
    repo_find_fixes(&located, met, COUNT_OF(met));
    setenv("PATH", path, 1);
    repo_close(&located);
    assert_string_equal(sandbox_read(sandbox_text("%s/log", tools)), "run\n");
    for (int i = 0; i < COUNT_OF(met); i++)
        assert_false(met[i].is_fixed);
}

static void a_twin_that_differs_only_in_its_secret_does_not_hide_a_fix(void **state)
{
    const char *kept = "// TODO: drop password = \"hunter2hunter2\"\n";
    struct error error;
    struct repo located;

    (void)state;
    start();
    write_code("a.c", "// TODO: drop password = \"Tr0ub4dor3xyzw\"\n", kept);

    struct met_marker met = {.commit = sandbox_commit(repo)};
    const struct survey *survey = &visit(repo)->survey;
    assert_string_equal(survey->markers[0].text, survey->markers[1].text);
    met.marker = survey->markers[0];
    write_code("a.c", "", kept);
    sandbox_commit(repo);
    assert_true(repo_locate(&located, repo, &error));
    repo_find_fixes(&located, &met, 1);
    repo_close(&located);
    assert_true(met.is_fixed);
}

static void a_committed_removal_pays(void **state)
{
    (void)state;
    start();
    assert_string_equal(visit(repo)->survey.markers[0].text, "handle the empty list");
    write_code("a.c", "", SECOND);
    assert_string_equal(verdict(met_at), "00");
    assert_string_equal(commit_and_judge(), "10");
    assert_string_equal(verdict(met_at), "10");

    write_code("a.c", "", "");
    sandbox_write(repo, "b.c", "// TODO: something else entirely\n");
    assert_string_equal(commit_and_judge(), "11");
}

static void a_removal_pays_through_a_rename_or_with_its_file(void **state)
{
    (void)state;
    start();
    sandbox_git(repo, "mv", "a.c", "c.c");
    write_code("c.c", FIRST, "");
    assert_string_equal(commit_and_judge(), "01");
    sandbox_git(repo, "rm", "-q", "c.c");
    assert_string_equal(commit_and_judge(), "11");
}

static void moving_earns_nothing_even_out_of_the_survey(void **state)
{
    (void)state;
    start();
    write_code("a.c", SECOND, FIRST);
    assert_string_equal(commit_and_judge(), "00");
    write_code("a.c", "", "");
    sandbox_write(repo, "vendor/notes.txt", FIRST SECOND);
    assert_string_equal(commit_and_judge(), "00");
    sandbox_write(repo, "vendor/notes.txt", "HACK: empty list needs a handler\nFIXME: big leak\n");
    assert_string_equal(commit_and_judge(), "00");
}

static void rewording_earns_nothing(void **state)
{
    (void)state;
    start();
    write_code("a.c", "// TODO: cope with no items\n", SECOND);
    assert_string_equal(commit_and_judge(), "00");
    write_code("a.c", "// TODO: cope with no items\n", "");
    assert_string_equal(commit_and_judge(), "01");
    write_code("a.c", "// later: handle\tthe empty list\n", "// note: leak\n");
    assert_string_equal(commit_and_judge(), "00");
}

static void renaming_earns_nothing_even_with_rewording(void **state)
{
    (void)state;
    start();
    sandbox_git(repo, "mv", "a.c", "c.c");
    assert_string_equal(commit_and_judge(), "00");
    write_code("c.c", "// TODO: cope with no items\n", "// FIXME: free it\n");
    assert_string_equal(commit_and_judge(), "00");
    sandbox_write(repo, "c.c", "// TODO: cope with no items\n// FIXME: free it\n");
    assert_string_equal(commit_and_judge(), "00");
}

static void a_copy_that_was_already_elsewhere_must_go_too(void **state)
{
    (void)state;
    start();
    sandbox_write(repo, "docs/list.txt", FIRST SECOND);
    const char *with_copy = sandbox_commit(repo);
    write_code("a.c", "", "");
    sandbox_commit(repo);
    assert_string_equal(verdict(with_copy), "00");
}

static void an_older_branch_or_an_unknown_commit_earns_nothing(void **state)
{
    (void)state;
    start();
    write_code("a.c", "", "");
    const char *older = sandbox_commit(repo);
    write_code("a.c", FIRST, SECOND);
    const char *newer = sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-q", older);
    assert_string_equal(verdict(newer), "00");
    assert_string_equal(verdict("0123456789012345678901234567890123456789"), "00");
    assert_string_equal(verdict("--all"), "00");
    assert_string_equal(verdict(NULL), "00");
}

static void a_comment_that_says_the_same_earns_nothing(void **state)
{
    static const char *const REWORDED[] = {
        "# todo: Handle the empty list\n",
        "// NOTE: handle empty lists\n",
        "/*\n * Empty lists are not dealt with.\n */\n",
        "// fixme: cope with no items\n",
        "int unrelated; // Handling of empty lists\n",
        "int unrelated;\n// Todo: empty lists\n",
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(REWORDED); i++) {
        start();
        write_code("a.c", REWORDED[i], SECOND);
        assert_string_equal(commit_and_judge(), "00");
    }
    write_code("a.c", "", SECOND);
    sandbox_write(repo, "b.c", "// NOTE: Handle empty lists in a.c\n");
    assert_string_equal(commit_and_judge(), "00");
}

static void a_fix_pays_though_it_speaks_of_the_same_thing(void **state)
{
    static const char *const FIXES[] = {
        "if (!list) handle_empty();\n",
        "// An empty list has no mean.\nif (!list) return 0;\n",
        "*list = handle(empty);\n",
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(FIXES); i++) {
        start();
        write_code("a.c", FIXES[i], SECOND);
        sandbox_write(repo, "b.c", "// TODO: handle network errors\n");
        sandbox_write(repo, "CHANGES", "* Handle empty lists\n- Handle empty lists\n");
        assert_string_equal(commit_and_judge(), "10");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_committed_removal_pays),
        cmocka_unit_test(a_twin_that_differs_only_in_its_secret_does_not_hide_a_fix),
        cmocka_unit_test(markers_that_stand_cost_one_run_of_git_however_many_commits),
        cmocka_unit_test(a_removal_pays_through_a_rename_or_with_its_file),
        cmocka_unit_test(moving_earns_nothing_even_out_of_the_survey),
        cmocka_unit_test(rewording_earns_nothing),
        cmocka_unit_test(renaming_earns_nothing_even_with_rewording),
        cmocka_unit_test(a_copy_that_was_already_elsewhere_must_go_too),
        cmocka_unit_test(an_older_branch_or_an_unknown_commit_earns_nothing),
        cmocka_unit_test(a_comment_that_says_the_same_earns_nothing),
        cmocka_unit_test(a_fix_pays_though_it_speaks_of_the_same_thing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
