/* Finding a place for something. */
#include "rules/acts/acts.h"

enum { RANDOM_TRIES = 60 };

bool cell_is_free(struct game *game, struct point at)
{
    return world_is_free(world_of(game), at) && !stage_ground_is(&game->stage, at, NATURE_HAZARD);
}

/* Terrain that things can lie on, and be fetched from. */
static bool is_firm(struct game *game, struct point at)
{
    const struct map *map = &world_of(game)->map;
    const struct terrain_def *ground = &stage_ground(&game->stage, at)->terrain;

    return terrain_is_indoors(map_terrain(map, at)) && map_is_open(map, at) && !ground->flows &&
           !stage_ground_is(&game->stage, at, NATURE_HAZARD) &&
           !stage_ground_is(&game->stage, at, NATURE_PORTAL);
}

bool cell_is_bare(struct game *game, struct point at)
{
    const struct world *world = world_of(game);
    enum terrain terrain = map_terrain(&world->map, at);

    if (terrain != TERRAIN_FLOOR && terrain != TERRAIN_CORRIDOR && !is_firm(game, at))
        return false;
    EACH_AT (e, world, at)
        if (e == player_of(game) || !world_has(world, e, COMPONENT_CREATURE))
            return false;
    return true;
}

bool cell_has_prize(struct game *game, struct point at)
{
    EACH_AT (e, world_of(game), at)
        if (def_has(def_of(game, e), TRAIT_PRIZE))
            return true;
    return false;
}

bool cell_is_remote(struct game *game, struct point at)
{
    return cell_is_free(game, at) && !stage_is_lit(&game->stage, at) &&
           point_distance(at, cell_of(game, player_of(game))) > game->stage.rules->sight;
}

bool cell_is_remote_and_bare(struct game *game, struct point at)
{
    return cell_is_remote(game, at) && cell_is_bare(game, at);
}

struct point cell_random(struct game *game, cell_filter *accepts)
{
    const struct map *map = &world_of(game)->map;
    struct rng *rng = game_rng(game);
    int cell_count = map->width * map->height;

    for (int tries = 0; tries < RANDOM_TRIES && map->room_count > 0; tries++) {
        struct rect room = map->rooms[rng_below(rng, map->room_count)].area;
        struct point at = rng_point(rng, room);

        if (!map_is_set_apart(map, at) && accepts(game, at))
            return at;
    }
    for (int i = 0, first = rng_below(rng, cell_count); i < cell_count; i++) {
        int index = (first + i) % cell_count;
        struct point at = grid_point(map_grid(map), index);

        if (map->hardness[index] == 0 && !map_is_set_apart(map, at) && accepts(game, at))
            return at;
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
    uint8_t steps[TERRAIN_MAX];
    for (int i = 0; i < TERRAIN_MAX; i++)
        steps[i] = query.costs[i] > 0;
    query.costs = steps;
    query.limit = limit;
    query.is_goal = is_accepted;
    query.context = &search;
    return distance_fill(&query, distances);
}
