/* What holds a macro up: foes, surprises, and ground that moves. */
#include "bridge/lookup.h"
#include "parts.h"

enum { MAX_RETURNS = 2 }; /* times that the ground may carry a walker back to one cell */

int macro_count_ailments(const struct view *view)
{
    int count = 0;

    for (int i = 0; i < view->player.body.statuses.count; i++)
        count += view->player.body.statuses.items[i].harmful;
    return count;
}

/* One that kills at a touch is never trusted to stay behind a wall: it may dig, or drift through.
 */
static bool is_cut_off(const struct view *view, const struct view_creature *foe)
{
    struct point step;

    return foe->range <= 1 && foe->theirs.hits_to_kill != 1 &&
           path_find(view, is_the_goal, foe->at, &step) != WAY_OPEN;
}

/* A foe that cannot do any harm just now must not hold the player up, perhaps for good. */
static bool is_threat(const struct view *view, const struct view_creature *creature)
{
    int distance = point_distance(creature->at, view->player.body.at);

    if (!is_foe(creature) || creature->alertness == ALERTNESS_ASLEEP)
        return false;
    if (distance <= creature->range)
        return true;
    if (view->is_shaped && creature->alertness == ALERTNESS_WANDERING && distance > STRAY_DISTANCE)
        return false;
    return !creature->stationary && creature->alertness != ALERTNESS_FLEEING &&
           !is_cut_off(view, creature);
}

bool macro_sees_threat(const struct view *view)
{
    for (int i = 0; i < view->creatures.count; i++)
        if (is_threat(view, &view->creatures.items[i]))
            return true;
    return false;
}

const struct view_creature *macro_sentry_over(const struct view *view, struct point step)
{
    for (int i = 0; i < view->creatures.count; i++) {
        const struct view_creature *foe = &view->creatures.items[i];

        if (is_waking_foe(foe) && foe->stationary && !foe->helpless &&
            point_distance(foe->at, step) <= foe->range &&
            point_distance(foe->at, view->player.body.at) > foe->range)
            return foe;
    }
    return NULL;
}

/* In big rooms a chase may last long, and one who is making for somewhere need not stop for it. */
bool macro_is_held_up(const struct macro *macro, const struct view *view)
{
    bool has_goal = macro->kind == MACRO_TRAVEL || macro->kind == MACRO_DESCEND;

    if (!has_goal || !view->is_shaped)
        return macro_sees_threat(view);
    for (int i = 0; i < view->creatures.count; i++) {
        const struct view_creature *foe = &view->creatures.items[i];

        if (is_threat(view, foe) &&
            point_distance(foe->at, view->player.body.at) <= foe->range + STRAY_DISTANCE)
            return true;
    }
    return false;
}

bool macro_sees_newcomer(const struct macro *macro, const struct view *view)
{
    for (int i = 0; i < view->creatures.count; i++) {
        const struct view_creature *creature = &view->creatures.items[i];
        bool is_known = !is_foe(creature) || (view->is_review && !is_waking_foe(creature));

        for (int j = 0; j < MACRO_MAX_FOES; j++)
            is_known |= macro->foes[j] == creature->label.id;
        if (!is_known)
            return true;
    }
    return false;
}

static bool is_displaced(const struct macro *macro, const struct view *view)
{
    struct point at = view->player.body.at;

    return !point_equal(at, macro->expected) && !point_equal(at, macro->previous);
}

bool macro_has_drifted(const struct macro *macro, const struct view *view)
{
    return path_is_moving(view, macro->expected) &&
           !point_equal(view->player.body.at, macro->expected);
}

/* Notes where the ground has carried the walker, and whether it keeps on doing so. */
bool macro_drifts_in_circles(struct macro *macro, struct point at)
{
    int returns = 0;

    for (int i = 0; i < min_int(macro->drift_count, MACRO_MAX_DRIFTS); i++)
        returns += point_equal(macro->drifts[i], at);
    macro->drifts[macro->drift_count++ % MACRO_MAX_DRIFTS] = at;
    return returns >= MAX_RETURNS;
}

/* Whether the last step brought anything that the player would want to stop and look at. */
bool macro_is_surprised(const struct macro *macro, const struct view *view)
{
    struct point at = view->player.body.at;

    if (view->floor != macro->floor || view->player.body.hp < macro->hp ||
        macro_count_ailments(view) > macro->ailments || is_endangered(view, at) ||
        ((view->omens.count > 0 || view->merge.near) && !macro->warned) ||
        (is_build_late(view) && !macro->is_late))
        return true;
    for (int i = 0; i < view->reports.count; i++) {
        const struct report *report = &view->reports.items[i];

        if (report->kind == EVENT_NOTICED || report->kind == EVENT_ARRIVED ||
            report->kind == EVENT_WAVE ||
            (report->kind == EVENT_STATUS_GAINED && report->harmful && report->target.is_player) ||
            (report->kind == EVENT_MISSED && report->target.is_player))
            return true;
    }
    return is_displaced(macro, view) &&
           (macro->kind == MACRO_RUN || !macro_has_drifted(macro, view));
}
