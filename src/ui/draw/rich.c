/* Rich text: writing it, wrapping it and drawing it. */
#include <string.h>

#include "base/text.h"
#include "ui/draw/draw.h"

/* The escape is followed by a byte that is FIRST_INK plus the ink. */
enum { ESCAPE = 1, FIRST_INK = '0' };

void rich_ink(struct buffer *text, enum ink ink)
{
    const char escape[] = {ESCAPE, (char)(FIRST_INK + ink)};

    buffer_add(text, escape, sizeof escape);
}

void rich_add(struct buffer *text, enum ink ink, const char *format, ...)
{
    va_list args;

    rich_ink(text, ink);
    va_start(args, format);
    buffer_vprintf(text, format, args);
    va_end(args);
}

void rich_column(struct buffer *text, enum ink ink, const char *plain, int width)
{
    bool is_cut = text_width(plain) > width;
    size_t start;

    rich_ink(text, ink);
    start = text->size;
    buffer_add(text, plain, text_fit(plain, max_int(0, width - is_cut)));
    if (is_cut)
        text_add_glyph(text, GLYPH_ELLIPSIS);
    for (int taken = text_width(buffer_text(text) + start); taken < width; taken++)
        buffer_add_text(text, " ");
}

void rich_glyph(struct buffer *text, const struct label *label)
{
    rich_ink(text, ink_of_color(label->color));
    text_add_glyph(text, label->glyph ? label->glyph : ' ');
    buffer_add_text(text, " ");
}

void rich_meter(struct buffer *text, enum ink ink, int value, int most, int width)
{
    int filled = (int)((int64_t)value * width / max_int(most, 1));

    filled = clamp_int(filled, value > 0, width);
    rich_ink(text, ink);
    for (int i = 0; i < width; i++) {
        if (i == filled)
            rich_ink(text, INK_FRAME);
        buffer_add_text(text, i < filled ? "■" : "─");
    }
}

void rich_message(struct buffer *text, const struct message *message, bool is_stale)
{
    static const enum ink INKS[TONE_COUNT] = {INK_TEXT, INK_GOOD, INK_BAD, INK_TITLE, INK_HINT};

    rich_add(text, is_stale ? INK_FAINT : INKS[message->tone], "%s", message->text);
    if (message->count > 1)
        buffer_printf(text, " (x%d)", message->count);
}

void rich_describe(struct buffer *text, const struct view *view, const struct label *label)
{
    rich_ink(text, INK_TEXT);
    view_describe(view, label, text);
}

/* Walks rich text; with no `ui` it only measures. */
struct pen {
    struct ui *ui;
    struct rect area;
    int skip;
    struct point at;
    int indent;
    enum ink ink;
};

/* The cells up to the first of the bytes in `stops`. */
static int width_until(const char *text, const char *stops)
{
    int width = 0;

    while (*text && !strchr(stops, *text)) {
        if (*text == ESCAPE)
            text += 2;
        else
            width += canvas_glyph_width(text_next(&text));
    }
    return width;
}

static void put(struct pen *pen, uint32_t glyph)
{
    int row = pen->at.y - pen->skip;

    if (pen->ui && row >= 0 && row < pen->area.height)
        canvas_put(&pen->ui->canvas, (struct point){pen->area.x + pen->at.x, pen->area.y + row},
                   glyph, pen->ui->styles[pen->ink]);
    pen->at.x += canvas_glyph_width(glyph);
}

/* The next character, after taking up any inks before it. */
static uint32_t next_glyph(struct pen *pen, const char **text)
{
    for (; **text == ESCAPE; *text += 2)
        pen->ink = (enum ink)((*text)[1] - FIRST_INK);
    return text_next(text);
}

static void wrap(struct pen *pen)
{
    pen->at = (struct point){pen->indent, pen->at.y + 1};
}

/*
 * A space is where a line may break: there it does, if the next word would fit only on a new one.
 */
static void put_space(struct pen *pen, const char *rest)
{
    int word = width_until(rest, " \n\t");
    int room = pen->area.width - pen->at.x - 1;

    if (word > 0 && word > room && word <= pen->area.width - pen->indent)
        wrap(pen);
    else if (room >= 0)
        put(pen, ' ');
}

static int flow(struct pen pen, const char *text)
{
    for (uint32_t glyph; (glyph = next_glyph(&pen, &text));) {
        if (glyph == '\n') {
            pen.indent = 0;
            wrap(&pen);
        } else if (glyph == '\t') {
            pen.indent = min_int(pen.at.x, pen.area.width / 2);
        } else if (glyph == ' ') {
            put_space(&pen, text);
        } else {
            if (pen.at.x + canvas_glyph_width(glyph) > pen.area.width)
                wrap(&pen);
            put(&pen, glyph);
        }
    }
    return pen.at.y + (pen.at.x > 0);
}

int rich_height(const char *text, int width)
{
    return flow((struct pen){.area.width = width}, text);
}

void draw_rich(struct ui *ui, struct rect area, const char *text, int skip)
{
    flow((struct pen){.ui = ui, .area = area, .skip = skip}, text);
}

int draw_line(struct ui *ui, struct rect area, const char *text)
{
    struct pen pen = {.ui = ui, .area = area};
    bool is_cut = width_until(text, "") > area.width;

    for (uint32_t glyph; (glyph = next_glyph(&pen, &text));) {
        if (pen.at.x + canvas_glyph_width(glyph) > area.width - is_cut)
            break;
        put(&pen, glyph);
    }
    if (is_cut && area.width > 0)
        put(&pen, GLYPH_ELLIPSIS);
    return pen.at.x;
}
