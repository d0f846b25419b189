/* The portrait as an SVG card. It has no script and loads nothing, so that a README can show it. */
#include "base/text.h"
#include "pet/portrait.h"

enum {
    CARD_WIDTH = 520,
    CARD_HEIGHT = 216,
    MARGIN = 16,
    PEN_SIZE = 152, /* the square that the sprite stands in */
    CELL_WIDTH = 11,
    CELL_HEIGHT = 21,
    TEXT_LEFT = PEN_SIZE + 2 * MARGIN + 4,
    TEXT_WIDTH = CARD_WIDTH - TEXT_LEFT - MARGIN - 4,
    GAUGE_TOP = 88,
    GAUGE_STEP = 24,
    BAR_LEFT = TEXT_LEFT + 68,
    BAR_WIDTH = TEXT_WIDTH - 68 - 36,
};

#define INK "#e6e9ef"
#define FAINT_INK "#9aa3b5"

static const char *const PAINTS[COLOR_NAME_COUNT] = {
    [COLOR_NAME_WHITE] = INK,         [COLOR_NAME_RED] = "#f4707a",
    [COLOR_NAME_GREEN] = "#72d58a",   [COLOR_NAME_BLUE] = "#74a2f7",
    [COLOR_NAME_YELLOW] = "#f2d561",  [COLOR_NAME_CYAN] = "#62d8e0",
    [COLOR_NAME_MAGENTA] = "#e383e0", [COLOR_NAME_ORANGE] = "#f7a55c",
    [COLOR_NAME_PURPLE] = "#b595f5",  [COLOR_NAME_GRAY] = FAINT_INK,
    [COLOR_NAME_PINK] = "#f7a1c4",    [COLOR_NAME_LIME] = "#b2e35f",
    [COLOR_NAME_TEAL] = "#52c4b0",    [COLOR_NAME_BROWN] = "#c79a6b",
    [COLOR_NAME_SKY] = "#94d1f7",     [COLOR_NAME_GOLD] = "#ebc14d",
};

/* A renderer that does not animate shows the first frame. */
static const char STYLE[] = "<style>\n"
                            "@keyframes first { 60% { opacity: 0 } }\n"
                            "@keyframes second { 60% { opacity: 1 } }\n"
                            "@media (prefers-reduced-motion: no-preference) {\n"
                            "  .frame0 { animation: first 1.6s step-end infinite }\n"
                            "  .frame1 { animation: second 1.6s step-end infinite }\n"
                            "}\n"
                            "</style>\n";

static void add_escaped_glyph(struct buffer *out, uint32_t glyph)
{
    if (glyph == '<' || glyph == '>' || glyph == '&' || glyph == '"' || glyph == '\'')
        buffer_printf(out, "&#%u;", (unsigned)glyph);
    else
        text_add_glyph(out, glyph == 0xfffe || glyph == 0xffff ? '?' : glyph);
}

static void add_escaped(struct buffer *out, const char *text)
{
    for (uint32_t glyph; (glyph = text_next(&text));)
        add_escaped_glyph(out, glyph);
}

/* The largest size, up to `most`, at which so many cells of a monospaced font fit in `room`. */
static int font_size(int cells, int room, int most)
{
    enum { ADVANCE_PERCENT = 61 };

    return min_int(most, room * 100 / (max_int(cells, 1) * ADVANCE_PERCENT));
}

/* Each character is placed by itself, so that the grid holds in whatever font is found. */
static void add_frame(struct buffer *out, const struct portrait *portrait, int frame)
{
    const struct sprite *sprite = &portrait->sprite;
    int left = MARGIN + (PEN_SIZE - (sprite->width - 1) * CELL_WIDTH) / 2;
    int top = MARGIN + (PEN_SIZE - sprite->height * CELL_HEIGHT) / 2 + CELL_HEIGHT * 3 / 4;

    buffer_printf(out,
                  "<g class=\"frame%d\" opacity=\"%d\" fill=\"%s\" font-size=\"18\" "
                  "font-weight=\"bold\" text-anchor=\"middle\">\n",
                  frame, frame == 0, PAINTS[portrait->color]);
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            if (sprite->cells[frame][y][x] == ' ')
                continue;
            buffer_printf(out, "<text x=\"%d\" y=\"%d\">", left + x * CELL_WIDTH,
                          top + y * CELL_HEIGHT);
            add_escaped_glyph(out, sprite->cells[frame][y][x]);
            buffer_add_text(out, "</text>");
        }
        buffer_add_text(out, "\n");
    }
    buffer_add_text(out, "</g>\n");
}

static void add_heading(struct buffer *out, const struct portrait *portrait)
{
    const char *mood = MOOD_WORDS[portrait->mood];
    int cells = text_width(mood) + 1 + text_width(portrait->kind);

    buffer_printf(out, "<text x=\"%d\" y=\"38\" font-size=\"%d\" font-weight=\"bold\">", TEXT_LEFT,
                  font_size(text_width(portrait->name), TEXT_WIDTH, 22));
    add_escaped(out, portrait->name);
    buffer_printf(out,
                  "</text>\n<text x=\"%d\" y=\"59\" font-size=\"%d\" fill=\"" FAINT_INK "\">"
                  "<tspan fill=\"%s\">%s</tspan> ",
                  TEXT_LEFT, font_size(cells, TEXT_WIDTH, 13), PAINTS[portrait->mood_color], mood);
    add_escaped(out, portrait->kind);
    buffer_add_text(out, "</text>\n");
}

static void add_bar(struct buffer *out, int y, int width, const char *paint)
{
    buffer_printf(out,
                  "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"10\" rx=\"5\" fill=\"%s\"/>\n",
                  BAR_LEFT, y - 9, width, paint);
}

static void add_gauge(struct buffer *out, enum vital vital, int value)
{
    int y = GAUGE_TOP + (int)vital * GAUGE_STEP;

    buffer_printf(out, "<text x=\"%d\" y=\"%d\" fill=\"" FAINT_INK "\">%s</text>\n", TEXT_LEFT, y,
                  VITAL_WORDS[vital]);
    add_bar(out, y, BAR_WIDTH, "#2b3040");
    add_bar(out, y, 10 + (BAR_WIDTH - 10) * value / VITAL_FULL, PAINTS[gauge_color(value)]);
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%d</text>\n",
                  TEXT_LEFT + TEXT_WIDTH, y, value);
}

void portrait_add_card(struct buffer *out, const struct portrait *portrait)
{
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" role=\"img\" fill=\"" INK "\" font-size=\"13\" "
                  "font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\">\n<title>",
                  CARD_WIDTH, CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT);
    add_escaped(out, portrait->name);
    buffer_printf(out, " is %s</title>\n%s", MOOD_WORDS[portrait->mood], STYLE);
    buffer_printf(
        out,
        "<rect width=\"%d\" height=\"%d\" rx=\"14\" fill=\"#191c26\"/>\n"
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"10\" fill=\"#10121a\"/>\n",
        CARD_WIDTH, CARD_HEIGHT, MARGIN, MARGIN, PEN_SIZE, PEN_SIZE);
    for (int frame = 0; frame < SPRITE_FRAMES; frame++)
        add_frame(out, portrait, frame);
    add_heading(out, portrait);
    for (enum vital vital = 0; vital < VITAL_COUNT; vital++)
        add_gauge(out, vital, portrait->gauges[vital].value);
    buffer_printf(out,
                  "<text x=\"%d\" y=\"197\" font-size=\"%d\" font-style=\"italic\" "
                  "text-anchor=\"middle\">&#8220;",
                  CARD_WIDTH / 2,
                  font_size(text_width(portrait->line) + 2, CARD_WIDTH - 2 * MARGIN, 13));
    add_escaped(out, portrait->line);
    buffer_add_text(out, "&#8221;</text>\n</svg>\n");
}
