/* The floor generator: a list of passes, each of which works on what the last one left. */
#ifndef MAPGEN_MAPGEN_H
#define MAPGEN_MAPGEN_H

#include "world/plan.h"

struct builder;

/* The passes that a ruleset's `map` can list. Each entry begins with a struct word. */
enum { MAPGEN_PASS_COUNT = 10 };
extern const struct pass {
    struct word word;
    void (*run)(struct builder *builder);
} MAPGEN_PASSES[MAPGEN_PASS_COUNT];

/*
 * Overwrites all of `map` with a connected floor that has stairs and a start. Any layout whose
 * fields are in range will do: a part too small to halve stays whole, a largest room size below
 * the smallest is taken as the smallest, and a loop is left out if it fits nowhere.
 */
void mapgen_build(struct map *map, const struct content *content, const struct floor_plan *plan,
                  struct rng *rng);

#endif
