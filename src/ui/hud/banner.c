/* The flourishes: the logo, the splash, a floor's title and the exit fade. */
#include "base/text.h"
#include "ui/hud/hud.h"

enum { LOGO_WIDTH = 27, SPLASH_WIDTH = 40, STRIDE = 2 };

static void draw_centered(struct ui *ui, struct rect row, const char *text, enum ink ink)
{
    struct rect area = rect_centered(row, text_width(text), 1);

    canvas_text(&ui->canvas, (struct point){area.x, area.y}, area.width, text, ui->styles[ink]);
}

void logo_draw(struct ui *ui, struct rect area)
{
    static const char *const LOGO[LOGO_ROWS] = {
        "┌─╮ ╷ ╷ ┌─╮ ╭─╴ ┌─╴ ╭─╮ ┌─╮",
        "│ │ │ │ │ │ │╶┐ ├─  │ │ │ │",
        "└─╯ ╰─╯ ╵ ╵ ╰─╯ └─╴ ╰─╯ ╵ ╵",
    };

    if (ui->canvas.ascii)
        draw_centered(ui, rect_row(area, 1), "D U N G E O N", INK_TITLE);
    for (int row = 0; row < LOGO_ROWS && !ui->canvas.ascii; row++)
        draw_centered(ui, rect_row(area, row), LOGO[row], INK_TITLE);
}

static bool is_clear(const struct ui *ui, struct rect box)
{
    struct rect shared = rect_intersect(box, ui->message_area);

    return !rect_contains(box, ui->canvas.cursor) && (shared.width <= 0 || shared.height <= 0);
}

/* A box that lets taps through, at an end of the map where it hides neither player nor message. */
static struct rect open_banner(struct ui *ui, int width, int rows)
{
    struct rect map = ui->layout.map;
    struct rect box = rect_centered(map, width, rows + 2);
    int hotspots = ui->hotspot_count;
    int top = map.y + 1, bottom = map.y + map.height - box.height;

    box.y = ui->canvas.cursor.y > rect_center(map).y ? top : bottom;
    if (!is_clear(ui, box))
        box.y = box.y == top ? bottom : top;
    if (!is_clear(ui, box))
        return (struct rect){0};

    struct rect inside = draw_box(ui, box, "");
    ui->hotspot_count = hotspots;
    return inside;
}

static void draw_splash(struct ui *ui)
{
    struct rect area = open_banner(ui, SPLASH_WIDTH, LOGO_ROWS + 1);

    if (area.width < LOGO_WIDTH)
        return;
    logo_draw(ui, area);
    draw_centered(ui, rect_row(area, LOGO_ROWS),
                  *ui->view->path ? "Your repo is the dungeon. Just move." : "Just move.",
                  INK_FAINT);
}

static void draw_floor_title(struct ui *ui)
{
    const char *path = ui->view->path;
    const struct label *theme = &ui->view->theme;
    struct buffer floor = {0};

    buffer_printf(&floor, "Floor %d", ui->view->floor);
    if (theme->def)
        buffer_printf(&floor, ": %s", theme->name);

    int width = max_int(max_int(text_width(path), text_width(floor.bytes)), 12);
    struct rect area = open_banner(ui, width + 8, *path ? 2 : 1);
    draw_centered(ui, rect_row(area, 0), floor.bytes, INK_TITLE);
    draw_centered(ui, rect_row(area, 1), path, INK_STRONG);
    buffer_free(&floor);
}

void banner_draw(struct ui *ui)
{
    if (ui->banner == BANNER_SPLASH)
        draw_splash(ui);
    else if (ui->banner == BANNER_FLOOR)
        draw_floor_title(ui);
}

const struct canvas *ui_draw_farewell(struct ui *ui, int frame, int width)
{
    static const enum ink FADE[] = {INK_STRONG, INK_TEXT, INK_FAINT, INK_REMEMBERED};
    struct canvas *row = &ui->farewell;
    int x = min_int(frame * STRIDE, width - 1);

    canvas_resize(row, width, 1);
    if (frame < 0 || frame >= FAREWELL_FRAMES - 1)
        return row;
    for (int step = 1; step <= 3; step++)
        canvas_put(row, (struct point){x - step * STRIDE, 0}, GLYPH_DOT,
                   ui->styles[INK_REMEMBERED]);
    canvas_put(row, (struct point){x, 0}, '@',
               ui->styles[FADE[frame * COUNT_OF(FADE) / FAREWELL_FRAMES]]);
    return row;
}
