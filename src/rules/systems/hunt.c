/* What a monster decides: to sleep, to notice, to flee, to attack, to give chase or to wander. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

enum {
    WAKE_CHANCE = 20,
    WAKE_CHANCE_STEALTHY = 4,
    HEARING = 4,
    QUIET = BIT(TRAIT_STEALTHY) | BIT(TRAIT_INVISIBLE),
    ERRATIC_CHANCE = 50,
    BACK_OFF_CHANCE = 50,
    KEEP_HEADING_CHANCE = 80,
};

static bool is_hostile(struct game *game, entity actor)
{
    return creature_of(game, actor)->side == SIDE_HOSTILE;
}

static void alert(struct game *game, entity actor, entity foe)
{
    struct mind *mind = mind_of(game, actor);

    if (mind->alertness == ALERTNESS_ASLEEP || mind->alertness == ALERTNESS_WANDERING)
        game_emit(game, (struct event){EVENT_WOKE, actor, foe, .at = cell_of(game, actor)});
    mind->alertness = ALERTNESS_HUNTING;
    mind->goal = cell_of(game, foe);
}

/* The others of its encounter take a turn to stir, which is the reward for striking first. */
void system_rally(struct game *game, entity actor)
{
    struct mind *mind = mind_of(game, actor);

    if (!mind->group || mind->alertness >= ALERTNESS_HUNTING)
        return;
    EACH_ENTITY (e, world_of(game), COMPONENT_MIND) {
        if (mind_of(game, e)->group == mind->group &&
            mind_of(game, e)->alertness == ALERTNESS_HUNTING &&
            !point_equal(mind_of(game, e)->goal, NOWHERE) &&
            !stats_has(&game->stage, e, TRAIT_HELPLESS) &&
            !(stats_has(&game->stage, actor, TRAIT_LURKING) &&
              stage_is_in_cover(&game->stage, actor))) {
            game_emit(game, (struct event){EVENT_WOKE, actor, player_of(game),
                                           .at = cell_of(game, actor)});
            mind->alertness = ALERTNESS_HUNTING;
            mind->goal = mind_of(game, e)->goal;
            choose(game, COMMAND_WAIT, NOWHERE);
            return;
        }
    }
}

/* Waking takes its turn. */
void system_watch(struct game *game, entity actor)
{
    if (mind_of(game, actor)->alertness != ALERTNESS_ASLEEP)
        return;
    choose(game, COMMAND_WAIT, NOWHERE);
    if (foe_in_sight(game, actor))
        alert(game, actor, player_of(game));
}

/*
 * Fear stops a turret or a caster as it does a brute. Only a boss strikes back at close quarters.
 */
void system_cower(struct game *game, entity actor)
{
    entity foe = stats_has(&game->stage, actor, TRAIT_AFRAID) ? foe_in_sight(game, actor) : 0;

    if (!foe || (def_has(def_of(game, actor), TRAIT_BOSS) &&
                 point_distance(cell_of(game, actor), cell_of(game, foe)) <= 1))
        return;
    mind_of(game, actor)->casting = 0;
    mind_of(game, actor)->alertness = ALERTNESS_FLEEING;
    choose_step(game, step_away(game, actor, cell_of(game, foe)));
}

/* Sleepers are woken by the player alone, and waking takes their turn. */
void system_sleep(struct game *game, entity actor)
{
    entity player = player_of(game);

    if (mind_of(game, actor)->alertness != ALERTNESS_ASLEEP)
        return;
    choose(game, COMMAND_WAIT, NOWHERE);
    if (!stage_is_lit(&game->stage, cell_of(game, actor)) ||
        point_distance(cell_of(game, actor), cell_of(game, player)) > game->stage.rules->sight)
        return;

    uint32_t intruder = stats_traits(&game->stage, player);
    int chance = intruder & QUIET ? WAKE_CHANCE_STEALTHY : WAKE_CHANCE;
    if (stats_has(&game->stage, actor, TRAIT_VIGILANT) || rng_chance(game_rng(game), chance))
        alert(game, actor, player);
}

void system_helpless(struct game *game, entity actor)
{
    if (!stats_has(&game->stage, actor, TRAIT_HELPLESS))
        return;
    mind_of(game, actor)->casting = 0;
    choose(game, COMMAND_WAIT, NOWHERE);
}

/* Chooses nothing: it keeps up what the later intents go by. */
void system_notice(struct game *game, entity actor)
{
    entity foe = is_hostile(game, actor) ? foe_in_sight(game, actor) : 0;

    if (!foe && is_hostile(game, actor) && stats_has(&game->stage, actor, TRAIT_TELEPATHIC))
        foe = player_of(game);
    if (foe)
        alert(game, actor, foe);
}

/* Ducking round a corner is not enough to lose a hunter, unless one is quiet. */
void system_listen(struct game *game, entity actor)
{
    struct mind *mind = mind_of(game, actor);
    struct point player = cell_of(game, player_of(game));

    if (mind->alertness != ALERTNESS_HUNTING ||
        point_distance(cell_of(game, actor), player) > HEARING)
        return;
    if (!(stats_traits(&game->stage, player_of(game)) & QUIET) &&
        !stage_is_in_cover(&game->stage, player_of(game)) && !foe_in_sight(game, actor))
        mind->goal = player;
}

void system_forget(struct game *game, entity actor)
{
    struct mind *mind = mind_of(game, actor);

    if (mind->alertness != ALERTNESS_HUNTING || foe_in_sight(game, actor))
        return;
    if (!(stats_traits(&game->stage, actor) & (BIT(TRAIT_SMART) | BIT(TRAIT_TELEPATHIC)))) {
        mind->alertness = ALERTNESS_WANDERING;
        mind->goal = NOWHERE;
    }
}

void system_erratic(struct game *game, entity actor)
{
    bool is_player = actor == player_of(game);
    enum command_kind kind = game->action.command.kind;

    if (is_player && kind != COMMAND_MOVE && kind != COMMAND_ATTACK)
        return;
    if (stats_has(&game->stage, actor, TRAIT_ERRATIC) && rng_chance(game_rng(game), ERRATIC_CHANCE))
        choose_step(game, step_random(game, actor, !is_player));
}

/* The cornered fight on. */
void system_flee(struct game *game, entity actor)
{
    uint32_t traits = stats_traits(&game->stage, actor);
    bool is_afraid =
        traits & BIT(TRAIT_AFRAID) || (traits & BIT(TRAIT_COWARDLY) && is_wounded(game, actor));
    entity foe = is_afraid || traits & BIT(TRAIT_SKIRMISHER) ? foe_in_sight(game, actor) : 0;

    if (!foe)
        return;
    if (!is_afraid && (point_distance(cell_of(game, actor), cell_of(game, foe)) > 2 ||
                       !rng_chance(game_rng(game), BACK_OFF_CHANCE)))
        return;

    struct point step = step_away(game, actor, cell_of(game, foe));
    if (step.x < 0)
        return;
    if (is_afraid)
        mind_of(game, actor)->alertness = ALERTNESS_FLEEING;
    choose_step(game, step);
}

void system_engage(struct game *game, entity actor)
{
    entity foe =
        mind_of(game, actor)->alertness == ALERTNESS_HUNTING ? foe_in_sight(game, actor) : 0;

    if (foe && is_in_reach(game, actor, foe))
        choose(game, COMMAND_ATTACK, cell_of(game, foe));
}

void system_pursue(struct game *game, entity actor)
{
    struct mind *mind = mind_of(game, actor);
    struct point step = NOWHERE;

    if (mind->alertness == ALERTNESS_WANDERING)
        return;

    uint32_t traits = stats_traits(&game->stage, actor);
    bool is_chasing = mind->alertness == ALERTNESS_HUNTING && mind->goal.x >= 0 &&
                      !point_equal(mind->goal, cell_of(game, actor));
    if (is_chasing)
        step = traits & BIT(TRAIT_SMART) ? step_shortest(game, actor, mind->goal)
                                         : step_straight(game, actor, mind->goal);
    if (step.x >= 0 || traits & BIT(TRAIT_TELEPATHIC) || foe_in_sight(game, actor)) {
        choose_step(game, step);
        return;
    }
    mind->alertness = ALERTNESS_WANDERING;
    mind->goal = NOWHERE;
}

/*
 * A step straight at the goal would leave the dull pacing along a chasm's edge, or stuck in a
 * corner.
 */
void system_detour(struct game *game, entity actor)
{
    struct mind *mind = mind_of(game, actor);
    struct point here = cell_of(game, actor);

    if (mind->alertness != ALERTNESS_HUNTING || mind->goal.x < 0 ||
        stats_has(&game->stage, actor, TRAIT_SMART))
        return;

    terrain_set barriers =
        stage_blocking(&game->stage, BLOCK_WALKING) |
        (travel_of(game, actor) == TRAVEL_FLY ? 0
                                              : game->stage.content->terrain.natures[NATURE_PIT]);
    if (map_is_clear_between(&world_of(game)->map, barriers, here, mind->goal))
        return;

    struct point step = step_shortest(game, actor, mind->goal);
    if (step.x >= 0)
        choose_step(game, step);
}

/* A boss that was lured or sent away goes back, so that nobody has to comb the floor for it. */
static void return_to_post(struct game *game, entity boss)
{
    struct point stairs = map_find(&world_of(game)->map, TERRAIN_STAIRS_DOWN);

    if (stairs.x >= 0 && point_distance(cell_of(game, boss), stairs) > 1)
        choose_step(game, step_shortest(game, boss, stairs));
}

/* It mostly keeps its heading, so that it gets somewhere. */
void system_wander(struct game *game, entity actor)
{
    struct mind *mind = mind_of(game, actor);
    struct point step = mind->goal;

    if (!is_hostile(game, actor) || mind->group)
        return;
    if (def_has(def_of(game, actor), TRAIT_BOSS)) {
        return_to_post(game, actor);
        return;
    }
    if (!step_is_open(game, actor, step) || !rng_chance(game_rng(game), KEEP_HEADING_CHANCE))
        step = step_random(game, actor, false);
    choose_step(game, step);

    struct point beyond = point_add(step, point_sub(step, cell_of(game, actor)));
    mind->goal = step.x >= 0 && map_is_open(&world_of(game)->map, beyond) ? beyond : NOWHERE;
}

/* Whoever is attacked, or robbed, knows where from. */
void trigger_provoke(struct game *game, const struct event *event)
{
    const struct world *world = world_of(game);
    entity victim = event->target;

    if (!world_is_alive(world, victim) || !world_has(world, victim, COMPONENT_MIND))
        return;
    if (event->source == player_of(game) && creature_of(game, victim)->side == SIDE_PEACEFUL) {
        creature_of(game, victim)->side = SIDE_HOSTILE;
        game_emit(game, (struct event){EVENT_ANGERED, victim, .target = event->source});
    }
    if (!is_hostile(game, victim))
        return;
    if (world_is_alive(world, event->source) && are_foes(game, victim, event->source))
        alert(game, victim, event->source);
    else if (mind_of(game, victim)->alertness == ALERTNESS_ASLEEP)
        mind_of(game, victim)->alertness = ALERTNESS_WANDERING;
}
