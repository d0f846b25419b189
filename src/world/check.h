/* The part of world_check that needs no index, and that makes it safe to build one. */
#ifndef WORLD_CHECK_H
#define WORLD_CHECK_H

#include "world/snapshot.h"

bool world_check_state(const struct world *world, const struct content *content,
                       struct error *error);

#endif
