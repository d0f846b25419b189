/* Creates child processes that inherit no stray descriptor, signal mask or disposition. */
#ifndef SYS_CHILD_H
#define SYS_CHILD_H

#include "sys/process.h"

/* Our ends of a child's standard streams. The input pipe does not block, and we keep both ends. */
struct child_pipes {
    int input[2], output, errors;
};

/*
 * With `pipes`, the child leads a new process group and talks through them; with NULL it shares our
 * group and terminal. Returns its id, or -1.
 */
pid_t child_spawn(const struct process_spec *spec, struct child_pipes *pipes, struct error *error);

/* As waitpid, but retries after a signal, and forgets a child that has ended. */
pid_t child_reap(pid_t pid, int *status, int options);

/* Whether the child has ended. It must still be reaped. */
bool child_has_ended(pid_t pid);

/* Closes `*fd` unless it is -1, and makes it -1. */
void child_close(int *fd);

#endif
