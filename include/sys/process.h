/*
 * The one way to run another program: an argument vector and a deadline, never a shell.
 * Any thread may run children, and several may run at once.
 */
#ifndef SYS_PROCESS_H
#define SYS_PROCESS_H

#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/macros.h"

enum { PROCESS_DEFAULT_TIMEOUT_MS = 10000, PROCESS_DEFAULT_OUTPUT_LIMIT = 16 << 20 };

struct process_spec {
    const char *const *argv; /* ended by NULL; the program is looked up in PATH */
    const char *const *env;  /* edits to ours, or NULL: "NAME=value" sets and "NAME" removes */
    const void *input;       /* its stdin; must stay valid until the process is finished */
    size_t input_size;
    int timeout_ms;      /* 0 for the default */
    size_t output_limit; /* in bytes of stdout; 0 for the default */
};

enum process_state {
    PROCESS_RUNNING,
    PROCESS_EXITED,
    PROCESS_NOT_STARTED, /* most often, not installed */
    PROCESS_SIGNALED,
    PROCESS_TIMED_OUT,
    PROCESS_OVERFLOWED,
    PROCESS_CANCELLED,
};

/* Owns nothing once it is finished or cancelled, or has failed to start. */
struct process {
    enum process_state state;
    int status;           /* the exit status if PROCESS_EXITED, else -1 */
    char complaint[1024]; /* the start of its stderr, raw */

    /* The rest is private. */
    char name[32];
    pid_t pid;
    int input[2], output, errors;
    struct reader unsent;
    size_t output_limit, output_size;
    int64_t deadline_ns, last_read_ns;
};

/* Starts a child in a process group of its own. On success, finish or cancel it. */
bool process_start(struct process *process, const struct process_spec *spec, struct error *error);

/* Waits for more of its stdout and appends that to `out`. False when no more will come. */
bool process_read(struct process *process, struct buffer *out);

/*
 * As process_read, for a slow reader: the time between its calls does not count against the child.
 */
bool process_read_leisurely(struct process *process, struct buffer *out);

/*
 * Appends the rest of its stdout to `out` (NULL discards it) and waits for its end. True if it
 * exited with status 0. Past the deadline or the output limit, its whole group is killed.
 */
bool process_finish(struct process *process, struct buffer *out, struct error *error);

/* Kills the child's group, unless it has already ended. */
void process_cancel(struct process *process);

/* process_start, then process_finish. `process` is left to tell how it ended. */
bool process_run(struct process *process, const struct process_spec *spec, struct buffer *out,
                 struct error *error);

/*
 * Kills every child that process_start began, and refuses to start more: for the program's way
 * out, so that a hung child does not outlive it. Safe in a signal handler.
 */
void process_shutdown(void);

/* Whether process_shutdown has been called: long work on other threads should then give up. */
bool process_is_shut_down(void);

/*
 * Runs a program such as an editor on our own terminal, for as long as it likes; Ctrl-C meanwhile
 * is for it alone. True if it exited with status 0.
 */
bool process_run_interactive(const char *const *argv, struct error *error);

#endif
