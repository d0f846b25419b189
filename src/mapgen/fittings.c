/* Doors and stairs, for rooms that are laid out and joined. */
#include "mapgen/builder.h"

enum { STAIRS_DRAWS = 4 };

static void finish_walls(struct map *map, struct rect room, const struct layout *layout,
                         struct rng *rng)
{
    struct rect walled = rect_grow(room, 1);

    EACH_POINT (at, walled) {
        if (map_terrain(map, at) == TERRAIN_CORRIDOR && corridor_is_doorway(map, at) &&
            rng_chance(rng, layout->doors))
            map_carve(map, at, TERRAIN_DOOR);
    }
    EACH_POINT (at, walled) {
        if (!layout->walls && map_terrain(map, at) == TERRAIN_WALL)
            map->terrain[map_index(map, at)] = TERRAIN_ROCK;
    }
}

/* A cell for stairs: away from the walls if the room allows, so that they block no doorway. */
static struct point free_cell(const struct map *map, struct rect room, struct rng *rng)
{
    struct point at = rng_point(rng, rect_grow(room, -1));

    while (map_terrain(map, at) != TERRAIN_FLOOR || point_equal(at, map->start))
        at = rng_point(rng, room);
    return at;
}

static struct point far_from_start(const struct builder *builder)
{
    const struct map *map = builder->map;
    struct distance_query query =
        map_query(map, &builder->content->terrain, TRAVEL_WALK, map->start);
    uint16_t distances[GRID_MAX_CELLS];
    struct point farthest = map->start;

    distance_fill(&query, distances);
    for (int i = 0; i < map->room_count * STAIRS_DRAWS; i++) {
        struct point at = free_cell(map, map->rooms[i / STAIRS_DRAWS].area, builder->rng);

        if (!map_is_set_apart(map, at) &&
            distances[map_index(map, at)] > distances[map_index(map, farthest)])
            farthest = at;
    }
    return farthest;
}

static struct rect any_room(const struct map *map, struct rng *rng)
{
    return map->rooms[rng_below(rng, map->room_count)].area;
}

/* Walls keep corridors from grazing rooms, so a layout that wants none loses them only now. */
void pass_doors(struct builder *builder)
{
    for (int i = 0; i < builder->map->room_count; i++)
        finish_walls(builder->map, builder->map->rooms[i].area, &builder->plan->layout,
                     builder->rng);
}

void pass_stairs(struct builder *builder)
{
    struct map *map = builder->map;
    struct rng *rng = builder->rng;

    if (map->start.x == 0) /* the layout has not chosen one */
        map->start = rng_point(rng, any_room(map, rng));
    map_carve(map, far_from_start(builder), TERRAIN_STAIRS_DOWN);
    if (builder->plan->layout.up_stairs)
        map_carve(map, free_cell(map, any_room(map, rng), rng), TERRAIN_STAIRS_UP);
}
