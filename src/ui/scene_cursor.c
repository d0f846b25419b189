/* The scenes that move a cursor over the map: looking, aiming, and the whole map. */
#include "base/text.h"
#include "hud.h"
#include "list.h"
#include "map.h"

enum { LEAP = 8, CARD_WIDTH = 44, CARD_MIN_WIDTH = 38, MAX_SIGHTS = 128 };

static void move_cursor(const struct ui *ui, struct frame *frame, struct gesture gesture)
{
    struct grid grid = ui->view->terrain;
    struct point step = action_step(gesture.action);
    int length = gesture.key & INPUT_SHIFT ? LEAP : 1;

    if (gesture.kind == GESTURE_CELL || gesture.kind == GESTURE_PEEK)
        frame->cursor = gesture.cell;
    frame->cursor.x = clamp_int(frame->cursor.x + step.x * length, 0, grid.width - 1);
    frame->cursor.y = clamp_int(frame->cursor.y + step.y * length, 0, grid.height - 1);
}

/* The cells that Tab goes through. */
struct sights {
    int count;
    struct point cells[MAX_SIGHTS];
};

static void add_sight(struct sights *sights, const struct view *view, struct point at)
{
    for (int i = 0; i < sights->count; i++)
        if (point_equal(sights->cells[i], at))
            return;
    if (sights->count < MAX_SIGHTS && (view_is_lit(view, at) || creature_at(view, at)))
        sights->cells[sights->count++] = at;
}

static struct sights sights_for(const struct view *view, const struct frame *frame)
{
    bool is_looking = frame->id == SCENE_LOOK, wants_items = frame->mode == ORDER_FETCH;
    struct sights sights = {0};

    for (int i = 0; i < view->creatures.count && !wants_items; i++)
        if (is_looking || is_foe(&view->creatures.items[i]))
            add_sight(&sights, view, view->creatures.items[i].at);
    for (int i = 0; i < view->items.count && (is_looking || wants_items); i++)
        add_sight(&sights, view, view->items.items[i].at);
    for (int i = 0; i < view->features.count && is_looking; i++)
        if (!view->features.items[i].scenery)
            add_sight(&sights, view, view->features.items[i].at);
    return sights;
}

static void next_sight(const struct view *view, struct frame *frame, int direction)
{
    struct sights sights = sights_for(view, frame);
    int next = 0;

    for (int i = 0; i < sights.count; i++)
        if (point_equal(sights.cells[i], frame->cursor))
            next = (i + direction + sights.count) % sights.count;
    if (sights.count > 0)
        frame->cursor = sights.cells[next];
}

/* Moves the cursor or leaves. True if the player has settled on the cell under it. */
static bool steer(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.key == INPUT_ENTER ||
        (gesture.kind == GESTURE_CELL && point_equal(gesture.cell, frame->cursor)))
        return true;
    if (gesture_cancels(gesture))
        scene_pop(ui);
    else if ((gesture.key & ~(uint32_t)INPUT_SHIFT) == INPUT_TAB)
        next_sight(ui->view, frame, gesture.key & INPUT_SHIFT ? -1 : 1);
    else if (gesture.kind == GESTURE_WHEEL)
        next_sight(ui->view, frame, gesture.number);
    else if (gesture.action >= ACTION_ZOOM_IN && gesture.action <= ACTION_ZOOM_RESET)
        play_browse(ui, gesture.action);
    else
        move_cursor(ui, frame, gesture);
    return false;
}

static bool is_live(const struct ui *ui)
{
    return !ui->replay.is_on && ui->view->outcome == OUTCOME_PLAYING;
}

static void add_marker(struct buffer *text, const struct marker *marker)
{
    if (marker)
        rich_add(text, INK_HINT, "%s:%d\n%s %s\n", marker->path, marker->line,
                 MARKER_WORDS[marker->kind], marker->text);
}

static void add_creature(struct buffer *text, const struct view_creature *creature)
{
    rich_meter(text, health_ink(creature->hp, creature->max_hp), creature->hp, creature->max_hp, 8);
    rich_add(text, INK_TEXT, " %d/%d ", creature->hp, creature->max_hp);
    word_state(creature, text);
    buffer_add_text(text, " ");
    rich_statuses(text, creature);
    rich_add(text, INK_STRONG, "\n");
    if (creature->side != SIDE_PLAYER)
        word_odds(creature, text);
    add_marker(text, creature->marker);
}

/* Writes about the topmost thing on a cell, and returns its label; NULL if there is nothing. */
static const struct label *write_card(const struct view *view, struct point at, struct buffer *text)
{
    const struct view_creature *creature = creature_at(view, at);
    const struct view_item *item = item_at(view, at);
    const struct view_feature *feature = feature_at(view, at);
    const struct label *label = creature  ? &creature->label
                                : item    ? &item->label
                                : feature ? &feature->label
                                          : NULL;

    if (creature)
        add_creature(text, creature);
    else if (feature && !item)
        add_marker(text, feature->marker);
    if (label)
        rich_describe(text, view, label);
    return label;
}

static void read_whole_card(struct ui *ui, struct point at)
{
    struct buffer text = {0};
    const struct label *label = write_card(ui->view, at, &text);

    if (label)
        detail_open(ui, label->name, buffer_text(&text));
    buffer_free(&text);
}

static struct request handle_look(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.action == ACTION_EDIT || gesture.action == ACTION_BOOKMARK)
        return is_live(ui) ? play_line(ui, gesture.action, frame->cursor) : NO_REQUEST;
    if (gesture.action == ACTION_HELP) {
        read_whole_card(ui, frame->cursor);
    } else if (gesture.action == ACTION_LOOK || gesture.action == ACTION_QUIT) {
        scene_pop(ui);
    } else if (steer(ui, frame, gesture)) {
        scene_pop(ui);
        if (is_live(ui) && !point_equal(frame->cursor, ui->view->player.body.at))
            return play_cell(ui, frame->cursor);
    }
    return NO_REQUEST;
}

/* Beside the cursor if there is room, else above or below it. */
static struct rect place_card(const struct ui *ui, const char *text)
{
    struct rect map = ui->plan.map, box = map;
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
    struct buffer text = {0};

    if (is_endangered(view, at))
        rich_add(&text, INK_BAD, "A spell strikes here next turn. ");
    rich_add(&text, INK_FAINT, "%s%s%s at %d,%d  ",
             point_equal(at, view->player.body.at) ? "you, on " : "",
             view_is_lit(view, at) || !view_terrain(view, at) ? "" : "remembered ",
             word_terrain(view_terrain(view, at)), at.x, at.y);
    rich_add(&text, INK_TEXT, "%s", line.text);
    hud_caption(ui, buffer_text(&text));
    buffer_free(&text);
}

static void draw_look(struct ui *ui, struct frame *frame)
{
    struct buffer text = {0};
    const struct label *label = write_card(ui->view, frame->cursor, &text);
    struct buttons buttons = {0};

    map_cursor(ui, frame->cursor);
    if (ui->log.is_stale)
        caption_ground(ui, frame->cursor);
    else
        hud_messages(ui);
    if (label)
        draw_excerpt(ui, draw_box(ui, place_card(ui, buffer_text(&text)), label->name),
                     buffer_text(&text));
    buttons_add(ui, &buttons, (struct button){.key = INPUT_TAB, .label = "next"});
    if (is_live(ui)) {
        buttons_add(ui, &buttons, (struct button){.key = INPUT_ENTER, .label = "go there"});
        buttons_add(ui, &buttons, (struct button){.action = ACTION_EDIT, .label = "edit"});
        buttons_add(ui, &buttons, (struct button){.action = ACTION_BOOKMARK, .label = "bookmark"});
    }
    buttons_add(ui, &buttons, (struct button){.key = INPUT_ESC, .label = "stop looking"});
    draw_keys(ui, &buttons);
    buffer_free(&text);
}

const struct scene LOOK_SCENE = {.handle = handle_look, .draw = draw_look, .is_captioned = true};

void target_open(struct ui *ui, const struct label *thing, int mode)
{
    ui->depth = 1;

    struct frame *frame = scene_push(ui, SCENE_TARGET);
    frame->thing = thing ? thing->id : 0;
    text_clean_into(frame->text, sizeof frame->text, thing ? thing->name : "Your pet");
    frame->mode = mode;
    frame->cursor = ui->view->player.body.at;
    next_sight(ui->view, frame, 1);
}

struct request target_use(struct ui *ui, const struct label *thing, const struct view_power *power)
{
    struct command command = {COMMAND_USE, ui->view->player.body.at, thing->id, 0};

    /* What cannot be paid for is refused at once, rather than after aiming. */
    if (power->aim == AIM_SELF || power->ready_in > 0 || power->cost > ui->view->player.mana)
        return scene_play(ui, command);
    target_open(ui, thing, TARGET_USE);
    return NO_REQUEST;
}

static struct request handle_target(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    struct area area;

    if (!steer(ui, frame, gesture))
        return NO_REQUEST;
    if (frame->mode != TARGET_USE)
        return scene_play(ui, (struct command){COMMAND_ORDER, frame->cursor, 0, frame->mode});
    if (!view_aim(ui->view, frame->thing, frame->cursor, &area))
        return NO_REQUEST;
    return scene_play(ui, (struct command){COMMAND_USE, frame->cursor, frame->thing, 0});
}

/* Lights up what would be touched, and says who that is. */
static void show_area(struct ui *ui, const struct area *area, struct buffer *text)
{
    const struct view *view = ui->view;
    const char *separator = "Reaches: ";

    for (int i = 0; i < area->count; i++) {
        struct point cell = area->cells[i];
        const struct view_creature *creature = creature_at(view, cell);
        bool is_player = point_equal(cell, view->player.body.at);

        if (view_terrain(view, cell) != TERRAIN_UNKNOWN)
            map_restyle(ui, cell, ui->styles[INK_AIM]);
        if (!creature && !is_player)
            continue;
        rich_add(text, INK_TEXT, "%s", separator);
        rich_add(text, creature && is_foe(creature) ? INK_STRONG : INK_ALERT, "%s",
                 creature ? creature->label.name : "YOU");
        separator = ", ";
    }
    rich_add(text, INK_TEXT, *separator == ',' ? "." : "Nobody is in the way.");
}

static void draw_target(struct ui *ui, struct frame *frame)
{
    struct buffer text = {0};
    struct buttons buttons = {0};
    struct area area;

    rich_add(&text, INK_TITLE, "%s. ", frame->text);
    if (frame->mode != TARGET_USE)
        rich_add(&text, INK_TEXT, frame->mode == ORDER_FETCH ? "Fetch what?" : "Attack whom?");
    else if (view_aim(ui->view, frame->thing, frame->cursor, &area))
        show_area(ui, &area, &text);
    else if (point_equal(frame->cursor, ui->view->player.body.at))
        rich_add(&text, INK_TEXT, "Aim where? Move the cursor.");
    else
        rich_add(&text, INK_BAD, "Out of range, or out of sight.");
    map_cursor(ui, frame->cursor);
    hud_caption(ui, buffer_text(&text));
    buttons_add(ui, &buttons, (struct button){.key = INPUT_ENTER, .label = "confirm"});
    buttons_add(ui, &buttons, (struct button){.key = INPUT_TAB, .label = "next target"});
    buttons_add(ui, &buttons, (struct button){.key = INPUT_ESC, .label = "cancel"});
    draw_keys(ui, &buttons);
    buffer_free(&text);
}

const struct scene TARGET_SCENE = {
    .handle = handle_target, .draw = draw_target, .is_captioned = true};

static struct request handle_map(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    (void)frame;
    scene_pop(ui);
    return gesture.kind == GESTURE_CELL && is_live(ui) ? play_cell(ui, gesture.cell) : NO_REQUEST;
}

static struct rect known_area(const struct view *view)
{
    struct rect map = {0, 0, view->terrain.width, view->terrain.height};
    struct point low = view->player.body.at, high = low;

    EACH_POINT (at, map) {
        if (view_terrain(view, at) > TERRAIN_ROCK || point_equal(at, view->merge.at)) {
            low = (struct point){min_int(low.x, at.x), min_int(low.y, at.y)};
            high = (struct point){max_int(high.x, at.x), max_int(high.y, at.y)};
        }
    }
    return (struct rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static void draw_map(struct ui *ui, struct frame *frame)
{
    struct rect screen = canvas_bounds(&ui->canvas);
    struct buttons buttons = {0};
    struct buffer title = {0};

    (void)frame;
    draw_clear(ui, screen);
    ui->hotspot_count = 0;
    ui->lens = lens_fit((struct rect){0, 1, screen.width, screen.height - 2}, known_area(ui->view));
    map_draw(ui);
    rich_add(&title, INK_TITLE, " Map  ");
    rich_floor(&title, ui->view);
    rich_add(&title, INK_HINT, "  %s", ui->view->path);
    draw_line(ui, screen, buffer_text(&title));
    buttons_add(ui, &buttons, (struct button){.key = INPUT_ESC, .label = "back"});
    draw_buttons(ui, rect_row(screen, screen.height - 1), &buttons);
    buffer_free(&title);
}

const struct scene MAP_SCENE = {.handle = handle_map, .draw = draw_map};
