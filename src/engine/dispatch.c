#include "dispatch.h"
#include "world/stats.h"

void dispatch_prepare(struct game *game)
{
    struct stage *stage = &game->stage;

    stage->rules = &content_def(stage->content, stage->world.setup.rules)->ruleset;
    stage->commands = stage->mechanics = 0;

    for (int phase = STAGE_INTENTS; phase <= STAGE_CLEANUP; phase++) {
        int_list systems = stage->rules->systems[phase];

        for (int i = 0; i < systems.count; i++) {
            const struct system *system = rulebook_entry(game, phase, systems.items[i]);

            stage->commands |= system->commands;
            stage->mechanics |= system->mechanics;
        }
    }

    int_list triggers = stage->rules->systems[STAGE_TRIGGERS];
    for (int i = 0; i < triggers.count; i++) {
        const struct trigger *trigger = rulebook_entry(game, STAGE_TRIGGERS, triggers.items[i]);

        stage->mechanics |= trigger->mechanics;
    }
}

static void run_system(struct game *game, const struct system *system, entity actor)
{
    profile_enter(game, system->word.name);
    system->run(game, actor);
    profile_leave(game);
}

/* With separate streams, a repo's markers or a player's graves cannot shift the loot. */
void dispatch_building(struct game *game)
{
    const struct world *world = &game->stage.world;
    int_list systems = game->stage.rules->systems[STAGE_FLOOR];

    game->is_building = true;
    for (int i = 0; i < systems.count; i++) {
        const struct system *system = rulebook_entry(game, STAGE_FLOOR, systems.items[i]);

        game->building = rng_stream(world->setup.seed, system->word.name, world->run.floor);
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

static bool is_wanted(const struct action *action, enum lexicon_kind phase,
                      const struct system *system)
{
    return phase != STAGE_EFFECTS || system->commands & BIT(action->command.kind);
}

/* A monster keeps its first intent, and one system alone carries a command out. */
static bool is_settled(const struct game *game, enum lexicon_kind phase, enum actor_kind kind)
{
    if (phase == STAGE_INTENTS)
        return kind == ACTOR_MONSTER && action_is_chosen(game);
    return phase == STAGE_EFFECTS && game->action.done;
}

void dispatch_phase(struct game *game, enum lexicon_kind phase)
{
    const struct world *world = &game->stage.world;
    const struct action *action = &game->action;
    int_list systems = game->stage.rules->systems[phase];
    struct lexicon lexicon = game->rulebook->vocabulary.lexicons[phase];
    enum actor_kind kind = actor_kind(world, action->actor);

    for (int i = 0; i < systems.count; i++) {
        const struct system *system =
            (const struct system *)lexicon_word(&lexicon, systems.items[i]);

        if (!(system->actors & BIT(kind)) || !is_wanted(action, phase, system))
            continue;
        if (!world_holds(world, action->actor))
            break;
        run_system(game, system, action->actor);
        if (is_settled(game, phase, kind))
            break;
    }
}

static struct mention mention(const struct stage *stage, entity e)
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

void dispatch_events(struct game *game)
{
    int_list triggers = game->stage.rules->systems[STAGE_TRIGGERS];

    while (game->delivered < game->stage.event_count) {
        /* A copy, since triggers that emit may move the queue. */
        struct event event = game->stage.events[game->delivered++];

        for (int i = 0; i < triggers.count; i++) {
            const struct trigger *trigger = rulebook_entry(game, STAGE_TRIGGERS, triggers.items[i]);

            if (!(trigger->events & EVENT_BIT(event.kind)))
                continue;
            profile_enter(game, trigger->word.name);
            trigger->hear(game, &event);
            profile_leave(game);
        }
    }
}
