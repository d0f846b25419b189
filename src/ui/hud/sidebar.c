/* The sidebar: the player, then everything in sight, nearest first. Its entries can be tapped. */
#include <stdio.h>

#include "ui/hud/hud.h"
#include "ui/hud/map.h"

enum { FIGURES_WIDTH = 7, FOE_METER = 6, FOOTER_ROWS = 2 };

struct column {
    struct ui *ui;
    struct rect rest;
    struct buffer text; /* of the row being written */
    struct point highlight;
    int left_out;
};

/* Draws the row that has been written, with `note` at its right. */
static void end_row(struct column *column, const char *note, enum ink ink)
{
    struct rect row = rect_row(column->rest, 0);

    if (column->rest.height > 0) {
        if (*note)
            row.width -= 1 + draw_right(column->ui, row, note, ink);
        draw_line(column->ui, row, buffer_text(&column->text));
        column->rest.y++;
        column->rest.height--;
    }
    buffer_truncate(&column->text, 0);
}

static void add_meter(struct column *column, const char *name, enum ink ink, int value, int most)
{
    char figures[32];
    int length = snprintf(figures, sizeof figures, "%d/%d", max_int(value, 0), most);

    rich_add(&column->text, INK_FAINT, "%s ", name);
    rich_meter(&column->text, ink, value, most,
               column->rest.width - max_int(length, FIGURES_WIDTH) - 4);
    end_row(column, figures, ink == INK_BAD ? ink : INK_TEXT);
}

static const char *name_player(const struct ui *ui)
{
    const struct label *role = &ui->view->player.role;

    return role->def ? role->name : *ui->player_name ? ui->player_name : "You";
}

static void add_player(struct column *column)
{
    struct ui *ui = column->ui;
    const struct view_player *player = &ui->view->player;
    struct rect top = column->rest;
    char level[16] = "";

    if (player->level > 0)
        snprintf(level, sizeof level, "Lv %d", player->level);
    rich_add(&column->text, INK_STRONG, "%s", name_player(ui));
    end_row(column, level, INK_TEXT);
    add_meter(column, "HP", health_ink(player->body.hp, player->body.max_hp), player->body.hp,
              player->body.max_hp);
    if (player->max_mana > 0)
        add_meter(column, "MP", INK_MANA, player->mana, player->max_mana);
    if (player->next_level > 0)
        add_meter(column, "XP", INK_FAINT, player->xp, player->next_level);

    rich_conditions(&column->text, ui->view);
    int rows = min_int(rich_height(buffer_text(&column->text), top.width), 4);
    draw_rich(ui, (struct rect){top.x, column->rest.y, top.width, rows}, buffer_text(&column->text),
              0);
    buffer_truncate(&column->text, 0);
    column->rest.y += rows + 1;
    column->rest.height -= rows + 1;
    top.height = column->rest.y - top.y;
    add_hotspot(ui, top, (struct gesture){.action = ACTION_CHARACTER});
}

/* Writes an entry's glyph and name. False, and counted, if only the row for "more" is left. */
static bool begin_entry(struct column *column, const struct label *label, struct point at)
{
    if (column->rest.height <= 1) {
        column->left_out++;
        return false;
    }
    add_hotspot(column->ui, rect_row(column->rest, 0),
                (struct gesture){.kind = GESTURE_PEEK, .cell = at});
    rich_glyph(&column->text, label);
    rich_add(&column->text, point_equal(at, column->highlight) ? INK_SELECTED : INK_TEXT, "%s",
             label->name);
    return true;
}

static void add_creature_details(struct column *column, const struct view_creature *creature)
{
    struct buffer state = {0};

    buffer_add_text(&column->text, creature->casting ? " " : "  ");
    if (!creature->casting)
        rich_meter(&column->text, health_ink(creature->hp, creature->max_hp), creature->hp,
                   creature->max_hp, FOE_METER);
    word_state(creature, &state);
    rich_add(&column->text, creature->casting ? INK_BAD : INK_FAINT, " %s", buffer_text(&state));
    end_row(column, "", INK_TEXT);
    buffer_free(&state);
}

/* With `spare` rows to hand out, returns how many are left. */
static int add_creature(struct column *column, const struct view_creature *creature, int spare)
{
    char note[16];

    if (!begin_entry(column, &creature->label, creature->at))
        return spare;

    bool is_mortal = can_kill_soon(column->ui->view, creature);
    snprintf(note, sizeof note, "%s%d", is_mortal ? "! " : "", creature->hp);
    end_row(column, note, is_mortal ? INK_BAD : health_ink(creature->hp, creature->max_hp));
    if (spare-- > 0)
        add_creature_details(column, creature);
    buffer_add_text(&column->text, "  ");
    if (rich_threat(&column->text, column->ui->view, creature) && spare-- > 0)
        end_row(column, "", INK_TEXT);
    buffer_truncate(&column->text, 0);
    if (creature->statuses.count > 0 && spare-- > 0) {
        buffer_add_text(&column->text, "  ");
        rich_statuses(&column->text, creature);
        end_row(column, "", INK_TEXT);
    }
    if (creature->marker && *creature->marker->text && spare-- > 0) {
        rich_add(&column->text, INK_HINT, "  %s", creature->marker->text);
        end_row(column, "", INK_TEXT);
    }
    return spare;
}

/* Allies come first and take one row, so that the list holds still as they trot about. */
static void add_ally(struct column *column, const struct view_creature *ally)
{
    char figures[32];

    snprintf(figures, sizeof figures, "♥ %d/%d", ally->hp, ally->max_hp);
    if (begin_entry(column, &ally->label, ally->at))
        end_row(column, figures, health_ink(ally->hp, ally->max_hp));
}

static void add_thing(struct column *column, const struct label *label, struct point at)
{
    if (is_shown(column->ui->view, at) && begin_entry(column, label, at))
        end_row(column, "", INK_TEXT);
}

static void add_stairs(struct column *column, enum terrain stairs)
{
    const struct view *view = column->ui->view;
    struct label label = {
        .name = view->guarded ? "stairs (guarded)" : view->kinds->kinds[stairs].name,
        .glyph = ground_glyph(column->ui, stairs),
        .color = COLOR_NAME_CYAN,
    };

    for (struct point at = NOWHERE; (at = grid_find(view->terrain, stairs, at)).x >= 0;)
        add_thing(column, &label, at);
}

static void add_sights(struct column *column)
{
    const struct view *view = column->ui->view;
    int spare = column->rest.height - 2;

    for (int i = 0; i < view->creatures.count; i++)
        spare -= view->creatures.items[i].in_sight;
    for (int i = 0; i < view->creatures.count; i++)
        if (view->creatures.items[i].side == SIDE_PLAYER)
            add_ally(column, &view->creatures.items[i]);
    for (int i = 0; i < view->creatures.count; i++)
        if (view->creatures.items[i].side != SIDE_PLAYER && view->creatures.items[i].in_sight)
            spare = add_creature(column, &view->creatures.items[i], spare);
    add_stairs(column, TERRAIN_STAIRS_DOWN);
    add_stairs(column, TERRAIN_STAIRS_UP);
    for (int i = 0; i < view->items.count; i++)
        add_thing(column, &view->items.items[i].label, view->items.items[i].at);
    for (int i = 0; i < view->features.count; i++)
        if (!view->features.items[i].scenery)
            add_thing(column, &view->features.items[i].label, view->features.items[i].at);
    for (int i = 0; i < view->creatures.count; i++)
        if (view->creatures.items[i].side != SIDE_PLAYER && !view->creatures.items[i].in_sight)
            add_creature(column, &view->creatures.items[i], 0);
    if (column->left_out > 0) {
        rich_add(&column->text, INK_FAINT, "and %d more", column->left_out);
        end_row(column, "", INK_TEXT);
    }
}

static void add_timer(struct column *column)
{
    const struct view *view = column->ui->view;
    enum ink ink = view->timed_out ? INK_BAD : is_build_late(view) ? INK_CAUTION : INK_FAINT;
    char turns[16];

    snprintf(turns, sizeof turns, "%d", view->timer);
    rich_add(&column->text, ink, view->timed_out ? "Next wave in" : "Timeout in");
    end_row(column, turns, ink);
}

static void add_footer(struct column *column)
{
    const struct view_player *player = &column->ui->view->player;
    const struct label *theme = &column->ui->view->theme;
    char note[32] = "";

    if (column->ui->view->timer >= 0)
        add_timer(column);
    if (theme->def) {
        rich_add(&column->text, ink_of_color(theme->color), "%s", theme->name);
        end_row(column, "", INK_TEXT);
    }
    if (player->deity.id) {
        snprintf(note, sizeof note, "%+d", player->favor);
        rich_add(&column->text, INK_FAINT, "%s", player->deity.name);
    }
    end_row(column, note, player->favor > 0 ? INK_GOOD : INK_FAINT);
    snprintf(note, sizeof note, "$ %d", player->gold);
    rich_floor(&column->text, column->ui->view);
    end_row(column, note, INK_CAUTION);
}

void sidebar_draw(struct ui *ui, struct point highlight)
{
    struct rect area = ui->layout.sidebar;
    int footer_rows = FOOTER_ROWS + (ui->view->theme.def != 0) + (ui->view->timer >= 0);
    struct rect inside = {area.x + 2, area.y, area.width - 2, area.height - footer_rows};
    struct column column = {.ui = ui, .rest = inside, .highlight = highlight};

    canvas_fill(&ui->canvas, (struct rect){area.x, area.y, 1, area.height}, GLYPH_RULE,
                ui->styles[INK_FRAME]);
    add_player(&column);
    add_sights(&column);
    column.rest = (struct rect){inside.x, inside.y + inside.height, inside.width, footer_rows};
    add_footer(&column);
    buffer_free(&column.text);
}
