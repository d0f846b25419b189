/* Runs the systems that a ruleset lists, and delivers events to its triggers. */
#ifndef ENGINE_DISPATCH_H
#define ENGINE_DISPATCH_H

#include "engine/action.h"

/* Entry `index` of one of the rulebook's tables: a system, trigger, primitive or condition. */
static inline const void *rulebook_entry(const struct game *game, enum lexicon_kind kind, int index)
{
    return lexicon_word(&game->rulebook->vocabulary.lexicons[kind], index);
}

static inline void profile_enter(const struct game *game, const char *name)
{
    if (game->profiler)
        game->profiler->enter(game->profiler->context, name);
}

static inline void profile_leave(const struct game *game)
{
    if (game->profiler)
        game->profiler->leave(game->profiler->context);
}

/* Points the stage at its setup's ruleset, and works out what those rules can do. */
void dispatch_prepare(struct game *game);

/* Runs the floor systems, each on a random stream of its own. */
void dispatch_building(struct game *game);

/* Each runs one phase for the current actor. Its events wait for dispatch_events. */
void dispatch_intents(struct game *game);
void dispatch_effects(struct game *game);
void dispatch_cleanup(struct game *game);

/* The work of dispatch_events, which most often has none. */
void dispatch_waiting(struct game *game);

/* Delivers the waiting events in order, with those that they give rise to. */
static inline void dispatch_events(struct game *game)
{
    if (game->delivered < game->stage.event_count)
        dispatch_waiting(game);
}

#endif
