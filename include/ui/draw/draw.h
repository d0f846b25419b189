/*
 * The pieces that scenes are drawn from: wrapped text in several inks, meters, boxes and buttons.
 *
 * Rich text is clean text with three controls: the escape that rich_add writes, a newline, and a
 * tab, which takes no room and indents the rest of a wrapped line to its column.
 */
#ifndef UI_DRAW_DRAW_H
#define UI_DRAW_DRAW_H

#include "ui/state.h"

enum {
    GLYPH_DOT = 0xb7,
    GLYPH_DANGER = 0xd7,
    GLYPH_RULE = 0x2502,
    GLYPH_BLOCK = 0x2588,
    GLYPH_SHADE = 0x2591,
    GLYPH_HATCH = 0x2592,
};

void rich_add(struct buffer *text, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

/* Sets the ink of whatever plain text is added next. */
void rich_ink(struct buffer *text, enum ink ink);

/* Appends `plain`, cut or padded to `width` cells. */
void rich_column(struct buffer *text, enum ink ink, const char *plain, int width);

/* Appends a thing's glyph in its colour, and a space. */
void rich_glyph(struct buffer *text, const struct label *label);

/* Appends a meter of `width` cells, which is empty or full only if `value` is. */
void rich_meter(struct buffer *text, enum ink ink, int value, int most, int width);

/* Appends a message in its tone, with its count. */
void rich_message(struct buffer *text, const struct message *message, bool is_stale);

/* Appends what a thing is and does. */
void rich_describe(struct buffer *text, const struct view *view, const struct label *label);

/* The rows that `text` takes when wrapped to `width`. */
int rich_height(const char *text, int width);

/* Draws wrapped text, less its first `skip` rows. */
void draw_rich(struct ui *ui, struct rect area, const char *text, int skip);

/* Draws one row of rich text, cut to the area. Returns the cells taken. */
int draw_line(struct ui *ui, struct rect area, const char *text);

/* Draws clean text against the right edge of the area's first row. Returns the cells taken. */
int draw_right(struct ui *ui, struct rect area, const char *text, enum ink ink);

void draw_clear(struct ui *ui, struct rect area);

/* Draws an empty box that swallows taps, and returns the room inside it. */
struct rect draw_box(struct ui *ui, struct rect box, const char *title);

/* Marks on a box's right edge that there is more above or below; tapping them scrolls. */
void draw_more(struct ui *ui, struct rect box, bool above, bool below);

/* A key that applies here, which can also be tapped: an action's, or else `key`. */
struct button {
    enum ui_action action;
    uint32_t key;
    const char *label;
};

enum { MAX_BUTTONS = 12 };

struct buttons {
    int count;
    struct button items[MAX_BUTTONS];
};

/* Adds a button, unless these rules have no use for its action. */
void buttons_add(const struct ui *ui, struct buttons *buttons, struct button button);

/* Draws as many as fit in a row, and always the last. */
void draw_buttons(struct ui *ui, struct rect row, const struct buttons *buttons);

/* Draws rich text. If it does not all fit, the last row is a button for ACTION_HELP instead. */
void draw_excerpt(struct ui *ui, struct rect area, const char *text);

/* Replaces the screen's row of keys. */
void draw_keys(struct ui *ui, const struct buttons *buttons);

/* Later hotspots lie over earlier ones. */
void add_hotspot(struct ui *ui, struct rect area, struct gesture gesture);

enum ink health_ink(int hp, int max_hp);

static inline struct rect rect_row(struct rect area, int row)
{
    return (struct rect){area.x, area.y + row, area.width, 1};
}

/* `area` without `columns` on each side. */
static inline struct rect rect_narrow(struct rect area, int columns)
{
    return (struct rect){area.x + columns, area.y, area.width - 2 * columns, area.height};
}

/* A rectangle in the middle of `area`, and no larger. */
static inline struct rect rect_centered(struct rect area, int width, int height)
{
    width = min_int(width, area.width);
    height = min_int(height, area.height);
    return (struct rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                         width, height};
}

#endif
