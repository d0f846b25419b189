/* Distance maps and shortest routes, with 8-way moves that may cut corners. */
#ifndef BASE_DISTANCE_H
#define BASE_DISTANCE_H

#include "base/geometry.h"

enum { DISTANCE_NONE = UINT16_MAX, DISTANCE_MAX_COST = 31 };

struct distance_query {
    struct grid grid;     /* its outermost cells are never entered */
    const uint8_t *costs; /* by cell value: the cost of leaving such a cell, or 0 if it is shut */
    struct point origin;
    int limit; /* go no farther than this; 0 for no limit */

    /* If set, the search ends at the nearest cell that this accepts. */
    bool (*is_goal)(const void *context, struct point at);
    const void *context;

    /* If not 0, the index of a cell: once all that are as near have their distance, it ends. */
    int until;
};

/*
 * Fills `distances`, by grid index, with the cost from the origin or DISTANCE_NONE.
 * Returns the goal that ended the search, or NOWHERE.
 */
struct point distance_fill(const struct distance_query *query, uint16_t *distances);

enum { ROUTE_MAX_STEPS = 512 };

/* The cells to step on, in order. A longer way is cut short at its far end. */
struct route {
    int length;
    struct point goal;
    struct point steps[ROUTE_MAX_STEPS];
};

/* The cheapest way to the query's nearest goal. False if none can be reached. */
bool route_find(const struct distance_query *query, struct route *route);

#endif
