/* The fight key: one blow, or one step toward it. */
#include "bridge/lookup.h"
#include "parts.h"
#include "ui/travel/targets.h"

/* Whether a step to `at` hands some foe a blow that is sure to kill. */
static bool is_fatal(const struct view *view, struct point at)
{
    for (int i = 0; i < view->creatures.count && !view->player.invulnerable; i++) {
        const struct view_creature *foe = &view->creatures.items[i];

        if (is_foe(foe) && !foe->helpless && foe->alertness != ALERTNESS_ASLEEP &&
            foe->theirs.chance == 100 && foe->theirs.hits_to_kill == 1 &&
            point_distance(foe->at, at) == 1)
            return true;
    }
    return false;
}

static bool close_in(struct macro *macro, const struct view *view, struct command *command)
{
    if (!macro_walk(macro, view, is_the_goal, "You know no way to it.", command))
        return false;
    return !is_fatal(view, command->at) ||
           macro_stop(macro, "One more step and it kills you first: wait for it to come.");
}

/* Whether a step to `next` would be a blow at a foe in the cell beyond it. */
static bool can_thrust(const struct view *view, struct point next, struct point foe)
{
    const struct view_player *player = &view->player;

    return point_equal(point_sub(foe, next), point_sub(next, player->body.at)) &&
           view_is_open(view, next) && !creature_at(view, next) &&
           (player->reaches || (player->lunges && !path_is_hazard(view, next)));
}

bool macro_fight(struct macro *macro, const struct view *view, struct command *command)
{
    const struct view_creature *foe = chief_foe(view);
    struct point here = view->player.body.at;

    if (!foe)
        return macro_stop(macro, "There is no foe in sight.");
    /* With nothing to drink or cast, there is nothing better to do than to fight on. */
    if (is_low(view, macro->low_health) && view_allows(view, COMMAND_USE))
        return macro_stop(macro, "Your health is low: heal, run, or walk into it to fight on.");
    if (is_endangered(view, here) && !view->player.invulnerable)
        return macro_stop(macro, "Not from a marked cell: step off, or walk into it to fight on.");

    struct point next = point_add(here, point_toward(here, foe->at));
    macro->goal = foe->at;
    *command = (struct command){.kind = COMMAND_MOVE, .at = next};
    return point_equal(next, foe->at) || can_thrust(view, next, foe->at) ||
           close_in(macro, view, command);
}
