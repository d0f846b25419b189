#include "ui/hud/map.h"

#include <string.h>

#include "ui/hud/palette.h"

enum { SIDE_WIDTH = 36 };

static bool is_in_view(const struct ui *ui, struct point cell)
{
    return grid_contains(ui->view->terrain, cell) && rect_contains(lens_view(&ui->lens), cell);
}

void map_put(struct ui *ui, struct point cell, uint32_t glyph, struct style style)
{
    if (!rect_contains(lens_view(&ui->lens), cell))
        return;

    struct point spot = lens_to_screen(&ui->lens, cell);

    /* A spark or a bracket must not punch a hole in painted ground. */
    if (style.background == PALETTE_DEFAULT && !(style.attributes & ATTRIBUTE_REVERSE))
        style.background = canvas_cell(&ui->canvas, spot)->style.background;
    canvas_put(&ui->canvas, spot, glyph, style);
    if (ui->lens.stretch > 1)
        canvas_put(&ui->canvas, (struct point){spot.x + 1, spot.y}, ' ', style);
}

void map_restyle(struct ui *ui, struct point cell, struct style style)
{
    if (!is_in_view(ui, cell))
        return;

    const struct cell *old = canvas_cell(&ui->canvas, lens_to_screen(&ui->lens, cell));
    map_put(ui, cell, old->width == 1 ? old->glyph : ' ', style);
}

static void put_bracket(struct ui *ui, struct point spot, uint32_t glyph)
{
    if (!rect_contains(ui->lens.screen, spot))
        return;

    /* Whatever is bold is something that the player must still see. */
    if (!(canvas_cell(&ui->canvas, spot)->style.attributes & ATTRIBUTE_BOLD))
        canvas_put(&ui->canvas, spot, glyph, ui->styles[INK_TITLE]);
}

void map_cursor(struct ui *ui, struct point cell)
{
    if (!is_in_view(ui, cell))
        return;

    struct point spot = lens_to_screen(&ui->lens, cell);
    map_restyle(ui, cell,
                style_with(ui->styles[INK_TITLE], ATTRIBUTE_REVERSE | ATTRIBUTE_UNDERLINE));
    put_bracket(ui, (struct point){spot.x - 1, spot.y}, '[');
    put_bracket(ui, (struct point){spot.x + ui->lens.stretch, spot.y}, ']');
    ui->canvas.cursor = spot;
}

static struct style actor_style(const struct ui *ui, enum color color)
{
    return ui->view->is_shaped ? palette_actor(ui, ink_of_color(color))
                               : ui->styles[ink_of_color(color)];
}

/*
 * Among letters, only a solid cell is found at a glance. Scenery lies in patches and needs none;
 * and once the letters have sunk for a fight, solid cells are kept for the creatures.
 */
static struct style thing_style(const struct ui *ui, enum color color, bool is_scenery)
{
    if (ui->view->is_shaped && (is_scenery || (palette_has_tints(ui) && is_in_fight(ui->view))))
        return palette_ink(ui, ink_of_color(color));
    return actor_style(ui, color);
}

/* Nothing that lies still may hide the stairs, even where several cells share a character. */
static void put_thing(struct ui *ui, struct point cell, const struct label *label, bool is_scenery)
{
    if (!is_in_view(ui, cell))
        return;

    struct style under = canvas_cell(&ui->canvas, lens_to_screen(&ui->lens, cell))->style;
    if (memcmp(&under, &ui->styles[INK_STAIRS], sizeof under) != 0)
        map_put(ui, cell, label->glyph, thing_style(ui, label->color, is_scenery));
}

/* What bisect has learned: the unexplored part of the area that holds the stairs. */
static void draw_stairs_hint(struct ui *ui)
{
    struct rect hint = ui->view->stairs_hint, inside = rect_grow(hint, -1);

    EACH_POINT (cell, hint)
        if (!rect_contains(inside, cell) && (cell.x + cell.y) % 2 == 0 &&
            view_terrain(ui->view, cell) <= TERRAIN_ROCK)
            map_put(ui, cell, '?', ui->styles[INK_HINT]);
}

/* One side of a real conflict runs out of its row of the torn patch. */
static void draw_side(struct ui *ui, struct point cell, const char *side, const char *text)
{
    if (!*text || !is_in_view(ui, cell))
        return;

    struct point spot = lens_to_screen(&ui->lens, cell);
    int room = ui->lens.screen.x + ui->lens.screen.width - spot.x;
    struct buffer label = {0};

    rich_add(&label, INK_BAD, " %s: ", side);
    rich_add(&label, INK_TEXT, "%s ", text);
    draw_line(ui, (struct rect){spot.x, spot.y, min_int(room, SIDE_WIDTH), 1}, buffer_text(&label));
    buffer_free(&label);
}

static void draw_conflict_sides(struct ui *ui)
{
    const struct view_merge *merge = &ui->view->merge;

    if (!merge->torn || !merge->near)
        return;
    draw_side(ui, point_add(merge->at, (struct point){2, -1}), "ours", merge->ours);
    draw_side(ui, point_add(merge->at, (struct point){2, 1}), "theirs", merge->theirs);
}

/* ASCII's walls are reversed, so a reversed actor in a doorway would pass for one of them. */
static void set_off_from_walls(struct ui *ui, struct point at)
{
    if (!ui->canvas.ascii || ui->lens.scale.x > 1 || ui->lens.scale.y > 1)
        return;
    for (struct point side = {at.x - 1, at.y}; side.x <= at.x + 1; side.x += 2) {
        if (!is_in_view(ui, side) || view_terrain(ui->view, side) != TERRAIN_WALL)
            continue;

        struct style *style = &canvas_cell(&ui->canvas, lens_to_screen(&ui->lens, side))->style;
        style->attributes &= ~ATTRIBUTE_REVERSE;
    }
}

/* From afar a creature may share the player's character. It then takes the next one on its side. */
static struct point clear_of_player(const struct ui *ui, struct point at)
{
    struct point player = ui->view->player.body.at, scale = ui->lens.scale;

    if (!point_equal(lens_to_screen(&ui->lens, at), lens_to_screen(&ui->lens, player)))
        return at;
    return (struct point){at.x + clamp_int(at.x - player.x, -1, 1) * scale.x,
                          at.y + clamp_int(at.y - player.y, -1, 1) * scale.y};
}

static void draw_creature(struct ui *ui, const struct view_creature *creature)
{
    struct style style = actor_style(ui, creature->label.color);

    if (creature->side != SIDE_HOSTILE)
        style = style_with(style, ATTRIBUTE_UNDERLINE);
    else if (ui->settings.depth != DEPTH_256 && !ui->view->screen->is_bare)
        style = style_with(style, ATTRIBUTE_REVERSE); /* code is as bright, and as colourful */
    if (is_endangered(ui->view, creature->at))
        style = ui->styles[INK_DANGER];
    set_off_from_walls(ui, creature->at);
    map_put(ui, clear_of_player(ui, creature->at), creature->label.glyph, style);
}

static void draw_player(struct ui *ui)
{
    const struct view_creature *body = &ui->view->player.body;
    struct style style =
        ui->view->is_shaped ? palette_actor(ui, INK_PLAYER) : ui->styles[INK_PLAYER];

    if (ui->view->screen->is_bare)
        style = ui->styles[ink_of_color(body->label.color)];
    else if (is_endangered(ui->view, body->at))
        style = style_with(ui->styles[INK_DANGER], ATTRIBUTE_UNDERLINE);
    else if (health_ink(body->hp, body->max_hp) == INK_BAD)
        style.foreground = ui->styles[INK_BAD].foreground;
    set_off_from_walls(ui, body->at);
    map_put(ui, body->at, body->label.glyph, style);
    if (is_in_view(ui, body->at))
        ui->canvas.cursor = lens_to_screen(&ui->lens, body->at);
}

void map_draw(struct ui *ui)
{
    const struct view *view = ui->view;

    ground_draw(ui);
    draw_stairs_hint(ui);
    draw_conflict_sides(ui);
    for (int i = view->features.count - 1; i >= 0; i--)
        if (!view->features.items[i].scenery || ui->lens.scale.y * ui->lens.scale.x == 1)
            put_thing(ui, view->features.items[i].at, &view->features.items[i].label,
                      view->features.items[i].scenery);
    for (int i = view->items.count - 1; i >= 0; i--)
        put_thing(ui, view->items.items[i].at, &view->items.items[i].label, false);
    for (int i = 0; i < view->danger.count; i++)
        map_put(ui, view->danger.items[i], GLYPH_DANGER, ui->styles[INK_DANGER]);
    for (int i = view->creatures.count - 1; i >= 0; i--)
        draw_creature(ui, &view->creatures.items[i]);
    draw_player(ui);
    light_draw(ui);
}
