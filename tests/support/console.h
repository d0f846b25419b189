/*
 * Runs the real binary on a pseudo-terminal, under a small job-control shell, and reads its screen
 * through libvterm. Nothing sleeps: each wait ends as soon as it can, or in time fails the test.
 */
#ifndef SUPPORT_CONSOLE_H
#define SUPPORT_CONSOLE_H

#include <vterm.h>

#include "sys/process.h"

struct console_spec {
    const char *const *args;
    const char *const *env; /* "NAME=value" on top of ours and TERM=xterm-256color; or NULL */
    int width, height;      /* 0 for 80x24 */
    const char *program;    /* the path of another to run than `dungeon`; or NULL */
};

struct console {
    pid_t pid; /* of the game */
    size_t bytes_read;
    int64_t started_ns, heard_ns; /* when it was executed, and when its latest output came */
    bool alternate_screen, cursor_visible, reports_mouse;

    /* The rest is private. */
    pid_t shell;
    int master, slave, news;
    VTerm *vterm;
    struct buffer text;
};

/* Starts `dungeon` with these arguments at 80x24. console_close kills it if need be, and frees. */
#define console_run(...) console_open(&(struct console_spec){.args = WORDS(__VA_ARGS__)})
struct console *console_open(const struct console_spec *spec);
void console_close(struct console *console);

void console_type(struct console *console, const char *bytes);
void console_resize(struct console *console, int width, int height);

/* Closes the terminal, as when its window is. */
void console_hang_up(struct console *console);

/* The screen so far, a line to a row; good until the next call. */
const char *console_screen(struct console *console);

/* The highest palette index on the screen; CONSOLE_RGB for a 24-bit colour, and -1 for none. */
enum { CONSOLE_RGB = 1 << 24 };
int console_highest_color(const struct console *console);

/* Waits until the screen shows `text`, or no longer does. */
void console_expect(struct console *console, const char *text);
void console_expect_gone(struct console *console, const char *text);

/* Reads what comes within `timeout_ms`. False if nothing did. */
bool console_read(struct console *console, int timeout_ms);

/* Waits until the game ends or stops. Returns its exit status, or minus the signal. */
int console_wait(struct console *console);

/* Whether the terminal is as a shell needs it: its modes, screen, cursor and mouse. */
bool console_is_restored(const struct console *console);

#endif
