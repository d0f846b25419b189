#include "repo/git/git.h"

#include <stdlib.h>
#include <utime.h>

#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"

static struct error error;

static void status_runs_no_configured_program_and_writes_nothing(void **state)
{
    const char *repo = sandbox_repo();
    const char *tools = sandbox_folder();
    const char *trace = sandbox_text("%s/ran", tools);
    const char *program = sandbox_script(tools, "mark", sandbox_text("touch '%s'; cat", trace));
    const char *index = sandbox_text("%s/.git/index", repo);
    const char *file = sandbox_write(repo, "a.c", "int a;\n");
    struct buffer out = {0};

    (void)state;
    sandbox_commit(repo);
    sandbox_write(repo, ".git/info/attributes", "*.c filter=odd=name\n");
    sandbox_git(repo, "config", "filter.odd=name.clean", program);
    sandbox_git(repo, "config", "filter.odd=name.required", "true");
    sandbox_git(repo, "config", "core.fsmonitor", program);
    sandbox_write(repo, "new.c", "");
    utime(file, &(struct utimbuf){1000, 1000});
    int64_t written = file_inspect(index).modified_ns;

    setenv("GIT_DIR", tools, 1);
    assert_true(git_run(&(struct git_call){repo, .args = WORDS("status", "-s")}, &out, &error));
    assert_true(git_run(&(struct git_call){repo, .args = WORDS("ls-files", "-m")}, &out, &error));
    unsetenv("GIT_DIR");
    assert_string_equal(buffer_text(&out), "?? new.c\n");
    assert_int_equal(file_inspect(trace).kind, FILE_MISSING);
    assert_int_equal(file_inspect(index).modified_ns, written);

    /* The trap is real: plain git springs it. */
    sandbox_git(repo, "status");
    assert_int_equal(file_inspect(trace).kind, FILE_REGULAR);
    buffer_free(&out);
}

static void failures_are_one_plain_line(void **state)
{
    const char *repo = sandbox_repo();

    (void)state;
    assert_false(git_run(&(struct git_call){repo, .args = WORDS("diff")}, NULL, &error));
    assert_contains(error.message, "use diff-tree");
    assert_false(git_run(&(struct git_call){repo, .args = WORDS("ls-tree", "x")}, NULL, &error));
    assert_string_equal(error.message, "git: Not a valid object name x");
    assert_false(git_run(&(struct git_call){repo, .args = WORDS("--from-2099")}, NULL, &error));
    assert_contains(error.message, "too old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(status_runs_no_configured_program_and_writes_nothing),
        cmocka_unit_test(failures_are_one_plain_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
