/* Three ways to fight: by collision, by flat damage, and by the d20. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

void system_bump(struct game *game, entity actor)
{
    struct command *command = &game->action.command;
    entity occupant = world_creature_at(world_of(game), command->at);

    if (command->kind == COMMAND_MOVE && occupant && are_foes(game, actor, occupant) &&
        point_distance(cell_of(game, actor), command->at) == 1)
        command->kind = COMMAND_ATTACK;
}

/* Leaves the command to `walk`, which finds the cell empty. */
void system_collide(struct game *game, entity actor)
{
    struct point to = game->action.command.at;
    entity occupant = world_creature_at(world_of(game), to);

    if (!occupant || point_distance(cell_of(game, actor), to) != 1 ||
        stats_has(&game->stage, actor, TRAIT_ROOTED))
        return;
    harm(game,
         (struct blow){EVENT_HIT, actor, occupant, .amount = creature_of(game, occupant)->hp});
    if (world_is_alive(world_of(game), occupant))
        action_done(game);
}

/* Settles the command, and returns who is attacked; 0 if it was refused. */
static entity take_aim(struct game *game, entity actor)
{
    struct point at = game->action.command.at;
    entity target = world_creature_at(world_of(game), at);

    if (!target || !is_in_reach(game, actor, target)) {
        action_refuse(game, REFUSAL_NO_TARGET);
        return 0;
    }
    if (point_distance(cell_of(game, actor), at) > 1)
        game_emit(game, (struct event){EVENT_SHOT, actor, target, .from = cell_of(game, actor),
                                       .at = at});
    action_done(game);
    return target;
}

static void hit_flat(struct game *game, entity attacker, entity target)
{
    struct strike strike = stats_strike(&game->stage, attacker);

    harm(game, (struct blow){EVENT_HIT, attacker, target, .amount = dice_mean(strike.damage),
                             .element = strike.element});
}

void system_flat_combat(struct game *game, entity actor)
{
    entity target = take_aim(game, actor);

    if (target)
        hit_flat(game, actor, target);
}

void trigger_sweep(struct game *game, const struct event *event)
{
    if (event->source != player_of(game) || game->action.leaves_floor)
        return;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        entity target = world_creature_at(world_of(game), point_add(event->at, DIRECTIONS[i]));

        if (target && are_foes(game, event->source, target))
            hit_flat(game, event->source, target);
    }
}

/* A natural 1 always misses and a natural 20 always crits. A sleeper is always critted. */
static enum event_kind roll_to_hit(struct game *game, entity attacker, entity target)
{
    const struct stage *stage = &game->stage;

    bool is_foe = creature_of(game, attacker)->side != SIDE_PLAYER;
    enum event_kind best = stage->rules->is_fair && is_foe ? EVENT_HIT : EVENT_CRITICAL;
    if (stats_has(stage, target, TRAIT_DOZING) || game->action.is_lunge)
        return best;
    if (stats_is_exposed(stage, target))
        return stats_has(stage, target, TRAIT_HELPLESS) ? EVENT_HIT : best;

    if (stats_is_ambushed(stage, attacker, target))
        return EVENT_CRITICAL;

    int roll = rng_die(game_rng(game), DIE_OF_FATE);
    if (roll == 1)
        return EVENT_MISSED;
    if (roll == DIE_OF_FATE)
        return best;
    return roll + stats_of(stage, attacker).attack >=
                   BASE_ARMOR_CLASS + stats_of(stage, target).armor
               ? EVENT_HIT
               : EVENT_MISSED;
}

static void hit_by_dice(struct game *game, entity actor, entity target)
{
    enum event_kind result = roll_to_hit(game, actor, target);

    if (result == EVENT_MISSED) {
        game_emit(game, (struct event){EVENT_MISSED, actor, .target = target});
        return;
    }

    struct strike strike = stats_strike(&game->stage, actor);
    int roll = dice_roll(game_rng(game), strike.damage) *
               (result == EVENT_CRITICAL ? game->stage.rules->critical : 1);
    int amount =
        dice_max(strike.damage) > 0 ? stats_wound(roll, stats_of(&game->stage, target).defense) : 0;
    harm(game, (struct blow){result, actor, target, .amount = amount, .element = strike.element});
}

void system_d20_combat(struct game *game, entity actor)
{
    entity target = take_aim(game, actor);

    if (!target)
        return;
    hit_by_dice(game, actor, target);
    for (int i = 0; i < DIRECTION_COUNT && stats_has(&game->stage, actor, TRAIT_SWEEP); i++) {
        entity other =
            world_creature_at(world_of(game), point_add(cell_of(game, actor), DIRECTIONS[i]));

        if (other && other != target && are_foes(game, actor, other))
            hit_by_dice(game, actor, other);
    }
}

/* A step that ends next to a foe straight ahead, with the right weapon, is a blow. */
void system_thrust(struct game *game, entity actor)
{
    struct point from = cell_of(game, actor), next = game->action.command.at;
    uint32_t traits = stats_traits(&game->stage, actor);

    if (!(traits & (BIT(TRAIT_REACH) | BIT(TRAIT_LUNGE))) ||
        !stage_has(&game->stage, MECHANIC_DICE) || point_distance(from, next) != 1 ||
        !world_is_free(world_of(game), next))
        return;

    entity foe = world_creature_at(world_of(game), point_add(next, point_sub(next, from)));
    bool lunges = !(traits & BIT(TRAIT_REACH));
    if (!foe || !are_foes(game, actor, foe) || !stage_shows(&game->stage, foe) ||
        is_under_threat(game, from) ||
        (lunges && (traits & BIT(TRAIT_ROOTED) || !cell_is_free(game, next))))
        return;
    if (lunges)
        move_to(game, actor, next, EVENT_MOVED);
    game->action.is_lunge = lunges;
    hit_by_dice(game, actor, foe);
    action_done(game);
}

/* Only a step of its own, in its own turn. */
void trigger_pounce(struct game *game, const struct event *event)
{
    entity monster = event->source, player = player_of(game);

    if (monster == game->action.actor && game->action.command.kind == COMMAND_MOVE &&
        world_is_alive(world_of(game), monster) && world_is_alive(world_of(game), player) &&
        are_foes(game, monster, player) && mind_of(game, monster)->alertness == ALERTNESS_HUNTING &&
        is_in_reach(game, monster, player)) {
        game->action.command = (struct command){COMMAND_ATTACK, .at = cell_of(game, player)};
        hit_flat(game, monster, take_aim(game, monster));
    }
}
