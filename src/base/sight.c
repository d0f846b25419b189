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

/* Here a cell is a column and a row, as the eye would number them facing `outward`. */
struct quadrant {
    struct sight *sight;
    const uint8_t *cells;
    uint64_t opaque;
    int origin, per_row, per_column; /* a grid index, and what a step adds to it */
    int radius;
    struct rect grid, lit;
    int depth; /* of the last row that can show anything */
};

/* The columns from `first` through `last`. */
struct span {
    int first, last;
};

static int floor_divide(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

static struct span span_meet(struct span a, struct span b)
{
    return (struct span){max_int(a.first, b.first), min_int(a.last, b.last)};
}

static struct span columns_of(struct rect rect)
{
    return (struct span){rect.x, rect.x + rect.width - 1};
}

static bool blocks(const struct quadrant *q, int index)
{
    return q->opaque >> q->cells[index] & 1;
}

static int index_of(const struct quadrant *q, int depth, int column)
{
    return q->origin + depth * q->per_row + column * q->per_column;
}

static void light(const struct quadrant *q, int depth, struct span span)
{
    struct sight *sight = q->sight;
    int count = sight->count, step = q->per_column;

    for (int left = span.last - span.first, index = index_of(q, depth, span.first); left >= 0;
         left--, index += step) {
        if (!sight->lit[index])
            sight->cells[count++] = (uint16_t)index;
        sight->lit[index] = true;
    }
    sight->count = count;
}

/* Lights what is in range of the cells that show in a row. */
static void light_row(const struct quadrant *q, int depth, struct span shown)
{
    /* Half a cell more than the radius rounds the disc off, with no lone cell at each pole. */
    int reach = q->radius * (q->radius + 1) - depth * depth;
    struct span room = span_meet(shown, columns_of(q->lit)), disc = shown;

    if (depth >= q->lit.y && depth < q->lit.y + q->lit.height) {
        light(q, depth, room);
        if (room.first == shown.first && room.last == shown.last)
            return;
    }
    while (disc.first <= disc.last && disc.first * disc.first > reach)
        disc.first++;
    while (disc.first <= disc.last && disc.last * disc.last > reach)
        disc.last--;
    light(q, depth, disc);
}

/* Of the cells that the wedge touches, only the two outermost can have their centres outside it. */
static struct span shown_of(const struct quadrant *q, int depth, struct span touched,
                            struct slope start, struct slope end)
{
    struct span shown = touched;

    shown.first += touched.first * start.run < depth * start.rise &&
                   !blocks(q, index_of(q, depth, touched.first));
    shown.last -=
        touched.last * end.run > depth * end.rise && !blocks(q, index_of(q, depth, touched.last));
    return shown;
}

static void scan_row(const struct quadrant *q, int depth, struct slope start, struct slope end)
{
    struct span wedge = {floor_divide(2 * depth * start.rise + start.run, 2 * start.run),
                         -floor_divide(end.run - 2 * depth * end.rise, 2 * end.run)};
    struct span touched = span_meet(wedge, columns_of(q->grid));

    if (touched.first > touched.last)
        return;
    light_row(q, depth, shown_of(q, depth, touched, start, end));
    for (int column = touched.first, index = index_of(q, depth, column);
         column <= touched.last && depth < q->depth; column++, index += q->per_column) {
        if (blocks(q, index))
            continue;

        struct slope from =
            column == wedge.first ? start : (struct slope){2 * column - 1, 2 * depth};
        for (; column < touched.last && !blocks(q, index + q->per_column); column++)
            index += q->per_column;
        scan_row(q, depth + 1, from,
                 column == wedge.last ? end : (struct slope){2 * column + 1, 2 * depth});
    }
}

/* `rect` in the columns and rows of an eye at `origin` that faces `outward`. */
static struct rect as_faced(struct rect rect, struct point origin, struct point outward)
{
    struct rect faced = {rect.x - origin.x, rect.y - origin.y, rect.width, rect.height};

    if (outward.x != 0)
        faced = (struct rect){faced.y, faced.x, faced.height, faced.width};
    if (outward.x + outward.y < 0)
        faced = (struct rect){1 - faced.x - faced.width, 1 - faced.y - faced.height, faced.width,
                              faced.height};
    return faced;
}

void sight_cast(struct sight *sight, struct grid grid, uint64_t opaque, struct point origin,
                int radius, struct rect lit)
{
    for (int i = 0, count = sight->count; i < count; i++)
        sight->lit[sight->cells[i]] = false;
    sight->count = 1;
    sight->cells[0] = (uint16_t)grid_index(grid, origin);
    sight->lit[sight->cells[0]] = true;

    for (int i = 0; i < STRAIGHT_DIRECTION_COUNT; i++) {
        struct point outward = DIRECTIONS[i];
        struct quadrant q = {
            .sight = sight,
            .cells = grid.cells,
            .opaque = opaque,
            .origin = grid_index(grid, origin),
            .per_row = grid_index(grid, outward),
            .per_column = grid_index(grid, (struct point){outward.y, outward.x}),
            .radius = min_int(radius, SIGHT_MAX_RADIUS),
            .grid = as_faced((struct rect){0, 0, grid.width, grid.height}, origin, outward),
            .lit = as_faced(lit, origin, outward),
        };

        q.depth = max_int(radius, lit.width > 0 ? q.lit.y + q.lit.height - 1 : 0);
        q.depth = min_int(q.depth, q.grid.y + q.grid.height - 1);
        if (q.depth > 0)
            scan_row(&q, 1, (struct slope){-1, 1}, (struct slope){1, 1});
    }
}
