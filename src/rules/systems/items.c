/* Picking things up, putting them down and putting them on. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"
#include "world/inventory.h"

/* The first item on the player's cell that is wanted, and that there is room for. */
static entity item_underfoot(struct game *game, bool even_discarded, bool *any)
{
    const struct world *world = world_of(game);

    EACH_AT (e, world, cell_of(game, player_of(game))) {
        if (!world_has(world, e, COMPONENT_ITEM))
            continue;
        *any = true;
        if ((even_discarded || world->identity[slot(e)].parent != player_of(game)) &&
            pack_has_room(game, e))
            return e;
    }
    return 0;
}

void system_pick_up(struct game *game, entity actor)
{
    bool any = false;
    entity item = item_underfoot(game, true, &any);

    (void)actor;
    if (!item) {
        action_refuse(game, any ? REFUSAL_PACK_FULL : REFUSAL_NOTHING_HERE);
        return;
    }
    pack_pick_up(game, item);
    action_done(game);
}

void trigger_gather(struct game *game, const struct event *event)
{
    bool any = false;

    if (event->source != player_of(game))
        return;
    for (entity item = item_underfoot(game, false, &any); item;
         item = item_underfoot(game, false, &any))
        pack_pick_up(game, item);
}

/* What has to be worn or aimed is left where it lies. */
void trigger_consume(struct game *game, const struct event *event)
{
    struct world *world = world_of(game);
    entity player = player_of(game);

    if (event->source != player)
        return;
    EACH_AT (e, world, event->at) {
        const struct def *def = def_of(game, e);

        if (def->kind != DEF_ITEM)
            continue;
        if (def->item.kind == ITEM_GOLD) {
            pack_pick_up(game, e);
        } else if (!item_kind_is_equipment(def->item.kind) && def->power.aim == AIM_SELF) {
            unleash(game, player, e, event->at);
            world_remove(world, e);
        } else if (!stage_allows(&game->stage, COMMAND_PICK_UP)) {
            world->identity[slot(e)].parent = player; /* as if dropped, so not sought again */
        }
    }
}

void system_drop(struct game *game, entity actor)
{
    entity item = game->action.command.thing;

    if (!pack_holds(game, actor, item))
        return;
    item_of(game, item)->equipped = false;
    world_put(world_of(game), item, cell_of(game, actor));
    world_of(game)->identity[slot(item)].parent = actor;
    game_emit(game,
              (struct event){EVENT_DROPPED, actor, .what = def_of(game, item)->id, .item = item});
    action_done(game);
}

void system_equip(struct game *game, entity actor)
{
    entity item = game->action.command.thing;

    if (!pack_holds(game, actor, item) || !item_kind_is_equipment(def_of(game, item)->item.kind))
        return;

    entity worn = inventory_worn(&game->stage, actor, def_of(game, item)->item.kind);
    if (worn)
        item_of(game, worn)->equipped = false;
    item_of(game, item)->equipped = worn != item;
    game_emit(game, (struct event){worn == item ? EVENT_UNEQUIPPED : EVENT_EQUIPPED, actor,
                                   .what = def_of(game, item)->id, .item = item});
    action_done(game);
}
