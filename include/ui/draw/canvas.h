/* A grid of styled cells: all that the interface draws, and all that a terminal must show. */
#ifndef UI_DRAW_CANVAS_H
#define UI_DRAW_CANVAS_H

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/text.h"

/*
 * A colour is an index into xterm's palette (0-7 only, at a depth of 8), a mix from rgb.h, or the
 * terminal's own.
 */
enum { PALETTE_DEFAULT = -1 };

enum { GLYPH_ELLIPSIS = 0x2026 };

enum attribute {
    ATTRIBUTE_BOLD = 1,
    ATTRIBUTE_DIM = 2,
    ATTRIBUTE_REVERSE = 4,
    ATTRIBUTE_UNDERLINE = 8,
};

struct style {
    int32_t foreground, background;
    uint32_t attributes;
};

#define STYLE_DEFAULT ((struct style){PALETTE_DEFAULT, PALETTE_DEFAULT, 0})

/* Cells have no padding, so that memcmp compares them. */
struct cell {
    uint32_t glyph; /* 0 in the right half of a wide character */
    uint32_t mark;  /* a combining character, or 0 */
    struct style style;
    int32_t width; /* 1; or 2 and then 0 for the halves of a wide character */
};

/* A zeroed canvas is empty and ready. */
struct canvas {
    int width, height;
    struct cell *cells;  /* row by row */
    bool ascii;          /* other characters are replaced as they are drawn */
    struct point cursor; /* the cell of interest, where a terminal may park its hidden cursor */
};

/* Sets the size and blanks every cell. */
void canvas_resize(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

static inline struct rect canvas_bounds(const struct canvas *canvas)
{
    return (struct rect){0, 0, canvas->width, canvas->height};
}

/* As text_glyph_width, with no call for the ASCII that most of a frame is. */
static inline int canvas_glyph_width(uint32_t glyph)
{
    return glyph < 0x80 ? 1 : text_glyph_width(glyph);
}

/* The cell `at`, which must be on the canvas. */
static inline struct cell *canvas_cell(const struct canvas *canvas, struct point at)
{
    return &canvas->cells[at.y * canvas->width + at.x];
}

/*
 * Drawing is clipped to the canvas, and never leaves half of a wide character.
 * canvas_put returns the cells that the glyph takes; a combining one joins the cell before `at`.
 */
int canvas_put(struct canvas *canvas, struct point at, uint32_t glyph, struct style style);
void canvas_fill(struct canvas *canvas, struct rect area, uint32_t glyph, struct style style);

/* Draws clean text in at most `width` cells, ending in an ellipsis if cut. Returns those taken. */
int canvas_text(struct canvas *canvas, struct point at, int width, const char *text,
                struct style style);

/* Appends the characters, a line to each row, without trailing spaces. */
void canvas_dump(const struct canvas *canvas, struct buffer *out);

#endif
