#include "sys/files.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/sandbox.h"
#include "support/test.h"
#include "sys/folder.h"
#include "sys/paths.h"

static struct buffer out;
static struct error error;

static int mode_of(const char *path)
{
    struct stat status;

    assert_int_equal(stat(path, &status), 0);
    return (int)(status.st_mode & 0777);
}

static void reads_only_regular_files_within_the_limit(void **state)
{
    const char *folder = sandbox_folder();
    const char *path = sandbox_write(folder, "five", "12345");
    const char *fifo = sandbox_text("%s/fifo", folder);

    (void)state;
    assert_true(file_read(path, 5, &out, &error));
    assert_false(file_read(path, 4, &out, &error));
    assert_int_equal(errno, EFBIG);
    assert_string_equal(buffer_text(&out), "12345");
    assert_false(file_read(fifo, 5, &out, &error));
    assert_int_equal(errno, ENOENT);
    assert_int_equal(mkfifo(fifo, 0600), 0);
    assert_false(file_read(fifo, 5, &out, &error));
    assert_contains(error.message, "fifo: Not a regular file");
    assert_false(file_read_named(folder, 5, &out, &error));
    assert_int_equal(errno, EISDIR);
    buffer_free(&out);
}

static void a_named_pipe_is_written_and_read_through(void **state)
{
    int ends[2];

    (void)state;
    assert_int_equal(pipe(ends), 0);
    assert_true(file_write(sandbox_text("/dev/fd/%d", ends[1]), "hi", 2, 0, &error));
    close(ends[1]);
    assert_true(file_read_named(sandbox_text("/dev/fd/%d", ends[0]), 9, &out, &error));
    assert_string_equal(buffer_text(&out), "hi");
    close(ends[0]);
    buffer_free(&out);
}

static void work_tree_reads_follow_no_link(void **state)
{
    const char *root = sandbox_folder();
    const char *path = sandbox_write(root, "a/b/c", "inside");

    (void)state;
    assert_int_equal(symlink("a", sandbox_text("%s/folder", root)), 0);
    assert_int_equal(symlink("c", sandbox_text("%s/a/b/file", root)), 0);
    assert_true(file_read_beneath(root, "a/b/c", 9, &out, &error));
    assert_false(file_read_beneath(root, "folder/b/c", 9, &out, &error));
    assert_false(file_read_beneath(root, "a/b/file", 9, &out, &error));
    assert_false(file_read_beneath(root, "a/../a/b/c", 9, &out, &error));
    assert_false(file_read_beneath(root, path, 9, &out, &error));
    assert_string_equal(buffer_text(&out), "inside");
    buffer_free(&out);
}

static void writes_keep_modes_links_and_a_backup(void **state)
{
    const char *folder = sandbox_folder();
    const char *path = sandbox_text("%s/x/y/save", folder);
    const char *link = sandbox_text("%s/link", folder);

    (void)state;
    assert_false(file_write(path, "one", 3, 0, &error));
    assert_true(file_write(path, "one", 3, WRITE_PRIVATE | WRITE_PARENTS | WRITE_BACKUP, &error));
    assert_int_equal(mode_of(sandbox_text("%s/x", folder)), 0700);
    assert_int_equal(symlink(path, link), 0);
    assert_true(file_write(link, "two", 3, WRITE_BACKUP, &error));
    assert_int_equal(mode_of(path), 0600);
    assert_string_equal(sandbox_read(path), "two");
    assert_string_equal(sandbox_read(sandbox_text("%s" FILE_BACKUP_SUFFIX, path)), "one");
    assert_false(folder_make(sandbox_text("%s/under", path), &error));
    assert_int_equal(errno, ENOTDIR);

    assert_true(file_rename(path, link, &error));
    assert_false(file_rename(path, link, &error));
    assert_true(file_remove(link, &error) && file_remove(link, &error));
    assert_int_equal(file_inspect(link).kind, FILE_MISSING);
}

static void a_failed_write_leaves_the_old_file_and_no_litter(void **state)
{
    const char *root = sandbox_folder();
    const char *path = sandbox_write(root, "save", "old");
    struct rlimit usual;
    struct folder folder;

    (void)state;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool is_written = file_write(path, "much too long", 13, WRITE_BACKUP, &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(is_written);
    assert_string_equal(sandbox_read(path), "old");
    sandbox_write(root, "a/b", "");
    assert_true(folder_list(root, 10, &folder, &error));
    assert_int_equal(folder.count, 2);
    assert_int_equal(folder.entries[0].info.kind, FILE_FOLDER);
    assert_string_equal(folder.entries[1].name, "save");
    assert_int_equal(folder.entries[1].info.size, 3);
    folder_free(&folder);
}

static void a_lock_has_one_holder(void **state)
{
    const char *path = sandbox_text("%s/state/lock", sandbox_folder());
    struct file_lock first, second;

    (void)state;
    assert_true(file_lock(&first, path, 0, &error));
    assert_false(file_lock(&second, path, 10, &error));
    assert_int_equal(errno, EWOULDBLOCK);
    file_unlock(&first);
    assert_true(file_lock(&second, path, 0, &error));
    file_unlock(&second);
}

static void directories_follow_the_environment(void **state)
{
    struct arena arena = {0};

    (void)state;
    setenv("HOME", "/h", 1);
    setenv("XDG_CACHE_HOME", "relative", 1);
    assert_string_equal(path_state_root(&arena), "/h/.local/state/dungeon");
    assert_string_equal(path_cache_dir(&arena), "/h/.cache/dungeon");
    assert_string_equal(path_config_dir(&arena), "/h/.config/dungeon");
    setenv("XDG_STATE_HOME", "/x", 1);
    assert_string_equal(path_state_root(&arena), "/x/dungeon");
    setenv("DUNGEON_STATE_DIR", "/s", 1);
    assert_string_equal(path_state_dir(&arena, "/code/game"), "/s/game-75606313f9a9");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_only_regular_files_within_the_limit),
        cmocka_unit_test(a_named_pipe_is_written_and_read_through),
        cmocka_unit_test(work_tree_reads_follow_no_link),
        cmocka_unit_test(writes_keep_modes_links_and_a_backup),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_and_no_litter),
        cmocka_unit_test(a_lock_has_one_holder),
        cmocka_unit_test(directories_follow_the_environment),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
