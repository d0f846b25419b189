/*
 * Temporary folders, files and small git repositories. Anything that goes wrong fails the test.
 * They lie under $TMPDIR, which the test runner removes, and returned strings last until exit.
 */
#ifndef SUPPORT_SANDBOX_H
#define SUPPORT_SANDBOX_H

#include "sys/process.h"

/* A new, empty folder, as an absolute path with no symlink. */
const char *sandbox_folder(void);

/* A formatted string that need not be freed. */
const char *sandbox_text(const char *format, ...) PRINTF_LIKE(1, 2);

/* Writes `folder`/`name`, making folders on the way, and returns that path. */
const char *sandbox_write(const char *folder, const char *name, const char *text);

/* As sandbox_write, for an executable shell script with these commands. */
const char *sandbox_script(const char *folder, const char *name, const char *commands);

const char *sandbox_read(const char *path);

/* A new repository on branch main, with no commit. */
const char *sandbox_repo(void);

/* Runs plain git with a fixed author and date. Returns its output, less the last newline. */
#define sandbox_git(repo, ...) sandbox_run_git(repo, WORDS(__VA_ARGS__), 0)

/* As sandbox_git, for a command that must exit with `status`, such as a merge that conflicts. */
const char *sandbox_run_git(const char *repo, const char *const *args, int status);

/* Commits the whole work tree, and returns the commit's id. */
const char *sandbox_commit(const char *repo);

/* C source of `count` five-line functions, named `name`_1 and so on. */
const char *sandbox_code(const char *name, int count);

#endif
