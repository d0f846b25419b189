/* One floor's terrain. */
#ifndef WORLD_MAP_H
#define WORLD_MAP_H

#include "base/distance.h"
#include "base/terrain.h"
#include "content/content.h"

enum {
    MAP_MAX_ROOMS = 4096,
    MAP_MAX_LINES = 256,
    MAP_MAX_PORTALS = 16,
    HARDNESS_IMMUTABLE = 255,
    HARDNESS_PER_DIG = 85,
};

struct room {
    struct rect area;  /* without its walls; the least that holds it, if it is ragged */
    int passage;       /* from 1: which of the floor's it shows; 0 for none */
    struct point door; /* the cell inside that one first comes to; 0,0 if it was not worked out */
    bool is_ragged; /* it is the shape of its code, whose lines the map lists, and is seen whole */
    bool is_lit;    /* sight reaches all of it, however far */
    bool is_seen;
};

/* Where one line of a ragged room's passage lies. */
struct map_line {
    int room;
    int line; /* an index into the passage */
    struct point at;
    int width;
};

struct portal {
    struct rect from;
    struct point to;
};

/* Where a floor's set piece is. */
struct set_piece {
    def_id def; /* 0 if it has none */
    int room;
    struct point at;   /* the blueprint's top left */
    struct point gate; /* 0,0 if it has none */
};

/* The planes are row by row, `width` cells to a row. The outermost cells are never open. */
struct map {
    int width, height;
    struct point start; /* where the player arrives, or NOWHERE for a random cell of a room */
    int room_count;
    struct room rooms[MAP_MAX_ROOMS];
    int line_count, portal_count;
    struct map_line lines[MAP_MAX_LINES]; /* room by room, from the top */
    struct portal portals[MAP_MAX_PORTALS];
    struct set_piece set_piece;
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

/*
 * Whether there is a way between all the cells around `at` that are not `obstacles`, but for `at`.
 */
bool map_has_way_round(const struct map *map, terrain_set obstacles, struct point at);

/* The first cell of this terrain, row by row, or NOWHERE. */
struct point map_find(const struct map *map, enum terrain terrain);

/* The open cell nearest to `at`, which may be off the map; NOWHERE if there is none. */
struct point map_nearest_open(const struct map *map, struct point at);

/* How many cells of `area` are one of `kinds`. */
int map_count(const struct map *map, struct rect area, terrain_set kinds);

int map_count_open(const struct map *map);

/* Has the rooms show the floor's passages in turn. */
void map_number_rooms(struct map *map);

/* The index of the first room that holds `at`, or -1. */
int map_room_at(const struct map *map, struct point at);

/* The index of the ragged room that `at` is in, or in a doorway of; or -1. */
int map_ragged_room_at(const struct map *map, struct point at);

/* Whether `at` is in the set piece's room, which nothing else is put in. */
static inline bool map_is_set_apart(const struct map *map, struct point at)
{
    return map->set_piece.def && rect_contains(map->rooms[map->set_piece.room].area, at);
}

/* The portal that can be entered at `at`, or NULL. */
const struct portal *map_portal_at(const struct map *map, struct point at);

/* A search outward from `origin`, for one way of travelling. It borrows the map and table. */
struct distance_query map_query(const struct map *map, const struct terrain_table *terrain,
                                enum travel travel, struct point origin);

#endif
