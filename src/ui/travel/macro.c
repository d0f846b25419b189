#include "ui/travel/macro.h"

#include <stdio.h>

#include "bridge/lookup.h"
#include "parts.h"
#include "ui/travel/tour.h"

enum {
    MAX_STEPS = 2000,
    MAX_STALLS = 3,  /* steps that went nowhere; a door takes one */
    MAX_WAITING = 60 /* turns of rest that restored nothing */
};

static const char THREATENED[] = "Not with a foe in sight: fight it, or walk away.";

static void remember(struct macro *macro, const struct view *view)
{
    macro->hp = view->player.body.hp;
    macro->mana = view->player.mana;
    macro->floor = view->floor;
    macro->previous = view->player.body.at;
    macro->warned = view->omens.count > 0 || view->merge.near;
    macro->is_late = is_build_late(view);
    macro->ailments = macro_count_ailments(view);
    macro->rooms_left = tour_rooms_left(view);
    macro->finds = macro_list_finds(view);
}

struct macro macro_begin(enum macro_kind kind, struct point goal, const struct view *view)
{
    struct macro macro = {.kind = kind, .goal = goal, .expected = view->player.body.at};
    int count = 0;

    remember(&macro, view);
    for (int i = 0; i < view->creatures.count && count < MACRO_MAX_FOES; i++)
        if (is_foe(&view->creatures.items[i]))
            macro.foes[count++] = view->creatures.items[i].label.id;
    return macro;
}

void macro_restart(struct macro *macro, enum macro_kind kind, struct point goal,
                   const struct view *view)
{
    entity quarry = kind == MACRO_FIGHT && macro_has_trail(macro, view) ? macro->quarry : 0;

    *macro = macro_begin(kind, quarry ? macro->goal : goal, view);
    macro->quarry = quarry;
}

static bool is_stairs_down(const struct view *view, struct point goal, struct point at)
{
    (void)goal;
    return view_terrain(view, at) == TERRAIN_STAIRS_DOWN;
}

static bool is_stairs_up(const struct view *view, struct point goal, struct point at)
{
    (void)goal;
    return view_terrain(view, at) == TERRAIN_STAIRS_UP;
}

/* Whichever new room the way leads into first is the one to stop in. */
static bool tour(struct macro *macro, const struct view *view, struct command *command)
{
    if (tour_rooms_left(view) < macro->rooms_left && view->room >= 0) {
        const struct view_room *room = &view->rooms.items[view->room];

        macro->goal = passage_focus(room->passage, room->floor);
    } else if (macro->steps == 0) {
        macro->goal = tour_next_stop(view);
    }
    if (macro->goal.x < 0 && view_terrain(view, view->player.body.at) == TERRAIN_STAIRS_DOWN)
        return macro_stop(macro, "You have seen every hunk on this floor.");
    if (!point_equal(macro->goal, view->player.body.at))
        return macro_walk(macro, view, macro->goal.x < 0 ? is_stairs_down : is_the_goal,
                          "You know no way there.", command);
    tour_name_room(view, macro->sentence, sizeof macro->sentence);
    return macro_stop(macro, macro->sentence);
}

static bool is_landmark(const struct view *view, struct point at)
{
    enum terrain terrain = view_terrain(view, at);

    return (view_is_open(view, at) && !terrain_is_indoors(terrain)) || item_at(view, at) ||
           feature_at(view, at);
}

/* A corridor is followed round its bends to the next fork; a room is crossed to the next sight. */
static bool steer(struct macro *macro, const struct view *view)
{
    struct point here = view->player.body.at, behind = point_sub(here, macro->goal);
    bool in_room = terrain_is_indoors(view_terrain(view, here));
    int exits = 0;

    if (item_at(view, here) || terrain_is_stairs(view_terrain(view, here)) ||
        (in_room && !terrain_is_indoors(view_terrain(view, behind))))
        return false;
    for (int i = 0; i < STRAIGHT_DIRECTION_COUNT; i++) {
        struct point next = point_add(here, DIRECTIONS[i]);

        if (point_equal(next, behind))
            continue;
        if (in_room && is_landmark(view, next))
            return false;
        if (!in_room && view_is_open(view, next)) {
            exits++;
            macro->goal = DIRECTIONS[i];
        }
    }
    return in_room || exits == 1;
}

static bool run(struct macro *macro, const struct view *view, struct command *command)
{
    bool has_moved = !point_equal(view->player.body.at, macro->previous);

    if (has_moved && !steer(macro, view))
        return macro_stop(macro, NULL);

    struct point next = point_add(view->player.body.at, macro->goal);
    const struct view_creature *creature = creature_at(view, next);
    if (!view_is_open(view, next) ||
        (has_moved && (path_is_moving(view, next) || view_ground_is(view, next, NATURE_SHOOTS))))
        return macro_stop(macro, NULL);
    if (path_is_hazard(view, next) || (creature && creature->side != SIDE_PLAYER))
        return macro_stop_before(macro, view, next);
    *command = (struct command){.kind = COMMAND_MOVE, .at = next};
    return true;
}

static bool rest(struct macro *macro, const struct view *view, struct command *command)
{
    const struct view_player *player = &view->player;

    if (player->body.hp >= player->body.max_hp && player->mana >= player->max_mana)
        return macro_stop(macro, macro->steps > 0 ? "You are rested." : "You need no rest.");
    /* Mana takes far longer, so where time is short it waits for a second key. */
    if (view->timer >= 0 && player->body.hp >= player->body.max_hp && macro->hp < player->body.hp)
        return macro_stop(macro, "You are healed. Rest again for mana, if you have the time.");
    if (!player->recovers || macro->idle > MAX_WAITING)
        return macro_stop(macro, "Rest will not heal you.");
    *command = (struct command){.kind = COMMAND_WAIT};
    return true;
}

/* A keeper's own cell is the goal of a walk to a shop, which ends beside it. */
static bool travel(struct macro *macro, const struct view *view, struct command *command)
{
    if (!macro_walk(macro, view, is_the_goal, "You know no way there.", command))
        return false;

    const struct view_creature *creature = creature_at(view, command->at);
    return !creature || creature->side != SIDE_PEACEFUL || macro_stop(macro, NULL);
}

static bool choose(struct macro *macro, const struct view *view, struct command *command)
{
    bool seeks_trouble = macro->kind == MACRO_EXPLORE || macro->kind == MACRO_RUN;

    /* Where rest would not help, there is nothing for it but to go on. */
    if (seeks_trouble && view->player.recovers && is_low(view, macro->low_health))
        return macro_stop(macro, "Your health is low: rest or heal first, or go step by step.");
    switch (macro->kind) {
    case MACRO_EXPLORE:
        if (macro_sees_threat(view))
            return macro_stop(macro, THREATENED);
        return view->is_review ? tour(macro, view, command) : macro_explore(macro, view, command);
    case MACRO_REST:
        return macro_sees_threat(view) ? macro_stop(macro, THREATENED) : rest(macro, view, command);
    case MACRO_TRAVEL:
        return travel(macro, view, command);
    case MACRO_DESCEND:
        return macro_walk(macro, view, is_stairs_down, "You know no way down yet.", command);
    case MACRO_ASCEND:
        return macro_walk(macro, view, is_stairs_up, "You know no way up.", command);
    case MACRO_RUN:
        return run(macro, view, command);
    default:
        return macro_fight(macro, view, command);
    }
}

static bool made_progress(const struct macro *macro, const struct view *view)
{
    if (macro->kind == MACRO_REST)
        return view->player.body.hp > macro->hp || view->player.mana > macro->mana;
    return !point_equal(view->player.body.at, macro->previous);
}

/* Any step but a blow would be refused, even one that changes places with the pet. */
static bool must_wait(const struct view *view, struct command command)
{
    const struct view_creature *creature = creature_at(view, command.at);

    return view->player.rooted && command.kind == COMMAND_MOVE && !(creature && is_foe(creature));
}

/* One who names a goal or a direction, and asks again, has chosen to run the gauntlet. */
static bool keeps_out_of_range(struct macro *macro, const struct view *view, struct command command)
{
    bool is_wary = macro->kind == MACRO_EXPLORE || (macro->kind != MACRO_FIGHT && macro->steps > 0);
    const struct view_creature *sentry =
        is_wary && command.kind == COMMAND_MOVE ? macro_sentry_over(view, command.at) : NULL;

    if (!sentry)
        return true;
    snprintf(macro->sentence, sizeof macro->sentence,
             "%s has the next step in range: fight it, or pick your own way.", sentry->label.name);
    return macro_stop(macro, macro->sentence);
}

bool macro_next(struct macro *macro, const struct view *view, struct command *command)
{
    if (macro->kind == MACRO_NONE)
        return false;
    if (view->outcome != OUTCOME_PLAYING || macro->steps >= MAX_STEPS)
        return macro_stop(macro, NULL);
    if (macro->steps == 0 && macro->kind != MACRO_TRAVEL && macro->kind != MACRO_RUN &&
        !macro->quarry)
        macro->goal = NOWHERE;
    if (macro->steps > 0) {
        macro->idle = made_progress(macro, view) ? 0 : macro->idle + 1;
        if (macro->kind == MACRO_FIGHT || macro_is_surprised(macro, view) ||
            macro_is_held_up(macro, view) || macro_sees_newcomer(macro, view) ||
            (macro->kind != MACRO_REST && macro->idle > MAX_STALLS))
            return macro_stop(macro, NULL);
        if (macro->kind == MACRO_TRAVEL && macro_has_drifted(macro, view) &&
            point_equal(macro->expected, macro->goal))
            return macro_stop(macro, NULL);
        if (macro->kind != MACRO_REST && macro_has_drifted(macro, view) &&
            macro_drifts_in_circles(macro, view->player.body.at))
            return macro_stop(macro, "The ground keeps carrying you back: cross it yourself.");
    }
    if (!choose(macro, view, command) || !keeps_out_of_range(macro, view, *command))
        return false;
    if (must_wait(view, *command))
        *command = (struct command){.kind = COMMAND_WAIT};
    remember(macro, view);
    macro->expected = command->kind == COMMAND_MOVE ? command->at : view->player.body.at;
    macro->steps++;
    return true;
}
