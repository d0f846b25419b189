/* Using an item, spell or verb. It is paid for only once it has done something. */
#include "acts.h"
#include "engine/script.h"
#include "systems.h"
#include "world/aim.h"
#include "world/goods.h"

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

enum refusal check_use(struct game *game, entity actor, entity thing)
{
    const struct world *world = world_of(game);

    if (!world_holds(world, thing) || world->place[slot(thing)].holder != actor ||
        def_of(game, thing)->power.effects.count == 0)
        return REFUSAL_IMPOSSIBLE;
    if (!world_has(world, thing, COMPONENT_ITEM))
        return check_skill(game, actor, thing);
    if (goods_is_equipment(def_of(game, thing)->item.kind))
        return item_of(game, thing)->equipped ? REFUSAL_NONE : REFUSAL_NOT_EQUIPPED;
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

bool unleash(struct game *game, entity actor, entity thing, struct point at)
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

/* However fast the caster is, the player is up first, so the warning is a fair one. */
static void wind_up(struct game *game, entity actor, entity spell, struct point at)
{
    mind_of(game, actor)->casting = spell;
    mind_of(game, actor)->casting_at = at;
    game->action.least_delay = delay_behind_player(game);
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
