/* One floor's terrain. */
#ifndef WORLD_MAP_H
#define WORLD_MAP_H

#include "base/distance.h"
#include "base/terrain.h"
#include "content/content.h"

enum {
    MAP_MAX_ROOMS = 4096,
    HARDNESS_IMMUTABLE = 255,
    HARDNESS_PER_DIG = 85,
};

struct room {
    struct rect area; /* without its walls */
    int passage;      /* from 1: which of the floor's it shows; 0 for none */
};

/* The planes are row by row, `width` cells to a row. The outermost cells are never open. */
struct map {
    int width, height;
    struct point start; /* where the player arrives, or NOWHERE for a random cell of a room */
    int room_count;
    struct room rooms[MAP_MAX_ROOMS];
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
    return grid_contains(map_grid(map), at) && map->hardness[map_index(map, at)] == 0;
}

/* Whether none of `obstacles` lies on the straight line between two cells. */
bool map_is_clear_between(const struct map *map, terrain_set obstacles, struct point from,
                          struct point to);

/* Whether `at` is rock that can be dug. */
bool map_is_diggable(const struct map *map, struct point at);

/* Makes the cell open terrain of this kind. */
void map_carve(struct map *map, struct point at, enum terrain terrain);

/* Makes the cell any kind of terrain. */
void map_lay(struct map *map, struct point at, const struct content *content, enum terrain terrain);

/* Whether there is a way between all the cells around `at` that are not `obstacles`, but for `at`.
 */
bool map_has_way_round(const struct map *map, terrain_set obstacles, struct point at);

/* The first cell of this terrain, row by row, or NOWHERE. */
struct point map_find(const struct map *map, enum terrain terrain);

/* The open cell nearest to `at`, which may be off the map; NOWHERE if there is none. */
struct point map_nearest_open(const struct map *map, struct point at);

int map_count_open(const struct map *map);

/* Has the rooms show the floor's passages in turn. */
void map_number_rooms(struct map *map);

/* The index of the first room that holds `at`, or -1. */
int map_room_at(const struct map *map, struct point at);

/* A search outward from `origin`, for one way of travelling. It borrows the map and table. */
struct distance_query map_query(const struct map *map, const struct terrain_table *terrain,
                                enum travel travel, struct point origin);

#endif
