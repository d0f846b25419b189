/*
 * What a floor is to be, before it is built. Depth alone decides how hard it is; which file it
 * shows, where its chance comes from and whether it ends the run are the plan's business.
 */
#ifndef WORLD_PLAN_H
#define WORLD_PLAN_H

#include "world/stage.h"

enum { WAYS_MAX = 2 }; /* down from one floor */

struct floor_plan {
    int depth;
    int way;    /* which of the floors at this depth, from 0 */
    int stream; /* tells its random streams from those of other floors */
    bool is_last;
    const struct atlas_floor *file; /* NULL if there is no repo */
    const struct def *theme;        /* or NULL */
    struct layout layout;
};

struct floor_plan plan_of(const struct stage *stage, int depth, int way);

struct floor_plan plan_here(const struct stage *stage);

/* Where the stairs lead. */
static inline struct floor_plan plan_below(const struct stage *stage, int way)
{
    return plan_of(stage, stage->world.run.floor + 1, way);
}

#endif
