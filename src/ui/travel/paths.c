#include "ui/travel/paths.h"

#include <string.h>

#include "base/distance.h"
#include "bridge/lookup.h"

/* Two more kinds of cell, beside the terrains. */
enum { CELL_HAZARD = TERRAIN_MAX, CELL_TAKEN, CELL_KIND_COUNT };

enum { DETOUR = 8 }; /* the steps that it is worth to go round ground that moves or shoots */

struct search {
    const struct view *view;
    goal_test *test;
    struct point goal;
    uint8_t cells[GRID_MAX_CELLS];
};

static bool is_avoided(const struct view_feature *feature)
{
    return feature->hazard || feature->prize;
}

static bool is_hazard_itself(const struct view *view, struct point at)
{
    for (int i = 0; i < view->features.count; i++)
        if (is_avoided(&view->features.items[i]) && point_equal(view->features.items[i].at, at))
            return true;
    return is_endangered(view, at) || view_ground_is(view, at, NATURE_HAZARD) ||
           view_ground_is(view, at, NATURE_PIT);
}

static int carry_at(const struct view *view, struct point at)
{
    return view->kinds->kinds[view_terrain(view, at)].carry;
}

bool path_is_hazard(const struct view *view, struct point at)
{
    for (int left = carry_at(view, at); !is_hazard_itself(view, at); left--) {
        enum terrain terrain = view_terrain(view, at);

        if (left == 0 || !terrain_flows(view->kinds, terrain))
            return false;
        at = point_add(at, view->kinds->kinds[terrain].flow);
    }
    return true;
}

bool path_is_moving(const struct view *view, struct point at)
{
    return terrain_flows(view->kinds, view_terrain(view, at)) && carry_at(view, at) > 0;
}

/* A cell that the player has asked for by name is never avoided. */
static void mark(struct search *search, struct point at, uint8_t kind)
{
    const struct view *view = search->view;

    if (view_is_open(view, at) && !view_ground_is(view, at, NATURE_PIT) &&
        !point_equal(at, search->goal))
        search->cells[grid_index(view->terrain, at)] = kind;
}

static void mark_ground(struct search *search)
{
    const struct view *view = search->view;
    struct grid grid = view->terrain;
    terrain_set suspects = view->kinds->natures[NATURE_HAZARD];

    for (int terrain = 0; terrain < view->kinds->count; terrain++)
        suspects |= (terrain_set)terrain_flows(view->kinds, terrain) << terrain;
    for (int i = 0; suspects && i < grid.width * grid.height; i++)
        if (terrain_is_in(suspects, grid.cells[i]) && path_is_hazard(view, grid_point(grid, i)))
            mark(search, grid_point(grid, i), CELL_HAZARD);
    if (view_ground_is(view, search->goal, NATURE_GATE))
        search->cells[grid_index(grid, search->goal)] = TERRAIN_FLOOR;
}

static void mark_obstacles(struct search *search)
{
    const struct view *view = search->view;

    mark_ground(search);
    for (int i = 0; i < view->features.count; i++)
        if (is_avoided(&view->features.items[i]))
            mark(search, view->features.items[i].at, CELL_HAZARD);
    for (int i = 0; i < view->danger.count; i++)
        mark(search, view->danger.items[i], CELL_HAZARD);
    for (int i = 0; i < view->creatures.count; i++)
        if (view->creatures.items[i].side != SIDE_PLAYER)
            mark(search, view->creatures.items[i].at, CELL_TAKEN);

    /* One who stands in a hazard, or hovers over a pit, can always leave it. */
    search->cells[grid_index(view->terrain, view->player.body.at)] = TERRAIN_FLOOR;
}

/* Even a flier keeps off pits, since flight may end. */
static void price_ground(const struct view *view, uint8_t costs[CELL_KIND_COUNT])
{
    const struct terrain_table *kinds = view->kinds;

    memcpy(costs, kinds->costs[view->player.flies ? TRAVEL_FLY : TRAVEL_WALK], TERRAIN_MAX);
    for (int terrain = TERRAIN_BASIC_COUNT; terrain < kinds->count; terrain++) {
        if (terrain_has(kinds, terrain, NATURE_PIT) || terrain_has(kinds, terrain, NATURE_GATE))
            costs[terrain] = 0;
        else if (costs[terrain] > 0 &&
                 (terrain_flows(kinds, terrain) || terrain_has(kinds, terrain, NATURE_SHOOTS)))
            costs[terrain] = (uint8_t)max_int(costs[terrain], DETOUR);
    }
}

static bool is_goal(const void *context, struct point at)
{
    const struct search *search = context;

    return search->test(search->view, search->goal, at);
}

/* Where a step takes the stairs, a way must not cross them by chance. */
static void fence_stairs(struct search *search)
{
    struct grid grid = search->view->terrain;

    for (int i = 0; i < grid.width * grid.height; i++)
        if (terrain_is_stairs(grid.cells[i]) &&
            !search->test(search->view, search->goal, grid_point(grid, i)))
            search->cells[i] = TERRAIN_ROCK;
}

/* Allows what was avoided, gates last of all, to find what it is that stands in the way. */
static void lift_bars(const struct terrain_table *kinds, uint8_t costs[CELL_KIND_COUNT])
{
    costs[CELL_HAZARD] = costs[CELL_TAKEN] = 1;
    for (int terrain = 0; terrain < kinds->count; terrain++)
        if (terrain_has(kinds, terrain, NATURE_GATE))
            costs[terrain] = DISTANCE_MAX_COST;
}

static struct point first_obstacle(const struct search *search, const struct route *route)
{
    const struct view *view = search->view;

    for (int i = 0; i < route->length; i++)
        if (search->cells[grid_index(view->terrain, route->steps[i])] >= CELL_HAZARD ||
            view_ground_is(view, route->steps[i], NATURE_GATE))
            return route->steps[i];
    return NOWHERE;
}

/* Where a step to a cell ends, once any current has done its work. */
static struct point landing(const struct view *view, struct point at)
{
    for (int left = carry_at(view, at); left > 0; left--) {
        struct point next = point_add(at, view->kinds->kinds[view_terrain(view, at)].flow);

        if (view_is_open(view, next) && !creature_at(view, next))
            at = next;
    }
    return at;
}

static int cost_from(struct distance_query query, struct point origin)
{
    uint16_t distances[GRID_MAX_CELLS];

    query.origin = origin;

    struct point goal = distance_fill(&query, distances);
    return goal.x < 0 ? DISTANCE_NONE : distances[grid_index(query.grid, goal)];
}

/*
 * A search takes every step to end where it was aimed, so it may plan to wade against a current.
 * When its way starts into one, each possible step is judged instead by what is left of the way
 * from where it lands. Only one that gains ground replaces the plan, lest two steps undo each
 * other.
 */
static struct point best_step_by_landing(const struct search *search, struct distance_query query,
                                         struct point planned)
{
    struct point here = query.origin, best = planned;
    int least = cost_from(query, here);

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct point step = point_add(here, DIRECTIONS[i]);

        if (!grid_contains(query.grid, step) ||
            !query.costs[search->cells[grid_index(query.grid, step)]])
            continue;
        if (is_goal(search, step))
            return step;

        int cost = cost_from(query, landing(search->view, step));
        if (cost < least) {
            least = cost;
            best = step;
        }
    }
    return best;
}

enum way path_find(const struct view *view, goal_test *test, struct point goal, struct point *step)
{
    struct grid grid = view->terrain;
    struct search search; /* large, and only the map's part of it is needed */
    uint8_t costs[CELL_KIND_COUNT] = {0};
    struct distance_query query = {
        .grid = {grid.width, grid.height, search.cells},
        .costs = costs,
        .origin = view->player.body.at,
        .is_goal = is_goal,
        .context = &search,
    };
    struct route route;

    search.view = view;
    search.test = test;
    search.goal = goal;
    memcpy(search.cells, grid.cells, (size_t)grid.width * grid.height);
    price_ground(view, costs);
    mark_obstacles(&search);
    if (!view_allows(view, COMMAND_STAIRS))
        fence_stairs(&search);
    if (route_find(&query, &route)) {
        *step = route.length > 0 ? route.steps[0] : query.origin;
        if (route.length > 0 && path_is_moving(view, *step))
            *step = best_step_by_landing(&search, query, *step);
        return route.length > 0 ? WAY_OPEN : WAY_ARRIVED;
    }
    lift_bars(view->kinds, costs);
    if (!route_find(&query, &route))
        return WAY_NONE;
    *step = first_obstacle(&search, &route);
    return WAY_HAZARDOUS;
}
