#include "base/geometry.h"

#include <string.h>

const struct point DIRECTIONS[DIRECTION_COUNT] = {
    {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1},
};

struct point grid_find(struct grid grid, int value, struct point after)
{
    int start = after.x < 0 ? 0 : grid_index(grid, after) + 1,
        left = grid.width * grid.height - start;
    const uint8_t *cell = left > 0 ? memchr(grid.cells + start, value, (size_t)left) : NULL;

    return cell ? grid_point(grid, (int)(cell - grid.cells)) : NOWHERE;
}

struct rect rect_intersect(struct rect a, struct rect b)
{
    int left = max_int(a.x, b.x);
    int top = max_int(a.y, b.y);
    int right = min_int(a.x + a.width, b.x + b.width);
    int bottom = min_int(a.y + a.height, b.y + b.height);

    if (right <= left || bottom <= top)
        return (struct rect){0};
    return (struct rect){left, top, right - left, bottom - top};
}

/* Halves round away from zero, so that mirrored lines are mirror images. */
static int divide_rounding(int dividend, int divisor)
{
    return (2 * dividend + (dividend < 0 ? -divisor : divisor)) / (2 * divisor);
}

struct point line_point(struct point from, struct point to, int step)
{
    int length = point_distance(from, to);

    if (length == 0)
        return from;
    return (struct point){from.x + divide_rounding((to.x - from.x) * step, length),
                          from.y + divide_rounding((to.y - from.y) * step, length)};
}
