/* Hears of changes in folders, without polling. Where the system cannot (all but Linux), it is
 * deaf. */
#ifndef SYS_WATCH_H
#define SYS_WATCH_H

#include <stdbool.h>

struct watch {
    int fd; /* can be read after a change; -1 if the watch is deaf */
};

struct watch watch_open(void);
void watch_close(struct watch *watch);

/* Adding a folder again does nothing. Returns false if it cannot be watched. */
bool watch_add(struct watch *watch, const char *folder);

/* Forgets the changes so far, without waiting. */
void watch_clear(struct watch *watch);

/* Waits until nothing has changed for a moment, but never for long, and forgets the changes. */
void watch_await_quiet(struct watch *watch);

#endif
