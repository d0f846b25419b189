/* Making each floor, and bringing the player to it. */
#ifndef ENGINE_FLOORS_H
#define ENGINE_FLOORS_H

#include "engine/game.h"
#include "world/plan.h"

/* Whether the setup's `pc` and `nummon` fit the floors that the run will have. */
bool floors_check(struct game *game, const struct map *start_map, struct error *error);

/* Clears the floor, and fills the planned one, on `start_map` or, if that is NULL, on a new map. */
void floors_enter(struct game *game, struct floor_plan plan, const struct map *start_map);

#endif
