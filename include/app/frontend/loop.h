/* Feeds an interface, from a terminal or a script, and hands its requests to a run or a replay. */
#ifndef APP_FRONTEND_LOOP_H
#define APP_FRONTEND_LOOP_H

#include "app/frontend/display.h"

struct loop {
    struct ui *ui;
    void *context;

    /* Answers any request but to do nothing or to quit. */
    void (*carry_out)(void *context, struct request request);

    /* The rest may be NULL. */
    bool (*settle)(void *context);      /* once a frame has been seen; true to draw again */
    void (*before_stop)(void *context); /* at the end, and on Ctrl-Z, which may be as final */
    int (*patience)(void *context);     /* milliseconds until `settle` has work, or UI_FOREVER */
};

/* Runs until the player quits, a signal says to, or the terminal is gone. */
enum status loop_on_terminal(const struct loop *loop, const struct display *display);

/* Runs until the keys end, or quit. */
void loop_on_script(const struct loop *loop, const struct display *display);

/* Prints the screen on stdout, as text. */
void loop_print_screen(const struct loop *loop);

#endif
