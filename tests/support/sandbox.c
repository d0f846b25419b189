#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"
#include "sys/files.h"
#include "sys/paths.h"

enum { MAX_ARGS = 32, READ_LIMIT = 64 << 20, GIT_TIMEOUT_MS = 120000 };

static struct arena strings;

static const char *keep(struct buffer *text)
{
    const char *copy = arena_copy(&strings, text->bytes, text->size);

    buffer_free(text);
    return copy;
}

const char *sandbox_text(const char *format, ...)
{
    struct buffer text = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    return keep(&text);
}

const char *sandbox_folder(void)
{
    const char *base = getenv("TMPDIR");
    char *path = arena_printf(&strings, "%s/sandbox-XXXXXX", base ? base : "/tmp");

    assert_non_null(mkdtemp(path));
    return path_resolve(&strings, path);
}

const char *sandbox_write(const char *folder, const char *name, const char *text)
{
    const char *path = sandbox_text("%s/%s", folder, name);
    struct error error;

    if (!file_write(path, text, strlen(text), WRITE_PARENTS | WRITE_UNSYNCED, &error))
        fail_msg("%s", error.message);
    return path;
}

const char *sandbox_script(const char *folder, const char *name, const char *commands)
{
    const char *path = sandbox_write(folder, name, sandbox_text("#!/bin/sh\n%s\n", commands));

    assert_int_equal(chmod(path, S_IRWXU), 0);
    return path;
}

const char *sandbox_read(const char *path)
{
    struct buffer text = {0};
    struct error error;

    if (!file_read(path, READ_LIMIT, &text, &error))
        fail_msg("%s", error.message);
    return keep(&text);
}

const char *sandbox_run_git(const char *repo, const char *const *args, int status)
{
    const char *argv[MAX_ARGS] = {"git", "-C", repo, "-c", "gc.auto=0", "-c", "maintenance.auto=0"};
    struct process_spec spec = {
        .argv = argv,
        .env = WORDS("GIT_AUTHOR_NAME=Test Author", "GIT_AUTHOR_EMAIL=author@example.invalid",
                     "GIT_COMMITTER_NAME=Test Author", "GIT_COMMITTER_EMAIL=author@example.invalid",
                     "GIT_AUTHOR_DATE=1700000000 +0000", "GIT_COMMITTER_DATE=1700000000 +0000"),
        .timeout_ms = GIT_TIMEOUT_MS,
    };
    struct process process;
    struct buffer out = {0};
    struct error error = {""};
    int count = 0;

    while (argv[count])
        count++;
    while (*args && count < MAX_ARGS - 1)
        argv[count++] = *args++;
    assert_null(*args);
    process_run(&process, &spec, &out, &error);
    if (process.status != status)
        fail_msg("git exited with %d: %s", process.status, error.message);
    if (out.size > 0 && out.bytes[out.size - 1] == '\n')
        buffer_truncate(&out, out.size - 1);
    return keep(&out);
}

const char *sandbox_repo(void)
{
    const char *repo = sandbox_folder();

    sandbox_git(repo, "init", "-q", "--template=", "--initial-branch=main");
    return repo;
}

const char *sandbox_commit(const char *repo)
{
    sandbox_git(repo, "add", "-A");
    sandbox_git(repo, "commit", "-q", "--allow-empty", "-m", "change");
    return sandbox_git(repo, "rev-parse", "HEAD");
}

const char *sandbox_code(const char *name, int count)
{
    struct buffer code = {0};

    for (int i = 1; i <= count; i++)
        buffer_printf(&code, "int %s_%d(int x)\n{\n    return step(x) + %d;\n}\n\n", name, i, i);
    return keep(&code);
}
