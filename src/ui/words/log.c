#include "ui/words/log.h"

#include <string.h>

#include "base/memory.h"

void log_add(struct log *log, const char *text, enum tone tone, int turn, bool is_event)
{
    struct message *last = &log->ring[(log->count + LOG_SIZE - 1) % LOG_SIZE];
    bool is_said_again = log->count > 0 && !is_event && !last->is_event && last->turn == turn &&
                         strcmp(last->text, text) == 0;

    if (log->is_stale)
        log->batch = log->count - is_said_again;
    log->is_stale = false;
    if (log->count > log->batch && strcmp(last->text, text) == 0) {
        last->count += is_event;
        return;
    }

    struct message *message = &log->ring[log->count++ % LOG_SIZE];
    free(message->text);
    *message = (struct message){memory_copy_text(text), tone, turn, 1, is_event};
    log->batch = max_int(log->batch, log_first(log));
}

int log_first(const struct log *log)
{
    return max_int(0, log->count - LOG_SIZE);
}

const struct message *log_at(const struct log *log, int number)
{
    return &log->ring[number % LOG_SIZE];
}

void log_free(struct log *log)
{
    for (int i = 0; i < LOG_SIZE; i++)
        free(log->ring[i].text);
    memset(log, 0, sizeof *log);
}
