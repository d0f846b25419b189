#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

enum { MAX_GROUPS = 64, STREAM_COUNT = 3, READ_END = 0, WRITE_END = 1, WIDE_PIPE_SIZE = 1 << 20 };

#ifndef __GLIBC__
extern char **environ;
#endif

/* Held from pipe() to exec, so that one thread's new pipe cannot leak into another's child. */
static pthread_mutex_t spawn_lock = PTHREAD_MUTEX_INITIALIZER;

/* The live process groups; atomic, since a signal handler may read them. */
static _Atomic pid_t groups[MAX_GROUPS];
static atomic_bool is_shut_down;

static void replace_group(pid_t old, pid_t new)
{
    for (int i = 0; i < MAX_GROUPS; i++) {
        pid_t expected = old;

        if (atomic_compare_exchange_strong(&groups[i], &expected, new))
            return;
    }
}

void process_shutdown(void)
{
    is_shut_down = true;
    for (int i = 0; i < MAX_GROUPS; i++) {
        pid_t group = groups[i];

        if (group > 0)
            kill(-group, SIGKILL);
    }
}

bool process_is_shut_down(void)
{
    return is_shut_down;
}

void child_close(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

/* Both ends lie above the standard streams, even if we were started with those closed. */
static bool open_pipe(int ends[2])
{
    int made[2];

    if (pipe(made) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        ends[i] = fcntl(made[i], F_DUPFD_CLOEXEC, STREAM_COUNT);
        close(made[i]);
    }
    return ends[READ_END] >= 0 && ends[WRITE_END] >= 0;
}

/* Lets a child run ahead while we work on what it has already printed. */
static void widen_pipe(int fd)
{
#ifdef F_SETPIPE_SZ
    fcntl(fd, F_SETPIPE_SZ, WIDE_PIPE_SIZE);
#else
    (void)fd;
#endif
}

static size_t count_words(const char *const *words)
{
    size_t count = 0;

    while (words && words[count])
        count++;
    return count;
}

static bool is_edited(const char *variable, const char *const *edits)
{
    for (; edits && *edits; edits++) {
        size_t length = strcspn(*edits, "=");

        if (strncmp(variable, *edits, length) == 0 && variable[length] == '=')
            return true;
    }
    return false;
}

static char **edited_environment(struct arena *arena, const char *const *edits)
{
    size_t room = count_words((const char *const *)environ) + count_words(edits) + 1;
    char **variables = arena_new(arena, room, sizeof *variables);
    size_t count = 0;

    for (char **variable = environ; variable && *variable; variable++)
        if (!is_edited(*variable, edits))
            variables[count++] = *variable;
    for (; edits && *edits; edits++)
        if (strchr(*edits, '='))
            variables[count++] = arena_text(arena, *edits);
    return variables;
}

/* Returns 0 or an errno value. */
static int launch(pid_t *pid, const struct process_spec *spec,
                  const posix_spawn_file_actions_t *redirections)
{
    struct arena arena = {0};
    char **argv = arena_new(&arena, count_words(spec->argv) + 1, sizeof *argv);
    posix_spawnattr_t attributes;
    sigset_t none, all;

    argv[0] = arena_text(&arena, spec->argv[0]);
    for (size_t i = 1; spec->argv[i]; i++)
        argv[i] = arena_text(&arena, spec->argv[i]);
    sigemptyset(&none);
    sigfillset(&all);
    sigdelset(&all, SIGKILL);
    sigdelset(&all, SIGSTOP);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              (redirections ? POSIX_SPAWN_SETPGROUP : 0));

    int cause = posix_spawnp(pid, argv[0], redirections, &attributes, argv,
                             edited_environment(&arena, spec->env));
    posix_spawnattr_destroy(&attributes);
    arena_free(&arena);
    return cause;
}

static int launch_piped(pid_t *pid, const struct process_spec *spec, struct child_pipes *pipes)
{
    int in[2] = {-1, -1}, out[2] = {-1, -1}, err[2] = {-1, -1};
    int cause = open_pipe(in) && open_pipe(out) && open_pipe(err) ? 0 : EMFILE;

    if (cause == 0) {
        posix_spawn_file_actions_t redirections;

        fcntl(in[WRITE_END], F_SETFL, O_NONBLOCK);
        widen_pipe(out[READ_END]);
        posix_spawn_file_actions_init(&redirections);
        posix_spawn_file_actions_adddup2(&redirections, in[READ_END], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&redirections, out[WRITE_END], STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&redirections, err[WRITE_END], STDERR_FILENO);
        cause = launch(pid, spec, &redirections);
        posix_spawn_file_actions_destroy(&redirections);
    }
    child_close(&out[WRITE_END]);
    child_close(&err[WRITE_END]);
    if (cause != 0) {
        child_close(&in[READ_END]);
        child_close(&in[WRITE_END]);
        child_close(&out[READ_END]);
        child_close(&err[READ_END]);
        return cause;
    }
    *pipes = (struct child_pipes){{in[READ_END], in[WRITE_END]}, out[READ_END], err[READ_END]};
    replace_group(0, *pid);
    if (is_shut_down)
        kill(-*pid, SIGKILL);
    return 0;
}

/* If whoever started us ignored SIGCHLD, the system would throw our children's statuses away. */
static void keep_exit_statuses(void)
{
    struct sigaction action;

    if (sigaction(SIGCHLD, NULL, &action) == 0 && action.sa_handler == SIG_IGN)
        signal(SIGCHLD, SIG_DFL);
}

pid_t child_spawn(const struct process_spec *spec, struct child_pipes *pipes, struct error *error)
{
    pid_t pid = -1;
    int cause = ECANCELED;

    pthread_mutex_lock(&spawn_lock);
    keep_exit_statuses();
    if (!is_shut_down)
        cause = pipes ? launch_piped(&pid, spec, pipes) : launch(&pid, spec, NULL);
    pthread_mutex_unlock(&spawn_lock);

    if (cause == ENOENT)
        error_set(error, "%s was not found; install it, or add it to PATH", spec->argv[0]);
    else if (cause != 0)
        error_set(error, "cannot run %s: %s", spec->argv[0], strerror(cause));
    return cause == 0 ? pid : -1;
}

pid_t child_reap(pid_t pid, int *status, int options)
{
    pid_t ended = waitpid(pid, status, options);

    while (ended < 0 && errno == EINTR)
        ended = waitpid(pid, status, options);
    if (ended != 0)
        replace_group(pid, 0);
    return ended;
}

bool child_has_ended(pid_t pid)
{
    siginfo_t info = {0};

    return waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == pid;
}
