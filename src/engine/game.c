/* The one turn mechanism: the timeline says who acts, and each action runs three phases. */
#include "engine/game.h"

#include "dispatch.h"
#include "engine/script.h"
#include "floors.h"
#include "world/stats.h"
#include "world/timeline.h"

/* A player who cannot act is still asked this often, so that no mod can hang the game. */
enum { MAX_TURNS_SKIPPED = 20 };

struct game *game_new(const struct rulebook *rulebook, const struct content *content,
                      const struct atlas *atlas)
{
    struct game *game = memory_new(1, sizeof *game);

    game->rulebook = rulebook;
    game->stage.content = content;
    game->stage.atlas = atlas;
    return game;
}

void game_free(struct game *game)
{
    if (game)
        free(game->stage.events);
    free(game);
}

static bool is_playing(const struct game *game)
{
    return game->stage.world.run.outcome == OUTCOME_PLAYING;
}

static void forget_events(struct game *game)
{
    game->stage.event_count = game->delivered = 0;
}

/* Runs the intents and effects phases as a transaction: if refused, they leave no trace. */
static enum refusal attempt(struct game *game)
{
    struct action *action = &game->action;
    struct run *run = &game->stage.world.run;

    struct rng rng_before = run->rng;
    int events_before = game->stage.event_count;

    dispatch_intents(game);
    if (action->actor != run->player) {
        /* What a monster noticed while making up its mind stands, even if its plan fails. */
        dispatch_events(game);
        rng_before = run->rng;
        events_before = game->stage.event_count;
    }
    dispatch_effects(game);
    if (!action->done)
        action->refusal = REFUSAL_IMPOSSIBLE;
    if (action->refusal) {
        run->rng = rng_before;
        game->stage.event_count = events_before;
    }
    return action->refusal;
}

static void spend_time(struct game *game, entity actor)
{
    struct world *world = &game->stage.world;

    world->run.turn += actor == world->run.player;
    if (!world_exists(world, actor) || game->action.leaves_floor || !is_playing(game))
        return;
    world->identity[slot(actor)].age++;
    game_emit(game, (struct event){EVENT_ACTED, .source = actor});
    dispatch_events(game);
    dispatch_cleanup(game);
    dispatch_events(game);

    if (!world_has(world, actor, COMPONENT_SCHEDULE))
        return;
    bool is_creature = world_has(world, actor, COMPONENT_CREATURE);
    int delay = is_creature ? stats_delay(&game->stage, actor) : TICKS_PER_TURN;
    timeline_add(world, actor, max_int(delay, game->action.least_delay));
}

static void leave_floor(struct game *game)
{
    struct run *run = &game->stage.world.run;

    if (!plan_here(&game->stage).is_last) {
        floors_enter(game, plan_below(&game->stage, game->action.way), NULL);
        return;
    }
    run->outcome = OUTCOME_WON;
    game_emit(game, (struct event){EVENT_WON, .source = run->player});
}

static void begin_action(struct game *game, entity actor, struct command command)
{
    game->action = (struct action){.actor = actor, .command = command, .budget = SCRIPT_BUDGET};
    stage_cast_sight(&game->stage);
}

static void finish_action(struct game *game)
{
    dispatch_events(game);
    if (!game->action.is_free)
        spend_time(game, game->action.actor);
    world_sweep(&game->stage.world);
    if (game->action.leaves_floor && is_playing(game))
        leave_floor(game);
}

/* Monsters and things choose for themselves, and lose the turn if they choose badly. */
static void play_others(struct game *game)
{
    struct world *world = &game->stage.world;

    while (is_playing(game)) {
        entity actor = timeline_first(world);
        bool is_player = actor == world->run.player;

        world->run.time = world->schedule[slot(actor)].time;
        if (is_player && (!stats_has(&game->stage, actor, TRAIT_HELPLESS) ||
                          game->turns_skipped++ == MAX_TURNS_SKIPPED))
            break;
        begin_action(game, actor, (struct command){COMMAND_NONE, NOWHERE, 0, 0});
        if (!is_player)
            attempt(game);
        finish_action(game);
    }
    game->turns_skipped = 0;
    stage_remember(&game->stage);
}

enum refusal game_play(struct game *game, struct command command)
{
    struct stage *stage = &game->stage;

    forget_events(game);
    if (!is_playing(game))
        return REFUSAL_GAME_OVER;
    if (command.kind <= COMMAND_NONE || command.kind >= COMMAND_KIND_COUNT)
        return REFUSAL_IMPOSSIBLE;
    if (!grid_contains(map_grid(&stage->world.map), command.at))
        command.at = NOWHERE;

    stage_forget_distances(stage);
    begin_action(game, stage->world.run.player, command);
    if (attempt(game))
        return game->action.refusal;
    finish_action(game);
    stage_remember(stage);
    play_others(game);
    return REFUSAL_NONE;
}

bool game_start(struct game *game, const struct setup *setup, const struct map *start_map,
                struct error *error)
{
    struct world *world = &game->stage.world;

    world->setup = *setup;
    world->run.rng = rng_stream(setup->seed, "play", 0);
    dispatch_prepare(game);
    if (!floors_check(game, start_map, error))
        return false;
    world->run.player = game->rulebook->make_player(game);
    floors_enter(game, plan_of(&game->stage, 1, 0), start_map);
    play_others(game);
    return true;
}

void game_resume(struct game *game)
{
    dispatch_prepare(game);
    forget_events(game);
    stage_terrain_changed(&game->stage);
    stage_forget_distances(&game->stage);
    stage_cast_sight(&game->stage);
}

void game_skip_floor(struct game *game)
{
    forget_events(game);
    game->action.way = 0;
    leave_floor(game);
    play_others(game);
}
