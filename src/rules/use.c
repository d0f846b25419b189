/* Using an item, spell or verb. It is paid for only once it has done something. */
#include "acts.h"
#include "content/purpose.h"
#include "engine/script.h"
#include "systems.h"
#include "world/aim.h"
#include "world/goods.h"

enum { CAST_CHANCE = 60 };

static enum refusal check_skill(struct game *game, entity actor, entity skill)
{
    const struct def *def = def_of(game, skill);

    if (goods_ready_in(&game->stage, skill) > 0)
        return REFUSAL_NOT_READY;
    if (def->kind == DEF_SPELL && stats_has(&game->stage, actor, TRAIT_SILENCED))
        return REFUSAL_SILENCED;
    return actor == player_of(game) && creature_of(game, actor)->mana < def->power.cost
               ? REFUSAL_NO_MANA
               : REFUSAL_NONE;
}

static enum refusal check_use(struct game *game, entity actor, entity thing)
{
    const struct world *world = world_of(game);

    if (!world_holds(world, thing) || world->place[slot(thing)].holder != actor ||
        def_of(game, thing)->power.effects.count == 0)
        return REFUSAL_IMPOSSIBLE;
    if (!world_has(world, thing, COMPONENT_ITEM))
        return check_skill(game, actor, thing);
    return item_of(game, thing)->count > 0 ? REFUSAL_NONE : REFUSAL_NO_CHARGES;
}

static void pay(struct game *game, entity actor, entity thing)
{
    struct world *world = world_of(game);
    const struct power *power = &def_of(game, thing)->power;
    struct creature *body = creature_of(game, actor);

    if (world_has(world, thing, COMPONENT_ITEM)) {
        pack_consume(game, thing);
        return;
    }
    body->mana = max_int(0, body->mana - power->cost);
    world->skill[slot(thing)].ready_at = world->run.time + power->cooldown * TICKS_PER_TURN;
}

static bool unleash(struct game *game, entity actor, entity thing, struct point at)
{
    const struct def *def = def_of(game, thing);
    struct point from = cell_of(game, actor);
    struct area area;

    aim_area(&game->stage, &def->power, from, at, &area);
    game_emit(game, (struct event){def->kind == DEF_SPELL ? EVENT_CAST : EVENT_USED, actor,
                                   .what = def->id});
    if (def->power.aim == AIM_BOLT || def->power.aim == AIM_BEAM)
        game_emit(game, (struct event){EVENT_SHOT, actor, .what = def->id, .from = from,
                                       .at = area.impact});
    if (def->power.radius > 0 && def->power.aim != AIM_BEAM)
        game_emit(game, (struct event){EVENT_BURST, actor, .what = def->id, .at = area.impact,
                                       .amount = def->power.radius});
    return script_apply(game, def->power.effects, &(struct cause){thing, actor, .at = area.impact},
                        &area);
}

/* The caster is not up again before the player, however fast it is, so the warning is a fair one.
 */
static void wind_up(struct game *game, entity actor, entity spell, struct point at)
{
    mind_of(game, actor)->casting = spell;
    mind_of(game, actor)->casting_at = at;
    game->action.least_delay = stats_delay(&game->stage, player_of(game));
    game_emit(game,
              (struct event){EVENT_WOUND_UP, actor, .what = def_of(game, spell)->id, .at = at});
}

void system_use(struct game *game, entity actor)
{
    struct command command = game->action.command;
    bool is_monster = actor != player_of(game);
    bool is_release = is_monster && mind_of(game, actor)->casting == command.thing;
    enum refusal refusal = check_use(game, actor, command.thing);

    if (is_monster)
        mind_of(game, actor)->casting = 0;
    if (!refusal && !is_release &&
        !aim_allows(&game->stage, &def_of(game, command.thing)->power, cell_of(game, actor),
                    command.at))
        refusal = REFUSAL_NO_TARGET;
    if (refusal) {
        action_refuse(game, refusal);
        return;
    }

    action_done(game);
    if (is_monster && !is_release && def_of(game, command.thing)->power.windup)
        wind_up(game, actor, command.thing, command.at);
    else if (unleash(game, actor, command.thing, command.at) || is_monster ||
             game->action.budget < 0)
        pay(game, actor, command.thing);
    else
        action_refuse(game, REFUSAL_NO_EFFECT);
}

static bool would_touch(struct game *game, entity actor, const struct power *power, struct point at)
{
    struct point from = cell_of(game, actor);
    struct area area;

    if (!aim_allows(&game->stage, power, from, at))
        return false;
    aim_area(&game->stage, power, from, at, &area);
    return area_contains(&area, at);
}

static struct point wounded_ally(struct game *game, entity actor, const struct power *power)
{
    const struct world *world = world_of(game);

    EACH_ENTITY (e, world, COMPONENT_CREATURE)
        if (world_is_alive(world, e) &&
            creature_of(game, e)->side == creature_of(game, actor)->side && is_wounded(game, e) &&
            would_touch(game, actor, power, cell_of(game, e)))
            return cell_of(game, e);
    return NOWHERE;
}

/* Where a monster would aim a power now, judging by its purpose; NOWHERE if it would not. */
static struct point pick_aim(struct game *game, entity actor, const struct power *power, entity foe)
{
    struct point self = cell_of(game, actor);
    struct point enemy = cell_of(game, foe);

    switch (power_purpose(game->stage.content, power)) {
    case PURPOSE_HEAL:
        return wounded_ally(game, actor, power);
    case PURPOSE_BOOST:
    case PURPOSE_CURE:
    case PURPOSE_IMPROVE:
        return self;
    case PURPOSE_ESCAPE:
        return (power->aim == AIM_SELF) == (point_distance(self, enemy) == 1) ? enemy : NOWHERE;
    default:
        return would_touch(game, actor, power, enemy) ? enemy : NOWHERE;
    }
}

void system_cast(struct game *game, entity actor)
{
    const struct mind *mind = mind_of(game, actor);

    if (mind->casting) {
        game->action.command = (struct command){COMMAND_USE, mind->casting_at, mind->casting, 0};
        return;
    }
    EACH_HELD (spell, world_of(game), actor) {
        if (def_of(game, spell)->kind != DEF_SPELL || check_use(game, actor, spell))
            continue;

        entity foe = foe_in_sight(game, actor);
        struct point at = foe ? pick_aim(game, actor, &def_of(game, spell)->power, foe) : NOWHERE;
        if (at.x >= 0 && rng_chance(game_rng(game), CAST_CHANCE)) {
            game->action.command = (struct command){COMMAND_USE, at, spell, 0};
            return;
        }
    }
}
