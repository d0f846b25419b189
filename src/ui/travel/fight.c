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

/* Whether the last command may have thrown the two apart: a hit by either, or the player's power.
 */
static bool has_just_clashed(const struct view *view, const struct view_creature *foe)
{
    for (int i = 0; i < view->reports.count; i++) {
        const struct report *report = &view->reports.items[i];
        bool is_hit = report->kind == EVENT_HIT || report->kind == EVENT_CRITICAL;
        bool is_power = report->kind == EVENT_USED || report->kind == EVENT_CAST;

        if (report->source.is_player
                ? is_power || (is_hit && report->target.id == foe->label.id)
                : is_hit && report->target.is_player && report->source.id == foe->label.id)
            return true;
    }
    return false;
}

/*
 * Whoever closes the last cell gives the other the first blow, so a foe that was knocked back is
 * left to return. That takes one turn at most, since a wait is no clash: it may not be coming.
 */
static bool is_worth_awaiting(const struct view *view, const struct view_creature *foe)
{
    return point_distance(foe->at, view->player.body.at) == 2 && !view->foes_pounce &&
           foe->alertness == ALERTNESS_HUNTING && foe->range <= 1 && !foe->stationary &&
           !foe->helpless && has_just_clashed(view, foe);
}

/* In a ragged room the way to a foe may lead out of sight of it, as round a chasm. */
bool macro_has_trail(const struct macro *last, const struct view *view)
{
    for (int i = 0; i < view->reports.count; i++)
        if (view->reports.items[i].kind == EVENT_DIED &&
            view->reports.items[i].target.id == last->quarry)
            return false;
    return last->quarry && view->is_shaped && view->floor == last->floor &&
           point_equal(view->player.body.at, last->expected) && !view_is_lit(view, last->goal);
}

static bool engage(struct macro *macro, const struct view *view, const struct view_creature *foe,
                   struct command *command)
{
    struct point here = view->player.body.at, next = point_add(here, point_toward(here, foe->at));

    macro->goal = foe->at;
    macro->quarry = 0;
    *command = (struct command){.kind = COMMAND_MOVE, .at = next};
    if (point_equal(next, foe->at) || can_thrust(view, next, foe->at))
        return true;
    if (is_worth_awaiting(view, foe)) {
        *command = (struct command){.kind = COMMAND_WAIT};
        return true;
    }
    macro->quarry = foe->label.id;
    return close_in(macro, view, command);
}

bool macro_fight(struct macro *macro, const struct view *view, struct command *command)
{
    const struct view_creature *foe = chief_foe(view);

    if (!foe && !macro->quarry)
        return macro_stop(macro, "There is no foe in sight.");
    /* With nothing to drink or cast, there is nothing better to do than to fight on. */
    if (is_low(view, macro->low_health) && view_allows(view, COMMAND_USE))
        return macro_stop(macro, "Your health is low: heal, run, or walk into it to fight on.");
    if (is_endangered(view, view->player.body.at) && !view->player.invulnerable)
        return macro_stop(macro, "Not from a marked cell: step off, or walk into it to fight on.");
    return foe ? engage(macro, view, foe, command) : close_in(macro, view, command);
}
