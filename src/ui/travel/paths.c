#include "ui/travel/paths.h"

#include <string.h>

#include "base/distance.h"
#include "bridge/lookup.h"

/* Two more kinds of cell, beside the terrains. */
enum { CELL_HAZARD = TERRAIN_MAX, CELL_TAKEN, CELL_KIND_COUNT };

struct search {
    const struct view *view;
    goal_test *test;
    struct point goal;
    uint8_t cells[GRID_MAX_CELLS];
};

bool path_is_hazard(const struct view *view, struct point at)
{
    for (int i = 0; i < view->features.count; i++)
        if (view->features.items[i].hazard && point_equal(view->features.items[i].at, at))
            return true;
    return is_endangered(view, at) ||
           terrain_is_in(view->kinds->natures[NATURE_HAZARD], view_terrain(view, at));
}

/* A cell that the player has asked for by name is never avoided. */
static void mark(struct search *search, struct point at, uint8_t kind)
{
    const struct view *view = search->view;

    if (view_is_open(view, at) && !point_equal(at, search->goal))
        search->cells[grid_index(view->terrain, at)] = kind;
}

static void mark_obstacles(struct search *search)
{
    const struct view *view = search->view;
    int cells =
        view->kinds->natures[NATURE_HAZARD] ? view->terrain.width * view->terrain.height : 0;

    for (int i = 0; i < cells; i++)
        if (terrain_is_in(view->kinds->natures[NATURE_HAZARD], view->terrain.cells[i]))
            mark(search, grid_point(view->terrain, i), CELL_HAZARD);
    for (int i = 0; i < view->features.count; i++)
        if (view->features.items[i].hazard)
            mark(search, view->features.items[i].at, CELL_HAZARD);
    for (int i = 0; i < view->danger.count; i++)
        mark(search, view->danger.items[i], CELL_HAZARD);
    for (int i = 0; i < view->creatures.count; i++)
        if (view->creatures.items[i].side != SIDE_PLAYER)
            mark(search, view->creatures.items[i].at, CELL_TAKEN);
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

static struct point first_obstacle(const struct search *search, const struct route *route)
{
    for (int i = 0; i < route->length; i++)
        if (search->cells[grid_index(search->view->terrain, route->steps[i])] >= CELL_HAZARD)
            return route->steps[i];
    return NOWHERE;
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
    memcpy(costs, view->kinds->costs[TRAVEL_WALK], TERRAIN_MAX);
    mark_obstacles(&search);
    if (!view_allows(view, COMMAND_STAIRS))
        fence_stairs(&search);
    if (route_find(&query, &route)) {
        *step = route.length > 0 ? route.steps[0] : query.origin;
        return route.length > 0 ? WAY_OPEN : WAY_ARRIVED;
    }
    costs[CELL_HAZARD] = costs[CELL_TAKEN] = 1;
    if (!route_find(&query, &route))
        return WAY_NONE;
    *step = first_obstacle(&search, &route);
    return WAY_HAZARDOUS;
}
