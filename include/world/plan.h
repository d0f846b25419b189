/*
 * What a floor is to be, before it is built. Depth alone decides how hard it is; which file it
 * shows, where its chance comes from and whether it ends the run are the plan's business.
 */
#ifndef WORLD_PLAN_H
#define WORLD_PLAN_H

#include "world/stage.h"

struct floor_plan {
    uint64_t seed;
    int depth;
    int way;    /* which of the floors at this depth, from 0 */
    int stream; /* tells its random streams from those of other floors */
    bool is_last;
    bool lacks_set_piece;           /* the rules would leave one empty */
    bool is_review;                 /* each of the file's passages is one room */
    const struct atlas_floor *file; /* NULL if there is no repo */
    const struct def *theme;        /* or NULL */
    const struct route_def *route;  /* that leads to it, or NULL if there was no choice */
    struct layout layout;
};

/* How many floors there are to choose from at `depth`. */
int plan_ways(const struct stage *stage, int depth);

struct floor_plan plan_of(const struct stage *stage, int depth, int way);

struct floor_plan plan_here(const struct stage *stage);

/* What the stairs promise of a floor: 0 where there is none. */
def_id plan_set_piece(const struct content *content, const struct floor_plan *plan);
def_id plan_prize(const struct content *content, const struct floor_plan *plan);

/* Where the stairs lead. */
static inline struct floor_plan plan_below(const struct stage *stage, int way)
{
    return plan_of(stage, stage->world.run.floor + 1, way);
}

#endif
