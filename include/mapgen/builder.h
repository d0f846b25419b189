/* What the passes share. mapgen.c says what each does. */
#ifndef MAPGEN_BUILDER_H
#define MAPGEN_BUILDER_H

#include "mapgen/corridors.h"
#include "mapgen/mapgen.h"

struct draft;

struct builder {
    struct map *map;
    const struct content *content;
    const struct floor_plan *plan;
    struct rng *rng;
    struct digger digger;
    struct draft *draft; /* of a floor of functions, from its first pass on; freed with free */
};

typedef void pass_fn(struct builder *builder);

/* For the pass that lays out: makes the map solid rock of this size. */
void builder_begin(struct builder *builder, int width, int height);

bool builder_has_pass(const struct builder *builder, pass_fn *run);

/* rectangles.c */
pass_fn pass_rectangles, pass_loops, pass_code;

/* fittings.c */
pass_fn pass_doors, pass_stairs;

/* code/: one file each */
pass_fn pass_functions, pass_hallways, pass_set_piece, pass_arena, pass_terrain;

/* code/hunks.c: a whole floor of a review, in place of the passes */
pass_fn review_build;

#endif
