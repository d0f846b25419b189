/* Joins walled rooms by L-shaped corridors that leave the walls looking whole. */
#ifndef MAPGEN_CORRIDORS_H
#define MAPGEN_CORRIDORS_H

#include "base/rng.h"
#include "world/map.h"

enum { DIGGER_MAX_ROOMS = 256 };

/* Start it with `joined` zeroed. */
struct digger {
    struct map *map;
    struct rng *rng;
    bool joined[DIGGER_MAX_ROOMS][DIGGER_MAX_ROOMS];
};

/* The rooms from `first` up to, but not including, `end`. */
struct wing {
    int first, end;
};

/* Digs one corridor between a room of each wing. It never fails. */
void corridor_join(struct digger *digger, struct wing one, struct wing other);

/* Digs a corridor between two near rooms that have none, if there is a tidy way. */
void corridor_add_loop(struct digger *digger);

/* Whether `at` is a gap in a wall, one cell wide, with open ground on both sides. */
bool corridor_is_doorway(const struct map *map, struct point at);

#endif
