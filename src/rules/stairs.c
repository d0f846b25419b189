/* Leaving a floor. */
#include "acts.h"
#include "systems.h"
#include "world/goods.h"

static bool is_on_stairs(struct game *game, entity creature)
{
    return terrain_is_stairs(map_terrain(&world_of(game)->map, cell_of(game, creature)));
}

void system_stairs(struct game *game, entity actor)
{
    def_id verbs[OFFERS_MAX];
    int count = goods_verbs(&game->stage, verbs);
    int choice = game->action.command.choice;

    if (!is_on_stairs(game, actor)) {
        action_refuse(game, REFUSAL_NO_STAIRS);
    } else if (stage_is_guarded(&game->stage)) {
        action_refuse(game, REFUSAL_GUARDED);
    } else if (count > 0 && (choice < 0 || choice >= count)) {
        action_refuse(game, REFUSAL_IMPOSSIBLE);
    } else {
        if (count > 0 && make_held(game, verbs[choice], actor))
            game_emit(game, (struct event){EVENT_LEARNED, .target = actor, .what = verbs[choice]});
        game->action.leaves_floor = true;
        action_done(game);
    }
}

void trigger_chute(struct game *game, const struct event *event)
{
    if (event->source == player_of(game) && is_on_stairs(game, event->source) &&
        !stage_is_guarded(&game->stage))
        game->action.leaves_floor = true;
}
