#include "support/console.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/program.h"
#include "support/test.h"
#include "sys/clock.h"

enum { PATIENCE_MS = 60000, FIRST_FREE_FD = 3, LAST_INHERITED_FD = 255 };

struct birth {
    int64_t pid, time_ns;
};

static pid_t job; /* in the shell alone */

static void pass_on(int number)
{
    kill(job, number);
}

static _Noreturn void become_game(const struct console_spec *spec, int news)
{
    const char **argv = program_argv(spec->args);
    char *const *words;

    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setenv("TERM", "xterm-256color", 1);
    for (const char *const *setting = spec->env; setting && *setting; setting++)
        putenv(memory_copy_text(*setting));
    if (spec->program)
        argv[0] = spec->program;
    memcpy(&words, &argv, sizeof words); /* execv's type is older than const */
    (void)!write(news, &(struct birth){getpid(), clock_monotonic_ns()}, sizeof(struct birth));
    execv(words[0], words);
    _exit(127);
}

/* Without a parent in its session a process ignores Ctrl-Z. Sends each change of its job. */
static _Noreturn void become_shell(const struct console_spec *spec, int terminal, int news)
{
    sigset_t hang_up;
    int status = 0;

    sigemptyset(&hang_up);
    sigaddset(&hang_up, SIGHUP);
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    for (int fd = 0; fd <= LAST_INHERITED_FD; fd++)
        if (fd < FIRST_FREE_FD)
            dup2(terminal, fd);
        else if (fd != news && fd != terminal)
            close(fd);
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = pass_on, .sa_flags = SA_RESTART}, NULL);
    sigprocmask(SIG_BLOCK, &hang_up, NULL); /* until there is a job to pass it on to */
    job = fork();
    sigprocmask(SIG_UNBLOCK, &hang_up, NULL);
    if (job < 0)
        _exit(127);
    if (job == 0)
        become_game(spec, news);
    while (waitpid(job, &status, WUNTRACED) == job)
        (void)!write(news, &status, sizeof status);
    for (;;) /* the terminal stays open to inspection */
        pause();
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct console *console = context;

    if (property == VTERM_PROP_ALTSCREEN)
        console->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        console->cursor_visible = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        console->reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void open_terminal(struct console *console)
{
    static const VTermScreenCallbacks CALLBACKS = {.settermprop = note_property};

    console->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(console->master >= 0 && !grantpt(console->master) && !unlockpt(console->master));
    console->slave = open(ptsname(console->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    fcntl(console->master, F_SETFD, FD_CLOEXEC);
    console->vterm = vterm_new(24, 80);
    vterm_set_utf8(console->vterm, 1);

    VTermScreen *screen = vterm_obtain_screen(console->vterm);
    vterm_screen_set_callbacks(screen, &CALLBACKS, console);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

struct console *console_open(const struct console_spec *spec)
{
    struct console *console = memory_new(1, sizeof *console);
    struct birth birth;
    int news[2];

    open_terminal(console);
    console_resize(console, spec->width ? spec->width : 80, spec->height ? spec->height : 24);
    assert_int_equal(pipe(news), 0);
    fcntl(news[0], F_SETFD, FD_CLOEXEC);
    fcntl(news[1], F_SETFD, FD_CLOEXEC);
    console->shell = fork();
    assert_true(console->shell >= 0);
    if (console->shell == 0)
        become_shell(spec, console->slave, news[1]);
    close(news[1]);
    console->news = news[0];
    assert_int_equal(read(console->news, &birth, sizeof birth), sizeof birth);
    console->pid = (pid_t)birth.pid;
    console->started_ns = birth.time_ns;
    return console;
}

void console_close(struct console *console)
{
    if (console->pid > 0)
        kill(console->pid, SIGKILL);
    kill(console->shell, SIGKILL);
    waitpid(console->shell, NULL, 0);
    console_hang_up(console);
    close(console->slave);
    close(console->news);
    vterm_free(console->vterm);
    buffer_free(&console->text);
    free(console);
}

void console_type(struct console *console, const char *bytes)
{
    assert_int_equal(write(console->master, bytes, strlen(bytes)), strlen(bytes));
}

void console_resize(struct console *console, int width, int height)
{
    struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};

    vterm_set_size(console->vterm, height, width);
    assert_int_equal(ioctl(console->master, TIOCSWINSZ, &size), 0);
}

void console_hang_up(struct console *console)
{
    if (console->master >= 0)
        close(console->master);
    console->master = -1;
}

bool console_read(struct console *console, int timeout_ms)
{
    char bytes[4096];

    if (poll(&(struct pollfd){console->master, POLLIN, 0}, 1, timeout_ms) <= 0)
        return false;

    ssize_t size = read(console->master, bytes, sizeof bytes);
    if (size <= 0)
        return false;
    console->heard_ns = clock_monotonic_ns();
    vterm_input_write(console->vterm, bytes, (size_t)size);
    console->bytes_read += (size_t)size;
    return true;
}

const char *console_screen(struct console *console)
{
    VTermScreen *screen = vterm_obtain_screen(console->vterm);
    VTermScreenCell cell;
    int height, width;

    vterm_get_size(console->vterm, &height, &width);
    buffer_truncate(&console->text, 0);
    for (VTermPos at = {0, 0}; at.row < height; at.row++) {
        for (at.col = 0; at.col < width; at.col += max_int(cell.width, 1)) {
            vterm_screen_get_cell(screen, at, &cell);
            text_add_glyph(&console->text, cell.chars[0] ? cell.chars[0] : ' ');
        }
        while (console->text.size > 0 && console->text.bytes[console->text.size - 1] == ' ')
            buffer_truncate(&console->text, console->text.size - 1);
        buffer_add_text(&console->text, "\n");
    }
    return buffer_text(&console->text);
}

int console_highest_color(const struct console *console)
{
    VTermScreen *screen = vterm_obtain_screen(console->vterm);
    VTermScreenCell cell;
    int height, width, highest = -1;

    vterm_get_size(console->vterm, &height, &width);
    for (int i = 0; i < width * height; i++) {
        vterm_screen_get_cell(screen, (VTermPos){i / width, i % width}, &cell);
        if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg))
            highest =
                max_int(highest, VTERM_COLOR_IS_RGB(&cell.fg) ? CONSOLE_RGB : cell.fg.indexed.idx);
    }
    return highest;
}

static void await_text(struct console *console, const char *text, bool wanted)
{
    int64_t deadline = clock_monotonic_ms() + PATIENCE_MS;

    while ((strstr(console_screen(console), text) != NULL) != wanted)
        if (clock_monotonic_ms() > deadline || !console_read(console, PATIENCE_MS))
            fail_msg("\"%s\" never %s:\n%s", text, wanted ? "came" : "went",
                     console_screen(console));
}

void console_expect(struct console *console, const char *text)
{
    await_text(console, text, true);
}

void console_expect_gone(struct console *console, const char *text)
{
    await_text(console, text, false);
}

int console_wait(struct console *console)
{
    struct pollfd fds[] = {{console->news, POLLIN, 0}, {console->master, POLLIN, 0}};
    int64_t deadline = clock_monotonic_ms() + PATIENCE_MS;
    int status;

    while (!fds[0].revents) {
        if (clock_monotonic_ms() > deadline || poll(fds, COUNT_OF(fds), PATIENCE_MS) == 0)
            fail_msg("the game never ended:\n%s", console_screen(console));
        while (console_read(console, 0))
            continue;
    }
    assert_int_equal(read(console->news, &status, sizeof status), sizeof status);
    if (WIFSTOPPED(status))
        return -WSTOPSIG(status);
    console->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

bool console_is_restored(const struct console *console)
{
    struct termios modes;

    return tcgetattr(console->slave, &modes) == 0 && modes.c_lflag & ICANON &&
           modes.c_lflag & ECHO && modes.c_iflag & ICRNL && modes.c_iflag & IXON &&
           !console->alternate_screen && console->cursor_visible && !console->reports_mouse;
}
