/* What the engine offers to the systems that it runs. */
#ifndef ENGINE_ACTION_H
#define ENGINE_ACTION_H

#include "engine/rulebook.h"

/*
 * Queues an event, to be heard after the current phase. With no `at`, it is where its parties are.
 */
void game_emit(struct game *game, struct event event);

/* The stream to draw from: the floor's own while one is being filled, and else that of play. */
static inline struct rng *game_rng(struct game *game)
{
    return game->is_building ? &game->building : &game->stage.world.run.rng;
}

/* A system of the effects phase calls one of these, or leaves the command to the next system. */
static inline void action_done(struct game *game)
{
    game->action.done = true;
}

/* The world must be as the system found it; the engine takes back its draws and events. */
static inline void action_refuse(struct game *game, enum refusal refusal)
{
    game->action.done = true;
    game->action.refusal = refusal;
}

/* Whether an earlier system of the intents phase has chosen the actor's command. */
static inline bool action_is_chosen(const struct game *game)
{
    return game->action.command.kind != COMMAND_NONE;
}

#endif
