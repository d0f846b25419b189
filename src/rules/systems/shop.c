/* Dealing with a shopkeeper, honestly or not. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"
#include "world/offers.h"

static void acquire(struct game *game, entity actor, entity shopkeeper, entity ware)
{
    bool is_theft = game->action.command.kind == COMMAND_STEAL;
    int price = is_theft ? 0 : offer_price(&game->stage, ware);

    if (price > creature_of(game, actor)->gold) {
        action_refuse(game, REFUSAL_NO_GOLD);
        return;
    }
    if (!pack_has_room(game, ware)) {
        action_refuse(game, REFUSAL_PACK_FULL);
        return;
    }

    entity item = pack_take_one(game, ware);
    if (!item)
        return;
    purse_add(game, actor, -price);
    game_emit(game, (struct event){is_theft ? EVENT_STOLE : EVENT_BOUGHT, actor, shopkeeper,
                                   def_of(game, item)->id, .amount = price, .item = item});
    pack_add(game, item);
    action_done(game);
}

static void sell(struct game *game, entity actor, entity shopkeeper, entity owned)
{
    int price = offer_resale(&game->stage, owned);
    entity item = pack_take_one(game, owned);

    if (!item)
        return;
    world_give(world_of(game), item, shopkeeper);
    purse_add(game, actor, price);
    game_emit(game, (struct event){EVENT_SOLD, actor, shopkeeper, def_of(game, item)->id,
                                   .amount = price, .item = item});
    action_done(game);
}

/* Trading takes no time, so that nobody is bitten for browsing. Theft does. */
void system_shop(struct game *game, entity actor)
{
    struct command command = game->action.command;
    entity shopkeeper = shopkeeper_beside_player(&game->stage);

    game->action.is_free = command.kind != COMMAND_STEAL;
    if (!shopkeeper)
        action_refuse(game, REFUSAL_NO_TARGET);
    else if (command.kind == COMMAND_SELL && pack_holds(game, actor, command.thing))
        sell(game, actor, shopkeeper, command.thing);
    else if (command.kind != COMMAND_SELL && pack_holds(game, shopkeeper, command.thing))
        acquire(game, actor, shopkeeper, command.thing);
}
