#include "paint.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

#include "ui/draw/rgb.h"

/* Removes from a capability what runs from `first` through `last`. */
static void cut(char *capability, const char *first, const char *last)
{
    char *start = capability ? strstr(capability, first) : NULL;
    const char *end = start ? strstr(start, last) : NULL;

    if (end)
        memmove(start, end + strlen(last), strlen(end + strlen(last)) + 1);
}

void paint_prepare(void)
{
    /* Each change of attributes would also leave the line-drawing set, which we never enter. */
    cut(tigetstr("sgr"), "%?%p9%t\033(0", "%;");
    cut(tigetstr("sgr"), "%?%p9%t\016", "%;");
    cut(tigetstr("sgr0"), "\033(B", "B");
    cut(tigetstr("sgr0"), "\017", "\017");
    if (has_colors() && start_color() == OK)
        use_default_colors();

    /* A cursor that cannot be hidden is parked on the canvas's cell of interest. */
    leaveok(stdscr, curs_set(0) != ERR);
}

static attr_t curses_attributes(unsigned attributes)
{
    return (attributes & ATTRIBUTE_BOLD ? A_BOLD : 0) | (attributes & ATTRIBUTE_DIM ? A_DIM : 0) |
           (attributes & ATTRIBUTE_REVERSE ? A_REVERSE : 0) |
           (attributes & ATTRIBUTE_UNDERLINE ? A_UNDERLINE : 0);
}

/* To an entry with more colours than the palette, a colour's number is its red, green and blue. */
static int curses_color(int32_t color)
{
    return COLORS > 256 && color != PALETTE_DEFAULT ? rgb_of(color) : color;
}

static int curses_pair(struct style style)
{
    if (style.foreground == PALETTE_DEFAULT && style.background == PALETTE_DEFAULT)
        return 0;
    return max_int(alloc_pair(curses_color(style.foreground), curses_color(style.background)), 0);
}

/*
 * A blank's ink does not show, and curses can erase plain blanks rather than write them. One
 * between two words keeps their ink, though, since a change of ink is many bytes.
 */
static struct style visible_style(const struct cell *cell, bool is_between_words)
{
    if (cell->glyph != ' ' || is_between_words ||
        cell->style.attributes & (ATTRIBUTE_REVERSE | ATTRIBUTE_UNDERLINE))
        return cell->style;
    return (struct style){PALETTE_DEFAULT, cell->style.background, 0};
}

static void paint_cell(const struct cell *cell, struct style style, struct point at)
{
    wchar_t text[] = {(wchar_t)cell->glyph, (wchar_t)cell->mark, 0};
    int pair = curses_pair(style), copies = 1;
    cchar_t painted;

    /* Where the C library would measure a character otherwise, the grid must still line up. */
    if (cell->mark && wcwidth(text[1]) != 0)
        text[1] = 0;
    if (cell->glyph > '~' && wcwidth(text[0]) != cell->width) {
        text[0] = '?';
        copies = cell->width;
    }
    setcchar(&painted, text, curses_attributes(style.attributes), 0, &pair);
    for (int i = 0; i < copies; i++)
        mvadd_wch(at.y, at.x + i, &painted);
}

static void paint_row(const struct cell *cells, struct cell *shown, int width, struct point at)
{
    if (memcmp(cells, shown, width * sizeof *cells) == 0)
        return;
    for (int x = 0; x < width; x++) {
        const struct cell *cell = &cells[x];

        if (memcmp(cell, &shown[x], sizeof *cell) == 0 || cell->width == 0)
            continue;

        bool is_between_words =
            x > 0 && x < width - 1 && cell[-1].glyph != ' ' && cell[1].glyph != ' ';
        paint_cell(cell, visible_style(cell, is_between_words), (struct point){at.x + x, at.y});
    }
    memcpy(shown, cells, width * sizeof *cells);
}

void paint_canvas(const struct canvas *canvas, struct canvas *shown)
{
    struct point corner = {max_int(COLS - canvas->width, 0) / 2,
                           max_int(LINES - canvas->height, 0) / 2};

    if (shown->width != canvas->width || shown->height != canvas->height) {
        canvas_resize(shown, canvas->width, canvas->height);
        erase();
    }
    for (struct point row = {0, 0}; row.y < canvas->height; row.y++)
        paint_row(canvas_cell(canvas, row), canvas_cell(shown, row), canvas->width,
                  point_add(corner, row));
    move(corner.y + canvas->cursor.y, corner.x + canvas->cursor.x);
    refresh();
}
