/*
 * Distance maps, by Dijkstra's search with a ring of buckets for a queue.
 *
 * The search spreads from the origin like a ripple, always going on from the nearest cell that is
 * waiting. The textbook finds that cell with a heap. But our costs are small whole numbers, so all
 * that waits is due within DISTANCE_MAX_COST of the present distance. One list for each distance
 * will do, in a ring that is reused as the ripple moves out: adding and taking a cell are a few
 * stores, with nothing to compare. The lists are threaded through one array, indexed by cell.
 *
 * The textbook also lowers a waiting cell's distance when it finds a shorter way. We never need to,
 * because a step's cost is charged for the cell that is left, and so is the same for all eight
 * steps out of it. A cell is queued under the distance that its neighbours will get, and the
 * buckets are emptied in rising order. Hence the invariant: the first distance that a cell is given
 * is final, and it is queued only once. With all costs 1 this is breadth-first search.
 *
 * No cell records where it was reached from. A route is found afterwards, from the goal back, by
 * stepping to a neighbour whose distance and cost add up to that of the cell.
 */
#include "base/distance.h"

#include <stddef.h>
#include <string.h>

enum {
    BUCKET_COUNT = DISTANCE_MAX_COST + 1,
    END_OF_BUCKET = 0,          /* a corner, so never a queued cell */
    FENCED = DISTANCE_NONE - 1, /* marks the border during a search, in place of bounds checks */
    FARTHEST = FENCED - BUCKET_COUNT,
};

struct frontier {
    int waiting;
    uint16_t first[BUCKET_COUNT];
    uint16_t next[GRID_MAX_CELLS];
};

static void mark_border(struct grid grid, uint16_t *distances, uint16_t mark)
{
    uint16_t *last_row = distances + (grid.height - 1) * grid.width;

    for (int x = 0; x < grid.width; x++)
        distances[x] = last_row[x] = mark;
    for (uint16_t *row = distances; row < last_row; row += grid.width)
        row[0] = row[grid.width - 1] = mark;
}

static void enqueue(struct frontier *frontier, int cell, unsigned distance)
{
    frontier->next[cell] = frontier->first[distance % BUCKET_COUNT];
    frontier->first[distance % BUCKET_COUNT] = (uint16_t)cell;
    frontier->waiting++;
}

/* Gives `distance` to the open neighbours of `cell` that have none. Returns a goal among them. */
static int expand(const struct distance_query *query, struct frontier *frontier, int cell,
                  ptrdiff_t width, int distance, uint16_t *distances)
{
    const uint8_t *cells = query->grid.cells, *costs = query->costs;
    const ptrdiff_t offsets[DIRECTION_COUNT] = {
        -width, 1, width, -1, 1 - width, 1 + width, width - 1, -width - 1,
    };
    uint16_t *around = distances + cell;

#pragma GCC unroll 8
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (around[offsets[i]] != DISTANCE_NONE)
            continue;

        int neighbor = cell + (int)offsets[i];
        int cost = costs[cells[neighbor]];
        if (cost == 0)
            continue;
        distances[neighbor] = (uint16_t)distance;
        if (query->is_goal && query->is_goal(query->context, grid_point(query->grid, neighbor)))
            return neighbor;
        enqueue(frontier, neighbor, distance + cost);
    }
    return END_OF_BUCKET;
}

/* The origin may be a shut cell, as when a tunneller stands in a wall. */
static int cost_of_leaving(const struct distance_query *query, int cell)
{
    return max_int(1, query->costs[query->grid.cells[cell]]);
}

static struct point search(const struct distance_query *query, int origin, uint16_t *distances)
{
    struct frontier frontier;
    ptrdiff_t width = query->grid.width;
    int limit = query->limit > 0 ? min_int(query->limit, FARTHEST) : FARTHEST;

    frontier.waiting = 0;
    memset(frontier.first, END_OF_BUCKET, sizeof frontier.first);
    enqueue(&frontier, origin, cost_of_leaving(query, origin));

    for (int distance = 1; distance <= limit && frontier.waiting > 0; distance++) {
        int cell = frontier.first[distance % BUCKET_COUNT];

        frontier.first[distance % BUCKET_COUNT] = END_OF_BUCKET;
        for (; cell != END_OF_BUCKET; cell = frontier.next[cell], frontier.waiting--) {
            int goal = expand(query, &frontier, cell, width, distance, distances);

            if (goal != END_OF_BUCKET)
                return grid_point(query->grid, goal);
        }
        if (query->until && distances[query->until] != DISTANCE_NONE)
            break;
    }
    return NOWHERE;
}

struct point distance_fill(const struct distance_query *query, uint16_t *distances)
{
    struct grid grid = query->grid;
    int origin = grid_index(grid, query->origin);

    memset(distances, 0xff, (size_t)grid.width * grid.height * sizeof *distances);
    if (!rect_contains((struct rect){1, 1, grid.width - 2, grid.height - 2}, query->origin))
        return NOWHERE;
    distances[origin] = 0;
    if (query->is_goal && query->is_goal(query->context, query->origin))
        return query->origin;

    mark_border(grid, distances, FENCED);
    struct point goal = search(query, origin, distances);
    mark_border(grid, distances, DISTANCE_NONE);
    return goal;
}

/* The neighbour that `at` was reached from; of several, the one nearest the origin as a crow flies.
 */
static struct point step_back(const struct distance_query *query, const uint16_t *distances,
                              struct point at)
{
    int wanted = distances[grid_index(query->grid, at)];
    struct point best = NOWHERE;

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct point from = point_add(at, DIRECTIONS[i]);
        int cell = grid_index(query->grid, from);

        if (distances[cell] + cost_of_leaving(query, cell) != wanted)
            continue;
        if (best.x < 0 || point_distance_squared(from, query->origin) <
                              point_distance_squared(best, query->origin))
            best = from;
    }
    return best;
}

bool route_find(const struct distance_query *query, struct route *route)
{
    uint16_t distances[GRID_MAX_CELLS];
    struct point backward[ROUTE_MAX_STEPS];
    int total = 0;

    route->length = 0;
    route->goal = distance_fill(query, distances);
    if (route->goal.x < 0)
        return false;

    /* A ring, so that of a very long way the steps nearest the origin are the ones kept. */
    for (struct point at = route->goal; !point_equal(at, query->origin); total++) {
        backward[total % ROUTE_MAX_STEPS] = at;
        at = step_back(query, distances, at);
    }
    for (; route->length < min_int(total, ROUTE_MAX_STEPS); route->length++)
        route->steps[route->length] = backward[(total - 1 - route->length) % ROUTE_MAX_STEPS];
    return true;
}
