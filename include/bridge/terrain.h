/* What a cell of the map is made of. */
#ifndef BRIDGE_TERRAIN_H
#define BRIDGE_TERRAIN_H

#include <stdbool.h>

#include "base/macros.h"

/* Saves store these numbers, so new kinds go at the end. */
enum terrain {
    TERRAIN_UNKNOWN, /* only in what the player remembers */
    TERRAIN_ROCK,
    TERRAIN_WALL, /* the rock around a room */
    TERRAIN_FLOOR,
    TERRAIN_CORRIDOR,
    TERRAIN_DOOR, /* shut: it blocks sight, and opens to whoever steps in */
    TERRAIN_OPEN_DOOR,
    TERRAIN_STAIRS_DOWN,
    TERRAIN_STAIRS_UP,
    TERRAIN_COUNT
};

#define TERRAIN_OPAQUE (BIT(TERRAIN_ROCK) | BIT(TERRAIN_WALL) | BIT(TERRAIN_DOOR))

static inline bool terrain_is_open(enum terrain terrain)
{
    return terrain >= TERRAIN_FLOOR;
}

static inline bool terrain_is_stairs(enum terrain terrain)
{
    return terrain == TERRAIN_STAIRS_DOWN || terrain == TERRAIN_STAIRS_UP;
}

#endif
