/* What the files of the macros share. A function that gives a step is false if it has stopped. */
#ifndef UI_TRAVEL_PARTS_H
#define UI_TRAVEL_PARTS_H

#include "ui/travel/macro.h"
#include "ui/travel/paths.h"

/* steps.c */
bool macro_stop(struct macro *macro, const char *why);
bool macro_stop_before(struct macro *macro, const struct view *view, struct point obstacle);
bool is_the_goal(const struct view *view, struct point goal, struct point at);
bool macro_walk(struct macro *macro, const struct view *view, goal_test *test, const char *no_way,
                struct command *command);

/* halts.c */
int macro_count_ailments(const struct view *view);
bool macro_sees_threat(const struct view *view);
/* A foe that never moves, and whose range a step would enter; or NULL. */
const struct view_creature *macro_sentry_over(const struct view *view, struct point step);
bool macro_is_held_up(const struct macro *macro, const struct view *view);
bool macro_sees_newcomer(const struct macro *macro, const struct view *view);
bool macro_has_drifted(const struct macro *macro, const struct view *view);
bool macro_drifts_in_circles(struct macro *macro, struct point at);
bool macro_is_surprised(const struct macro *macro, const struct view *view);

/* explore.c */
bool macro_explore(struct macro *macro, const struct view *view, struct command *command);
uint32_t macro_list_finds(const struct view *view); /* a bit for each kind of place that is known */

/* fight.c */
bool macro_has_trail(const struct macro *last, const struct view *view);
bool macro_fight(struct macro *macro, const struct view *view, struct command *command);

#endif
