/* A game in play: a world, what it is played with, and the turn loop that drives it. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "base/error.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* Told as each system, effect and definition's script is entered and left, so as to time them. */
struct profiler {
    void (*enter)(void *context, const char *system);
    void (*leave)(void *context);
    void *context;
};

/* The action being played. */
struct action {
    entity actor;
    struct command command;
    bool done; /* a system has carried the command out, or refused it */
    enum refusal refusal;
    bool is_free; /* it takes no time */
    bool leaves_floor;
    int way;           /* by which it does */
    bool is_announced; /* it was wound up, so it may hit as hard as it can */
    bool is_lunge;
    int player_loss; /* HP that it has cost the player so far */
    int least_delay; /* the actor is not up again sooner than this */
    int budget;      /* effects that may still be applied */
};

/* Which actors a system of a phase runs for. */
enum actor_kind { ACTOR_PLAYER, ACTOR_MONSTER, ACTOR_THING, ACTOR_KIND_COUNT };

/* The ruleset's systems and triggers, sorted by what they are for. Each list ends with NULL. */
struct dispatch_table {
    const struct system *systems[PHASE_COUNT][ACTOR_KIND_COUNT][RULESET_MAX_SYSTEMS + 1];
    const struct trigger *triggers[EVENT_KIND_COUNT][RULESET_MAX_SYSTEMS + 1];
};

struct game {
    struct stage stage;
    const struct rulebook *rulebook;
    struct dispatch_table dispatch;
    const struct profiler *profiler; /* or NULL */
    struct action action;
    int delivered;       /* of the stage's events */
    int turns_skipped;   /* that the player has lost, helpless, since the last command */
    int ground_depth;    /* how many cells' scripts are running, one within another */
    bool is_building;    /* a floor is being filled */
    struct rng building; /* the stream of the system that is filling it */
};

/*
 * A game with an empty world, for game_start or game_resume. It borrows the content, which must
 * have been loaded with the rulebook's vocabulary, and the atlas. game_free frees it.
 */
struct game *game_new(const struct rulebook *rulebook, const struct content *content,
                      const struct atlas *atlas);
void game_free(struct game *game);

/*
 * Begins a run, on `start_map` if it is not NULL. Fails if `setup` asks for the impossible: a start
 * off the map, or more monsters than cells. A start in rock moves to the nearest open cell.
 */
bool game_start(struct game *game, const struct setup *setup, const struct map *start_map,
                struct error *error);

/* Takes up the world that snapshot_read has put in the game's stage. */
void game_resume(struct game *game);

/*
 * Plays the player's command, then everyone else until the player is up again. The stage's events
 * are then those of this call. Any command is safe: a wrong one is refused, and changes nothing.
 */
enum refusal game_play(struct game *game, struct command command);

/* Leaves for the next floor at once, as if by the stairs; for looking at floors without playing. */
void game_skip_floor(struct game *game);

static inline uint64_t game_hash(const struct game *game)
{
    return world_hash(&game->stage.world, game->stage.content);
}

#endif
