/* Finding a place for something. */
#include "rules/acts/acts.h"

enum { RANDOM_TRIES = 60 };

bool cell_is_free(struct game *game, struct point at)
{
    return world_is_free(world_of(game), at) && !stage_ground_is(&game->stage, at, NATURE_HAZARD);
}

bool cell_is_bare(struct game *game, struct point at)
{
    const struct world *world = world_of(game);
    enum terrain terrain = map_terrain(&world->map, at);

    if (terrain != TERRAIN_FLOOR && terrain != TERRAIN_CORRIDOR)
        return false;
    EACH_AT (e, world, at)
        if (e == player_of(game) || !world_has(world, e, COMPONENT_CREATURE))
            return false;
    return true;
}

bool cell_is_remote(struct game *game, struct point at)
{
    return cell_is_free(game, at) &&
           point_distance(at, cell_of(game, player_of(game))) > game->stage.rules->sight;
}

struct point cell_random(struct game *game, cell_filter *accepts)
{
    const struct map *map = &world_of(game)->map;
    struct rng *rng = game_rng(game);
    int cell_count = map->width * map->height;

    for (int tries = 0; tries < RANDOM_TRIES && map->room_count > 0; tries++) {
        struct rect room = map->rooms[rng_below(rng, map->room_count)].area;
        struct point at = rng_point(rng, room);

        if (accepts(game, at))
            return at;
    }
    for (int i = 0, first = rng_below(rng, cell_count); i < cell_count; i++) {
        int index = (first + i) % cell_count;

        if (map->hardness[index] == 0 && accepts(game, grid_point(map_grid(map), index)))
            return grid_point(map_grid(map), index);
    }
    return NOWHERE;
}

struct search {
    struct game *game;
    cell_filter *accepts;
};

static bool is_accepted(const void *context, struct point at)
{
    const struct search *search = context;

    return search->accepts(search->game, at);
}

struct point cell_near(struct game *game, struct point origin, int limit, cell_filter *accepts)
{
    struct search search = {game, accepts};
    struct distance_query query = stage_query(&game->stage, TRAVEL_WALK, origin);
    uint16_t distances[GRID_MAX_CELLS];

    if (origin.x < 0 || accepts(game, origin))
        return origin;
    query.limit = limit;
    query.is_goal = is_accepted;
    query.context = &search;
    return distance_fill(&query, distances);
}
