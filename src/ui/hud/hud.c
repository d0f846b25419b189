#include "ui/hud/hud.h"

#include <string.h>

#include "base/text.h"
#include "bridge/lookup.h"
#include "ui/hud/map.h"
#include "ui/hud/reader.h"

enum {
    ELBOW_ROOM = 3, /* rows around the player that messages leave clear, if they can */
    MOST_IN_A_ROW = 8,
    HINT_TURNS = 3, /* after these, a hint is about somewhere else */
    READ_TURNS = 5, /* and what has been read would be taken for news of the fight at hand */
};

static bool shows_every_foe(const struct lens *lens, const struct view *view)
{
    for (int i = 0; i < view->creatures.count; i++)
        if (is_waking_foe(&view->creatures.items[i]) &&
            !rect_contains(lens_view(lens), view->creatures.items[i].at))
            return false;
    return true;
}

/*
 * The camera holds the whole room still. A foe matters more, though: one that is awake beyond the
 * frame pulls the camera aside by as little as shows it, and the nearest has the last word.
 */
static void frame_room(struct ui *ui, struct point focus, struct point size)
{
    const struct view *view = ui->view;
    const struct view_room *room = room_at(view, view->player.body.at);
    bool is_looking = !point_equal(focus, view->player.body.at);
    bool is_in_view = rect_contains(rect_grow(lens_view(&ui->lens), -1), focus);
    struct lens wanted = ui->lens;

    if (room && rect_contains(rect_grow(room->floor, 1), focus))
        lens_frame(&wanted, rect_grow(room->floor, 1), focus, size);
    else
        lens_follow(&wanted, focus, size);
    if (!is_in_view || (!is_looking && shows_every_foe(&wanted, view)))
        ui->lens = wanted;
    for (int i = view->creatures.count - 1; i >= 0 && !is_looking; i--)
        if (is_waking_foe(&view->creatures.items[i]))
            lens_include(&ui->lens, view->creatures.items[i].at);
    lens_include(&ui->lens, focus);
}

static void aim_lens(struct ui *ui, struct point focus, bool is_panning)
{
    struct point size = {ui->view->terrain.width, ui->view->terrain.height};
    int scale = ui->zoom == ZOOM_OVERVIEW ? 2 : 1;

    ui->lens = (struct lens){
        .screen = ui->layout.map,
        .origin = ui->camera,
        .scale = {scale, scale},
        .stretch = ui->zoom == ZOOM_DOUBLE ? 2 : 1,
    };
    if (is_panning)
        ui->lens.origin = LENS_ADRIFT;
    if (ui->view->is_shaped)
        frame_room(ui, focus, size);
    else
        lens_follow(&ui->lens, focus, size);
    ui->camera = ui->lens.origin;
    ui->lens.origin.x += effects_shake(&ui->effects, ui->now);
}

/* A path that is too long loses its start, since the file and line matter most. */
static void draw_place(struct ui *ui, struct source_line line)
{
    struct buffer text = {0}, number = {0};
    struct rect area = ui->layout.place;
    const char *path = line.path;

    if (!*path || area.height == 0)
        return;
    if (line.number > 0)
        buffer_printf(&number, ":%d", line.number);

    int room = area.width - 3 - (int)number.size;
    for (int excess = text_width(path) - room; excess > 0;)
        excess -= text_glyph_width(text_next(&path));
    rich_add(&text, INK_HINT, " %s%s%s ", path == line.path ? "" : "…", path, buffer_text(&number));
    if (line.passage && *line.passage->name && text_width(path) + 4 < room)
        rich_add(&text, INK_FAINT, " %s ", line.passage->name);
    draw_line(ui, area, buffer_text(&text));
    buffer_free(&text);
    buffer_free(&number);
}

static bool has_cursor(const struct frame *top)
{
    return top->id == SCENE_LOOK || top->id == SCENE_TARGET;
}

struct point hud_aim(struct ui *ui, const struct frame *top)
{
    struct point focus = has_cursor(top) ? top->cursor : ui->view->player.body.at;

    aim_lens(ui, focus, top->id == SCENE_LOOK && ui->view->screen->look_pans);
    return focus;
}

void hud_draw(struct ui *ui, const struct frame *top)
{
    struct point focus = hud_aim(ui, top);

    map_draw(ui);
    effects_draw(ui);
    draw_place(ui, source_line_at(ui->view, focus));
    if (ui->layout.reader.width > 0)
        reader_draw(ui, focus);
    if (ui->layout.sidebar.width > 0)
        sidebar_draw(ui, has_cursor(top) ? focus : NOWHERE);
    else if (top->id != SCENE_PLAY)
        status_draw(ui);
}

static int most_rows(const struct ui *ui)
{
    return ui->layout.messages.height + max_int(0, ui->layout.map.height / 2 - 2);
}

static bool hides_foe(const struct ui *ui, struct rect area)
{
    for (int i = 0; ui->view && i < ui->view->creatures.count; i++) {
        const struct view_creature *creature = &ui->view->creatures.items[i];

        if (is_foe(creature) && rect_contains(rect_intersect(area, ui->layout.map),
                                              lens_to_screen(&ui->lens, creature->at)))
            return true;
    }
    return false;
}

/* Where `rows` of text go: in their place and on over the map, at the end away from the fight. */
static struct rect spread(const struct ui *ui, int rows)
{
    struct rect area = ui->layout.messages, map = ui->layout.map;
    bool is_below = area.y > map.y;

    if (rows <= area.height)
        return area;
    if (is_below)
        area.y -= rows - area.height;
    area.height = rows;

    /* A status row in the way is stepped over, not hidden. */
    if (is_below && ui->layout.sidebar.width == 0)
        area.y = map.y + map.height - rows;
    struct rect across = area;
    across.y = is_below ? map.y + 1 : map.y + map.height - rows;
    bool is_in_the_way = rect_contains(rect_grow(area, ELBOW_ROOM), ui->canvas.cursor) ||
                         (hides_foe(ui, area) && !hides_foe(ui, across));
    return is_in_the_way && !rect_contains(across, ui->canvas.cursor) ? across : area;
}

static void add_warning(const struct ui *ui, struct buffer *text)
{
    struct buffer warning = {0};

    if (ui->view && word_warning(ui->view, &warning)) {
        rich_add(text, INK_ALERT, "%s", buffer_text(&warning));
        rich_add(text, INK_TEXT, " ");
    }
    buffer_free(&warning);
}

static int text_columns(const struct ui *ui)
{
    return ui->layout.messages.width - (ui->layout.is_compact ? 0 : 2);
}

static void draw_text(struct ui *ui, const char *text)
{
    int rows = min_int(rich_height(text, text_columns(ui)), most_rows(ui));
    struct rect area = spread(ui, rows);

    ui->message_area = area;
    draw_clear(ui, area);
    draw_rich(ui, rect_narrow(area, !ui->layout.is_compact), text, 0);
    add_hotspot(ui, area, (struct gesture){.action = ACTION_LOG});
}

void hud_caption(struct ui *ui, const char *caption)
{
    struct buffer text = {0};

    add_warning(ui, &text);
    buffer_add_text(&text, caption);
    draw_text(ui, buffer_text(&text));
    buffer_free(&text);
}

static bool has_lapsed(const struct ui *ui, const struct message *message, bool is_read)
{
    int age = ui->view ? ui->view->turn - message->turn : 0;

    return message->tone == TONE_HINT ? age >= HINT_TURNS : is_read && age >= READ_TURNS;
}

static void compose(const struct ui *ui, int first, struct buffer *text)
{
    const struct log *log = &ui->log;

    buffer_truncate(text, 0);
    add_warning(ui, text);
    if (first > log->batch && !log->is_stale)
        rich_add(text, INK_KEY, "(%d more: %s) ", first - log->batch, ui_key(ui, ACTION_LOG).text);
    for (int i = first, shown = 0; i < log->count; i++) {
        bool is_read = log->is_stale || i < log->batch;

        /* What is new starts a row, whichever of the older messages have lapsed. */
        if (i == log->batch && shown > 0)
            buffer_add_text(text, "\n");
        if (has_lapsed(ui, log_at(log, i), is_read))
            continue;
        rich_message(text, log_at(log, i), is_read);
        buffer_add_text(text, " ");
        shown++;
    }
}

void hud_messages(struct ui *ui)
{
    const struct log *log = &ui->log;
    struct buffer text = {0};
    int rows = log->is_stale ? ui->layout.messages.height : most_rows(ui);
    int last = log->is_stale ? log->count : log->count - 1;
    int earlier = max_int(0, ui->layout.messages.height - 2) * 2; /* spare rows show history */
    int first =
        max_int(max_int(log->batch - earlier, log_first(log)), log->count - rows * MOST_IN_A_ROW);

    compose(ui, first, &text);
    while (first < last && rich_height(buffer_text(&text), text_columns(ui)) >
                               (first < log->batch ? ui->layout.messages.height : rows))
        compose(ui, ++first, &text);
    draw_text(ui, buffer_text(&text));
    buffer_free(&text);
}
