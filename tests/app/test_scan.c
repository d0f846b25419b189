#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

static const char *repo, *head;

static const char *prepare(void)
{
    if (repo)
        return repo;
    repo = sandbox_repo();
    sandbox_write(repo, "src/parser.c",
                  sandbox_text("/* TODO(ada): say \"hi\" */\n%s", sandbox_code("f", 12)));
    head = sandbox_commit(repo);
    sandbox_git(repo, "remote", "add", "origin", "https://host.invalid/team/game");
    return repo;
}

static void shows_a_summary_a_quickfix_list_or_json(void **state)
{
    const char *summary = program_run("scan", "-C", prepare()).out;
    const char *json = program_run("scan", "--json", "-C", repo).out;

    (void)state;
    assert_contains(
        summary, sandbox_text("Seed       %s\nCommit     %s\n", program_field(json, "seed"), head));
    assert_contains(summary, "Floor 1    src/parser.c (12 functions)\n");
    assert_string_equal(
        program_field(program_run("scan", "--json", "--seed", "2023-11-14", "-C", repo).out,
                      "seed"),
        "1304939998133833313"); /* from the SHA-256 of "host.invalid/team/game2023-11-14" */
    assert_contains(program_run("scan", "--seed", "2023-02-30").err, "a date such as");
    assert_contains(summary, "Markers    1 TODO, 0 FIXME, 0 HACK");
    assert_string_equal(program_run("scan", "--markers", "-C", repo).out,
                        "src/parser.c:1: TODO: say \"hi\"\n");
    assert_contains(json, "\"identity\": \"host.invalid/team/game\", "
                          "\"files\": [{\"path\": \"src/parser.c\", \"lines\": 61}], "
                          "\"markers\": [{\"kind\": \"TODO\", \"path\": \"src/parser.c\", "
                          "\"line\": 1, \"text\": \"say \\\"hi\\\"\"}], \"conflicts\": [], "
                          "\"floors\": [{\"depth\": 1, \"path\": \"src/parser.c\", "
                          "\"why\": \"12 functions\"}, {\"depth\": 2, ");
}

static void private_shows_no_code_path_or_name(void **state)
{
    const char *all =
        sandbox_text("%s%s%s", program_run("scan", "--private", "-C", prepare()).out,
                     program_run("scan", "--private", "--markers", "-C", prepare()).out,
                     program_run("scan", "--private", "--json", "-C", prepare()).out);

    (void)state;
    assert_contains(all, "{\"path\": null, \"lines\": 61}");
    assert_contains(all, "(private):1: TODO\n");
    assert_lacks(all, "parser");
    assert_lacks(all, "say");
    assert_lacks(all, "team");
}

static void no_repo_and_bad_input(void **state)
{
    struct printout missing = program_run("scan", "-C", "/no/such/folder");

    (void)state;
    assert_string_equal(program_field(program_run("scan", "--no-repo", "--json").out, "seed"),
                        "42");
    assert_int_equal(missing.status, 1);
    assert_string_equal(missing.out, "");
    assert_contains(missing.err, "cannot read /no/such/folder: No such file");
}

static void the_quickfix_list_leads_to_the_work_tree_from_any_folder(void **state)
{
    const char *top = sandbox_repo();

    (void)state;
    sandbox_write(top, "src/a.c", "// TODO: one\nint a;\n// TODO: two\n");
    sandbox_write(top, "src/ui/b.c", "// HACK\n");
    sandbox_write(top, "srcs/c.c", "// FIXME\n");
    sandbox_commit(top);
    sandbox_write(top, "src/a.c", "int z;\nint y;\n// TODO: one\nint a;\n// TODO: two\n");
    assert_string_equal(program_run("scan", "--markers", "-C", sandbox_text("%s/src/ui", top)).out,
                        "../a.c:3: TODO: one\n../a.c:5: TODO: two\nb.c:1: HACK\n"
                        "../../srcs/c.c:1: FIXME\n");
    assert_contains(program_run("scan", "--json", "-C", sandbox_text("%s/src", top)).out,
                    "\"path\": \"src/a.c\", \"line\": 1,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shows_a_summary_a_quickfix_list_or_json),
        cmocka_unit_test(private_shows_no_code_path_or_name),
        cmocka_unit_test(no_repo_and_bad_input),
        cmocka_unit_test(the_quickfix_list_leads_to_the_work_tree_from_any_folder),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
