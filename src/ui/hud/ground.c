/* The ground: walls, floors, and the code that is written on them. */
#include <string.h>

#include "base/text.h"
#include "ui/hud/map.h"

enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8, GLYPH_TOP_HALF = 0x2580, GLYPH_LOW_HALF = 0x2584 };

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

static void draw_wall(struct ui *ui, struct point at, struct point spot, bool is_lit)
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

uint32_t ground_glyph(const struct ui *ui, enum terrain terrain)
{
    bool is_bare = ui->canvas.ascii || (ui->view && ui->view->screen->is_bare);

    if (terrain == TERRAIN_FLOOR)
        return is_bare ? '.' : GLYPH_DOT;
    if (terrain == TERRAIN_CORRIDOR)
        return is_bare ? '#' : GLYPH_SHADE;
    return ui->view->kinds->kinds[terrain].glyph;
}

static enum ink ground_ink(const struct view *view, enum terrain terrain, bool is_lit)
{
    if (terrain_is_stairs(terrain))
        return INK_STAIRS;
    if (terrain == TERRAIN_DOOR || (terrain == TERRAIN_OPEN_DOOR && is_lit))
        return INK_DOOR;
    if (!is_lit)
        return INK_REMEMBERED;
    if (terrain >= TERRAIN_BASIC_COUNT)
        return ink_of_color(view->kinds->kinds[terrain].color);
    if (terrain != TERRAIN_FLOOR)
        return INK_CORRIDOR;
    return view->screen->is_bare ? INK_CODE : INK_FLOOR;
}

static void draw_terrain(struct ui *ui, struct point at, enum terrain terrain)
{
    const struct view *view = ui->view;
    struct point spot = lens_to_screen(&ui->lens, at);
    bool is_lit = view_is_lit(view, at);

    if (terrain == TERRAIN_WALL) {
        if (!view->screen->is_bare)
            draw_wall(ui, at, spot, is_lit);
        return;
    }

    uint32_t glyph = ground_glyph(ui, terrain);
    struct cell cell = {glyph, 0, ui->styles[ground_ink(view, terrain, is_lit)], 1};
    *canvas_cell(&ui->canvas, spot) = cell;
    if (ui->lens.stretch > 1) {
        cell.glyph = terrain == TERRAIN_CORRIDOR ? glyph : ' ';
        canvas_cell(&ui->canvas, spot)[1] = cell;
    }
}

/* The part of the map in view, and which of its cells code must keep off. */
struct clearing {
    struct rect area;
    bool is_bare[GRID_MAX_CELLS];
};

static void clear_around(struct clearing *clearing, const struct view *view, struct point at)
{
    for (struct point p = {at.x - 1, at.y}; p.x <= at.x + 1; p.x++)
        if (grid_contains(view->terrain, p))
            clearing->is_bare[grid_index(view->terrain, p)] = true;
}

static void clear_around_things(struct clearing *clearing, const struct view *view)
{
    clear_around(clearing, view, view->player.body.at);
    for (int i = 0; i < view->creatures.count; i++)
        clear_around(clearing, view, view->creatures.items[i].at);
    for (int i = 0; i < view->items.count; i++)
        clear_around(clearing, view, view->items.items[i].at);
    for (int i = 0; i < view->features.count; i++)
        clear_around(clearing, view, view->features.items[i].at);
}

static bool takes_code(const struct clearing *clearing, const struct view *view, struct point at)
{
    return rect_contains(clearing->area, at) && view_terrain(view, at) == TERRAIN_FLOOR &&
           !clearing->is_bare[grid_index(view->terrain, at)];
}

/* A character is written only if every cell that it needs is free; a space leaves the floor. */
static void draw_code(struct ui *ui, const struct clearing *clearing, const struct code_line *line,
                      struct rect row)
{
    const struct view *view = ui->view;
    struct point at = {row.x, row.y}, mark_at = NOWHERE;

    for (const char *cursor = line->text; *cursor;) {
        enum ink ink = INK_CODE + (line->syntax ? line->syntax[cursor - line->text] : 0);
        uint32_t glyph = text_next(&cursor);
        int width = glyph < 0x80 ? 1 : text_glyph_width(glyph);
        struct point last = {at.x + width - 1, at.y};

        if (last.x >= row.x + row.width)
            break;
        if (width == 0) {
            canvas_put(&ui->canvas, mark_at, glyph, ui->styles[ink]);
            continue;
        }
        mark_at = NOWHERE;
        if (glyph != ' ' && takes_code(clearing, view, at) &&
            (width == 1 || takes_code(clearing, view, last))) {
            mark_at = lens_to_screen(&ui->lens, at);
            mark_at.x += canvas_put(&ui->canvas, mark_at, glyph,
                                    ui->styles[view_is_lit(view, at) ? ink : INK_REMEMBERED]);
        }
        at.x += width;
    }
}

static void draw_passages(struct ui *ui, const struct clearing *clearing)
{
    for (int i = 0; i < ui->view->rooms.count; i++) {
        const struct view_room *room = &ui->view->rooms.items[i];
        struct rect seen = rect_intersect(room->floor, clearing->area);

        for (int y = seen.y; room->passage && seen.width > 0 && y < seen.y + seen.height; y++) {
            int row = y - room->floor.y;
            const struct code_line *line = passage_row(room->passage, row);

            if (line)
                draw_code(ui, clearing, line, rect_row(room->floor, row));
        }
    }
}

static void draw_close_up(struct ui *ui)
{
    const struct view *view = ui->view;
    struct grid grid = view->terrain;
    struct rect area =
        rect_intersect(lens_view(&ui->lens), (struct rect){0, 0, grid.width, grid.height});
    struct clearing clearing;

    clearing.area = area;
    memset(clearing.is_bare, 0, (size_t)grid.width * grid.height);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        const uint8_t *row = &grid.cells[at.y * grid.width];

        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            enum terrain terrain = row[at.x];

            if (terrain <= TERRAIN_ROCK)
                continue;
            draw_terrain(ui, at, terrain);
            if (terrain_is_stairs(terrain))
                clear_around(&clearing, view, at);
        }
    }
    if (view->screen->shows_code) {
        clear_around_things(&clearing, view);
        draw_passages(ui, &clearing);
    }
}

/* From afar one character stands for a block of cells, and half blocks double the rows. */
static void draw_block(struct ui *ui, struct rect block)
{
    static const uint32_t HALVES[] = {' ', GLYPH_TOP_HALF, GLYPH_LOW_HALF, GLYPH_BLOCK};
    struct point corner = {block.x, block.y};
    enum terrain stairs = TERRAIN_UNKNOWN;
    unsigned halves = 0;
    bool is_lit = false, has_room = false;

    EACH_POINT (at, block) {
        enum terrain terrain = view_terrain(ui->view, at);

        if (!view_is_open(ui->view, at))
            continue;
        halves |= block.height == 1 ? 3 : 2 * (at.y - block.y) < block.height ? 1 : 2;
        is_lit |= view_is_lit(ui->view, at);
        has_room |= terrain_is_indoors(terrain);
        if (terrain_is_stairs(terrain))
            stairs = terrain;
    }

    uint32_t glyph = ui->canvas.ascii
                         ? ground_glyph(ui, has_room ? TERRAIN_FLOOR : TERRAIN_CORRIDOR)
                         : HALVES[halves];
    if (stairs != TERRAIN_UNKNOWN)
        map_put(ui, corner, ground_glyph(ui, stairs), ui->styles[INK_STAIRS]);
    else if (halves)
        map_put(ui, corner, glyph, ui->styles[is_lit ? INK_WALL : INK_REMEMBERED]);
}

void ground_draw(struct ui *ui)
{
    struct point scale = ui->lens.scale;
    struct rect area = lens_view(&ui->lens);

    if (scale.x == 1 && scale.y == 1) {
        draw_close_up(ui);
        return;
    }
    for (int y = area.y; y < area.y + area.height; y += scale.y)
        for (int x = area.x; x < area.x + area.width; x += scale.x)
            draw_block(ui, (struct rect){x, y, scale.x, scale.y});
}
