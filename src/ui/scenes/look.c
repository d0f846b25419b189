/* Looking: a card for whatever is under the cursor. */
#include "cursor.h"
#include "ui/hud/hud.h"
#include "ui/hud/map.h"
#include "ui/hud/reader.h"

enum { CARD_WIDTH = 44, CARD_MIN_WIDTH = 38 };

static void add_marker(struct buffer *text, const struct view *view, struct point at,
                       const struct marker *marker)
{
    if (!marker)
        return;
    rich_add(text, INK_HINT, "%s:%d\n", marker->path, marker->line);
    if (marker->debt || !add_whole_comment(source_line_at(view, at), text))
        buffer_printf(text, "%s %s\n", marker_label(marker), marker->text);
}

static void add_creature(struct buffer *text, const struct view *view,
                         const struct view_creature *creature)
{
    rich_meter(text, health_ink(creature->hp, creature->max_hp), creature->hp, creature->max_hp, 8);
    rich_add(text, INK_TEXT, " %d/%d ", creature->hp, creature->max_hp);
    word_state(creature, text);
    buffer_add_text(text, " ");
    rich_statuses(text, creature);
    rich_add(text, INK_STRONG, "\n");
    if (rich_threat(text, view, creature))
        rich_add(text, INK_STRONG, "\n");
    if (creature->side != SIDE_PLAYER)
        word_odds(creature, text);
    add_marker(text, view, creature->at, creature->marker);
}

/* Writes about the topmost thing on a cell, or else its comment. Returns the title, or NULL. */
static const char *write_card(const struct view *view, struct point at, struct buffer *text)
{
    const struct view_creature *creature = creature_at(view, at);
    const struct view_item *item = item_at(view, at);
    const struct view_feature *feature = feature_at(view, at);
    const struct label *label = creature  ? &creature->label
                                : item    ? &item->label
                                : feature ? &feature->label
                                          : NULL;

    if (creature)
        add_creature(text, view, creature);
    else if (feature && !item)
        add_marker(text, view, at, feature->marker);
    if (label) {
        rich_describe(text, view, label);
        return label->name;
    }
    rich_ink(text, INK_SYNTAX + SYNTAX_COMMENT);
    return add_whole_comment(floor_line_at(view, at), text) ? "Comment" : NULL;
}

static void read_whole_card(struct ui *ui, struct point at)
{
    struct buffer text = {0};
    const char *title = write_card(ui->view, at, &text);

    if (title) {
        detail_open(ui, title, buffer_text(&text));
    } else if (view_terrain(ui->view, at) >= TERRAIN_BASIC_COUNT) {
        struct label ground = view_ground(ui->view, at);

        rich_describe(&text, ui->view, &ground);
        detail_open(ui, ground.name, buffer_text(&text));
    }
    buffer_free(&text);
}

static struct request handle_look(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.action == ACTION_EDIT || gesture.action == ACTION_BOOKMARK)
        return ui_is_live(ui) ? play_line(ui, gesture.action, frame->cursor) : NO_REQUEST;
    if (gesture.action == ACTION_HELP) {
        read_whole_card(ui, frame->cursor);
    } else if (gesture.action == ACTION_READER) {
        reader_open(ui, frame->cursor);
    } else if (gesture.action == ACTION_LOOK || gesture.action == ACTION_QUIT) {
        scene_pop(ui);
    } else if (cursor_steer(ui, frame, gesture)) {
        scene_pop(ui);
        if (ui_is_live(ui) && !point_equal(frame->cursor, ui->view->player.body.at))
            return play_cell(ui, frame->cursor);
    }
    return NO_REQUEST;
}

/* Beside the cursor if there is room, else above or below it. */
static struct rect place_card(const struct ui *ui, const char *text)
{
    struct rect map = ui->layout.map, box = map;
    struct point spot = ui->canvas.cursor;
    int left = spot.x - map.x - 2, right = map.x + map.width - spot.x - 3;
    int above = spot.y - map.y, below = map.y + map.height - spot.y - 1;
    bool is_beside = max_int(left, right) >= CARD_MIN_WIDTH;

    box.width = is_beside ? min_int(CARD_WIDTH, max_int(left, right)) : map.width;
    box.height = min_int(rich_height(text, box.width - 4) + 2, map.height);
    if (is_beside) {
        box.x = left > right ? spot.x - 2 - box.width : spot.x + 3;
        box.y = clamp_int(spot.y - box.height / 2, map.y, map.y + map.height - box.height);
        return box;
    }
    box.height = min_int(box.height, max_int(above + map.y, below + 3));
    box.y = above + map.y > below + 3 ? max_int(0, min_int(map.y, spot.y - box.height))
                                      : max_int(spot.y + 1, map.y + map.height - box.height);
    return box;
}

static void caption_ground(struct ui *ui, struct point at)
{
    const struct view *view = ui->view;
    struct source_line line = floor_line_at(view, at);
    struct buffer text = {0}, does = {0};

    if (is_endangered(view, at))
        rich_add(&text, INK_BAD, "A spell strikes here next turn. ");
    rich_add(&text, INK_FAINT, "%s%s%s at %d,%d  ",
             point_equal(at, view->player.body.at) ? "you, on " : "",
             is_shown(view, at) || !view_terrain(view, at) ? "" : "remembered ",
             view_ground(view, at).name, at.x, at.y);
    word_ground(view, at, &does);
    rich_add(&text, INK_HINT, "%s%s", buffer_text(&does), does.size > 0 ? " " : "");
    if (line.code)
        rich_code(&text, line.code);
    buffer_free(&does);
    hud_caption(ui, buffer_text(&text));
    buffer_free(&text);
}

/* The edge of where an unaware foe would notice the player. */
static void show_notice(struct ui *ui, const struct view_creature *creature)
{
    if (!creature || !is_foe(creature) || creature->notices_within <= 0)
        return;

    struct rect near = rect_around(creature->at, creature->notices_within);
    EACH_POINT (at, near)
        if (point_distance(at, creature->at) == creature->notices_within &&
            view_is_open(ui->view, at) && is_shown(ui->view, at))
            map_restyle(ui, at, ui->styles[INK_AIM]);
}

static void draw_look(struct ui *ui, struct frame *frame)
{
    struct buffer text = {0};
    const char *title = write_card(ui->view, frame->cursor, &text);
    struct buttons buttons = {0};

    show_notice(ui, creature_at(ui->view, frame->cursor));
    map_cursor(ui, frame->cursor);
    if (ui->log.is_stale)
        caption_ground(ui, frame->cursor);
    else
        hud_messages(ui);
    if (title)
        draw_excerpt(ui, draw_box(ui, place_card(ui, buffer_text(&text)), title),
                     buffer_text(&text));
    buttons_add(ui, &buttons, (struct button){.key = INPUT_TAB, .label = "next"});
    if (ui_is_live(ui)) {
        buttons_add(ui, &buttons, (struct button){.key = INPUT_ENTER, .label = "go there"});
        buttons_add(ui, &buttons, (struct button){.action = ACTION_EDIT, .label = "edit"});
        buttons_add(ui, &buttons, (struct button){.action = ACTION_BOOKMARK, .label = "bookmark"});
    }
    if (floor_line_at(ui->view, frame->cursor).passage)
        buttons_add(ui, &buttons, (struct button){.action = ACTION_READER, .label = "code"});
    buttons_add(ui, &buttons, (struct button){.key = INPUT_ESC, .label = "stop looking"});
    draw_keys(ui, &buttons);
    buffer_free(&text);
}

const struct scene LOOK_SCENE = {.handle = handle_look, .draw = draw_look, .is_captioned = true};
