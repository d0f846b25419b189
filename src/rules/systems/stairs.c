/* Leaving a floor, and having a way to. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"
#include "world/offers.h"

static bool is_on_stairs(struct game *game, entity creature)
{
    return terrain_is_stairs(map_terrain(&world_of(game)->map, cell_of(game, creature)));
}

static bool is_reachable_ground(struct game *game, struct point at)
{
    int cell = map_index(&world_of(game)->map, at);

    return stage_distances(&game->stage, TRAVEL_WALK)[cell] != DISTANCE_NONE &&
           cell_is_bare(game, at);
}

static void provide_stairs(struct game *game, enum terrain stairs)
{
    struct map *map = &world_of(game)->map;
    const uint16_t *distances = stage_distances(&game->stage, TRAVEL_WALK);

    for (int cell = 0; cell < map->width * map->height; cell++)
        if (map->terrain[cell] == stairs && distances[cell] != DISTANCE_NONE)
            return;

    struct point at = cell_random(game, is_reachable_ground);
    if (at.x >= 0)
        map_carve(map, at, stairs);
    else if (!is_on_stairs(game, player_of(game)))
        map_carve(map, cell_of(game, player_of(game)), stairs);
}

/* Most dungeon files have no stairs, and many have parts that cannot be walked to. */
void system_stairways(struct game *game, entity player)
{
    (void)player;
    provide_stairs(game, TERRAIN_STAIRS_DOWN);
    if (game->stage.rules->map.up_stairs)
        provide_stairs(game, TERRAIN_STAIRS_UP);
}

void system_stairs(struct game *game, entity actor)
{
    def_id verbs[OFFERS_MAX];
    int count = offer_verbs(&game->stage, verbs);
    int ways = plan_here(&game->stage).is_last
                   ? 1
                   : plan_ways(&game->stage, world_of(game)->run.floor + 1);
    int way = ways > 1 ? game->action.command.choice / STAIRS_OFFERS_MAX : 0;
    int choice = game->action.command.choice - stairs_choice(way, 0);

    if (!is_on_stairs(game, actor)) {
        action_refuse(game, REFUSAL_NO_STAIRS);
    } else if (stage_is_guarded(&game->stage)) {
        action_refuse(game, REFUSAL_GUARDED);
    } else if (way < 0 || way >= ways || (count > 0 && (choice < 0 || choice >= count))) {
        action_refuse(game, REFUSAL_IMPOSSIBLE);
    } else {
        if (count > 0)
            teach(game, actor, verbs[choice]);
        game->action.leaves_floor = true;
        game->action.way = way;
        action_done(game);
    }
}

void trigger_chute(struct game *game, const struct event *event)
{
    if (event->source == player_of(game) && is_on_stairs(game, event->source) &&
        !stage_is_guarded(&game->stage))
        game->action.leaves_floor = true;
}
