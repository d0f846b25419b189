/* Where on the map the code lies. */
#ifndef WORLD_LINES_H
#define WORLD_LINES_H

#include "world/stage.h"

/* The cells that a character takes when floors are built: the same in every build. */
int line_glyph_width(uint32_t glyph);
int line_width(const struct code_line *code);

/* The code of one of the map's lines, or NULL if the atlas lacks it. */
const struct code_line *line_code(const struct stage *stage, const struct map_line *line);

/* The first cell of a line whose code is of this origin, or NOWHERE. */
struct point line_find_origin(const struct stage *stage, const struct map_line *line,
                              enum origin origin);

/* The cell at the end of a marker's line, or NOWHERE if the floor does not show it. */
struct point line_find_marker(const struct stage *stage, const struct marker *marker);

#endif
