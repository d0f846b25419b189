#include "repo/repo.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "repo/files/listing.h"
#include "repo/git/seed.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "support/visit.h"
#include "sys/files.h"

static const char *repeated(const char *line, int count)
{
    struct buffer text = {0};

    while (count-- > 0)
        buffer_add_text(&text, line);

    const char *copy = sandbox_text("%s", buffer_text(&text));
    buffer_free(&text);
    return copy;
}

static void every_checkout_of_a_commit_agrees_and_a_fork_differs(void **state)
{
    const char *origin = sandbox_repo();
    const char *clone = sandbox_folder();

    (void)state;
    sandbox_write(origin, "src/a.c", sandbox_code("a", 20));
    sandbox_write(origin, "b.py", "# TODO: b\n");
    sandbox_commit(origin);
    sandbox_git(origin, "remote", "add", "origin", "git@Example.invalid:Team/Game.git");
    const char *expected = visit_everything(visit(origin));

    sandbox_git(clone, "clone", "-q", "-c", "core.autocrlf=true", origin, ".");
    sandbox_git(clone, "remote", "set-url", "origin",
                "https://me:pw@example.invalid:8443/team/game/");
    sandbox_write(clone, "b.py", sandbox_code("dirty", 40));
    sandbox_write(clone, "new.c", sandbox_code("untracked", 40));
    const struct repo *repo = visit(sandbox_text("%s/src", clone));
    assert_string_equal(visit_everything(repo), expected);
    assert_string_equal(repo->root, clone);
    assert_string_equal(repo->survey.identity, "example.invalid/team/game");
    assert_string_equal(visit(sandbox_text("%s/.git", clone))->root, clone);

    uint64_t seed = visit(clone)->survey.seed;
    sandbox_git(clone, "config", "url.https://example.invalid/.insteadOf", "ex:");
    sandbox_git(clone, "remote", "set-url", "origin", "ex:team/game");
    assert_int_equal(visit(clone)->survey.seed, seed);
    sandbox_git(clone, "remote", "set-url", "origin", "ex:fork/game");
    assert_int_not_equal(visit(clone)->survey.seed, seed);
}

static void identities_drop_all_but_host_and_path(void **state)
{
    static const char *const CASES[][2] = {
        {"ssh://git@Host.invalid:22/A/B.git/", "host.invalid/a/b"},
        {"host.invalid:/a/b.git", "host.invalid/a/b"},
        {"https://user:p/a@ss@host.invalid/a/b", "host.invalid/a/b"},
        {"https://me@corp.invalid:pa/ss@host.invalid/o/r", "host.invalid/o/r"},
        {"https://me@corp.invalid:12/34@host.invalid/o/r", "host.invalid/o/r"},
        {"https://user:p@ss/word@host.invalid/o/r", "host.invalid/o/r"},
        {"https://user:/word@host/o/r", "host/o/r"},
        {"https://user:pw@host.invalid/o/r@1.2.3/x", "host.invalid/o/r@1.2.3/x"},
        {"git@host.invalid:o/r@b", "host.invalid/o/r@b"},
        {"https://token@host.invalid/a/b?access_token=x", "host.invalid/a/b"},
        {"https://host.invalid:8080/a@b", "host.invalid/a@b"},
        {"codecommit::https://u:p@host.invalid/a", "host.invalid/a"},
        {"ssh://git@[::1]:22/a", "[::1]/a"},
        {"git@ssh.dev.azure.com:v3/o/p/r", "dev.azure.com/o/p/_git/r"},
        {"https://o@dev.azure.com/o/p/_git/r", "dev.azure.com/o/p/_git/r"},
        {"o@vs-ssh.visualstudio.com:v3/o/p/r", "dev.azure.com/o/p/_git/r"},
        {"https://o.visualstudio.com/DefaultCollection/p/_git/r", "dev.azure.com/o/p/_git/r"},
        {"ssh://git@ssh.github.com:443/o/r.git", "github.com/o/r"},
        {"https://www.github.com/o/r", "github.com/o/r"},
        {"git@github.com-work:o/r", "github.com/o/r"},
        {"git@altssh.gitlab.com:o/r", "gitlab.com/o/r"},
        {"git@git.com-mons.invalid:o/r", "git.com-mons.invalid/o/r"},
        {"git@ssh.invalid:o/r", "ssh.invalid/o/r"},
        {"file:///srv/a.git", ""},
        {"/srv/a:b.git", ""},
        {"../a", ""},
        {"C:/code/a", ""},
    };
    struct arena arena = {0};

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(seed_identity(&arena, CASES[i][0]), CASES[i][1]);
    arena_free(&arena);
}

/* The expected values come from sha256sum. */
static uint64_t daily_seed(const char *identity, int64_t day)
{
    struct survey survey = {.identity = identity};

    repo_date_survey(&survey, day);
    arena_free(&survey.arena);
    return survey.seed;
}

static void seeds_follow_the_published_rule(void **state)
{
    const char *folder = sandbox_folder();

    (void)state;
    assert_int_equal(visit(folder)->survey.seed, 42);
    sandbox_write(folder, "a.c", "one\r\ntwo\r\n");
    assert_int_equal(visit(folder)->survey.seed, UINT64_C(0x14a1438522d78954));
    assert_int_equal(daily_seed("host/a", 19675), UINT64_C(0x553f20469eb0ecce));
    assert_int_not_equal(daily_seed("host/a", 19676), UINT64_C(0x553f20469eb0ecce));
}

static void floors_are_the_longest_files_that_a_person_wrote(void **state)
{
    const char *repo = sandbox_repo();
    const char *code = sandbox_code("f", 40);

    (void)state;
    sandbox_write(repo, "b.C", sandbox_code("b", 12));
    sandbox_write(repo, "a.c", sandbox_code("a", 12));
    sandbox_write(repo, "talk.c", sandbox_text("%s// generated code: do not edit\n", code));
    sandbox_write(repo, "short.c", "// TODO: kept, NOTODO TODOS todo\n");
    sandbox_write(repo, "notes.txt", code);
    sandbox_write(repo, ".hidden/a.c", code);
    sandbox_write(repo, "lib/vendor/a.c", code);
    sandbox_write(repo, "made.go", sandbox_text("// Code generated. DO NOT EDIT. TODO\n%s", code));
    sandbox_write(repo, "made.c", sandbox_text("/*\n  Generated by a tool\n*/\n%s", code));
    sandbox_write(repo, "min.js", sandbox_text("%s%s", repeated("a=1;", 2000), code));
    sandbox_write(repo, "table.h", repeated("#define REG_A 0x10\n{1, 2},\n", 200));
    sandbox_write(repo, "huge.c", repeated("step();\n", 65537));
    sandbox_commit(repo);

    const struct repo *found = visit(repo);
    assert_string_equal(visit_files(found), "talk.c:201 a.c:60 b.C:60");
    assert_string_equal(visit_markers(found->survey.markers, found->survey.marker_count),
                        "short.c:1 TODO kept, NOTODO TODOS todo\n");
    assert_int_equal(found->atlas.floor_count, 5);
    assert_string_equal(found->atlas.floors[3].path, "talk.c");
}

static void short_files_and_then_any_text_will_do(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, ".config/rc", "set x\n");
    sandbox_commit(repo);
    assert_string_equal(visit_files(visit(repo)), ".config/rc:1");
    sandbox_write(repo, "README", "one\ntwo");
    sandbox_commit(repo);
    assert_string_equal(visit_files(visit(repo)), "README:2");
    sandbox_write(repo, "a.c", "// only a comment\n");
    sandbox_commit(repo);
    assert_string_equal(visit_passages(&visit(repo)->atlas.floors[4]), "[]\n1 // only a comment\n");
}

static void a_huge_tree_is_cut_to_its_largest_16_mib(void **state)
{
    struct listing listing = {0};

    (void)state;
    for (int i = 9999; i >= 0; i--)
        listing_offer(&listing, sandbox_text("%04d.c", i), NULL, i % 2 ? 400000 : 1000 + i);
    assert_true(listing.lists[LIST_CODE].count < 2000);

    const struct candidates *chosen = listing_choose(&listing, LIST_CODE);
    assert_int_equal(chosen->count, 42);
    assert_string_equal(chosen->items[0].path, "0001.c");
    assert_string_equal(chosen->items[41].path, "0083.c");
    listing_free(&listing);
}

static void with_no_commit_the_folder_is_read_safely(void **state)
{
    const char *folder = sandbox_folder();
    const char *outside = sandbox_write(sandbox_folder(), "out.c", sandbox_code("out", 50));

    (void)state;
    sandbox_write(folder, "src/a.c", sandbox_code("a", 12));
    sandbox_write(folder, "out/b.c", sandbox_code("b", 13));
    sandbox_write(folder, "node_modules/c.js", sandbox_code("c", 14));
    sandbox_write(folder, ".gitignore", "out/\n");
    assert_int_equal(symlink(outside, sandbox_text("%s/link.c", folder)), 0);
    assert_int_equal(mkfifo(sandbox_text("%s/fifo.c", folder), 0600), 0);
    assert_int_equal(visit(folder)->kind, REPO_FOLDER);
    assert_string_equal(visit_files(visit(folder)), "out/b.c:65 src/a.c:60");

    sandbox_git(folder, "init", "-q");
    assert_null(visit(folder)->survey.head);
    assert_string_equal(visit_files(visit(folder)), "src/a.c:60");
    sandbox_git(folder, "config", "core.worktree",
                sandbox_text("%.*s", (int)strlen(outside) - 6, outside));
    assert_lacks(visit_files(visit(folder)), "out.c");
    assert_contains(visit_refusal((struct repo_request){.directory = outside}), "Not a directory");
}

static void missing_blobs_are_not_fetched_and_not_cached(void **state)
{
    const char *repo = sandbox_repo();
    struct error error;

    (void)state;
    sandbox_write(repo, "a.c", sandbox_code("a", 13));
    sandbox_write(repo, "b.c", sandbox_code("b", 12));
    sandbox_commit(repo);
    const char *id = sandbox_git(repo, "rev-parse", "HEAD:a.c");
    assert_true(file_remove(sandbox_text("%s/.git/objects/%.2s/%s", repo, id, id + 2), &error));
    assert_string_equal(visit_files(visit(repo)), "b.c:60");
    assert_contains(visit(repo)->notice, "missing");
    sandbox_git(repo, "hash-object", "-w", "a.c");
    assert_string_equal(visit_files(visit(repo)), "a.c:65 b.c:60");
}

static void without_git_a_repo_is_left_alone_but_a_folder_is_read(void **state)
{
    const char *repo = sandbox_repo(), *folder = sandbox_folder();
    const char *path = sandbox_text("%s", getenv("PATH"));

    (void)state;
    sandbox_write(repo, "a.c", "int a;\n");
    sandbox_write(folder, "a.c", "int a;\n");
    setenv("PATH", folder, 1);
    const char *notice = sandbox_text("%s", visit(repo)->notice);
    const char *files = visit_files(visit(repo));
    const char *folder_files = visit_files(visit(folder));
    setenv("PATH", path, 1);
    assert_contains(notice, "git was not found");
    assert_string_equal(files, "");
    assert_string_equal(folder_files, "a.c:1");
}

static void conflicts_come_from_the_index_and_not_from_committed_fences(void **state)
{
    const char *repo = sandbox_repo();
    const char *fixture = "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> x\n\n\n\n\n";

    (void)state;
    sandbox_write(repo, "b.c", sandbox_text("%sbase\n", fixture));
    sandbox_write(repo, "a.c", "base\n");
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-qb", "topic");
    sandbox_write(repo, "b.c", sandbox_text("%s  password = \"theirs\"\n", fixture));
    sandbox_git(repo, "rm", "-q", "a.c");
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-q", "main");
    sandbox_write(repo, "b.c", sandbox_text("%s\tours; // TODO(ada) x\n", fixture));
    sandbox_write(repo, "a.c", "ours\n");
    sandbox_commit(repo);
    assert_int_equal(visit(repo)->survey.conflict_count, 0);

    sandbox_run_git(repo, WORDS("merge", "topic"), 1);
    const struct repo *found = visit(repo);
    assert_int_equal(found->survey.conflict_count, 2);
    assert_int_equal(found->survey.conflicts[0].line, 0);
    assert_contains(visit_everything(found), "b.c:10 ours; // TODO x|password = \"******\"\n");
    assert_null(visit_with((struct repo_request){.directory = repo})->atlas.conflict.path);
}

static void the_hot_file_is_the_most_changed_one_that_is_still_there(void **state)
{
    static const char *const EDITS[] = {"gone.c", "gone.c", "hot.c", "gone.c", "hot.c", "cold.c"};
    const char *repo = sandbox_repo();

    (void)state;
    sandbox_write(repo, "big.c", sandbox_code("big", 12));
    sandbox_commit(repo);
    assert_string_equal(visit(repo)->atlas.hot_file, "big.c");
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        sandbox_write(repo, EDITS[i], sandbox_code("f", i + 1));
        sandbox_write(repo, "CHANGES", sandbox_code("f", i + 1));
        sandbox_commit(repo);
    }
    sandbox_git(repo, "rm", "-q", "gone.c");
    sandbox_commit(repo);
    assert_string_equal(visit(repo)->atlas.hot_file, "hot.c");
}

static void a_shown_path_leads_back_to_its_file(void **state)
{
    const char *root = sandbox_folder();
    const char *odd = sandbox_write(root, "a\tb/new\nline.c", "int a;\n");
    struct arena arena = {0};

    (void)state;
    assert_string_equal(repo_file_path(&arena, root, visit(root)->atlas.floors[0].path), odd);
    assert_int_equal(symlink(odd, sandbox_text("%s/link.c", root)), 0);
    assert_null(repo_file_path(&arena, root, "link.c"));
    assert_null(repo_file_path(&arena, root, "absent.c"));
    assert_null(repo_file_path(&arena, root, odd));
    assert_null(repo_file_path(&arena, root, "a\tb/../a\tb/new\nline.c"));
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_checkout_of_a_commit_agrees_and_a_fork_differs),
        cmocka_unit_test(identities_drop_all_but_host_and_path),
        cmocka_unit_test(seeds_follow_the_published_rule),
        cmocka_unit_test(floors_are_the_longest_files_that_a_person_wrote),
        cmocka_unit_test(short_files_and_then_any_text_will_do),
        cmocka_unit_test(a_huge_tree_is_cut_to_its_largest_16_mib),
        cmocka_unit_test(with_no_commit_the_folder_is_read_safely),
        cmocka_unit_test(missing_blobs_are_not_fetched_and_not_cached),
        cmocka_unit_test(without_git_a_repo_is_left_alone_but_a_folder_is_read),
        cmocka_unit_test(conflicts_come_from_the_index_and_not_from_committed_fences),
        cmocka_unit_test(the_hot_file_is_the_most_changed_one_that_is_still_there),
        cmocka_unit_test(a_shown_path_leads_back_to_its_file),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
