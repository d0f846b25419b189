#include "ui/draw/canvas.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* What stands for the interface's own characters where only ASCII can be shown. */
static uint32_t ascii_for(uint32_t glyph)
{
    static const char PAIRS[] =
        "─-│|┌+┐+└+┘+├+┤+┬+┴+┼+╭+╮+╰+╯+·.…~█#■#▒#░-▀\"▄,▶>♥*●*↑^↓v←<→>▲^▼v×x╱/╲\\"
        "□#«`¤*§&±;¦|Ω&≡=¬-Ø0";

    for (const char *cursor = PAIRS; *cursor;) {
        uint32_t fancy = text_next(&cursor);
        uint32_t plain = text_next(&cursor);

        if (fancy == glyph)
            return plain;
    }
    return '?';
}

void canvas_resize(struct canvas *canvas, int width, int height)
{
    size_t count = (size_t)max_int(width, 0) * max_int(height, 0);

    canvas_free(canvas);
    canvas->width = max_int(width, 0);
    canvas->height = max_int(height, 0);
    canvas->cells = memory_new(count + 1, sizeof *canvas->cells);
    canvas_fill(canvas, canvas_bounds(canvas), ' ', STYLE_DEFAULT);
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){.ascii = canvas->ascii};
}

/* Before `cell` is overwritten, blanks the other half of a wide character that it is part of. */
static void unpair(struct cell *cell)
{
    if (cell->width == 2)
        cell[1] = (struct cell){' ', 0, cell->style, 1};
    else if (cell->width == 0 && cell->glyph == 0)
        cell[-1] = (struct cell){' ', 0, cell[-1].style, 1};
}

static void add_mark(struct canvas *canvas, struct point at, uint32_t mark)
{
    if (canvas->ascii || !rect_contains(canvas_bounds(canvas), at))
        return;

    struct cell *cell = canvas_cell(canvas, at);
    if (cell->width == 0)
        cell--;
    if (!cell->mark)
        cell->mark = mark;
}

static void set_cell(struct canvas *canvas, struct point at, struct cell value)
{
    if (!rect_contains(canvas_bounds(canvas), at))
        return;
    unpair(canvas_cell(canvas, at));
    *canvas_cell(canvas, at) = value;
}

static int put_any(struct canvas *canvas, struct point at, uint32_t glyph, struct style style)
{
    int width = canvas_glyph_width(glyph);
    struct point right = {at.x + 1, at.y};
    struct cell filler = {canvas->ascii ? '?' : ' ', 0, style, 1};

    if (width == 0) {
        add_mark(canvas, (struct point){at.x - 1, at.y}, glyph);
    } else if (width == 1) {
        glyph = canvas->ascii && glyph >= 0x80 ? ascii_for(glyph) : glyph;
        set_cell(canvas, at, (struct cell){glyph, 0, style, 1});
    } else {
        set_cell(canvas, at, filler);
        set_cell(canvas, right, filler);
        if (!canvas->ascii && at.x >= 0 && rect_contains(canvas_bounds(canvas), right)) {
            *canvas_cell(canvas, at) = (struct cell){glyph, 0, style, 2};
            *canvas_cell(canvas, right) = (struct cell){0, 0, style, 0};
        }
    }
    return width;
}

int canvas_put(struct canvas *canvas, struct point at, uint32_t glyph, struct style style)
{
    /* Nearly every character of a frame is ASCII, over a narrow one. */
    if (glyph >= 0x80 || !rect_contains(canvas_bounds(canvas), at) ||
        canvas_cell(canvas, at)->width != 1)
        return put_any(canvas, at, glyph, style);
    *canvas_cell(canvas, at) = (struct cell){glyph, 0, style, 1};
    return 1;
}

void canvas_fill(struct canvas *canvas, struct rect area, uint32_t glyph, struct style style)
{
    struct cell value = {canvas->ascii && glyph >= 0x80 ? ascii_for(glyph) : glyph, 0, style, 1};

    area = rect_intersect(area, canvas_bounds(canvas));
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        struct cell *row = canvas_cell(canvas, (struct point){area.x, y});

        if (area.x > 0)
            unpair(row);
        if (area.x + area.width < canvas->width)
            unpair(row + area.width - 1);
        if (y > area.y)
            memcpy(row, row - canvas->width, area.width * sizeof *row);
        else
            for (int x = 0; x < area.width; x++)
                row[x] = value;
    }
}

int canvas_text(struct canvas *canvas, struct point at, int width, const char *text,
                struct style style)
{
    if (width <= 0)
        return 0;

    bool is_cut = (int)strlen(text) > width && text_width(text) > width;
    const char *end = text + (is_cut ? text_fit(text, width - 1) : strlen(text));
    int taken = 0;

    while (text < end) {
        uint32_t glyph = text_next(&text);

        if (taken > 0 || canvas_glyph_width(glyph) > 0)
            taken += canvas_put(canvas, (struct point){at.x + taken, at.y}, glyph, style);
    }
    if (is_cut)
        taken += canvas_put(canvas, (struct point){at.x + taken, at.y}, GLYPH_ELLIPSIS, style);
    return taken;
}

void canvas_dump(const struct canvas *canvas, struct buffer *out)
{
    for (int y = 0; y < canvas->height; y++) {
        const struct cell *row = canvas_cell(canvas, (struct point){0, y});
        int length = canvas->width;

        while (length > 0 && row[length - 1].glyph == ' ' && !row[length - 1].mark)
            length--;
        for (int x = 0; x < length; x++) {
            if (row[x].glyph)
                text_add_glyph(out, row[x].glyph);
            if (row[x].mark)
                text_add_glyph(out, row[x].mark);
        }
        buffer_add_text(out, "\n");
    }
}
