/* All that is known of the floor, fitted to the screen. */
#include "ui/hud/hud.h"
#include "ui/hud/map.h"

static struct request handle_map(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    (void)frame;
    scene_pop(ui);
    return gesture.kind == GESTURE_CELL && ui_is_live(ui) ? play_cell(ui, gesture.cell)
                                                          : NO_REQUEST;
}

static struct rect known_area(const struct view *view)
{
    struct rect map = {0, 0, view->terrain.width, view->terrain.height};
    struct point low = view->player.body.at, high = low;

    EACH_POINT (at, map) {
        if (view_terrain(view, at) > TERRAIN_ROCK || point_equal(at, view->merge.at)) {
            low = (struct point){min_int(low.x, at.x), min_int(low.y, at.y)};
            high = (struct point){max_int(high.x, at.x), max_int(high.y, at.y)};
        }
    }
    return (struct rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static void draw_map(struct ui *ui, struct frame *frame)
{
    struct rect screen = canvas_bounds(&ui->canvas);
    struct buttons buttons = {0};
    struct buffer title = {0};

    (void)frame;
    draw_clear(ui, screen);
    ui->hotspot_count = 0;
    ui->lens = lens_fit((struct rect){0, 1, screen.width, screen.height - 2}, known_area(ui->view));
    map_draw(ui);
    rich_add(&title, INK_TITLE, " Map  ");
    rich_floor(&title, ui->view);
    rich_add(&title, INK_HINT, "  %s", ui->view->path);
    if (ui->view->theme.def)
        rich_add(&title, ink_of_color(ui->view->theme.color), "  %s", ui->view->theme.name);
    draw_line(ui, screen, buffer_text(&title));
    buttons_add(ui, &buttons, (struct button){.key = INPUT_ESC, .label = "back"});
    draw_buttons(ui, rect_row(screen, screen.height - 1), &buttons);
    buffer_free(&title);
}

const struct scene MAP_SCENE = {.handle = handle_map, .draw = draw_map};
