/* Choosing a deity, and praying. What each likes, hates and grants is in its scripts. */
#include "acts.h"
#include "systems.h"
#include "world/goods.h"

enum { FIRST_FAVOR = 10 };

void system_worship(struct game *game, entity actor)
{
    struct world *world = world_of(game);
    def_id deities[OFFERS_MAX];
    int count = goods_deities(&game->stage, deities);
    int choice = game->action.command.choice;
    entity former = goods_held(&game->stage, actor, DEF_DEITY);

    if (choice < 0 || choice >= count) {
        action_refuse(game, REFUSAL_NOTHING_HERE);
        return;
    }

    entity deity = world_find_held(world, actor, deities[choice])
                       ? 0
                       : make_held(game, deities[choice], actor);
    if (!deity) {
        action_refuse(game, REFUSAL_NO_EFFECT);
        return;
    }
    /* A convert starts from nothing, and keeps the wait and the count of limited gifts. */
    if (former) {
        world->skill[slot(deity)] = world->skill[slot(former)];
        world->identity[slot(deity)].fired = world->identity[slot(former)].fired;
    }
    world->run.favor = former ? 0 : FIRST_FAVOR;
    world_remove(world, former);
    game_emit(game, (struct event){EVENT_WORSHIPPED, actor, .what = deities[choice]});
    action_done(game);
}

void system_pray(struct game *game, entity actor)
{
    struct world *world = world_of(game);
    entity deity = goods_held(&game->stage, actor, DEF_DEITY);

    if (!deity || goods_ready_in(&game->stage, deity) > 0) {
        action_refuse(game, deity ? REFUSAL_NOT_READY : REFUSAL_NO_DEITY);
        return;
    }
    world->skill[slot(deity)].ready_at =
        world->run.time + game->stage.rules->prayer_turns * TICKS_PER_TURN;
    game_emit(game, (struct event){EVENT_PRAYED, actor, .what = def_of(game, deity)->id});
    action_done(game);
}
