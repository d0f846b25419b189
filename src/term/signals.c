#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "base/macros.h"

enum { STALL_SECONDS = 1 };

static const int LEAVE_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const int CRASH_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXCPU};

static volatile sig_atomic_t pending[WAKE_RESIZED + 1];
static int alarm_pipe[2] = {-1, -1}; /* wakes a poll that began just after the signal */
static void (*early_last_words)(void);
static void (*crash_rescue)(void);
static struct sigaction crash_actions[COUNT_OF(CRASH_SIGNALS)];

static void note_signal(int number)
{
    int saved_errno = errno;
    enum wake wake = number == SIGTSTP    ? WAKE_SUSPEND
                     : number == SIGCONT  ? WAKE_CONTINUED
                     : number == SIGWINCH ? WAKE_RESIZED
                                          : WAKE_LEAVE;

    if (wake == WAKE_LEAVE && !pending[WAKE_LEAVE])
        alarm(STALL_SECONDS);
    pending[wake] = true;
    (void)!write(alarm_pipe[1], "", 1);
    errno = saved_errno;
}

/*
 * Curses and stdio both retry a write that a signal interrupts. The retry succeeds, though, if the
 * descriptor has meanwhile become /dev/null.
 */
static void drop_stalled_output(int number)
{
    int saved_errno = errno, nowhere = open("/dev/null", O_WRONLY);

    (void)number;
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++)
        if (poll(&(struct pollfd){fd, POLLOUT, 0}, 1, 0) == 0)
            dup2(nowhere, fd);
    close(nowhere);
    alarm(STALL_SECONDS);
    errno = saved_errno;
}

static void handle(int number, void (*handler)(int), int flags, struct sigaction *old)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};

    sigemptyset(&action.sa_mask);
    sigaction(number, &action, old);
}

static void end_early(int number)
{
    early_last_words();
    handle(number, SIG_DFL, 0, NULL);
    raise(number);
}

void signals_on_early_end(void (*last_words)(void))
{
    struct sigaction old;

    early_last_words = last_words;
    for (int i = 0; i < COUNT_OF(LEAVE_SIGNALS); i++)
        if (sigaction(LEAVE_SIGNALS[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            handle(LEAVE_SIGNALS[i], end_early, 0, NULL);
}

/* Unlike SIG_IGN, a handler is not passed on to the programs that we run. */
static void do_nothing(int number)
{
    (void)number;
}

void signals_survive_file_limit(void)
{
    handle(SIGXFSZ, do_nothing, SA_RESTART, NULL);
}

void signals_catch(void)
{
    if (alarm_pipe[0] >= 0)
        return;
    if (pipe(alarm_pipe) == 0) {
        for (int i = 0; i < 2; i++) {
            fcntl(alarm_pipe[i], F_SETFD, FD_CLOEXEC);
            fcntl(alarm_pipe[i], F_SETFL, O_NONBLOCK);
        }
    }
    for (int i = 0; i < COUNT_OF(LEAVE_SIGNALS); i++)
        handle(LEAVE_SIGNALS[i], note_signal, SA_RESTART, NULL);
    handle(SIGALRM, drop_stalled_output, SA_RESTART, NULL);
    handle(SIGCONT, note_signal, SA_RESTART, NULL);
    handle(SIGWINCH, note_signal, SA_RESTART, NULL);
    handle(SIGPIPE, do_nothing, SA_RESTART, NULL);
}

void signals_catch_suspend(bool caught)
{
    handle(SIGTSTP, caught ? note_signal : SIG_DFL, SA_RESTART, NULL);
}

static void crash(int number)
{
    crash_rescue();
    for (int i = 0; i < COUNT_OF(CRASH_SIGNALS); i++)
        sigaction(CRASH_SIGNALS[i], &crash_actions[i], NULL);
    raise(number);
}

void signals_on_crash(void (*rescue)(void))
{
    static char spare_stack[1 << 16]; /* the crash may be that the stack ran out */
    bool is_first = !crash_rescue;
    stack_t old;

    crash_rescue = rescue;
    if (!is_first)
        return;
    if (sigaltstack(NULL, &old) == 0 && old.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (int i = 0; i < COUNT_OF(CRASH_SIGNALS); i++)
        handle(CRASH_SIGNALS[i], crash, SA_ONSTACK, &crash_actions[i]);
}

static enum wake take_pending(void)
{
    for (enum wake wake = WAKE_LEAVE; wake <= WAKE_RESIZED; wake++) {
        if (pending[wake]) {
            pending[wake] = wake == WAKE_LEAVE;
            return wake;
        }
    }
    return WAKE_TIMEOUT;
}

enum wake signals_wait(int timeout_ms)
{
    struct pollfd fds[] = {{STDIN_FILENO, POLLIN, 0}, {alarm_pipe[0], POLLIN, 0}};
    enum wake wake = take_pending();
    char alarms[64];

    if (wake != WAKE_TIMEOUT)
        return wake;
    if (poll(fds, COUNT_OF(fds), timeout_ms) < 0 && errno != EINTR)
        return WAKE_LEAVE;
    if (fds[1].revents)
        (void)!read(alarm_pipe[0], alarms, sizeof alarms);
    wake = take_pending();
    if (wake != WAKE_TIMEOUT)
        return wake;
    return fds[0].revents ? WAKE_INPUT : WAKE_TIMEOUT;
}

bool signals_say_leave(void)
{
    return pending[WAKE_LEAVE];
}
