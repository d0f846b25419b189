#include "repo/git/cache.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "repo/files/progress.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "support/visit.h"
#include "sys/folder.h"

static const char *home, *calls;

/* A repo with one commit, a new home, and a git that notes each time that it is run. */
static const char *prepare(void)
{
    static const char *path;
    const char *repo = sandbox_repo();

    path = path ? path : sandbox_text("%s", getenv("PATH"));
    home = sandbox_folder();
    calls = sandbox_write(home, "calls", "");
    sandbox_script(home, "bin/git",
                   sandbox_text("echo >>'%s'; PATH='%s' exec git \"$@\"", calls, path));
    setenv("PATH", sandbox_text("%s/bin:%s", home, path), 1);
    setenv("HOME", home, 1);
    sandbox_write(repo, "a.c", sandbox_text("// TODO: a\n%s", sandbox_code("a", 12)));
    sandbox_commit(repo);
    return repo;
}

static const struct repo *play(const char *repo)
{
    return visit_with((struct repo_request){.directory = repo});
}

static const char *play_without_git(const char *repo)
{
    size_t before = strlen(sandbox_read(calls));
    const char *result = visit_everything(play(repo));

    assert_int_equal(strlen(sandbox_read(calls)), before);
    return result;
}

static struct folder entries(void)
{
    struct folder folder;
    struct error error;

    assert_true(folder_list(sandbox_text("%s/.cache/dungeon/repos", home), 999, &folder, &error));
    return folder;
}

static void a_return_to_any_commit_starts_no_process(void **state)
{
    const char *repo = prepare();
    const char *first = visit_everything(play(repo));

    (void)state;
    assert_string_equal(play_without_git(repo), first);
    sandbox_write(repo, "b.c", sandbox_code("b", 13));
    sandbox_commit(repo);
    const char *second = visit_everything(play(repo));
    assert_string_not_equal(second, first);

    sandbox_git(repo, "checkout", "-q", "HEAD~");
    assert_string_equal(play_without_git(repo), first);
    sandbox_git(repo, "checkout", "-q", "main");
    sandbox_git(repo, "pack-refs", "--all");
    assert_string_equal(play_without_git(repo), second);
}

static void a_changed_setting_is_noticed_wherever_it_is(void **state)
{
    const char *repo = prepare();

    (void)state;
    setenv("LOGNAME", "login", 1);
    assert_string_equal(play(repo)->player, "login");
    sandbox_write(home, ".gitconfig", "[user]\nname = Ann\n[include]\npath = more\n");
    assert_string_equal(play(repo)->player, "Ann");
    sandbox_write(home, "more", "[user]\nname = Bob\n[includeIf \"onbranch:x\"]\npath = ~/x\n");
    sandbox_write(home, "x", "[user]\nname = Cy\033\n");
    assert_string_equal(play(repo)->player, "Bob");
    sandbox_git(repo, "checkout", "-qb", "x");
    assert_string_equal(play(repo)->player, "Cy?");
    sandbox_git(repo, "config", "github.user", "dee");
    assert_string_equal(play(repo)->player, "@dee");
    sandbox_git(repo, "remote", "add", "origin", "host.invalid:a");
    assert_string_equal(play(repo)->survey.identity, "host.invalid/a");
}

static void a_new_inner_repo_or_a_new_owner_is_noticed(void **state)
{
    const char *repo = prepare();
    const char *inner = sandbox_text("%s/inner", repo);

    (void)state;
    sandbox_write(inner, "b.c", "int b;\n");
    assert_string_equal(play(inner)->root, repo);
    sandbox_git(inner, "init", "-q");
    assert_string_equal(play(inner)->root, inner);

    assert_null(play(repo)->notice);
    /* Only root can give a folder away; for others, git has a switch that pretends. */
    if (chown(repo, geteuid() + 1, getegid()) != 0)
        setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1", 1);
    assert_contains(play(repo)->notice, "owned by another user");
    assert_int_equal(play(repo)->atlas.floor_count, 0);
    sandbox_write(home, ".gitconfig", "[safe]\ndirectory = *\n");
    assert_int_equal(play(repo)->atlas.floor_count, 5);
    sandbox_write(home, ".gitconfig", "");
    assert_int_equal(play(repo)->kind, REPO_UNREADABLE);
    unsetenv("GIT_TEST_ASSUME_DIFFERENT_OWNER");
}

static void a_damaged_or_unwritable_cache_changes_nothing(void **state)
{
    const char *repo = prepare();
    const char *expected = visit_everything(visit(repo));
    struct folder folder = entries();
    struct error error;

    (void)state;
    assert_int_equal(folder.count, 4);
    for (int i = 0; i < 2 * folder.count; i++) {
        const char *path = folder.entries[i / 2].path;
        struct buffer bytes = {0};

        assert_true(file_read(path, 1 << 20, &bytes, &error));
        bytes.bytes[bytes.size / 2] ^= 1;
        assert_true(file_write(path, bytes.bytes, i % 2 ? bytes.size : 3, WRITE_UNSYNCED, &error));
        assert_string_equal(visit_everything(visit(repo)), expected);
        buffer_free(&bytes);
    }
    folder_free(&folder);
    setenv("XDG_CACHE_HOME", calls, 1);
    assert_string_equal(visit_everything(visit(repo)), expected);
    unsetenv("XDG_CACHE_HOME");
}

static void the_cache_stays_within_its_bound(void **state)
{
    struct buffer key = {0};

    (void)state;
    home = sandbox_folder();
    setenv("HOME", home, 1);
    for (int i = 0; i < 270; i++) {
        buffer_add_u8(&key, 'k');
        cache_put(&key, &key);
    }

    struct folder folder = entries();
    assert_int_equal(folder.count, 256);
    folder_free(&folder);
    buffer_free(&key);
}

static void note_files(void *context, int files)
{
    *(int *)context = files;
}

static void progress_is_reported_only_once_it_is_due(void **state)
{
    int reported = 0;
    struct progress progress = progress_begin((struct repo_progress){note_files, &reported});

    (void)state;
    progress.due_ns = INT64_MAX;
    progress_add(&progress, 3);
    assert_int_equal(reported, 0);
    progress.due_ns = 0;
    progress_add(&progress, 4);
    assert_int_equal(reported, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_return_to_any_commit_starts_no_process),
        cmocka_unit_test(a_changed_setting_is_noticed_wherever_it_is),
        cmocka_unit_test(a_new_inner_repo_or_a_new_owner_is_noticed),
        cmocka_unit_test(a_damaged_or_unwritable_cache_changes_nothing),
        cmocka_unit_test(the_cache_stays_within_its_bound),
        cmocka_unit_test(progress_is_reported_only_once_it_is_due),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
