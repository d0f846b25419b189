/* The code that is written on the ground. */
#include <string.h>

#include "base/text.h"
#include "ground.h"
#include "ui/hud/reader.h"

static void clear_around(struct ground *ground, const struct view *view, struct point at)
{
    for (struct point p = {at.x - 1, at.y}; p.x <= at.x + 1; p.x++)
        if (grid_contains(view->terrain, p))
            ground->is_bare[grid_index(view->terrain, p)] = true;
}

/* What is not reversed would pass for a letter, so the code leaves a cell on each side of it. */
static void clear_around_things(struct ground *ground, const struct view *view)
{
    memset(ground->is_bare, 0, (size_t)view->terrain.width * view->terrain.height);
    for (int i = 0; i < view->features.count; i++)
        if (view->features.items[i].scenery || !view->is_shaped)
            clear_around(ground, view, view->features.items[i].at);
    if (view->is_shaped)
        return;
    clear_around(ground, view, view->player.body.at);
    for (int i = 0; i < view->creatures.count; i++)
        clear_around(ground, view, view->creatures.items[i].at);
    for (int i = 0; i < view->items.count; i++)
        clear_around(ground, view, view->items.items[i].at);
    EACH_POINT (at, ground->area)
        if (terrain_is_stairs(view->terrain.cells[grid_index(view->terrain, at)]))
            clear_around(ground, view, at);
}

/* The tile under a cell that takes a letter, or NULL. */
static const struct tile *page_at(const struct ground *ground, const struct view *view,
                                  struct point at)
{
    if (!rect_contains(ground->area, at))
        return NULL;

    int index = grid_index(view->terrain, at);
    enum terrain terrain = view->terrain.cells[index];
    if (terrain < TERRAIN_FLOOR || ground->is_bare[index])
        return NULL;

    const struct tile *tile = &ground->tiles[terrain][ground_is_lit(ground, view, at)];
    return tile->lettering == LETTERS_HIDDEN ? NULL : tile;
}

/* Writes a character if every cell that it needs takes one. Returns the spot after it, if so. */
static struct point write_letter(struct ui *ui, const struct ground *ground, struct rect cells,
                                 uint32_t glyph, struct style style)
{
    struct point at = {cells.x, cells.y};
    const struct tile *tile = page_at(ground, ui->view, at);

    if (!tile || (glyph == ' ' && tile->fills_spaces) ||
        (cells.width > 1 && page_at(ground, ui->view, (struct point){at.x + 1, at.y}) != tile))
        return NOWHERE;

    struct point spot = lens_to_screen(&ui->lens, at);
    spot.x += canvas_put(&ui->canvas, spot, glyph,
                         tile->lettering == LETTERS_BY_SYNTAX ? style : tile->written);
    return spot;
}

static struct style style_of(const struct ui *ui, const struct ground *ground,
                             const struct code_line *code, enum syntax syntax)
{
    return code->change ? ui->styles[change_ink(code->change)] : ground->syntax[syntax];
}

/* A change's signs run down the left of its room. */
static void write_sign(struct ui *ui, const struct ground *ground, const struct view_room *room,
                       const struct view_line *line)
{
    write_letter(ui, ground, (struct rect){room->floor.x, line->at.y, 1, 1},
                 (uint32_t)CHANGE_SIGNS[line->code->change],
                 style_of(ui, ground, line->code, SYNTAX_PLAIN));
}

static void write_line(struct ui *ui, const struct ground *ground, const struct view_line *line)
{
    const struct code_line *code = line->code;
    bool shows_cut = ui->view->is_shaped && text_width(code->text) > line->width;
    int end = line->at.x + line->width - shows_cut;
    struct rect cells = {line->at.x, line->at.y, 1, 1};
    struct point after_letter = NOWHERE;

    for (const char *cursor = code->text; *cursor; cells.x += cells.width) {
        enum syntax syntax = code->syntax ? code->syntax[cursor - code->text] : SYNTAX_PLAIN;
        uint32_t glyph = text_next(&cursor);

        cells.width = glyph < 0x80 ? 1 : text_glyph_width(glyph);
        if (cells.x + cells.width > end)
            break;
        if (cells.width == 0)
            canvas_put(&ui->canvas, after_letter, glyph, STYLE_DEFAULT);
        else
            after_letter =
                write_letter(ui, ground, cells, glyph, style_of(ui, ground, code, syntax));
    }
    cells.width = 1;
    if (shows_cut)
        write_letter(ui, ground, cells, GLYPH_ELLIPSIS, style_of(ui, ground, code, SYNTAX_PLAIN));
}

void writing_draw(struct ui *ui, struct ground *ground)
{
    clear_around_things(ground, ui->view);
    for (int i = 0; i < ui->view->rooms.count; i++) {
        const struct view_room *room = &ui->view->rooms.items[i];
        struct rect seen = rect_intersect(room->floor, ground->area);

        for (int j = 0; j < room->lines.count && seen.width > 0 && seen.height > 0; j++) {
            write_line(ui, ground, &room->lines.items[j]);
            if (ui->view->is_review)
                write_sign(ui, ground, room, &room->lines.items[j]);
        }
    }
}
