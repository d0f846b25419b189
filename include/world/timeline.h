/* Who acts next: a priority queue ordered by time, then by order of arrival. */
#ifndef WORLD_TIMELINE_H
#define WORLD_TIMELINE_H

#include "world/world.h"

/* Puts `e` on the timeline `delay` ticks from now, in place of any entry that it had. */
void timeline_add(struct world *world, entity e, int delay);

/* Takes `e` off, if it is on. */
void timeline_remove(struct world *world, entity e);

/* The next to act, who stays on the timeline; 0 if it is empty. */
entity timeline_first(const struct world *world);

/* Rebuilds the queue from the schedule components. */
void timeline_reindex(struct world *world);

#endif
