/* The verbs of the line-by-line interface. command.c has their words, and says what each does. */
#ifndef UI_TEXT_VERBS_H
#define UI_TEXT_VERBS_H

#include "state.h"

/* One that has nothing to ask for answers in `said->out`, and returns NO_REQUEST. */
typedef struct request verb_fn(const struct utterance *said);

verb_fn verb_plain, verb_macro, verb_explore, verb_run, verb_go, verb_stairs, verb_enter, verb_dive,
    verb_choose, verb_attack, verb_with_item, verb_use, verb_throw, verb_order, verb_pet,
    verb_conjure, verb_look, verb_with_line, verb_note, verb_request, verb_new;

static inline struct request play(enum command_kind kind, struct point at, entity thing, int choice)
{
    return (struct request){.kind = REQUEST_PLAY, .command = {kind, at, thing, choice}};
}

static inline struct request say(const struct utterance *said, const char *sentence)
{
    buffer_printf(said->out, "%s\n", sentence);
    return NO_REQUEST;
}

static inline struct point here(const struct utterance *said)
{
    return said->view->player.body.at;
}

#endif
