/*
 * The one way to call git. A repository is untrusted, so git is kept from running any program that
 * its configuration names, from fetching, and from writing. Paths given to it are never patterns.
 *
 * `status` and `ls-files -m` first look up the repo's filters and blank them; `status` skips the
 * inside of submodules; `log` checks no signature. `diff` is refused, because it rewrites the index
 * whatever it is told: use `diff-tree`.
 */
#ifndef REPO_GIT_GIT_H
#define REPO_GIT_GIT_H

#include "base/memory.h"
#include "sys/process.h"

/* Exit statuses that are answers: nothing matched, or this git does not know an option. */
enum { GIT_STATUS_NO_MATCH = 1, GIT_STATUS_USAGE = 129 };

struct git_call {
    const char *directory;
    const char *const *args; /* the subcommand first: WORDS("status", "--porcelain", "-z") */
    const void *input;       /* these four are as in a process_spec */
    size_t input_size;
    int timeout_ms;
    size_t output_limit;
    bool
        hides_index; /* for a question about commits: even reading a sparse index may write trees */
};

/*
 * From now on every call is about the repository that GIT_DIR and GIT_WORK_TREE name, which are
 * otherwise ignored. Returns the folder to ask in, or NULL if neither is set.
 */
const char *git_heed_environment(void);

/*
 * What that added to git's command line: "--git-dir=...", "--work-tree=...", or none. Ends in NULL.
 */
const char *const *git_named_repository(void);

/* Starts git, to be read with process_read and ended with git_finish or process_cancel. */
bool git_start(struct process *process, const struct git_call *call, struct error *error);

/* As process_finish, with git's complaint put in plain words. */
bool git_finish(struct process *process, struct buffer *out, struct error *error);

/* Runs git to its end, appending its output to `out` (NULL discards it). */
bool git_run(const struct git_call *call, struct buffer *out, struct error *error);

/* Takes the output of a running git. False to give up on it. */
typedef bool git_reader(void *context, struct process *git);

/*
 * Runs `ls-files -z OPTION` in place of the call's args, leaving a sparse index be. With an old
 * git, `take` first gets one that prints nothing.
 */
bool git_list_index(struct git_call call, const char *option, git_reader *take, void *context,
                    struct error *error);

/* The first line that git prints, in `arena`; NULL if it fails. */
const char *git_ask(struct arena *arena, const char *directory, const char *const *args);

/* The id of the commit that `revision` names, in `arena`; NULL if it names none. */
const char *git_find_commit(struct arena *arena, const char *directory, const char *revision);

/*
 * The nearest folder that holds a .git, from the absolute `directory` upward, or NULL. It starts no
 * process, so it stands in where git cannot be asked.
 */
const char *git_guess_top(struct arena *arena, const char *directory);

/*
 * The next record of git's output, ended by `separator` ('\0' under -z), in place and with its size
 * in `*size`. NULL if no whole record is left.
 */
const char *git_next_record(struct reader *output, char separator, size_t *size);

#endif
