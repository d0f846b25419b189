/*
 * What 24-bit colour adds to a drawn map. The palette has no dark hues, so its tints are loud, and
 * here they sink part of the way into the floor. Then the player's torch warms what is near. Its
 * light falls off in a few rings rather than smoothly, so that a step repaints only their edges.
 */
#include "ui/draw/rgb.h"
#include "ui/hud/map.h"
#include "ui/hud/palette.h"

enum { TINT_PERCENT = 65, WALL_GAIN = 3, FLAME = RGB_MARK + 0xffb060 };

/* How much of the flame's colour a cell takes, in percent. A cell is twice as tall as it is wide.
 */
static int warmth_at(const struct ui *ui, struct point at)
{
    static const struct {
        int radius, percent;
    } RINGS[] = {{4, 11}, {7, 8}, {10, 5}, {13, 2}};
    struct point offset = point_sub(at, ui->view->player.body.at);
    int across = offset.x * ui->lens.stretch, down = offset.y * 2;

    for (int i = 0; i < COUNT_OF(RINGS) && ui->settings.effects; i++)
        if (across * across + down * down <= RINGS[i].radius * RINGS[i].radius)
            return RINGS[i].percent;
    return 0;
}

static void light_wall(struct style *style, int warmth)
{
    bool is_solid = style->background == style->foreground;

    if (style->foreground == PALETTE_DEFAULT)
        return;
    style->foreground = rgb_mix(style->foreground, FLAME, warmth * WALL_GAIN);
    if (is_solid)
        style->background = style->foreground;
}

/* Ink is left alone, so that all that is written stays as clear. */
static void light_ground(struct style *style, int32_t floor, int warmth)
{
    if (style->background != PALETTE_DEFAULT)
        style->background = rgb_mix(rgb_mix(floor, style->background, TINT_PERCENT), FLAME, warmth);
}

static void light_cell(struct ui *ui, struct point at, int32_t floor)
{
    struct point spot = lens_to_screen(&ui->lens, at);
    int warmth = warmth_at(ui, at);

    for (int i = 0; i < ui->lens.stretch && rect_contains(ui->lens.screen, spot); i++, spot.x++) {
        struct style *style = &canvas_cell(&ui->canvas, spot)->style;

        if (style->attributes & ATTRIBUTE_REVERSE)
            continue;
        if (view_terrain(ui->view, at) > TERRAIN_WALL)
            light_ground(style, floor, warmth);
        else
            light_wall(style, warmth);
    }
}

void light_draw(struct ui *ui)
{
    const struct view *view = ui->view;
    struct grid grid = view->terrain;

    if (!ui->settings.has_rgb || !palette_has_tints(ui) || !view->is_shaped ||
        ui->lens.scale.x * ui->lens.scale.y > 1)
        return;

    struct rect room = lit_room(view);
    struct rect area =
        rect_intersect(lens_view(&ui->lens), (struct rect){0, 0, grid.width, grid.height});
    int32_t floor = palette_floor(ui, true).background;
    EACH_POINT (at, area)
        if (view->lit[grid_index(grid, at)] || rect_contains(room, at))
            light_cell(ui, at, floor);
}
