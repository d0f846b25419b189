/* What the parts that draw the ground share, for one frame. */
#ifndef UI_HUD_GROUND_H
#define UI_HUD_GROUND_H

#include "ui/hud/map.h"

enum { GLYPH_TOP_HALF = 0x2580, GLYPH_LOW_HALF = 0x2584 };

/* What becomes of a letter of code that lies on a kind of terrain. */
enum lettering {
    LETTERS_HIDDEN,
    LETTERS_BY_SYNTAX,
    LETTERS_AS_GROUND, /* in the tile's `written` style */
};

/* How a kind of terrain looks. */
struct tile {
    uint32_t glyph;
    struct style style;
    enum lettering lettering;
    struct style written;
    bool fills_spaces; /* its glyph also shows between words */
};

struct ground {
    struct rect area;                  /* the part of the map in view */
    struct rect lit_room;              /* with its walls; empty if there is none */
    struct tile tiles[TERRAIN_MAX][2]; /* remembered, and lit */
    struct style syntax[SYNTAX_COUNT];
    bool is_bare[GRID_MAX_CELLS]; /* by grid index: code keeps off it */
};

static inline bool ground_is_lit(const struct ground *ground, const struct view *view,
                                 struct point at)
{
    return view->lit[grid_index(view->terrain, at)] || rect_contains(ground->lit_room, at);
}

/* Fills `tiles` and `syntax`. */
void tiles_choose(const struct ui *ui, struct ground *ground);

/* Draws a cell of wall or rock. */
void wall_draw(struct ui *ui, struct point at, bool is_lit);

/* Writes the rooms' code over their terrain. */
void writing_draw(struct ui *ui, struct ground *ground);

#endif
