/* The fields of a kind of terrain. */
#include "base/terrain.h"
#include "shapes.h"

static const char *const BLOCK_WORDS[BLOCK_COUNT + 1] = {"walking", "sight", "shots"};

#define AT(member) offsetof(struct def, member)
static const struct field TERRAIN_FIELDS[] = {
    {"token", AT(token), FIELD_GLYPH, "Its character on the map", .initial = '?'},
    {"color", AT(color), FIELD_ENUM, "Its colour", .words = COLOR_WORDS},
    {"blocks", AT(terrain.blocks), FIELD_FLAGS, "What cannot pass it", .words = BLOCK_WORDS},
    {"walk_cost", AT(terrain.walk_cost), FIELD_INT, "Turns that a step into it takes on foot",
     .min = 1, .max = 9, .initial = 1},
    {"fly_cost", AT(terrain.fly_cost), FIELD_INT, "The same on the wing", .min = 1, .max = 9,
     .initial = 1},
    {"hardness", AT(terrain.hardness), FIELD_INT,
     "If it blocks walking: a tunneller digs 85 of this a turn, and never digs 255", .min = 1,
     .max = 255, .initial = 255},
    {"traits", AT(stats.traits), FIELD_FLAGS, "Its traits", .words = TRAIT_WORDS},
    {"opens_to", AT(terrain.opens_to), FIELD_REF, "What it becomes when someone steps in",
     .kinds = BIT(DEF_TERRAIN)},
    {"burns_to", AT(terrain.burns_to), FIELD_REF, "If given, fire spreads to it and leaves this",
     .kinds = BIT(DEF_TERRAIN)},
    EPITAPH_FIELD,
    SCRIPTS_FIELD,
};

const struct shape TERRAIN_SHAPE = DEF_SHAPE("terrain", TERRAIN_FIELDS, NAMED_SHAPE);
