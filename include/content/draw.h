/* Picking definitions at random, by weight and depth. */
#ifndef CONTENT_DRAW_H
#define CONTENT_DRAW_H

#include "content/content.h"

typedef bool def_filter(const struct def *def, const void *context);

/* One of the definitions that `accepts` takes and that turn up on `floor`; 0 if there is none. */
def_id draw_def(const struct content *content, struct rng *rng, int floor, def_filter *accepts,
                const void *context);

/* `what` itself or, if it is a loot table, something from it; 0 if it has nothing for `floor`. */
def_id draw_loot(const struct content *content, struct rng *rng, int floor, def_id what);

#endif
