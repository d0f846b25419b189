/* The player's state in a row or two, for the layouts that have no sidebar. */
#include "ui/hud/hud.h"

void rich_statuses(struct buffer *text, const struct view_creature *creature)
{
    for (int i = 0; i < creature->statuses.count; i++) {
        const struct view_status *status = &creature->statuses.items[i];

        rich_add(text, status->harmful ? INK_BAD : INK_GOOD, "%s", status->label.name);
        if (status->turns > 0)
            buffer_printf(text, ":%d", status->turns);
        buffer_add_text(text, " ");
    }
}

void rich_conditions(struct buffer *text, const struct view *view)
{
    if (view->player.invulnerable)
        rich_add(text, INK_TITLE, "INVULNERABLE ");
    if (view->wizard)
        rich_add(text, INK_TITLE, "WIZARD ");
    if (view->player.hidden)
        rich_add(text, INK_GOOD, "hidden ");
    rich_statuses(text, &view->player.body);
}

bool rich_threat(struct buffer *text, const struct view *view, const struct view_creature *creature)
{
    struct buffer threat = {0};
    enum tone tone = word_threat(view, creature, &threat);
    bool has_any = threat.size > 0;

    rich_add(text, tone == TONE_BAD ? INK_BAD : INK_HINT, "%s", buffer_text(&threat));
    buffer_free(&threat);
    return has_any;
}

void rich_floor(struct buffer *text, const struct view *view)
{
    rich_add(text, INK_FAINT, "Floor ");
    rich_add(text, INK_TEXT, "%d", view->floor);
    if (view->floor_count > 0)
        buffer_printf(text, "/%d", view->floor_count);
}

static void add_figure(struct buffer *text, const char *name, int value)
{
    rich_add(text, INK_FAINT, "  %s ", name);
    rich_add(text, INK_TEXT, "%d", value);
}

static void add_health(struct buffer *text, const struct view_creature *body, int meter)
{
    enum ink ink = health_ink(body->hp, body->max_hp);

    rich_add(text, INK_FAINT, "HP ");
    rich_meter(text, ink, body->hp, body->max_hp, meter);
    rich_add(text, ink, "%s%d/%d", meter ? " " : "", max_int(body->hp, 0), body->max_hp);
}

/* The creatures in sight, nearest first; by name and health only where those tell them apart. */
static void add_creatures(struct buffer *text, const struct view *view)
{
    for (int i = 0; i < view->creatures.count; i++) {
        const struct view_creature *creature = &view->creatures.items[i];

        if (!is_foe(creature))
            continue;
        rich_glyph(text, &creature->label);
        rich_add(text, INK_TEXT, "%s ", creature->label.name);
        if (creature->max_hp > 1)
            rich_meter(text, health_ink(creature->hp, creature->max_hp), creature->hp,
                       creature->max_hp, 3);
        buffer_add_text(text, " ");
        if (creature == nearest_foe(view) && rich_threat(text, view, creature))
            buffer_add_text(text, " ");
    }
}

static void write_compact(struct buffer *text, const struct view *view)
{
    const struct view_player *player = &view->player;

    if (view_has_blows(view))
        add_health(text, &player->body, view->screen->has_sidebar ? 5 : 0);
    if (player->max_mana > 0)
        rich_add(text, INK_MANA, " MP %d/%d", player->mana, player->max_mana);
    if (view->screen->has_sidebar) {
        rich_add(text, INK_TEXT, " Lv%d F%d", player->level, view->floor);
        rich_add(text, INK_CAUTION, " $%d", player->gold);
        return;
    }
    buffer_add_text(text, view_has_blows(view) ? " " : "");
    rich_floor(text, view);
    rich_add(text, INK_TEXT, " Kills %d Score %d", player->kills, player->score);
}

static void write_wide(struct buffer *text, const struct view *view)
{
    bool is_sudden = !view_has_blows(view); /* health means nothing, and who is near means all */

    buffer_add_text(text, " ");
    if (!is_sudden) {
        add_health(text, &view->player.body, view->player.invulnerable || view->wizard ? 0 : 8);
        buffer_add_text(text, "  ");
    }
    rich_floor(text, view);
    add_figure(text, "Kills", view->player.kills);
    add_figure(text, is_sudden ? "Turn" : "Score", is_sudden ? view->turn : view->player.score);
    buffer_add_text(text, "  ");
    rich_conditions(text, view);
    if (is_sudden)
        add_creatures(text, view);
}

struct rect status_draw(struct ui *ui)
{
    struct buffer text = {0};
    struct rect row = ui->layout.status;

    if (ui->layout.is_compact) {
        if (is_build_late(ui->view))
            rich_add(&text, INK_CAUTION, "Build %d ", ui->view->timer);
        rich_conditions(&text, ui->view);
        add_creatures(&text, ui->view);
        draw_line(ui, ui->layout.foes, buffer_text(&text));
        add_hotspot(ui, ui->layout.foes, (struct gesture){.action = ACTION_LOOK});
        buffer_truncate(&text, 0);
        write_compact(&text, ui->view);
    } else {
        write_wide(&text, ui->view);
    }

    int taken = draw_line(ui, row, buffer_text(&text));
    add_hotspot(ui, (struct rect){row.x, row.y, taken, 1},
                (struct gesture){.action = ACTION_CHARACTER});
    buffer_free(&text);
    return (struct rect){row.x + taken, row.y, row.width - taken, 1};
}
