/* Dying, and what the survivors get for it. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

/* The thing that did the damage if it acts by itself, as poison or fire does; else its user. */
static def_id killer_of(const struct game *game, const struct event *event)
{
    enum def_kind kind = content_def(game->stage.content, event->what)->kind;
    bool by_another = event->source_was.def && event->source != event->target;

    if (!event->what)
        return event->source_was.def;
    return by_another && (kind == DEF_SPELL || kind == DEF_MONSTER) ? event->source_was.def
                                                                    : event->what;
}

static void drop_all(struct game *game, entity victim)
{
    struct world *world = world_of(game);
    struct point at = cell_of(game, victim);
    /* What lay on a hazard, or in a current, could not be had without harm. */
    bool rolls = stage_ground_is(&game->stage, at, NATURE_HAZARD) ||
                 stage_ground(&game->stage, at)->terrain.flows;

    for (entity e = world_first_held(world, victim), next = 0; e; e = next) {
        struct point to = rolls ? cell_near(game, at, 0, cell_is_bare) : at;

        next = world_next_beside(world, e);
        if (world_has(world, e, COMPONENT_ITEM) && to.x >= 0)
            world_put(world, e, to);
    }
}

void trigger_death(struct game *game, const struct event *event)
{
    struct world *world = world_of(game);
    entity victim = event->target;

    if (!world_exists(world, victim) || creature_of(game, victim)->hp > 0 ||
        world->run.outcome != OUTCOME_PLAYING)
        return;
    game_emit(game, (struct event){EVENT_DIED, event->source, victim, event->what,
                                   .amount = creature_of(game, victim)->worth});
    if (victim == world->run.player) {
        world->run.outcome = OUTCOME_DEAD;
        world->run.killer = killer_of(game, event);
        return;
    }
    if (victim == world->run.companion)
        world->run.companion = 0;
    drop_all(game, victim);
    world_remove(world, victim);
}

void trigger_spoils(struct game *game, const struct event *event)
{
    struct run *run = &world_of(game)->run;
    int gold = creature_of(game, event->target)->gold;

    if (!event_is_players_kill(event))
        return;
    run->kills = min_int(TALLY_MAX, run->kills + 1);
    run->xp = min_int(TALLY_MAX, run->xp + event->amount);
    if (gold > 0) {
        purse_add(game, run->player, gold);
        game_emit(game, (struct event){EVENT_GOLD, event->target, run->player, .amount = gold});
    }
}

void trigger_last_alive(struct game *game, const struct event *event)
{
    struct world *world = world_of(game);

    (void)event;
    if (world->setup.solo || world->setup.nummon == 0 || world->run.outcome != OUTCOME_PLAYING ||
        !world_is_alive(world, world->run.player) || count_hostiles(game) > 0)
        return;
    world->run.outcome = OUTCOME_WON;
    game_emit(game, (struct event){EVENT_WON, .source = world->run.player});
}

/* Nothing may end a review, so its player falls only as far as the floor's start. */
void trigger_respawn(struct game *game, const struct event *event)
{
    struct world *world = world_of(game);
    struct creature *body = creature_of(game, player_of(game));

    if (event->target != player_of(game) || body->hp > 0)
        return;
    body->hp = body->max_hp;
    world->run.deaths = min_int(TALLY_MAX, world->run.deaths + 1);
    game_emit(game, (struct event){EVENT_RESPAWNED, .target = event->target,
                                   .amount = game->stage.rules->review.death_cost});
    status_cure(game, event->target, 0);
    if (world->map.start.x >= 0 && !point_equal(cell_of(game, event->target), world->map.start))
        move_near(game, event->target, world->map.start);
    EACH_ENTITY (e, world, COMPONENT_MIND)
        if (creature_of(game, e)->side == SIDE_HOSTILE)
            mind_of(game, e)->alertness = ALERTNESS_ASLEEP;
}
