/* How each kind of terrain looks, from its glyph, colour and natures: never from its name. */
#include "ground.h"
#include "ui/hud/palette.h"

/* ASCII's arrows are taken, by the stairs and by traps. Each of these bulges the way that it flows.
 */
static uint32_t ascii_current(struct point flow)
{
    if (flow.x != 0)
        return flow.x > 0 ? '}' : '{';
    return flow.y > 0 ? 'u' : 'n';
}

uint32_t ground_glyph(const struct ui *ui, enum terrain terrain)
{
    bool is_bare = ui->canvas.ascii || (ui->view && ui->view->screen->is_bare);

    /* A shaped floor's corridors have walls, and so need no glyph of their own. */
    if (terrain == TERRAIN_FLOOR ||
        (terrain == TERRAIN_CORRIDOR && ui->view && ui->view->is_shaped))
        return is_bare ? '.' : GLYPH_DOT;
    if (terrain == TERRAIN_CORRIDOR)
        return is_bare ? '#' : GLYPH_SHADE;
    if (ui->canvas.ascii && terrain_flows(ui->view->kinds, terrain))
        return ascii_current(ui->view->kinds->kinds[terrain].flow);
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

/* Among rectangles, code is a faint pattern on plain floor. */
static struct tile plain_tile(const struct ui *ui, enum terrain terrain, bool is_lit)
{
    struct tile tile = {
        .glyph = ground_glyph(ui, terrain),
        .style = ui->styles[ground_ink(ui->view, terrain, is_lit)],
        .written = ui->styles[INK_REMEMBERED],
        .fills_spaces = true,
    };

    if (terrain == TERRAIN_FLOOR)
        tile.lettering = is_lit ? LETTERS_BY_SYNTAX : LETTERS_AS_GROUND;
    return tile;
}

static struct tile floor_tile(const struct ui *ui, bool is_lit, bool is_fight)
{
    struct tile tile = {
        .glyph = ground_glyph(ui, TERRAIN_FLOOR),
        .style = palette_floor(ui, is_lit),
        .lettering = is_lit && !is_fight ? LETTERS_BY_SYNTAX : LETTERS_AS_GROUND,
        .written = is_fight && is_lit ? palette_sunken_code(ui) : palette_remembered_code(ui),
    };

    /* Without greys to sink into, the letters go. */
    if (is_fight && !palette_has_tints(ui))
        tile.lettering = LETTERS_HIDDEN;
    return tile;
}

static bool is_harmful(const struct terrain_table *kinds, enum terrain terrain)
{
    return terrain_has(kinds, terrain, NATURE_HAZARD) ||
           terrain_has(kinds, terrain, NATURE_HURTS) || terrain_has(kinds, terrain, NATURE_SHOOTS);
}

/* Terrain keeps its letters for as long as there is peace, and something else to tell it by. */
static struct tile terrain_tile(const struct ui *ui, enum terrain terrain, bool is_lit,
                                bool is_fight)
{
    const struct terrain_table *kinds = ui->view->kinds;
    const struct terrain_kind *kind = &kinds->kinds[terrain];
    bool has_tints = palette_has_tints(ui), keeps_letters = !is_fight || (has_tints && !is_lit);
    bool is_texture = false;
    struct tile tile = {
        .glyph = ground_glyph(ui, terrain),
        .style = palette_terrain(ui, kind->color, is_lit),
    };

    if (terrain_has(kinds, terrain, NATURE_GATE)) {
        tile.style = style_with(palette_terrain(ui, kind->color, true), ATTRIBUTE_BOLD);
        keeps_letters = false;
    } else if (terrain_has(kinds, terrain, NATURE_PIT)) {
        tile.style = palette_pit(ui, kind->color, is_lit);
        keeps_letters = false;
    } else if (terrain_blocks(kinds, terrain, BLOCK_WALKING)) {
        tile.style = palette_pillar(ui, ui->view->wall_color, is_lit);
        keeps_letters &= has_tints;
    } else {
        is_texture = !is_harmful(kinds, terrain) && !terrain_flows(kinds, terrain);
    }
    tile.lettering = keeps_letters ? LETTERS_AS_GROUND : LETTERS_HIDDEN;
    tile.written = tile.style;
    if (is_harmful(kinds, terrain))
        tile.written =
            style_with(tile.style, ATTRIBUTE_UNDERLINE | (has_tints ? 0 : ATTRIBUTE_BOLD));
    else if (!has_tints)
        tile.written = style_with(tile.style, ATTRIBUTE_UNDERLINE);
    if (is_texture)
        tile.style = palette_texture(ui, kind->color, is_lit);
    return tile;
}

static struct tile shaped_tile(const struct ui *ui, enum terrain terrain, bool is_lit,
                               bool is_fight)
{
    struct tile tile = {.glyph = ground_glyph(ui, terrain), .style = palette_floor(ui, is_lit)};

    if (terrain >= TERRAIN_BASIC_COUNT)
        return terrain_tile(ui, terrain, is_lit, is_fight);
    if (terrain == TERRAIN_FLOOR)
        return floor_tile(ui, is_lit, is_fight);
    if (terrain_is_stairs(terrain))
        tile.style = ui->styles[INK_STAIRS];
    else if (terrain == TERRAIN_DOOR || terrain == TERRAIN_OPEN_DOOR)
        tile.style = palette_ink(ui, INK_DOOR);
    return tile;
}

void tiles_choose(const struct ui *ui, struct ground *ground)
{
    const struct view *view = ui->view;
    bool shaped = view->is_shaped, is_fight = is_in_fight(view);

    for (int terrain = TERRAIN_FLOOR; terrain < view->kinds->count; terrain++)
        for (int is_lit = 0; is_lit <= 1; is_lit++)
            ground->tiles[terrain][is_lit] = shaped ? shaped_tile(ui, terrain, is_lit, is_fight)
                                                    : plain_tile(ui, terrain, is_lit);
    for (int syntax = 0; syntax < SYNTAX_COUNT; syntax++)
        ground->syntax[syntax] =
            shaped ? palette_ink(ui, INK_SYNTAX + syntax) : ui->styles[INK_CODE + syntax];
}
