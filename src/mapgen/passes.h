/* What the passes share. mapgen.c says what each does. */
#ifndef MAPGEN_PASSES_H
#define MAPGEN_PASSES_H

#include "corridors.h"
#include "mapgen/mapgen.h"

struct builder {
    struct map *map;
    const struct content *content;
    const struct floor_plan *plan;
    struct rng *rng;
    struct digger digger;
};

typedef void pass_fn(struct builder *builder);

/* rectangles.c */
pass_fn pass_rectangles, pass_loops, pass_code;

/* fittings.c */
pass_fn pass_doors, pass_stairs;

#endif
