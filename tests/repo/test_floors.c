/* Which files become quest's floors, and what counts as a marker in them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "repo/conventions/languages.h"
#include "repo/conventions/provenance.h"
#include "repo/fixes/fixes.h"
#include "repo/source/marker.h"

#include "support/sandbox.h"
#include "support/test.h"
#include "support/visit.h"

/* The paths of the seed's eight floors, each followed by a space. */
static const char *drawn(const struct repo *repo, uint64_t seed)
{
    struct atlas atlas = survey_draw(&repo->survey, &repo->atlas, FILES_CENTRAL, seed);
    const char *paths = "";

    for (int i = 0; i < atlas.floor_count; i++)
        paths = sandbox_text("%s%s ", paths, atlas.floors[i].path);
    arena_free(&atlas.arena);
    return paths;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static const struct repo *committed(const char *repo)
{
    sandbox_commit(repo);
    return visit(repo);
}

static void paths_are_judged_by_each_ecosystems_conventions(void **state)
{
    static const char *const PATHS[][14] = {
        [PROVENANCE_OWN] = {"lib/response.js", "packages/server/src/router.ts", "src/contest.c",
                            "src/main/java/org/spring/samples/petclinic/Owner.java",
                            "latest/attest.go", "django/contrib/admin/sites.py"},
        [PROVENANCE_SUPPORTING] = {"test/app.router.js", "examples/auth/index.js", "a/b.test.ts",
                                   "src/test/java/org/a/Owner.java", "mvnw.cmd", "gradlew.bat",
                                   "io_test.go", "App.Tests/A.cs", "src/OwnerTests.java",
                                   "test_io.py", "www/a.tsx", "vite.config.ts"},
        [PROVENANCE_FOREIGN] = {"Pods/A/a.m", "Vendor/a.php", "x/third-party/a.c", "deps/lua/lvm.c",
                                ".yarn/a.js", "app.min.js", "api/a.pb.go", "Form.Designer.cs"},
    };

    (void)state;
    for (int kind = 0; kind < COUNT_OF(PATHS); kind++)
        for (const char *const *path = PATHS[kind]; *path; path++)
            assert_string_equal(
                sandbox_text("%s %d", *path, provenance_of(*path, (struct linguist){0})),
                sandbox_text("%s %d", *path, kind));
}

static void globs_match_as_gits_do(void **state)
{
    (void)state;
    assert_true(glob_matches("*.c", "a/b/c.c") && glob_matches("/a/**", "a/b/c"));
    assert_true(glob_matches("**/b/*.c", "b/c.c") && glob_matches("a/**/c", "a/c/b/c"));
    assert_false(glob_matches("a/*", "a/b/c") || glob_matches("/b", "a/b") ||
                 glob_matches("a/**", "a"));
}

static void the_projects_own_code_comes_before_longer_tests(void **state)
{
    const char *repo = sandbox_repo();
    bool is_shown[20] = {false};
    int shown = 0;

    (void)state;
    for (int i = 0; i < COUNT_OF(is_shown); i++) {
        sandbox_write(repo, sandbox_text("test/%d.c", i), sandbox_code("t", 90));
        sandbox_write(repo, sandbox_text("lib/part%d.c", i),
                      sandbox_text("#include \"hub.h\"\n%s", sandbox_code("f", 20)));
    }
    sandbox_write(repo, "lib/hub.c", sandbox_code("g", 15));

    const struct repo *found = committed(repo);
    assert_contains(visit_files(found), "test/0.c");
    assert_string_equal(found->survey.central[0].why, "15 functions, named by 20 files");
    for (uint64_t seed = 1; seed <= 10; seed++) {
        const char *paths = drawn(found, seed);

        assert_int_equal(count_of(paths, "lib/"), ATLAS_MAX_FLOORS);
        for (int i = 0; i < COUNT_OF(is_shown); i++) {
            int uses = count_of(paths, sandbox_text("part%d.c", i));

            assert_in_range(uses, 0, 1);
            shown += uses && !is_shown[i];
            is_shown[i] |= uses;
        }
    }
    assert_true(shown >= 12);
}

static void the_commits_attributes_overrule_the_conventions(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, ".gitattributes", "libs/** linguist-vendored\r\n*.c text\r\n");
    sandbox_write(repo, "libs/big.c", sandbox_code("f", 90));
    sandbox_write(repo, "Pods/big.c", sandbox_code("f", 90));
    sandbox_write(repo, "app_de.ts",
                  sandbox_text("<?xml version=\"1.0\"?>\n%s", sandbox_code("f", 90)));
    sandbox_write(repo, "src/game.c", sandbox_code("f", 3));
    assert_int_equal(count_of(drawn(committed(repo), 1), "src/game.c"), ATLAS_MAX_FLOORS);
    sandbox_write(repo, "Pods/.gitattributes", "* -linguist-vendored\n");
    assert_string_equal(visit_files(visit(repo)), "src/game.c:15");
    assert_string_equal(visit_files(committed(repo)), "Pods/big.c:450");
}

static void a_script_is_code_by_its_first_line(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, "bin/tool", sandbox_text("#!/bin/bash\n%s", sandbox_code("f", 80)));
    sandbox_write(repo, "install.sh", "a\nb\nc\n");
    assert_string_equal(visit_files(committed(repo)), "bin/tool:401");
    assert_int_equal(strncmp(drawn(visit(repo), 1), "bin/tool ", 9), 0);
}

static void a_notebook_shows_its_code_cells_on_their_true_lines(void **state)
{
    const char *repo = sandbox_repo(),
               *cells = "{\"cell_type\": \"markdown\", \"source\": \"TODO\"}";

    (void)state;
    for (int i = 0; i < 30; i++)
        cells = sandbox_text("%s,\n{\"cell_type\": \"code\",\n\"source\": [\n\"def f%d():\\n\",\n"
                             "\"    pass%s\"\n]}",
                             cells, i, i == 1 ? " # TODO: here" : "");
    sandbox_write(repo, "a.ipynb", sandbox_text("{\"cells\": [%s]}", cells));
    sandbox_write(repo, "README", "one\ntwo\n");

    const struct repo *found = committed(repo);
    assert_int_equal(count_of(drawn(found, 1), "a.ipynb"), ATLAS_MAX_FLOORS);
    assert_contains(visit_everything(found), "[f0()]\n4 def f0():\n5 pass\n");
    assert_string_equal(visit_markers(found->survey.markers, found->survey.marker_count),
                        "a.ipynb:10 TODO here\n");
}

static void prose_fills_in_before_a_file_repeats(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    for (int i = 0; i < 400; i++)
        sandbox_write(repo, sandbox_text("docs/%d.md", i), "# A page\n\nOne.\nTwo.\nThree.\n");
    sandbox_write(repo, "search.js", sandbox_code("f", 20));

    const char *paths = drawn(committed(repo), 1);
    assert_int_equal(count_of(paths, "search.js"), 1);
    for (int i = 0; i < 400; i++)
        assert_in_range(count_of(paths, sandbox_text("/%d.md", i)), 0, 1);
}

static void a_marker_is_a_whole_word_in_a_comment(void **state)
{
    static const char *const CASES[][3] = {
        {"a.js", "if (t.state === Status.TODO) return \"TODO\";", ""},
        {"a.js", "/* MÉTODO de pago, TODOS, TODO_1 */ `// TODO`", ""},
        {"a.js", "// todo el mundo: a hack (see x), me@todo.invalid", ""},
        {"a.js", "/** @todo cache this */", "TODO cache this;"},
        {"a.c", "/*\n * Fixme(ada): one\n */ x; // XXX two", "FIXME one;FIXME two;"},
        {"a.c", "// TODO修复", "TODO 修复;"},
        {"a.py", "def f():\n  \"\"\"HACK: doc\"\"\"\n  x = \"\"\"TODO\"\"\" # todo: y",
         "HACK doc;TODO y;"},
        {"a.sh", "echo a#TODO\ncat <<END\n# TODO\nEND\n# TODO z", "TODO z;"},
    };
    struct arena arena = {0};

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct marker_search search = marker_search_in(language_of(CASES[i][0]), CASES[i][1]);
        struct secret_window window = {0};
        const char *found = "";

        while (marker_find(&search))
            found = sandbox_text("%s%s %s;", found, MARKER_WORDS[search.kind],
                                 marker_shown_text(&arena, &search, &window));
        assert_string_equal(found, CASES[i][2]);
        buffer_free(&window.masked);
    }
    arena_free(&arena);
}

static void debt_stands_in_only_where_there_are_no_markers(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, "a.py",
                  "x = '# noqa'\ny = 1 # type: ignore\ndef f():\n if a:\n  if b:\n   for c in d:\n"
                  "    if e:\n     while g:\n      pass\n");
    sandbox_write(repo, "test_a.py", "@pytest.mark.skip\ndef test(): pass\n");

    const struct survey *survey = &committed(repo)->survey;
    assert_int_equal(survey->marker_count, 0);
    assert_string_equal(
        visit_markers(survey->nearby, survey->nearby_count),
        "a.py:2 Silenced warning by type: ignore\na.py:8 Deep nesting 6 levels deep\n"
        "test_a.py:1 Skipped test by mark.skip\n");
    sandbox_write(repo, "z.py", "# TODO: real\n");
    assert_lacks(visit_everything(committed(repo)), "Silenced");
}

static void what_is_no_longer_a_marker_earns_no_trophy(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, ".gitattributes", "libs/** linguist-vendored\n");
    sandbox_write(repo, "a.c", "// TODO: mend the roof\nint a = TODO + walls;\n");
    sandbox_write(repo, "libs/b.c", "// TODO: paint the door\n");

    const char *then = sandbox_text("%s", committed(repo)->survey.head);
    struct met_marker met[] = {
        {{.path = "a.c", .line = 1, .text = "mend the roof"}, .commit = then},
        {{.path = "a.c", .line = 2, .text = "+ walls;"}, .commit = then},
        {{.path = "libs/b.c", .line = 1, .text = "paint the door"}, .commit = then},
    };
    sandbox_write(repo, "a.c", "int a;\n");
    sandbox_write(repo, "libs/b.c", "int b;\n");
    repo_find_fixes(committed(repo), met, COUNT_OF(met));
    assert_true(met[0].is_fixed && !met[1].is_fixed && !met[2].is_fixed);
}

static const char *make_monorepo(void)
{
    const char *repo = sandbox_repo();

    sandbox_write(repo, "app/a.c", sandbox_text("// TODO: x\n%s", sandbox_code("f", 20)));
    sandbox_write(repo, "app/old/b.c", sandbox_code("f", 19));
    sandbox_write(repo, "app/vendor/c.c", sandbox_code("f", 18));
    sandbox_write(repo, "d.c", sandbox_code("f", 17));
    sandbox_commit(repo);
    return repo;
}

static void path_and_exclude_steer_the_floors(void **state)
{
    const char *repo = make_monorepo();
    struct repo_request request = {sandbox_text("%s/app", repo), .path_count = 1, WORDS(".")};

    (void)state;
    assert_string_equal(visit_files(visit_with(request)), "app/a.c:101 app/old/b.c:95");
    request.paths = WORDS("vendor/", "../d.c", "old");
    request.path_count = 3;
    request.excludes = WORDS("old/*.c");
    request.exclude_count = 1;
    assert_string_equal(visit_files(visit_with(request)), "app/vendor/c.c:90 d.c:85");
    request.paths = WORDS(".", "ol", ".");
    assert_contains(visit_refusal(request), "--path 'ol' matches no");
    request.paths = WORDS(".", ".", "../../x");
    assert_contains(visit_refusal(request), "--path '../../x' is outside");
}

static void git_names_the_repo_and_the_folder_that_it_was_run_in(void **state)
{
    const char *repo = make_monorepo(), *other = sandbox_folder();
    const char *alias = sandbox_text("alias.dungeon=!%s", getenv("DUNGEON_BIN"));

    (void)state;
    assert_string_equal(
        sandbox_git(sandbox_text("%s/app/old", repo), "-c", alias, "dungeon", "scan", "--markers"),
        "../a.c:1: TODO: x");
    assert_int_equal(rename(sandbox_text("%s/.git", repo), sandbox_text("%s/x", other)), 0);

    const char *tree = sandbox_text("--work-tree=%s", repo);
    assert_contains(sandbox_git(other, "--git-dir=x", tree, "-c", alias, "dungeon", "scan"),
                    "app/a.c");
    assert_lacks(sandbox_git(other, "--git-dir=x", tree, "-c", alias, "dungeon", "scan", "-C",
                             sandbox_folder()),
                 "app/a.c");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_judged_by_each_ecosystems_conventions),
        cmocka_unit_test(globs_match_as_gits_do),
        cmocka_unit_test(the_projects_own_code_comes_before_longer_tests),
        cmocka_unit_test(the_commits_attributes_overrule_the_conventions),
        cmocka_unit_test(a_script_is_code_by_its_first_line),
        cmocka_unit_test(a_notebook_shows_its_code_cells_on_their_true_lines),
        cmocka_unit_test(prose_fills_in_before_a_file_repeats),
        cmocka_unit_test(a_marker_is_a_whole_word_in_a_comment),
        cmocka_unit_test(debt_stands_in_only_where_there_are_no_markers),
        cmocka_unit_test(what_is_no_longer_a_marker_earns_no_trophy),
        cmocka_unit_test(path_and_exclude_steer_the_floors),
        cmocka_unit_test(git_names_the_repo_and_the_folder_that_it_was_run_in),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
