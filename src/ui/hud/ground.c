/* The ground, close up and from afar. */
#include "ground.h"

#include "ui/hud/palette.h"

static void draw_tile(struct ui *ui, struct point at, const struct tile *tile)
{
    struct point spot = lens_to_screen(&ui->lens, at);

    /* Nothing is under it yet, so only a glyph that may need replacing takes the slow way. */
    if (ui->canvas.ascii)
        canvas_put(&ui->canvas, spot, tile->glyph, tile->style);
    else
        *canvas_cell(&ui->canvas, spot) = (struct cell){tile->glyph, 0, tile->style, 1};
    if (ui->lens.stretch > 1) {
        bool is_paving = view_terrain(ui->view, at) == TERRAIN_CORRIDOR && !ui->view->is_shaped;

        canvas_put(&ui->canvas, (struct point){spot.x + 1, spot.y}, is_paving ? tile->glyph : ' ',
                   tile->style);
    }
}

static void draw_close_up(struct ui *ui)
{
    const struct view *view = ui->view;
    struct grid grid = view->terrain;
    struct rect area =
        rect_intersect(lens_view(&ui->lens), (struct rect){0, 0, grid.width, grid.height});
    struct ground ground; /* large, and only the map's part of it is needed */

    ground.area = area;
    ground.lit_room = lit_room(view);
    tiles_choose(ui, &ground);
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        const uint8_t *row = &grid.cells[at.y * grid.width];

        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            if (row[at.x] > TERRAIN_WALL)
                draw_tile(ui, at, &ground.tiles[row[at.x]][ground_is_lit(&ground, view, at)]);
            else if (row[at.x] != TERRAIN_UNKNOWN)
                wall_draw(ui, at, ground_is_lit(&ground, view, at));
        }
    }
    if (view->screen->shows_code)
        writing_draw(ui, &ground);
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
        is_lit |= is_shown(ui->view, at);
        has_room |= terrain_is_indoors(terrain);
        if (terrain_is_stairs(terrain))
            stairs = terrain;
    }

    uint32_t glyph = ui->canvas.ascii
                         ? ground_glyph(ui, has_room ? TERRAIN_FLOOR : TERRAIN_CORRIDOR)
                         : HALVES[halves];
    if (stairs != TERRAIN_UNKNOWN)
        map_put(ui, corner, ground_glyph(ui, stairs), ui->styles[INK_STAIRS]);
    else if (halves && ui->view->is_shaped)
        map_put(ui, corner, glyph, palette_wall(ui, ui->view->wall_color, is_lit));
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
