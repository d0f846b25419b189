/* Walls: box lines round rectangles, and masonry in the theme's colour round shaped rooms. */
#include "ground.h"
#include "ui/hud/palette.h"

enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };
enum { STRIDE = 5 };

/* By the sides that a wall joins. */
static const uint32_t WALLS[16] = {
    0x2500, 0x2502, 0x2500, 0x2514, 0x2502, 0x2502, 0x250c, 0x251c,
    0x2500, 0x2518, 0x2500, 0x2534, 0x2510, 0x2524, 0x252c, 0x253c,
};

static bool is_room(const struct view *view, struct point at)
{
    enum terrain terrain = view_terrain(view, at);

    return terrain_is_indoors(terrain) || terrain_is_stairs(terrain);
}

/* Two walls join if they face the same known floor, so that walls back to back make no ladder. */
static bool joins(const struct view *view, struct point at, struct point step)
{
    struct point next = point_add(at, step), aside = {step.y, step.x};
    enum terrain terrain = view_terrain(view, next);

    if (terrain == TERRAIN_UNKNOWN || terrain == TERRAIN_ROCK || is_room(view, next))
        return false;
    return is_room(view, point_add(at, aside)) || is_room(view, point_sub(at, aside)) ||
           is_room(view, point_add(next, aside)) || is_room(view, point_sub(next, aside));
}

static unsigned wall_sides(const struct view *view, struct point at)
{
    unsigned sides = joins(view, at, (struct point){0, -1}) * NORTH |
                     joins(view, at, (struct point){1, 0}) * EAST |
                     joins(view, at, (struct point){0, 1}) * SOUTH |
                     joins(view, at, (struct point){-1, 0}) * WEST;

    if (!sides && (is_room(view, (struct point){at.x - 1, at.y}) ||
                   is_room(view, (struct point){at.x + 1, at.y})))
        return NORTH;
    return sides;
}

/* Light falls off on walls alone, and its centre moves in strides, so most steps repaint none. */
static enum ink wall_ink(const struct ui *ui, struct point at, bool is_lit)
{
    const struct view *view = ui->view;
    int near = view->sight_radius * view->sight_radius / 3;
    struct point player = view->player.body.at;
    struct point center = {player.x / STRIDE * STRIDE + STRIDE / 2,
                           player.y / STRIDE * STRIDE + STRIDE / 2};

    if (view->wall_color != COLOR_NAME_WHITE)
        return ink_of_color(view->wall_color);
    if (!is_lit)
        return INK_REMEMBERED;
    if (ui->settings.effects && point_distance_squared(at, center) <= near)
        return INK_WALL_NEAR;
    return INK_WALL;
}

static void draw_lines(struct ui *ui, struct point at, struct point spot, bool is_lit)
{
    unsigned sides = wall_sides(ui->view, at);
    struct style style = ui->styles[wall_ink(ui, at, is_lit)];

    style.attributes &= ~ATTRIBUTE_BOLD;
    if (!is_lit && ui->view->wall_color != COLOR_NAME_WHITE)
        style = style_with(style, ATTRIBUTE_DIM);
    /* ASCII's lines also occur in code, which is never reversed. */
    if (ui->canvas.ascii)
        style = style_with(style, ATTRIBUTE_REVERSE | ATTRIBUTE_DIM);
    canvas_put(&ui->canvas, spot, WALLS[sides], style);
    if (ui->lens.stretch > 1 && (sides & EAST))
        canvas_put(&ui->canvas, (struct point){spot.x + 1, spot.y}, WALLS[EAST], style);
}

static bool is_hollow(const struct view *view, struct point at)
{
    return view_terrain(view, at) > TERRAIN_WALL;
}

static bool row_has_hollow(const struct view *view, struct point at, int down)
{
    return is_hollow(view, (struct point){at.x - 1, at.y + down}) ||
           is_hollow(view, (struct point){at.x, at.y + down}) ||
           is_hollow(view, (struct point){at.x + 1, at.y + down});
}

/*
 * A cell is twice as tall as it is wide, so only the half of it that touches known ground is
 * filled: the outline is then as thick across as down. Where solid blocks would be as bright as a
 * reversed actor, the wall is hatched instead.
 */
static void draw_masonry(struct ui *ui, struct point at, bool is_lit)
{
    const struct view *view = ui->view;
    bool is_beside = row_has_hollow(view, at, 0);
    bool has_top = is_beside || row_has_hollow(view, at, -1);
    bool has_low = is_beside || row_has_hollow(view, at, 1);
    struct style style = palette_wall(ui, view->wall_color, is_lit);
    uint32_t glyph = has_top ? GLYPH_TOP_HALF : GLYPH_LOW_HALF;

    if (!has_top && !has_low)
        return;
    if (!palette_has_tints(ui)) {
        glyph = GLYPH_HATCH;
    } else if ((has_top && has_low) || ui->canvas.ascii) {
        glyph = GLYPH_BLOCK;
        style.background = style.foreground;
    }

    struct point spot = lens_to_screen(&ui->lens, at);
    canvas_fill(&ui->canvas, (struct rect){spot.x, spot.y, ui->lens.stretch, 1}, glyph, style);
}

void wall_draw(struct ui *ui, struct point at, bool is_lit)
{
    if (ui->view->is_shaped)
        draw_masonry(ui, at, is_lit);
    else if (view_terrain(ui->view, at) == TERRAIN_WALL && !ui->view->screen->is_bare)
        draw_lines(ui, at, lens_to_screen(&ui->lens, at), is_lit);
}
