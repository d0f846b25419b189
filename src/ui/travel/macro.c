#include "ui/travel/macro.h"

#include <stdio.h>
#include <string.h>

#include "bridge/lookup.h"
#include "ui/travel/paths.h"
#include "ui/travel/targets.h"
#include "ui/travel/tour.h"

enum {
    MAX_STEPS = 2000,
    MAX_STALLS = 3,  /* steps that went nowhere; a door takes one */
    MAX_RETURNS = 2, /* times that the ground may carry a walker back to one cell */
    MAX_WAITING = 60 /* turns of rest that restored nothing */
};

static const char THREATENED[] = "Not with a foe in sight: fight it, or walk away.";

static int count_ailments(const struct view *view)
{
    int count = 0;

    for (int i = 0; i < view->player.body.statuses.count; i++)
        count += view->player.body.statuses.items[i].harmful;
    return count;
}

static bool knows_stairs(const struct view *view)
{
    return memchr(view->terrain.cells, TERRAIN_STAIRS_DOWN,
                  (size_t)view->terrain.width * view->terrain.height);
}

static bool knows_altar(const struct view *view)
{
    for (int i = 0; i < view->features.count; i++)
        if (view->features.items[i].altar)
            return true;
    return false;
}

static bool sees_shopkeeper(const struct view *view)
{
    for (int i = 0; i < view->creatures.count; i++)
        if (view->creatures.items[i].side == SIDE_PEACEFUL && view->creatures.items[i].in_sight)
            return true;
    return false;
}

static bool knows_set_piece(const struct view *view)
{
    return view->set_piece.def != 0;
}

/* What exploring stops for, lest the player be whisked past it. */
static const struct {
    bool (*is_known)(const struct view *view);
    const char *news; /* NULL for what the interface announces anyway */
} FINDS[] = {
    {knows_stairs, "You find the stairs."},
    {knows_altar, "You find an altar: step onto it to choose a deity."},
    {sees_shopkeeper, "You find a shop: walk into its keeper to trade."},
    {knows_set_piece, NULL},
};

FITS_SET(COUNT_OF(FINDS), uint32_t);

static void remember(struct macro *macro, const struct view *view)
{
    macro->hp = view->player.body.hp;
    macro->mana = view->player.mana;
    macro->floor = view->floor;
    macro->previous = view->player.body.at;
    macro->warned = view->omens.count > 0 || view->merge.near;
    macro->is_late = is_build_late(view);
    macro->ailments = count_ailments(view);
    macro->rooms_left = tour_rooms_left(view);
    macro->finds = 0;
    for (int i = 0; i < COUNT_OF(FINDS); i++)
        macro->finds |= FINDS[i].is_known(view) ? BIT(i) : 0;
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

static bool stop(struct macro *macro, const char *why)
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

static bool stop_before(struct macro *macro, const struct view *view, struct point obstacle)
{
    const char *name = name_obstacle(view, obstacle);

    snprintf(macro->sentence, sizeof macro->sentence, "%s%s bars the way: %s.",
             name == view_ground(view, obstacle).name ? "The " : "", name,
             view_ground_is(view, obstacle, NATURE_GATE) ? "walk into it to open it"
                                                         : "step past it yourself");
    return stop(macro, macro->sentence);
}

static bool is_at(const struct view *view, struct point goal, struct point at)
{
    (void)view;
    return point_equal(goal, at);
}

/* One that kills at a touch is never trusted to stay behind a wall: it may dig, or drift through.
 */
static bool is_cut_off(const struct view *view, const struct view_creature *foe)
{
    struct point step;

    return foe->range <= 1 && foe->theirs.hits_to_kill != 1 &&
           path_find(view, is_at, foe->at, &step) != WAY_OPEN;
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

static bool sees_threat(const struct view *view)
{
    for (int i = 0; i < view->creatures.count; i++)
        if (is_threat(view, &view->creatures.items[i]))
            return true;
    return false;
}

/* In big rooms a chase may last long, and one who is making for somewhere need not stop for it. */
static bool is_held_up(const struct macro *macro, const struct view *view)
{
    bool has_goal = macro->kind == MACRO_TRAVEL || macro->kind == MACRO_DESCEND;

    if (!has_goal || !view->is_shaped)
        return sees_threat(view);
    for (int i = 0; i < view->creatures.count; i++) {
        const struct view_creature *foe = &view->creatures.items[i];

        if (is_threat(view, foe) &&
            point_distance(foe->at, view->player.body.at) <= foe->range + STRAY_DISTANCE)
            return true;
    }
    return false;
}

static bool sees_newcomer(const struct macro *macro, const struct view *view)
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

static bool has_drifted(const struct macro *macro, const struct view *view)
{
    return path_is_moving(view, macro->expected) &&
           !point_equal(view->player.body.at, macro->expected);
}

/* Notes where the ground has carried the walker, and whether it keeps on doing so. */
static bool drifts_in_circles(struct macro *macro, struct point at)
{
    int returns = 0;

    for (int i = 0; i < min_int(macro->drift_count, MACRO_MAX_DRIFTS); i++)
        returns += point_equal(macro->drifts[i], at);
    macro->drifts[macro->drift_count++ % MACRO_MAX_DRIFTS] = at;
    return returns >= MAX_RETURNS;
}

/* Whether the last step brought anything that the player would want to stop and look at. */
static bool is_surprised(const struct macro *macro, const struct view *view)
{
    struct point at = view->player.body.at;

    if (view->floor != macro->floor || view->player.body.hp < macro->hp ||
        count_ailments(view) > macro->ailments || is_endangered(view, at) ||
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
    return is_displaced(macro, view) && (macro->kind == MACRO_RUN || !has_drifted(macro, view));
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

/* While a prize is still to be taken, all that lies in its set piece is the player's own choice. */
static bool has_price(const struct view *view, struct point at)
{
    for (int i = 0; i < view->features.count; i++)
        if (view->features.items[i].prize && (point_equal(view->features.items[i].at, at) ||
                                              rect_contains(view->set_piece_area, at)))
            return true;
    return false;
}

/* With no pack, a potion is drunk where it lies. Short of real need, when is the player's choice.
 */
static bool is_wanted(const struct view *view, const struct view_item *item)
{
    const struct view_player *player = &view->player;

    if (!item || item->discarded || has_price(view, item->at))
        return false;
    if (!view_allows(view, COMMAND_PICK_UP))
        return 2 * player->body.hp <= player->body.max_hp;
    return item->kind == ITEM_GOLD || player->pack.count < PACK_SIZE;
}

static bool is_free(const struct view *view, struct point at)
{
    return !path_is_hazard(view, at) && !creature_at(view, at) &&
           !terrain_is_stairs(view_terrain(view, at));
}

static struct point loot_in_sight(const struct view *view)
{
    for (int i = 0; i < view->items.count; i++) {
        const struct view_item *item = &view->items.items[i];

        if (is_shown(view, item->at) && !point_equal(item->at, view->player.body.at) &&
            is_wanted(view, item) && is_free(view, item->at))
            return item->at;
    }
    return NOWHERE;
}

static bool is_worth_a_visit(const struct view *view, struct point goal, struct point at)
{
    (void)goal;
    if (point_equal(at, view->player.body.at) || !view_is_open(view, at) ||
        (terrain_is_stairs(view_terrain(view, at)) && !view_allows(view, COMMAND_STAIRS)))
        return false;
    /* A room has no exits in its corners, so they need not be seen. */
    int ways =
        terrain_is_indoors(view_terrain(view, at)) ? STRAIGHT_DIRECTION_COUNT : DIRECTION_COUNT;
    for (int i = 0; i < ways; i++)
        if (view_terrain(view, point_add(at, DIRECTIONS[i])) == TERRAIN_UNKNOWN)
            return true;
    return is_wanted(view, item_at(view, at)) && !path_is_hazard(view, at);
}

/* Each room is finished before it is left: a scrap left unseen would cost a long walk back. */
static struct point nearest_scrap(const struct view *view)
{
    struct point here = view->player.body.at, best = NOWHERE;
    const struct view_room *room = room_at(view, here);

    if (!room)
        return NOWHERE;
    EACH_POINT (at, room->floor)
        if (is_worth_a_visit(view, NOWHERE, at) && is_free(view, at) &&
            (best.x < 0 || point_distance_squared(at, here) < point_distance_squared(best, here)))
            best = at;
    return best;
}

static bool walk(struct macro *macro, const struct view *view, goal_test *test, const char *no_way,
                 struct command *command)
{
    *command = (struct command){.kind = COMMAND_MOVE};
    switch (path_find(view, test, macro->goal, &command->at)) {
    case WAY_OPEN:
        return true;
    case WAY_ARRIVED:
        return stop(macro, NULL);
    case WAY_HAZARDOUS:
        return stop_before(macro, view, command->at);
    default:
        return stop(macro, no_way);
    }
}

/* Why there is nothing more to explore. */
static const char *sum_up(struct macro *macro, const struct view *view)
{
    struct rect map = {0, 0, view->terrain.width, view->terrain.height};

    EACH_POINT (at, map) {
        if (view_ground_is(view, at, NATURE_GATE)) {
            snprintf(macro->sentence, sizeof macro->sentence,
                     "This floor is explored, but for what is behind the %s.",
                     view_ground(view, at).name);
            return macro->sentence;
        }
    }
    return "This floor is explored.";
}

/* Loot or a scrap stays the goal for as long as it is worth it, so that the walk never dithers. */
static bool explore(struct macro *macro, const struct view *view, struct command *command)
{
    struct point here = view->player.body.at;

    for (int i = 0; i < COUNT_OF(FINDS); i++)
        if (!(macro->finds & BIT(i)) && FINDS[i].is_known(view))
            return stop(macro, FINDS[i].news);
    if (view_allows(view, COMMAND_PICK_UP) && is_wanted(view, item_at(view, here))) {
        *command = (struct command){.kind = COMMAND_PICK_UP};
        return true;
    }
    if (macro->goal.x < 0 || !is_worth_a_visit(view, NOWHERE, macro->goal) ||
        !is_free(view, macro->goal))
        macro->goal = loot_in_sight(view);
    if (macro->goal.x < 0)
        macro->goal = nearest_scrap(view);
    *command = (struct command){.kind = COMMAND_MOVE};
    if (macro->goal.x >= 0 && path_find(view, is_at, macro->goal, &command->at) == WAY_OPEN)
        return true;
    macro->goal = NOWHERE;

    enum way way = path_find(view, is_worth_a_visit, NOWHERE, &command->at);
    if (way == WAY_HAZARDOUS && !view_ground_is(view, command->at, NATURE_GATE))
        return stop_before(macro, view, command->at);
    return way == WAY_OPEN || stop(macro, sum_up(macro, view));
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
        return stop(macro, "You have seen every hunk on this floor.");
    if (!point_equal(macro->goal, view->player.body.at))
        return walk(macro, view, macro->goal.x < 0 ? is_stairs_down : is_at,
                    "You know no way there.", command);
    tour_name_room(view, macro->sentence, sizeof macro->sentence);
    return stop(macro, macro->sentence);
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
        return stop(macro, NULL);

    struct point next = point_add(view->player.body.at, macro->goal);
    const struct view_creature *creature = creature_at(view, next);
    if (!view_is_open(view, next) ||
        (has_moved && (path_is_moving(view, next) || view_ground_is(view, next, NATURE_SHOOTS))))
        return stop(macro, NULL);
    if (path_is_hazard(view, next) || (creature && creature->side != SIDE_PLAYER))
        return stop_before(macro, view, next);
    *command = (struct command){.kind = COMMAND_MOVE, .at = next};
    return true;
}

static bool rest(struct macro *macro, const struct view *view, struct command *command)
{
    const struct view_player *player = &view->player;

    if (player->body.hp >= player->body.max_hp && player->mana >= player->max_mana)
        return stop(macro, macro->steps > 0 ? "You are rested." : "You need no rest.");
    /* Mana takes far longer, so where time is short it waits for a second key. */
    if (view->timer >= 0 && player->body.hp >= player->body.max_hp && macro->hp < player->body.hp)
        return stop(macro, "You are healed. Rest again for mana, if you have the time.");
    if (!player->recovers || macro->idle > MAX_WAITING)
        return stop(macro, "Rest will not heal you.");
    *command = (struct command){.kind = COMMAND_WAIT};
    return true;
}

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
    if (!walk(macro, view, is_at, "You know no way to it.", command))
        return false;
    return !is_fatal(view, command->at) ||
           stop(macro, "One more step and it kills you first: wait for it to come.");
}

/* Whether a step to `next` would be a blow at a foe in the cell beyond it. */
static bool can_thrust(const struct view *view, struct point next, struct point foe)
{
    const struct view_player *player = &view->player;

    return point_equal(point_sub(foe, next), point_sub(next, player->body.at)) &&
           view_is_open(view, next) && !creature_at(view, next) &&
           (player->reaches || (player->lunges && !path_is_hazard(view, next)));
}

static bool fight(struct macro *macro, const struct view *view, struct command *command)
{
    const struct view_creature *foe = chief_foe(view);
    struct point here = view->player.body.at;

    if (!foe)
        return stop(macro, "There is no foe in sight.");
    if (is_low(view, macro->low_health))
        return stop(macro, "Your health is low: heal, run, or walk into it to fight on.");
    if (is_endangered(view, here) && !view->player.invulnerable)
        return stop(macro, "Not from a marked cell: step off, or walk into it to fight on.");

    struct point next = point_add(here, point_toward(here, foe->at));
    macro->goal = foe->at;
    *command = (struct command){.kind = COMMAND_MOVE, .at = next};
    return point_equal(next, foe->at) || can_thrust(view, next, foe->at) ||
           close_in(macro, view, command);
}

/* A keeper's own cell is the goal of a walk to a shop, which ends beside it. */
static bool travel(struct macro *macro, const struct view *view, struct command *command)
{
    if (!walk(macro, view, is_at, "You know no way there.", command))
        return false;

    const struct view_creature *creature = creature_at(view, command->at);
    return !creature || creature->side != SIDE_PEACEFUL || stop(macro, NULL);
}

static bool choose(struct macro *macro, const struct view *view, struct command *command)
{
    bool seeks_trouble = macro->kind == MACRO_EXPLORE || macro->kind == MACRO_RUN;

    /* Where rest would not help, there is nothing for it but to go on. */
    if (seeks_trouble && view->player.recovers && is_low(view, macro->low_health))
        return stop(macro, "Your health is low: rest or heal first, or go step by step.");
    switch (macro->kind) {
    case MACRO_EXPLORE:
        if (sees_threat(view))
            return stop(macro, THREATENED);
        return view->is_review ? tour(macro, view, command) : explore(macro, view, command);
    case MACRO_REST:
        return sees_threat(view) ? stop(macro, THREATENED) : rest(macro, view, command);
    case MACRO_TRAVEL:
        return travel(macro, view, command);
    case MACRO_DESCEND:
        return walk(macro, view, is_stairs_down, "You know no way down yet.", command);
    case MACRO_ASCEND:
        return walk(macro, view, is_stairs_up, "You know no way up.", command);
    case MACRO_RUN:
        return run(macro, view, command);
    default:
        return fight(macro, view, command);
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

bool macro_next(struct macro *macro, const struct view *view, struct command *command)
{
    if (macro->kind == MACRO_NONE)
        return false;
    if (view->outcome != OUTCOME_PLAYING || macro->steps >= MAX_STEPS)
        return stop(macro, NULL);
    if (macro->steps == 0 && macro->kind != MACRO_TRAVEL && macro->kind != MACRO_RUN)
        macro->goal = NOWHERE;
    if (macro->steps > 0) {
        macro->idle = made_progress(macro, view) ? 0 : macro->idle + 1;
        if (macro->kind == MACRO_FIGHT || is_surprised(macro, view) || is_held_up(macro, view) ||
            sees_newcomer(macro, view) || (macro->kind != MACRO_REST && macro->idle > MAX_STALLS))
            return stop(macro, NULL);
        if (macro->kind == MACRO_TRAVEL && has_drifted(macro, view) &&
            point_equal(macro->expected, macro->goal))
            return stop(macro, NULL);
        if (macro->kind != MACRO_REST && has_drifted(macro, view) &&
            drifts_in_circles(macro, view->player.body.at))
            return stop(macro, "The ground keeps carrying you back: cross it yourself.");
    }
    if (!choose(macro, view, command))
        return false;
    if (must_wait(view, *command))
        *command = (struct command){.kind = COMMAND_WAIT};
    remember(macro, view);
    macro->expected = command->kind == COMMAND_MOVE ? command->at : view->player.body.at;
    macro->steps++;
    return true;
}
