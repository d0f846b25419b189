/*
 * Sight, by symmetric shadowcasting.
 *
 * The obvious way is to draw a line to every cell and see whether a wall is on it. That visits the
 * near cells many times over, and a line from A to B need not cross the cells of the line from B to
 * A, so a monster could shoot a player who cannot see it. Instead we follow the light. The view is
 * cut into four quadrants, and each is scanned in rows that move away from the eye. The light that
 * reaches a row is a wedge between two slopes, a slope being columns sideways per row outward:
 *
 *     row 3   . . . . ? ? .      The wall splits the wedge. Each run of open cells in a row
 *     row 2     . . . # .        passes its own, narrower wedge to the next row, so the cells in
 *     row 1       . . .          shadow (?) stay dark, and those deep in it are never visited.
 *                   @
 *
 * The invariant is that no wall of a nearer row stands within the wedge, where a wall is as wide as
 * its cell along the middle of its row. An open cell is lit only if its centre is in the wedge:
 * that is, if the line between the two centres is clear. It is the same line from either end, which
 * makes sight symmetric. A wall is lit if the wedge touches it at all, so that a room shows its
 * whole outline. Slopes are exact fractions, compared by multiplying out, because a line that
 * grazes a corner could be rounded one way from A and the other way from B.
 */
#include "base/sight.h"

struct slope {
    int rise, run;
};

struct quadrant {
    struct sight *sight;
    struct grid grid;
    uint64_t opaque;
    struct point origin;
    struct point outward, sideways;
    int radius;
    struct rect lit;
    int depth; /* of the last row that can show anything */
};

static int floor_divide(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

static void light(struct sight *sight, int index)
{
    if (sight->lit[index])
        return;
    sight->lit[index] = true;
    sight->cells[sight->count++] = (uint16_t)index;
}

static bool center_between(int depth, int column, struct slope start, struct slope end)
{
    return column * start.run >= depth * start.rise && column * end.run <= depth * end.rise;
}

/* Lights the cell if it shows between the slopes, and tells whether it blocks sight. */
static bool visit(const struct quadrant *q, int depth, int column, struct slope start,
                  struct slope end)
{
    struct point at = {q->origin.x + q->outward.x * depth + q->sideways.x * column,
                       q->origin.y + q->outward.y * depth + q->sideways.y * column};

    if (!grid_contains(q->grid, at))
        return true;

    int index = grid_index(q->grid, at);
    bool blocks = q->opaque >> q->grid.cells[index] & 1;
    /* Half a cell more than the radius rounds the disc off, with no lone cell at each pole. */
    bool in_range =
        depth * depth + column * column <= q->radius * (q->radius + 1) || rect_contains(q->lit, at);

    if (in_range && (blocks || center_between(depth, column, start, end)))
        light(q->sight, index);
    return blocks;
}

static void scan_row(const struct quadrant *q, int depth, struct slope start, struct slope end)
{
    if (depth > q->depth)
        return;

    int first = floor_divide(2 * depth * start.rise + start.run, 2 * start.run);
    int last = -floor_divide(end.run - 2 * depth * end.rise, 2 * end.run);
    bool in_gap = false;

    for (int column = first; column <= last; column++) {
        bool blocks = visit(q, depth, column, start, end);
        struct slope edge = {2 * column - 1, 2 * depth};

        if (blocks && in_gap)
            scan_row(q, depth + 1, start, edge);
        else if (!blocks && !in_gap && column > first)
            start = edge;
        in_gap = !blocks;
    }
    if (in_gap)
        scan_row(q, depth + 1, start, end);
}

/* How many rows `rect` reaches out from `origin`. */
static int depth_of(struct rect rect, struct point origin, struct point outward)
{
    struct point corner = {outward.x > 0 ? rect.x + rect.width - 1 : rect.x,
                           outward.y > 0 ? rect.y + rect.height - 1 : rect.y};

    return rect.width > 0 ? (corner.x - origin.x) * outward.x + (corner.y - origin.y) * outward.y
                          : 0;
}

void sight_cast(struct sight *sight, struct grid grid, uint64_t opaque, struct point origin,
                int radius, struct rect lit)
{
    while (sight->count > 0)
        sight->lit[sight->cells[--sight->count]] = false;
    light(sight, grid_index(grid, origin));

    for (int i = 0; i < STRAIGHT_DIRECTION_COUNT; i++) {
        struct point outward = DIRECTIONS[i];
        struct quadrant quadrant = {
            .sight = sight,
            .grid = grid,
            .opaque = opaque,
            .origin = origin,
            .outward = outward,
            .sideways = {outward.y, outward.x},
            .radius = min_int(radius, SIGHT_MAX_RADIUS),
            .lit = lit,
            .depth = max_int(radius, depth_of(lit, origin, outward)),
        };

        scan_row(&quadrant, 1, (struct slope){-1, 1}, (struct slope){1, 1});
    }
}
