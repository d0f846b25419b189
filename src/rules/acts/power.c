/* Whether an item, spell or verb can be used, and letting its power loose. */
#include "engine/script.h"
#include "rules/acts/acts.h"
#include "world/aim.h"
#include "world/inventory.h"

static enum refusal check_skill(struct game *game, entity actor, entity skill)
{
    const struct def *def = def_of(game, skill);

    if (inventory_ready_in(&game->stage, skill) > 0)
        return REFUSAL_NOT_READY;
    if (def->power.casts > 0 && actor != player_of(game) &&
        world_of(game)->identity[slot(skill)].fired >= def->power.casts)
        return REFUSAL_NO_CHARGES;
    if (def->kind == DEF_SPELL && stats_has(&game->stage, actor, TRAIT_SILENCED))
        return REFUSAL_SILENCED;
    return actor == player_of(game) && creature_of(game, actor)->mana < def->power.cost
               ? REFUSAL_NO_MANA
               : REFUSAL_NONE;
}

enum refusal check_use(struct game *game, entity actor, entity thing)
{
    const struct world *world = world_of(game);

    if (!world_exists(world, thing) || world->place[slot(thing)].holder != actor ||
        def_of(game, thing)->power.effects.count == 0)
        return REFUSAL_IMPOSSIBLE;
    if (!world_has(world, thing, COMPONENT_ITEM))
        return check_skill(game, actor, thing);
    if (item_kind_is_equipment(def_of(game, thing)->item.kind))
        return item_of(game, thing)->equipped ? REFUSAL_NONE : REFUSAL_NOT_EQUIPPED;
    return item_of(game, thing)->count > 0 ? REFUSAL_NONE : REFUSAL_NO_CHARGES;
}

bool unleash(struct game *game, entity actor, entity thing, struct point at)
{
    const struct def *def = def_of(game, thing);
    bool is_thrown =
        game->action.command.kind == COMMAND_THROW && game->action.command.thing == thing;
    struct power power = is_thrown ? aim_thrown(&def->power) : def->power;
    struct point from = cell_of(game, actor);
    struct area area;

    aim_area(&game->stage, &power, from, at, &area);
    game_emit(game, (struct event){def->kind == DEF_SPELL ? EVENT_CAST
                                   : is_thrown            ? EVENT_THREW
                                                          : EVENT_USED,
                                   actor, .what = def->id});
    if (power.aim == AIM_BOLT || power.aim == AIM_BEAM)
        game_emit(game, (struct event){EVENT_SHOT, actor, .what = def->id, .from = from,
                                       .at = area.impact});
    if (power.radius > 0 && power.aim != AIM_BEAM)
        game_emit(game, (struct event){EVENT_BURST, actor, .what = def->id, .at = area.impact,
                                       .amount = power.radius});
    return script_apply(game, power.effects, &(struct cause){thing, actor, .at = area.impact},
                        &area);
}
