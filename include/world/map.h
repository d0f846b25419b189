/* One floor's terrain. */
#ifndef WORLD_MAP_H
#define WORLD_MAP_H

#include "base/distance.h"
#include "bridge/terrain.h"

enum {
    MAP_MAX_ROOMS = 4096,
    HARDNESS_IMMUTABLE = 255,
    HARDNESS_PER_DIG = 85,
};

/* The planes are row by row, `width` cells to a row. The outermost cells are never open. */
struct map {
    int width, height;
    struct point start; /* where the player arrives, or NOWHERE for a random cell of a room */
    int room_count;
    struct rect rooms[MAP_MAX_ROOMS];
    uint8_t terrain[GRID_MAX_CELLS];
    uint8_t hardness[GRID_MAX_CELLS]; /* 0 exactly where the terrain is open */
};

static inline struct grid map_grid(const struct map *map)
{
    return (struct grid){map->width, map->height, map->terrain};
}

static inline struct rect map_interior(const struct map *map)
{
    return (struct rect){1, 1, map->width - 2, map->height - 2};
}

static inline int map_index(const struct map *map, struct point at)
{
    return at.y * map->width + at.x;
}

/* Rock, off the map. */
static inline enum terrain map_terrain(const struct map *map, struct point at)
{
    return grid_contains(map_grid(map), at) ? map->terrain[map_index(map, at)] : TERRAIN_ROCK;
}

static inline bool map_is_open(const struct map *map, struct point at)
{
    return terrain_is_open(map_terrain(map, at));
}

static inline bool map_is_opaque(const struct map *map, struct point at)
{
    return TERRAIN_OPAQUE & BIT(map_terrain(map, at));
}

/* Whether nothing opaque lies on the straight line between two cells. */
bool map_is_clear_between(const struct map *map, struct point from, struct point to);

/* Whether `at` is rock that can be dug. */
bool map_is_diggable(const struct map *map, struct point at);

/* Makes the cell open terrain of this kind. */
void map_carve(struct map *map, struct point at, enum terrain terrain);

/* The first cell of this terrain, row by row, or NOWHERE. */
struct point map_find(const struct map *map, enum terrain terrain);

/* The open cell nearest to `at`, which may be off the map; NOWHERE if there is none. */
struct point map_nearest_open(const struct map *map, struct point at);

int map_count_open(const struct map *map);

/* The index of the first room that holds `at`, or -1. */
int map_room_at(const struct map *map, struct point at);

enum travel { TRAVEL_WALK, TRAVEL_TUNNEL, TRAVEL_COUNT };

/* A search outward from `origin`, for a walker or for a tunneller. It borrows the map. */
struct distance_query map_query(const struct map *map, enum travel travel, struct point origin);

#endif
