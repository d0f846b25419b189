/* What cells are made of: data/terrain.yaml and mods, as a table that a map's bytes index. */
#ifndef BASE_TERRAIN_H
#define BASE_TERRAIN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/macros.h"
#include "base/terms.h"

/* The kinds that floors are built from. Those that only data knows follow them. */
enum terrain {
    TERRAIN_UNKNOWN, /* only in what the player remembers */
    TERRAIN_ROCK,
    TERRAIN_WALL, /* the rock around a room */
    TERRAIN_FLOOR,
    TERRAIN_CORRIDOR,
    TERRAIN_DOOR,
    TERRAIN_OPEN_DOOR,
    TERRAIN_STAIRS_DOWN,
    TERRAIN_STAIRS_UP,
    TERRAIN_BASIC_COUNT,
    TERRAIN_MAX = 64
};

typedef uint64_t terrain_set;
FITS_SET(TERRAIN_MAX, terrain_set);

enum blocked { BLOCK_WALKING, BLOCK_SIGHT, BLOCK_SHOTS, BLOCK_COUNT };
enum travel { TRAVEL_WALK, TRAVEL_FLY, TRAVEL_TUNNEL, TRAVEL_COUNT };

/* NATURE_HELP says what each means. Data gives the first few, and the rest follow from its fields.
 */
enum nature {
    NATURE_HAZARD,
    NATURE_COVER,
    NATURE_WET,
    NATURE_CONDUCTIVE,
    NATURE_PIT,
    NATURE_SLICK,
    NATURE_PORTAL,
    NATURE_GIVEN_COUNT,
    NATURE_GATE = NATURE_GIVEN_COUNT, /* it blocks walking until the player walks into it */
    NATURE_BURNS,
    NATURE_FREEZES,
    NATURE_HURTS,  /* whoever steps on it */
    NATURE_SLAMS,  /* it hurts whoever is pushed against it */
    NATURE_SHOOTS, /* stepping on it hurts all others in its row */
    NATURE_COUNT
};
FITS_SET(NATURE_COUNT, uint32_t);

struct terrain_kind {
    int def;
    const char *name;
    uint32_t glyph;
    enum color color;
    struct point flow;        /* the step by which it carries, or 0,0 */
    int carry;                /* the most cells that it carries by in a turn */
    int key;                  /* of a gate: the definition of the item that it needs, or 0 */
    int harm, harm_per_floor; /* the mean, on the first floor, if it hurts, slams or shoots */
};

struct terrain_table {
    int count;
    struct terrain_kind kinds[TERRAIN_MAX];
    terrain_set blocking[BLOCK_COUNT];
    terrain_set natures[NATURE_COUNT];

    /*
     * What a search for a way charges on foot and on the wing: 0 where there is no way, and more
     * for what is slow or harmful. A tunneller goes by the map's hardness instead.
     */
    uint8_t costs[TRAVEL_TUNNEL][TERRAIN_MAX];
};

static inline terrain_set terrain_only(enum terrain terrain)
{
    return (terrain_set)1 << terrain;
}

static inline bool terrain_is_in(terrain_set set, enum terrain terrain)
{
    return set >> terrain & 1;
}

static inline bool terrain_blocks(const struct terrain_table *table, enum terrain terrain,
                                  enum blocked what)
{
    return terrain_is_in(table->blocking[what], terrain);
}

static inline bool terrain_has(const struct terrain_table *table, enum terrain terrain,
                               enum nature nature)
{
    return terrain_is_in(table->natures[nature], terrain);
}

/* Costs by which a search counts plain steps on foot, through any gate and with no pit crossed. */
static inline void terrain_steps(const struct terrain_table *table, uint8_t costs[TERRAIN_MAX])
{
    for (int i = 0; i < TERRAIN_MAX; i++)
        costs[i] =
            table->costs[TRAVEL_WALK][i] > 0 || terrain_has(table, (enum terrain)i, NATURE_GATE);
}

static inline bool terrain_is_stairs(enum terrain terrain)
{
    return terrain == TERRAIN_STAIRS_DOWN || terrain == TERRAIN_STAIRS_UP;
}

/* Whether it is a room's floor, or something that lies on one. */
static inline bool terrain_is_indoors(enum terrain terrain)
{
    return terrain == TERRAIN_FLOOR || terrain >= TERRAIN_BASIC_COUNT;
}

#endif
