/* Choosing a deity, and praying. What each likes, hates and grants is in its scripts. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"
#include "world/inventory.h"
#include "world/offers.h"

void system_worship(struct game *game, entity actor)
{
    def_id deities[OFFERS_MAX];
    int count = offer_deities(&game->stage, deities);
    int choice = game->action.command.choice;

    if (choice < 0 || choice >= count)
        action_refuse(game, REFUSAL_NOTHING_HERE);
    else if (convert(game, actor, deities[choice]))
        action_done(game);
    else
        action_refuse(game, REFUSAL_NO_EFFECT);
}

void system_pray(struct game *game, entity actor)
{
    struct world *world = world_of(game);
    entity deity = inventory_first(&game->stage, actor, DEF_DEITY);

    if (!deity || inventory_ready_in(&game->stage, deity) > 0) {
        action_refuse(game, deity ? REFUSAL_NOT_READY : REFUSAL_NO_DEITY);
        return;
    }
    world->skill[slot(deity)].ready_at =
        world->run.time + game->stage.rules->prayer_turns * TICKS_PER_TURN;
    game_emit(game, (struct event){EVENT_PRAYED, actor, .what = def_of(game, deity)->id});
    action_done(game);
}
