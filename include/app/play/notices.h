/* Lines for the player, kept until there is somewhere to say them. */
#ifndef APP_PLAY_NOTICES_H
#define APP_PLAY_NOTICES_H

#include <stdbool.h>

#include "base/macros.h"
#include "base/memory.h"

/* Zeroed, it is empty and ready. */
struct notices {
    bool is_starting; /* no screen is up yet, so what is said goes to stderr as well */
    struct arena arena;
    int count, taken;
    const char **lines;
};

/* Leaves a notice, and prints it too if the program is starting. */
void notices_say(struct notices *notices, const char *format, ...) PRINTF_LIKE(2, 3);

/* Leaves a notice, and never prints it. */
void notices_queue(struct notices *notices, const char *line);

/* Takes the oldest, which is good until notices_free; NULL if there is none. */
const char *notices_take(struct notices *notices);

/* Drops those that have not been taken. */
void notices_skip(struct notices *notices);

void notices_free(struct notices *notices);

#endif
