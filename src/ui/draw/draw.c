#include "ui/draw/draw.h"

#include "base/text.h"

enum {
    BOX_ACROSS = 0x2500,
    BOX_DOWN = 0x2502,
    BOX_TOP_LEFT = 0x256d,
    BOX_TOP_RIGHT = 0x256e,
    BOX_BOTTOM_RIGHT = 0x256f,
    BOX_BOTTOM_LEFT = 0x2570,
    MORE_ABOVE = 0x25b2,
    MORE_BELOW = 0x25bc,
};

void add_hotspot(struct ui *ui, struct rect area, struct gesture gesture)
{
    if (ui->hotspot_count < MAX_HOTSPOTS)
        ui->hotspots[ui->hotspot_count++] = (struct hotspot){area, gesture};
}

enum ink health_ink(int hp, int max_hp)
{
    if (hp * 3 <= max_hp)
        return INK_BAD;
    return hp * 3 <= max_hp * 2 ? INK_CAUTION : INK_GOOD;
}

int draw_right(struct ui *ui, struct rect area, const char *text, enum ink ink)
{
    int width = min_int(text_width(text), area.width);

    return canvas_text(&ui->canvas, (struct point){area.x + area.width - width, area.y}, width,
                       text, ui->styles[ink]);
}

void draw_clear(struct ui *ui, struct rect area)
{
    canvas_fill(&ui->canvas, area, ' ', ui->styles[INK_TEXT]);
}

struct rect draw_box(struct ui *ui, struct rect box, const char *title)
{
    struct canvas *canvas = &ui->canvas;
    struct style style = ui->styles[INK_FRAME];
    int right = box.x + box.width - 1, bottom = box.y + box.height - 1;

    canvas_fill(canvas, box, BOX_DOWN, style);
    canvas_fill(canvas, rect_narrow(box, 1), BOX_ACROSS, style);
    draw_clear(ui, rect_grow(box, -1));
    canvas_put(canvas, (struct point){box.x, box.y}, BOX_TOP_LEFT, style);
    canvas_put(canvas, (struct point){right, box.y}, BOX_TOP_RIGHT, style);
    canvas_put(canvas, (struct point){box.x, bottom}, BOX_BOTTOM_LEFT, style);
    canvas_put(canvas, (struct point){right, bottom}, BOX_BOTTOM_RIGHT, style);
    if (*title) {
        draw_clear(
            ui, (struct rect){box.x + 1, box.y, min_int(text_width(title) + 2, box.width - 2), 1});
        canvas_text(canvas, (struct point){box.x + 2, box.y}, box.width - 4, title,
                    ui->styles[INK_TITLE]);
    }
    add_hotspot(ui, box, (struct gesture){.kind = GESTURE_KEY});
    return rect_narrow(rect_grow(box, -1), 1);
}

static void draw_arrow(struct ui *ui, struct point at, uint32_t glyph, uint32_t key)
{
    canvas_put(&ui->canvas, at, glyph, ui->styles[INK_KEY]);
    add_hotspot(ui, (struct rect){at.x - 1, at.y, 2, 1}, (struct gesture){.key = key});
}

void draw_more(struct ui *ui, struct rect box, bool above, bool below)
{
    int x = box.x + box.width - 1;

    if (above)
        draw_arrow(ui, (struct point){x, box.y + 1}, MORE_ABOVE, INPUT_PAGE_UP);
    if (below)
        draw_arrow(ui, (struct point){x, box.y + box.height - 2}, MORE_BELOW, INPUT_PAGE_DOWN);
}

void buttons_add(const struct ui *ui, struct buttons *buttons, struct button button)
{
    if (buttons->count < MAX_BUTTONS && action_is_offered(button.action, ui->view))
        buttons->items[buttons->count++] = button;
}

/* Where there is little room a button is only its label, made to look like something to tap. */
static int spell_button(const struct ui *ui, const struct button *button, struct buffer *text)
{
    struct key_label key = button->key ? key_label(button->key) : ui_key(ui, button->action);

    buffer_truncate(text, 0);
    if (ui->layout.is_compact) {
        rich_add(text, INK_BUTTON, "%s", button->label);
        rich_add(text, INK_TEXT, " ");
        return text_width(button->label) + 1;
    }
    rich_add(text, INK_KEY, " %s", key.text);
    rich_add(text, INK_FAINT, " %s ", button->label);
    return text_width(key.text) + text_width(button->label) + 3;
}

void draw_buttons(struct ui *ui, struct rect row, const struct buttons *buttons)
{
    struct buffer text = {0};
    int last = buttons->count - 1;
    int room = row.width + 1 - (last < 0 ? 0 : spell_button(ui, &buttons->items[last], &text));

    for (int i = 0; i <= last; i++) {
        const struct button *button = &buttons->items[i];
        struct rect area = {row.x, row.y, spell_button(ui, button, &text), 1};

        if (i < last && area.width > room)
            continue;
        draw_line(ui, area, buffer_text(&text));
        add_hotspot(ui, area, (struct gesture){.action = button->action, .key = button->key});
        row.x += area.width;
        room -= area.width;
    }
    buffer_free(&text);
}

void draw_excerpt(struct ui *ui, struct rect area, const char *text)
{
    static const struct buttons READ_ON = {1, {{.action = ACTION_HELP, .label = "read on"}}};

    if (area.height > 0 && rich_height(text, area.width) > area.height)
        draw_buttons(ui, rect_row(area, --area.height), &READ_ON);
    draw_rich(ui, area, text, 0);
}

void draw_keys(struct ui *ui, const struct buttons *buttons)
{
    draw_clear(ui, ui->layout.keys);
    draw_buttons(ui, ui->layout.keys, buttons);
}
