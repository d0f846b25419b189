/* Exploring: what is worth a visit, and what is worth stopping for. */
#include <stdio.h>
#include <string.h>

#include "bridge/lookup.h"
#include "parts.h"

static bool knows_stairs(const struct view *view)
{
    return grid_find(view->terrain, TERRAIN_STAIRS_DOWN, NOWHERE).x >= 0;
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

uint32_t macro_list_finds(const struct view *view)
{
    uint32_t finds = 0;

    for (int i = 0; i < COUNT_OF(FINDS); i++)
        finds |= FINDS[i].is_known(view) ? BIT(i) : 0;
    return finds;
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
bool macro_explore(struct macro *macro, const struct view *view, struct command *command)
{
    struct point here = view->player.body.at;

    for (int i = 0; i < COUNT_OF(FINDS); i++)
        if (!(macro->finds & BIT(i)) && FINDS[i].is_known(view))
            return macro_stop(macro, FINDS[i].news);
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
    if (macro->goal.x >= 0 && path_find(view, is_the_goal, macro->goal, &command->at) == WAY_OPEN)
        return true;
    macro->goal = NOWHERE;

    enum way way = path_find(view, is_worth_a_visit, NOWHERE, &command->at);
    if (way == WAY_HAZARDOUS && !view_ground_is(view, command->at, NATURE_GATE))
        return macro_stop_before(macro, view, command->at);
    return way == WAY_OPEN || macro_stop(macro, sum_up(macro, view));
}
