/* Ways over the known map that keep off hazards, for the macros. */
#ifndef UI_TRAVEL_PATHS_H
#define UI_TRAVEL_PATHS_H

#include "bridge/view.h"

typedef bool goal_test(const struct view *view, struct point goal, struct point at);

enum way { WAY_NONE, WAY_HAZARDOUS, WAY_ARRIVED, WAY_OPEN };

/*
 * Looks for the nearest cell that `test` accepts. If the way is open, `step` is its first cell; if
 * it is hazardous, the first that holds a hazard, a creature or a gate.
 */
enum way path_find(const struct view *view, goal_test *test, struct point goal, struct point *step);

/*
 * Not to be stepped on unasked: a known trap, fire, pit or prize, a cell that a spell is about to
 * strike, or a current that leads to one of these.
 */
bool path_is_hazard(const struct view *view, struct point at);

/* A current: whoever steps there ends up elsewhere. */
bool path_is_moving(const struct view *view, struct point at);

#endif
