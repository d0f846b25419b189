/* Points, rectangles and lines on a grid whose origin is at the top left. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/macros.h"

enum {
    GRID_MAX_WIDTH = 160,
    GRID_MAX_HEIGHT = 105,
    GRID_MAX_CELLS = GRID_MAX_WIDTH * GRID_MAX_HEIGHT,
    DIRECTION_COUNT = 8,
    STRAIGHT_DIRECTION_COUNT = 4,
};

struct point {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

/* A borrowed map of one byte a cell, row by row. */
struct grid {
    int width, height;
    const uint8_t *cells;
};

/* The eight steps, the four straight ones first. */
extern const struct point DIRECTIONS[DIRECTION_COUNT];

#define NOWHERE ((struct point){-1, -1})

/* Visits each point of `rect`, row by row, as `p`. */
#define EACH_POINT(p, rect)                     \
    for (struct point p = {(rect).x, (rect).y}; \
         (rect).width > 0 && (p).y < (rect).y + (rect).height; (p) = rect_next(rect, p))

static inline struct point point_add(struct point a, struct point b)
{
    return (struct point){a.x + b.x, a.y + b.y};
}

static inline struct point point_sub(struct point a, struct point b)
{
    return (struct point){a.x - b.x, a.y - b.y};
}

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* The number of 8-way steps between two points (Chebyshev distance). */
static inline int point_distance(struct point a, struct point b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

static inline int point_distance_squared(struct point a, struct point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The one step that leads from `from` toward `to`. */
static inline struct point point_toward(struct point from, struct point to)
{
    return (struct point){clamp_int(to.x - from.x, -1, 1), clamp_int(to.y - from.y, -1, 1)};
}

static inline bool rect_contains(struct rect rect, struct point p)
{
    return p.x >= rect.x && p.y >= rect.y && p.x < rect.x + rect.width &&
           p.y < rect.y + rect.height;
}

static inline struct point rect_next(struct rect rect, struct point p)
{
    return p.x + 1 < rect.x + rect.width ? (struct point){p.x + 1, p.y}
                                         : (struct point){rect.x, p.y + 1};
}

static inline struct point rect_center(struct rect rect)
{
    return (struct point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* `rect` with `margin` more cells on every side, or fewer if it is negative. */
static inline struct rect rect_grow(struct rect rect, int margin)
{
    return (struct rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                         rect.height + 2 * margin};
}

/* The cells within `radius` steps of `center`. */
static inline struct rect rect_around(struct point center, int radius)
{
    return rect_grow((struct rect){center.x, center.y, 1, 1}, radius);
}

static inline bool grid_contains(struct grid grid, struct point p)
{
    return (unsigned)p.x < (unsigned)grid.width && (unsigned)p.y < (unsigned)grid.height;
}

static inline int grid_index(struct grid grid, struct point p)
{
    return p.y * grid.width + p.x;
}

static inline struct point grid_point(struct grid grid, int index)
{
    return (struct point){index % grid.width, index / grid.width};
}

/* The next cell with this value after `after`, row by row; or NOWHERE, which also starts the
 * search. */
struct point grid_find(struct grid grid, int value, struct point after);

/* The cells that both cover; empty if there are none. */
struct rect rect_intersect(struct rect a, struct rect b);

/* The cell `step` steps along the line from `from` through `to`, and on beyond it. */
struct point line_point(struct point from, struct point to, int step);

#endif
