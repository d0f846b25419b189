/* The floor generator: rooms by binary space partition, joined by L-shaped corridors. */
#ifndef MAPGEN_MAPGEN_H
#define MAPGEN_MAPGEN_H

#include "base/rng.h"
#include "content/ruleset.h"
#include "world/map.h"

/*
 * Overwrites all of `map` with a connected floor that has stairs and a start. Any layout whose
 * fields are in range will do: a part too small to halve stays whole, a largest room size below
 * the smallest is taken as the smallest, and a loop is left out if it fits nowhere.
 */
void mapgen_build(struct map *map, const struct layout *layout, struct rng *rng);

#endif
