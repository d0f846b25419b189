/* Hears of changes in folders, without polling. Where the system cannot (all but Linux), it is
 * deaf. */
#ifndef SYS_WATCH_H
#define SYS_WATCH_H

#include <stdbool.h>

struct watch {
    int fd; /* becomes readable when there is something to hear; -1 if the watch is deaf */
};

struct watch watch_open(void);
void watch_close(struct watch *watch);

/* Adding a folder again does nothing. Returns false if it cannot be watched. */
bool watch_add(struct watch *watch, const char *folder);

/*
 * Takes what there is to hear, without waiting. Returns whether a subfolder came or went, or a file
 * was written, moved or removed for whose name `matters` is true.
 */
bool watch_hear(struct watch *watch, bool (*matters)(void *context, const char *name),
                void *context);

#endif
