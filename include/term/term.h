/*
 * The terminal: shows a canvas, and waits for input. A process opens at most one at a time.
 * However the process ends or stops, short of SIGKILL, the terminal is left as it was found.
 */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "base/error.h"
#include "ui/ui.h"

/* Whether standard input and output are both a terminal. */
bool term_is_present(void);

/*
 * Sets the `depth`, `has_rgb`, `unicode` and, unless one is chosen, the `theme` that suit the
 * terminal, without touching the screen. Fails if TERM is unset, or names one that cannot show the
 * game. It may also succeed and leave a notice in `error`. Call it before any thread is started.
 */
bool term_probe(struct ui_settings *settings, struct error *error);

/* Takes over the screen, after term_probe; NULL if it cannot. term_close gives it back. */
struct term *term_open(bool uses_mouse, struct error *error);
void term_close(struct term *term);

/* The width and height, as x and y. */
struct point term_size(const struct term *term);

/* Sends what differs from the last canvas. One smaller than the screen is centred. */
void term_draw(struct term *term, const struct canvas *canvas);

enum term_event {
    TERM_TIMEOUT, /* possibly early */
    TERM_INPUT,
    TERM_PASTE,   /* text was pasted, and dropped */
    TERM_REDRAW,  /* after a resize or a stop: see term_size, and draw */
    TERM_SUSPEND, /* Ctrl-Z: call term_suspend */
    TERM_LEAVE,   /* Ctrl-C, a request to terminate, or the terminal is gone; it stays so */
};

/* Sleeps for up to `timeout_ms`, or for ever if that is negative. */
enum term_event term_wait(struct term *term, int timeout_ms, struct input *input);

/* Whether more has been typed already, so that a frame drawn now would not be seen. */
bool term_has_input(const struct term *term);

/* Hands the terminal to another program, and takes it back. TERM_REDRAW follows. */
void term_release(struct term *term);
void term_reclaim(struct term *term);

/* Stops the process, with the terminal released, until the shell continues it. */
void term_suspend(struct term *term);

#endif
