#include "support/game/screen.h"

#include <string.h>

#include "base/text.h"
#include "support/test.h"

static bool is_printable(uint32_t glyph)
{
    if (glyph < 0x80)
        return glyph >= ' ' && glyph != 0x7f;

    struct buffer text = {0};
    text_add_glyph(&text, glyph);
    bool is_clean = text.size > 0 && text_is_clean(buffer_text(&text));
    buffer_free(&text);
    return is_clean;
}

static bool is_sound(const struct cell *row, int x, int width)
{
    if (row[x].width == 0)
        return x > 0 && row[x - 1].width == 2;
    if (row[x].width == 2 && (x + 1 == width || row[x + 1].width != 0))
        return false;
    return is_printable(row[x].glyph) && (!row[x].mark || is_printable(row[x].mark));
}

void screen_check_canvas(const struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        const struct cell *row = canvas_cell(canvas, (struct point){0, y});

        for (int x = 0; x < canvas->width; x++)
            if (!is_sound(row, x, canvas->width))
                fail_msg("the cell at %d,%d holds U+%04X, %d wide", x, y, row[x].glyph,
                         row[x].width);
    }
}

void screen_check_text(const char *text)
{
    struct buffer line = {0};

    for (; *text; text += line.size + (text[line.size] == '\n')) {
        buffer_truncate(&line, 0);
        buffer_add(&line, text, strcspn(text, "\n"));
        if (!text_is_clean(buffer_text(&line))) {
            struct buffer shown = {0};

            text_clean(&shown, line.bytes, line.size);
            fail_msg("this line is not safe for a terminal: %s", buffer_text(&shown));
        }
    }
    buffer_free(&line);
}
