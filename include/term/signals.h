/* Signals as events, so that the game acts on them between turns and sleeps until one comes. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

enum wake {
    WAKE_TIMEOUT,
    WAKE_INPUT,     /* standard input can be read, or has ended */
    WAKE_LEAVE,     /* Ctrl-C, a request to terminate, or a hang-up; it stays so */
    WAKE_SUSPEND,   /* Ctrl-Z */
    WAKE_CONTINUED, /* after a stop, during which others may have used the terminal */
    WAKE_RESIZED,
};

/* Until signals_catch, a signal to leave ends the process as usual, but calls `last_words` first.
 */
void signals_on_early_end(void (*last_words)(void));

/* Makes a write past the limit on file size fail, as on a full disk, and not end the process. */
void signals_survive_file_limit(void);

/*
 * From now on, those signals are left for signals_wait. A broken pipe is only an error. After a
 * signal to leave, output that stays blocked is thrown away, so that it cannot hold up the end.
 */
void signals_catch(void);

/* Whether Ctrl-Z is left for signals_wait, or stops the process at once as it does at first. */
void signals_catch_suspend(bool caught);

/* Has `rescue`, which must be safe in a signal handler, called before a crash ends the process. */
void signals_on_crash(void (*rescue)(void));

/* Sleeps for up to `timeout_ms`, or for ever if that is negative. */
enum wake signals_wait(int timeout_ms);

bool signals_say_leave(void);

#endif
