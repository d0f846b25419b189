/* Symmetric shadowcasting: of two open cells, each sees the other or neither does. */
#ifndef BASE_SIGHT_H
#define BASE_SIGHT_H

#include "base/geometry.h"

enum {
    SIGHT_MAX_RADIUS = 20,
    SIGHT_MAX_CELLS = (2 * SIGHT_MAX_RADIUS + 1) * (2 * SIGHT_MAX_RADIUS + 1),
};

/* What is seen from one cell. Start it zeroed; each cast clears only what the last one lit. */
struct sight {
    int count;
    uint16_t cells[GRID_MAX_CELLS]; /* grid indexes of the lit cells */
    bool lit[GRID_MAX_CELLS];       /* by grid index */
};

/*
 * Lights the disc of `radius` around `origin`, and what it sees of `lit` however far. A cell blocks
 * sight if the bit for its value is set in `opaque`; such cells are lit too when they face the
 * origin.
 */
void sight_cast(struct sight *sight, struct grid grid, uint64_t opaque, struct point origin,
                int radius, struct rect lit);

#endif
