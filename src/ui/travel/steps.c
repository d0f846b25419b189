/* How any macro takes a step, or stops and says why. */
#include <stdio.h>

#include "bridge/lookup.h"
#include "parts.h"

bool macro_stop(struct macro *macro, const char *why)
{
    macro->kind = MACRO_NONE;
    macro->why = why;
    return false;
}

static const char *name_obstacle(const struct view *view, struct point at)
{
    const struct view_creature *creature = creature_at(view, at);
    const struct view_feature *feature = feature_at(view, at);

    if (creature && creature->side != SIDE_PLAYER)
        return creature->label.name;
    if (is_endangered(view, at))
        return "A marked cell";
    return feature ? feature->label.name : view_ground(view, at).name;
}

bool macro_stop_before(struct macro *macro, const struct view *view, struct point obstacle)
{
    const char *name = name_obstacle(view, obstacle);

    snprintf(macro->sentence, sizeof macro->sentence, "%s%s bars the way: %s.",
             name == view_ground(view, obstacle).name ? "The " : "", name,
             view_ground_is(view, obstacle, NATURE_GATE) ? "walk into it to open it"
                                                         : "step past it yourself");
    return macro_stop(macro, macro->sentence);
}

bool is_the_goal(const struct view *view, struct point goal, struct point at)
{
    (void)view;
    return point_equal(goal, at);
}

bool macro_walk(struct macro *macro, const struct view *view, goal_test *test, const char *no_way,
                struct command *command)
{
    *command = (struct command){.kind = COMMAND_MOVE};
    switch (path_find(view, test, macro->goal, &command->at)) {
    case WAY_OPEN:
        return true;
    case WAY_ARRIVED:
        return macro_stop(macro, NULL);
    case WAY_HAZARDOUS:
        return macro_stop_before(macro, view, command->at);
    default:
        return macro_stop(macro, no_way);
    }
}
