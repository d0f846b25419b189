#include "dispatch.h"
#include "world/stats.h"

static void enrol_systems(struct game *game, enum lexicon_kind phase, enum actor_kind kind)
{
    struct stage *stage = &game->stage;
    int_list systems = stage_systems(stage, phase);
    const struct system **next = game->dispatch.systems[phase][kind];

    for (int i = 0; i < systems.count; i++) {
        const struct system *system = rulebook_entry(game, phase, systems.items[i]);

        stage->commands |= system->commands;
        stage->mechanics |= system->mechanics;
        if (system->actors & BIT(kind))
            *next++ = system;
    }
    *next = NULL;
}

static void enrol_triggers(struct game *game, enum event_kind kind)
{
    int_list triggers = stage_systems(&game->stage, PHASE_TRIGGERS);
    const struct trigger **next = game->dispatch.triggers[kind];

    for (int i = 0; i < triggers.count; i++) {
        const struct trigger *trigger = rulebook_entry(game, PHASE_TRIGGERS, triggers.items[i]);

        game->stage.mechanics |= trigger->mechanics;
        if (trigger->events & EVENT_BIT(kind))
            *next++ = trigger;
    }
    *next = NULL;
}

void dispatch_prepare(struct game *game)
{
    struct stage *stage = &game->stage;

    stage->rules = &content_def(stage->content, stage->world.setup.rules)->ruleset;

    int_list builders = stage_systems(stage, PHASE_FLOOR);
    stage->commands = stage->mechanics = 0;
    for (int i = 0; i < builders.count; i++) {
        const struct system *system = rulebook_entry(game, PHASE_FLOOR, builders.items[i]);

        stage->mechanics |= system->mechanics;
    }
    for (int phase = PHASE_INTENTS; phase <= PHASE_CLEANUP; phase++)
        for (int kind = 0; kind < ACTOR_KIND_COUNT; kind++)
            enrol_systems(game, phase, kind);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        enrol_triggers(game, kind);
}

static inline void run_system(struct game *game, const struct system *system, entity actor)
{
    if (!game->profiler) {
        system->run(game, actor);
        return;
    }
    profile_enter(game, system->word.name);
    system->run(game, actor);
    profile_leave(game);
}

/* With separate streams, a repo's markers or a player's graves cannot shift the loot. */
void dispatch_building(struct game *game)
{
    const struct world *world = &game->stage.world;
    int_list systems = stage_systems(&game->stage, PHASE_FLOOR);

    game->is_building = true;
    for (int i = 0; i < systems.count; i++) {
        const struct system *system = rulebook_entry(game, PHASE_FLOOR, systems.items[i]);

        game->building =
            rng_stream(world->setup.seed, system->word.name, plan_here(&game->stage).stream);
        run_system(game, system, world->run.player);
    }
    game->is_building = false;
}

static enum actor_kind actor_kind(const struct world *world, entity actor)
{
    if (actor == world->run.player)
        return ACTOR_PLAYER;
    return world_has(world, actor, COMPONENT_CREATURE) ? ACTOR_MONSTER : ACTOR_THING;
}

/* A monster keeps its first intent. */
void dispatch_intents(struct game *game)
{
    const struct world *world = &game->stage.world;
    entity actor = game->action.actor;
    enum actor_kind kind = actor_kind(world, actor);

    for (const struct system **next = game->dispatch.systems[PHASE_INTENTS][kind];
         *next && world_exists(world, actor); next++) {
        run_system(game, *next, actor);
        if (action_is_chosen(game) && kind == ACTOR_MONSTER)
            break;
    }
}

/* One system alone carries a command out. */
void dispatch_effects(struct game *game)
{
    const struct world *world = &game->stage.world;
    const struct action *action = &game->action;

    for (const struct system **next =
             game->dispatch.systems[PHASE_EFFECTS][actor_kind(world, action->actor)];
         *next; next++) {
        if (!((*next)->commands & BIT(action->command.kind)))
            continue;
        if (!world_exists(world, action->actor))
            break;
        run_system(game, *next, action->actor);
        if (action->done)
            break;
    }
}

void dispatch_cleanup(struct game *game)
{
    const struct world *world = &game->stage.world;
    entity actor = game->action.actor;

    for (const struct system **next =
             game->dispatch.systems[PHASE_CLEANUP][actor_kind(world, actor)];
         *next && world_exists(world, actor); next++)
        run_system(game, *next, actor);
}

static inline struct mention mention(const struct stage *stage, entity e)
{
    const struct world *world = &stage->world;
    bool is_creature = world_has(world, e, COMPONENT_CREATURE);

    if (!world_has(world, e, COMPONENT_IDENTITY))
        return (struct mention){0};
    return (struct mention){
        .def = world->identity[slot(e)].def,
        .side = is_creature ? world->creature[slot(e)].side : SIDE_HOSTILE,
        .marker = is_creature ? world->identity[slot(e)].marker : 0,
        .seen = stage_shows(stage, e),
    };
}

void game_emit(struct game *game, struct event event)
{
    struct stage *stage = &game->stage;

    stage_cast_sight(stage);
    event.source_was = mention(stage, event.source);
    event.target_was = mention(stage, event.target);
    /* One who vanishes is gone by now, but was seen to go. */
    if (event.kind == EVENT_TELEPORTED && stage_is_lit(stage, event.from))
        event.source_was.seen |= !stats_has(stage, event.source, TRAIT_INVISIBLE);
    event.seen = event.source_was.seen || event.target_was.seen;

    /* The corner is never open, so a zeroed `at` can only mean that none was given. */
    if (event.at.x > 0)
        event.seen |= stage_is_lit(stage, event.at) && event.kind != EVENT_MOVED;
    else if (event.source_was.def || event.target_was.def)
        event.at = world_where(&stage->world, event.target_was.def ? event.target : event.source);
    event.seen &= !game->is_building;

    if (stage->event_count == stage->event_capacity) {
        stage->event_capacity = max_int(64, 2 * stage->event_capacity);
        stage->events = memory_resize(stage->events, stage->event_capacity, sizeof event);
    }
    stage->events[stage->event_count++] = event;
}

void dispatch_waiting(struct game *game)
{
    while (game->delivered < game->stage.event_count) {
        /* A copy, since triggers that emit may move the queue. */
        struct event event = game->stage.events[game->delivered++];

        for (const struct trigger **next = game->dispatch.triggers[event.kind]; *next; next++) {
            profile_enter(game, (*next)->word.name);
            (*next)->hear(game, &event);
            profile_leave(game);
        }
    }
}
