/* The messages of a run: the newest few hundred, and which of them the player has yet to act on. */
#ifndef UI_WORDS_LOG_H
#define UI_WORDS_LOG_H

#include "ui/words/wording.h"

enum { LOG_SIZE = 512 };

struct message {
    char *text;
    enum tone tone;
    int turn;
    int count;     /* of repeats folded into it */
    bool is_event; /* it happened in the game, and is not the interface talking */
};

/* A zeroed log is empty and ready. Messages are numbered from 0 for as long as it lives. */
struct log {
    struct message ring[LOG_SIZE];
    int count;
    int batch;     /* the first message of the latest batch */
    bool is_stale; /* the player has acted since that batch */
};

/* Adds a copy of `text` to the latest batch, or opens a new batch if that one is stale. */
void log_add(struct log *log, const char *text, enum tone tone, int turn, bool is_event);

/* The oldest message that is still kept. */
int log_first(const struct log *log);

const struct message *log_at(const struct log *log, int number);

/* Frees the messages, and leaves the log empty and ready. */
void log_free(struct log *log);

#endif
