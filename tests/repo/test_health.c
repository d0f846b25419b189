/* The git and marker collectors, against the real git. */
#include "repo/health/health.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "base/rng.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "support/visit.h"
#include "sys/clock.h"
#include "sys/folder.h"

enum { PATIENCE_MS = 60000 };

static const char *repo;
static struct health_request request;

static int make_repo(void **state)
{
    (void)state;
    repo = sandbox_repo();
    request = (struct health_request){
        .root = repo, .identity = "", .last_ci = signals_unknown().ci, .timeout_ms = PATIENCE_MS};
    return 0;
}

static const char *counted(void)
{
    struct marker_signals markers = health_markers(&request);

    return sandbox_text("%d %d %d", markers.counts[0], markers.counts[1], markers.counts[2]);
}

static void the_pet_counts_what_a_survey_does_on_any_number_of_threads(void **state)
{
    static const char *const PIECES[] = {
        "TODO", "FIXME", "HACK", "XXX", "@todo", "todo:", "_",  " ",
        " ",    "\n",    "\r\n", "é",   "\"",    "//",    "/*", "*/"};
    static const char *const PATHS[] = {"src/%d.c", "test/%d.js", "vendor/%d.c", "libs/%d.go",
                                        "%d.md"};
    struct rng rng = rng_stream(2, "markers", 0);
    int counts[MARKER_KIND_COUNT] = {0};

    (void)state;
    for (int i = 0; i < 200; i++) {
        const char *text = "", *path = PATHS[i % COUNT_OF(PATHS)];

        for (int size = rng_below(&rng, 60); size > 0; size--)
            text = sandbox_text("%s%s", text, PIECES[rng_below(&rng, COUNT_OF(PIECES))]);
        sandbox_write(repo,
                      sandbox_text("%.*s%d%s", (int)strcspn(path, "%"), path, i, strchr(path, '.')),
                      text);
    }
    sandbox_write(repo, "bin/tool", "#!/bin/sh\n# HACK: one\n");
    sandbox_write(repo, "made.c", "// DO NOT EDIT. TODO\n");
    sandbox_write(repo, "libs/.gitattributes", "*.go linguist-vendored\n");
    sandbox_commit(repo);

    const struct survey *survey = &visit(repo)->survey;
    for (int i = 0; i < survey->marker_count; i++)
        counts[survey->markers[i].kind]++;
    assert_true(survey->marker_count > 50);
    for (request.threads = 1; request.threads <= 4; request.threads++)
        assert_string_equal(counted(), sandbox_text("%d %d %d", counts[0], counts[1], counts[2]));
}

static void vendored_markers_count_for_neither(void **state)
{
    (void)state;
    for (int i = 0; i < 45; i++)
        sandbox_write(repo, sandbox_text("vendor/%d.c", i), "// TODO: theirs\n");
    sandbox_commit(repo);
    assert_int_equal(visit(repo)->survey.marker_count, 0);
    assert_string_equal(counted(), "0 0 0");
}

static void only_tracked_regular_files_in_the_work_tree_count(void **state)
{
    const char *outside = sandbox_folder();
    static const char *const NAMES[] = {"edited.c", "gone.c", "pipe.c", "skipped.c", "moved/a.c"};

    (void)state;
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        sandbox_write(repo, NAMES[i], "// HACK\n");
    assert_int_equal(
        symlink(sandbox_write(outside, "a.c", "// HACK"), sandbox_text("%s/link.c", repo)), 0);
    sandbox_commit(repo);
    sandbox_git(repo, "update-index", "--skip-worktree", "skipped.c");
    sandbox_write(repo, "edited.c", "// TODO FIXME\n");
    sandbox_write(repo, "untracked.c", "// HACK\n");
    unlink(sandbox_text("%s/gone.c", repo));
    unlink(sandbox_text("%s/pipe.c", repo));
    assert_int_equal(mkfifo(sandbox_text("%s/pipe.c", repo), 0600), 0);
    rename(sandbox_text("%s/moved", repo), sandbox_text("%s/away", repo));
    assert_int_equal(symlink(outside, sandbox_text("%s/moved", repo)), 0);
    assert_string_equal(counted(), "1 1 0");
}

static void a_sparse_index_is_not_expanded(void **state)
{
    (void)state;
    sandbox_write(repo, "in/a.c", "// TODO\n");
    sandbox_write(repo, "out/deep/b.c", "// HACK\n");
    sandbox_commit(repo);
    sandbox_git(repo, "sparse-checkout", "set", "--sparse-index", "in");

    /* Expanding it would renew the time stamp of each tree. */
    const char *id = sandbox_git(repo, "rev-parse", "HEAD:out");
    const char *tree = sandbox_text("%s/.git/objects/%.2s/%s", repo, id, id + 2);
    assert_int_equal(utime(tree, &(struct utimbuf){1, 1}), 0);
    assert_int_equal(health_collect(&request).git.dirty, 0);
    assert_string_equal(counted(), "1 0 0");
    assert_int_equal(file_inspect(tree).modified_ns, NS_PER_SECOND);
}

static void a_conflicted_file_counts_once(void **state)
{
    (void)state;
    sandbox_write(repo, "a.c", "base\n");
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-qb", "side");
    sandbox_write(repo, "a.c", "// TODO\n");
    sandbox_commit(repo);
    sandbox_git(repo, "checkout", "-q", "main");
    sandbox_write(repo, "a.c", "// HACK\n");
    sandbox_commit(repo);
    sandbox_run_git(repo, WORDS("merge", "side"), 1);
    assert_string_equal(counted(), "1 0 1");
    assert_int_equal(health_git(&request).conflicted, 1);
}

static const char *asked_git(void)
{
    struct git_signals git = health_git(&request);

    return sandbox_text("dirty %d, %d branches, %d stale [%s %s], +%d -%d", git.dirty, git.branches,
                        git.stale_branches, git.stale_names[0], git.stale_names[1], git.ahead,
                        git.behind);
}

static void git_tells_of_branches_and_changes(void **state)
{
    (void)state;
    assert_int_equal(health_git(&request).committed_at, SIGNAL_UNKNOWN);
    assert_string_equal(asked_git(), "dirty 0, 0 branches, 0 stale [ ], +-1 --1");

    sandbox_write(repo, "a", "1");
    sandbox_commit(repo);
    sandbox_git(repo, "branch", "old/idea");
    sandbox_git(repo, "branch", "develop");
    sandbox_git(repo, "checkout", "-qb", "work", "--track", "main");
    sandbox_write(repo, "a", "2");
    sandbox_commit(repo);
    sandbox_write(repo, "a", "33");
    sandbox_write(repo, "new\nline", "");

    int64_t date = strtoll(sandbox_git(repo, "log", "-1", "--format=%ct"), NULL, 10);
    assert_int_equal(health_git(&request).committed_at, date);
    request.now = date + 30 * SECONDS_PER_DAY - 1;
    assert_string_equal(asked_git(), "dirty 2, 4 branches, 0 stale [ ], +1 -0");
    request.now++;
    assert_string_equal(asked_git(), "dirty 2, 4 branches, 2 stale [develop old/idea], +1 -0");

    sandbox_git(repo, "update-ref", "refs/remotes/origin/develop", "main");
    sandbox_git(repo, "symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/develop");
    assert_string_equal(asked_git(), "dirty 2, 4 branches, 2 stale [main old/idea], +1 -0");
}

static void a_hung_or_absent_git_leaves_only_its_signals_unknown(void **state)
{
    const char *path = sandbox_text("%s", getenv("PATH"));
    const char *tools = sandbox_folder();

    (void)state;
    sandbox_write(repo, "lcov.info", "SF:a\nDA:1,1\n");
    sandbox_commit(repo);
    sandbox_script(tools, "git", "exec sleep 600");
    request.timeout_ms = 100;
    for (int is_absent = 0; is_absent <= 1; is_absent++) {
        setenv("PATH", is_absent ? repo : sandbox_text("%s:%s", tools, path), 1);
        struct signals signals = health_collect(&request);
        setenv("PATH", path, 1);

        assert_int_equal(signals.git.committed_at, SIGNAL_UNKNOWN);
        assert_int_equal(signals.git.dirty, SIGNAL_UNKNOWN);
        assert_false(markers_are_known(&signals.markers));
        assert_int_equal(signals.coverage.total, 1);
    }
}

static void each_untracked_file_is_dirty_whatever_the_settings(void **state)
{
    (void)state;
    for (int i = 0; i < 5; i++)
        sandbox_write(repo, sandbox_text("new/deep/%d.c", i), "");
    assert_int_equal(health_git(&request).dirty, 5);
    sandbox_git(repo, "config", "status.showUntrackedFiles", "no");
    assert_int_equal(health_git(&request).dirty, 5);
}

static const char *chosen(void)
{
    struct chosen_marker marker = health_markers(&request).worst;

    return sandbox_text("%s:%d %s", marker.path, marker.line, marker.text);
}

static void the_chosen_marker_is_in_our_own_code_and_explains_itself(void **state)
{
    (void)state;
    sandbox_write(repo, "tests/fixtures/a.c", "// FIXME: one of many\n// FIXME\n// HACK\n");
    sandbox_commit(repo);
    assert_string_equal(chosen(), ":0 ");

    const char *old = sandbox_write(
        repo, "src/a.c", "// help XXX is not found\n// TODO: later\n// TODO: free the list\n");
    sandbox_commit(repo);
    assert_string_equal(chosen(), "src/a.c:3 free the list");
    sandbox_write(repo, "src/b.c", "// TODO: new\n// FIXME: leaks on error\n");
    sandbox_commit(repo);
    assert_string_equal(chosen(), "src/b.c:2 leaks on error");

    assert_int_equal(utime(old, &(struct utimbuf){1, 1}), 0);
    request.baseline = (const int[]){2, 4, 1};
    assert_string_equal(chosen(), "src/b.c:1 new");
}

static int count_cache_entries(void)
{
    struct folder folder;
    struct error error;

    folder_list(sandbox_text("%s/dungeon/repos", getenv("XDG_CACHE_HOME")), 100, &folder, &error);

    int count = folder.count;
    folder_free(&folder);
    return count;
}

static void assert_as_if_counted_afresh(const char *counts)
{
    const char *cache = sandbox_text("%s", getenv("XDG_CACHE_HOME"));
    const char *recalled = counted(), *choice = chosen();

    assert_string_equal(recalled, counts);
    setenv("XDG_CACHE_HOME", sandbox_folder(), 1);
    assert_string_equal(counted(), counts);
    setenv("XDG_CACHE_HOME", sandbox_folder(), 1);
    assert_string_equal(chosen(), choice);
    setenv("XDG_CACHE_HOME", cache, 1);
}

static void a_later_count_notices_every_kind_of_change(void **state)
{
    (void)state;
    setenv("XDG_CACHE_HOME", sandbox_folder(), 1);
    for (int i = 0; i < 600; i++)
        sandbox_write(repo, sandbox_text("src/%d/%d.c", i % 3, i), "// TODO: free the list\n");
    sandbox_commit(repo);
    request.now = clock_wall_seconds() + 60; /* so that no file is too new to remember */
    assert_as_if_counted_afresh("600 0 0");
    assert_int_equal(count_cache_entries(), 1);
    assert_as_if_counted_afresh("600 0 0");

    sandbox_write(repo, "src/1/301.c", "// FIXME: leaks on error\n");
    assert_as_if_counted_afresh("599 1 0");
    assert_int_equal(unlink(sandbox_text("%s/src/0/0.c", repo)), 0);
    assert_as_if_counted_afresh("598 1 0");
    sandbox_git(repo, "rm", "-q", "--cached", "src/0/3.c");
    assert_as_if_counted_afresh("597 1 0");
    sandbox_write(repo, "src/.gitattributes", "2/* linguist-vendored\n");
    assert_as_if_counted_afresh("397 1 0");
    assert_int_equal(rename(sandbox_text("%s/src/0", repo), sandbox_text("%s/moved", repo)), 0);
    assert_int_equal(symlink("../moved", sandbox_text("%s/src/0", repo)), 0);
    assert_as_if_counted_afresh("199 1 0");
    sandbox_write(repo, ".gitattributes", "*.c linguist-generated\n");
    assert_as_if_counted_afresh("0 0 0");
    unsetenv("XDG_CACHE_HOME");
}

static void an_edit_within_one_tick_of_the_clock_is_noticed(void **state)
{
    (void)state;
    sandbox_write(repo, "a.c", "// TODO\n");
    sandbox_commit(repo);
    request.now = clock_wall_seconds();
    assert_string_equal(counted(), "1 0 0");
    sandbox_write(repo, "a.c", "// HACK\n");
    assert_string_equal(counted(), "0 0 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_pet_counts_what_a_survey_does_on_any_number_of_threads,
                               make_repo),
        cmocka_unit_test_setup(vendored_markers_count_for_neither, make_repo),
        cmocka_unit_test_setup(only_tracked_regular_files_in_the_work_tree_count, make_repo),
        cmocka_unit_test_setup(a_sparse_index_is_not_expanded, make_repo),
        cmocka_unit_test_setup(a_conflicted_file_counts_once, make_repo),
        cmocka_unit_test_setup(git_tells_of_branches_and_changes, make_repo),
        cmocka_unit_test_setup(a_hung_or_absent_git_leaves_only_its_signals_unknown, make_repo),
        cmocka_unit_test_setup(each_untracked_file_is_dirty_whatever_the_settings, make_repo),
        cmocka_unit_test_setup(the_chosen_marker_is_in_our_own_code_and_explains_itself, make_repo),
        cmocka_unit_test_setup(a_later_count_notices_every_kind_of_change, make_repo),
        cmocka_unit_test_setup(an_edit_within_one_tick_of_the_clock_is_noticed, make_repo),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
