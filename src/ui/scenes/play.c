/* The game itself: keys and taps become commands, macros and other scenes. */
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "ui/hud/hud.h"
#include "ui/travel/paths.h"
#include "ui/travel/tour.h"

enum { SWIPE_CELLS = 3 };

/* A foe that has been met before, and has already noticed the player, comes into sight unsung. */
static void explain_halt(struct ui *ui)
{
    const struct view_creature *foe = nearest_foe(ui->view);
    bool has_spoken = log_at(&ui->log, ui->log.count - 1)->turn == ui->view->turn;

    if (foe && !has_spoken)
        ui_say(ui, TONE_PLAIN, "In sight: %s.", foe->label.name);
}

/* Whether the shopkeeper that the player can trade with stands on `cell`. */
static bool is_shopkeeper_at(const struct view *view, struct point cell)
{
    const struct view_creature *creature = creature_at(view, cell);

    return creature && creature->label.id == view->shopkeeper;
}

struct request play_continue(struct ui *ui)
{
    struct request request = {.kind = REQUEST_PLAY};
    bool is_travel = ui->macro.kind == MACRO_TRAVEL;

    ui->stepped_at = ui->now;
    if (macro_next(&ui->macro, ui->view, &request.command))
        return request;
    if (ui->macro.why)
        ui_say(ui, TONE_PLAIN, "%s", ui->macro.why);
    ui->macro.why = NULL;
    if (is_travel && is_shopkeeper_at(ui->view, ui->macro.goal))
        scene_push(ui, SCENE_SHOP);
    if (ui->macro.steps > 0) {
        briefing_update(ui);
        explain_halt(ui);
    }
    return NO_REQUEST;
}

static struct request begin(struct ui *ui, enum macro_kind kind, struct point goal)
{
    scene_close_all(ui);
    macro_restart(&ui->macro, kind, goal, ui->view);
    ui->macro.low_health = ui->settings.low_health;

    struct request request = play_continue(ui);
    if (kind == MACRO_FIGHT)
        ui->macro.kind = MACRO_NONE;
    return request;
}

struct request play_travel(struct ui *ui, struct point cell)
{
    return begin(ui, MACRO_TRAVEL, cell);
}

static struct request play_simple(struct ui *ui, enum command_kind kind)
{
    return scene_play(ui, (struct command){.kind = kind});
}

static struct request open_scene(struct ui *ui, enum scene_id id)
{
    scene_push(ui, id);
    return NO_REQUEST;
}

/* The answer starts at no. And `y` is also a step north-west, so there it must not be enough. */
static struct request offer_dive(struct ui *ui, struct point cell)
{
    struct request dive = {.kind = REQUEST_PLAY, .command = {.kind = COMMAND_DIVE, .at = cell}};
    struct point step = action_step(keymap_find(&ui->settings.keymap, 'y', ui->view));
    struct buffer question = {0};

    buffer_printf(&question, "Dive into the %s? ", view_ground(ui->view, cell).name);
    word_ground(ui->view, cell, &question);

    struct frame *frame = scene_confirm(ui, buffer_text(&question), dive);
    frame->selected = CONFIRM_NO;
    if (point_equal(point_add(ui->view->player.body.at, step), cell))
        frame->mode = CONFIRM_NEEDS_ENTER;
    buffer_free(&question);
    return NO_REQUEST;
}

static struct request step_to(struct ui *ui, struct point cell)
{
    if (is_shopkeeper_at(ui->view, cell))
        return open_scene(ui, SCENE_SHOP);
    if (is_dive(ui->view, cell))
        return offer_dive(ui, cell);
    return scene_play(ui, (struct command){.kind = COMMAND_MOVE, .at = cell});
}

static enum terrain underfoot(const struct view *view)
{
    return view_terrain(view, view->player.body.at);
}

static struct request confirm_leaving_unseen(struct ui *ui)
{
    struct buffer question = {0};

    tour_add_warning(ui->view, &question);
    buffer_add_text(&question, " Go on?");
    scene_confirm(ui, question.bytes,
                  (struct request){REQUEST_PLAY, .command.kind = COMMAND_STAIRS})
        ->selected = CONFIRM_NO;
    buffer_free(&question);
    return NO_REQUEST;
}

static struct request use_stairs(struct ui *ui, enum terrain stairs)
{
    if (underfoot(ui->view) != stairs)
        return begin(ui, stairs == TERRAIN_STAIRS_UP ? MACRO_ASCEND : MACRO_DESCEND, NOWHERE);
    if (tour_rooms_left(ui->view) > 0)
        return confirm_leaving_unseen(ui);
    if (ui->view->guarded)
        return play_simple(ui, COMMAND_STAIRS);
    return ui->view->routes.count > 0 ? open_scene(ui, SCENE_ROUTES) : stairs_take(ui, 0);
}

/* What using the player's own cell would do, in a word; NULL if nothing. */
static const char *use_of_here(const struct view *view)
{
    if (item_at(view, view->player.body.at) && view_allows(view, COMMAND_PICK_UP))
        return "take";
    if (terrain_is_stairs(underfoot(view)))
        return underfoot(view) == TERRAIN_STAIRS_UP ? "climb" : "down";
    if (is_on_altar(view))
        return "altar";
    if (portal_at(view, view->player.body.at))
        return "portal";
    return view->shopkeeper ? "trade" : NULL;
}

static struct request interact(struct ui *ui)
{
    const struct view *view = ui->view;

    if (item_at(view, view->player.body.at) && view_allows(view, COMMAND_PICK_UP))
        return play_simple(ui, COMMAND_PICK_UP);
    if (terrain_is_stairs(underfoot(view)))
        return use_stairs(ui, underfoot(view));
    if (is_on_altar(view))
        return open_scene(ui, SCENE_ALTAR);
    if (portal_at(view, view->player.body.at))
        return play_simple(ui, COMMAND_ENTER);
    return view->shopkeeper ? open_scene(ui, SCENE_SHOP) : NO_REQUEST;
}

/* A finger is blunt: a tap on the unknown means the known floor that is nearest to it. */
static struct point nearest_walkable(const struct view *view, struct point cell)
{
    struct rect map = {0, 0, view->terrain.width, view->terrain.height};
    struct point best = view->player.body.at;

    if (view_ground_is(view, cell, NATURE_GATE))
        return cell;
    EACH_POINT (at, map)
        if (view_is_open(view, at) && !view_ground_is(view, at, NATURE_PIT) &&
            (point_equal(at, cell) || !path_is_hazard(view, at)) &&
            point_distance_squared(at, cell) < point_distance_squared(best, cell))
            best = at;
    return best;
}

struct request play_cell(struct ui *ui, struct point cell)
{
    const struct view *view = ui->view;

    scene_close_all(ui);
    if (point_equal(cell, view->player.body.at))
        return use_of_here(view) ? interact(ui) : play_simple(ui, COMMAND_WAIT);
    if (point_distance(cell, view->player.body.at) == 1)
        return step_to(ui, cell);
    return play_travel(ui, nearest_walkable(view, cell));
}

struct request play_line(struct ui *ui, enum ui_action action, struct point cell)
{
    struct source_line line = source_line_at(ui->view, cell);
    struct request request = {
        .path = line.path, .number = max_int(line.number, 1), .text = line.text};

    if (!*line.path || (action == ACTION_BOOKMARK && line.number == 0)) {
        ui_say(ui, TONE_PLAIN, "There is no line of code here.");
        return NO_REQUEST;
    }
    if (line.number == 0 && line.passage)
        request.number = line.passage->lines[line.passage->signature].number;
    request.kind = action == ACTION_EDIT ? REQUEST_EDIT : REQUEST_BOOKMARK;
    if (action == ACTION_BOOKMARK)
        ui_say(ui, TONE_GOOD, "Bookmarked %s:%d.", line.path, line.number);
    if (action == ACTION_BOOKMARK && ui->view->is_review) {
        ui->note[0] = '\0';
        scene_push(ui, SCENE_NOTE)->cursor = cell;
    }
    return request;
}

static void set_zoom(struct ui *ui, int zoom)
{
    ui->zoom = (enum zoom)clamp_int(zoom, ZOOM_OVERVIEW, ZOOM_DOUBLE);
}

static void open_look(struct ui *ui)
{
    const struct view_creature *foe = nearest_foe(ui->view);
    bool starts_on_foe = foe && !ui->view->screen->look_pans;

    scene_push(ui, SCENE_LOOK)->cursor = starts_on_foe ? foe->at : ui->view->player.body.at;
}

bool play_browse(struct ui *ui, enum ui_action action)
{
    static const enum scene_id SCENES[ACTION_COUNT] = {
        [ACTION_CHARACTER] = SCENE_CHARACTER,
        [ACTION_MAP] = SCENE_MAP,
        [ACTION_LOG] = SCENE_LOG,
        [ACTION_HELP] = SCENE_HELP,
        [ACTION_TRACE] = SCENE_TRACE,
    };
    const struct view *view = ui->view;

    if (SCENES[action])
        scene_push(ui, SCENES[action]);
    else if (action == ACTION_LOOK)
        open_look(ui);
    else if (action == ACTION_READER)
        reader_open(ui, view->player.body.at);
    else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT)
        set_zoom(ui, ui->zoom + (action == ACTION_ZOOM_IN ? 1 : -1));
    else if (action == ACTION_ZOOM_RESET)
        set_zoom(ui, ZOOM_NORMAL);
    else if (action == ACTION_SEED)
        ui_say(ui, TONE_PLAIN, "Seed: %" PRIu64, view->seed);
    else if (action == ACTION_POSITION)
        ui_say(ui, TONE_PLAIN, "Rooms: %d. Position: %d,%d.", view->room_count,
               view->player.body.at.x, view->player.body.at.y);
    else
        return false;
    return true;
}

static struct request open_skills(struct ui *ui, enum scene_id id, int count, const char *none)
{
    if (count > 0)
        return open_scene(ui, id);
    ui_say(ui, TONE_PLAIN, "%s", none);
    return NO_REQUEST;
}

static struct request open_list(struct ui *ui, enum ui_action action)
{
    static const int PACK_MODES[ACTION_COUNT] = {
        [ACTION_INVENTORY] = PACK_ALL, [ACTION_QUAFF] = ITEM_POTION,
        [ACTION_EAT] = ITEM_FOOD,      [ACTION_READ] = ITEM_SCROLL,
        [ACTION_FIRE] = ITEM_WAND,     [ACTION_THROW] = PACK_THROWABLE,
    };
    const struct view_player *player = &ui->view->player;

    switch (action) {
    case ACTION_INVENTORY:
    case ACTION_QUAFF:
    case ACTION_THROW:
    case ACTION_EAT:
    case ACTION_READ:
    case ACTION_FIRE:
        pack_open(ui, PACK_MODES[action]);
        return NO_REQUEST;
    case ACTION_CAST:
        return open_skills(ui, SCENE_SPELLS, player->spells.count, "You know no spells.");
    case ACTION_VERB:
        return open_skills(ui, SCENE_VERBS, player->verbs.count,
                           "You know no git verbs yet: the stairs offer them.");
    case ACTION_ORDER:
        return open_skills(ui, SCENE_ORDERS, ui->view->has_companion,
                           word_refusal(REFUSAL_NO_COMPANION));
    case ACTION_GO:
        return open_scene(ui, SCENE_PLACES);
    case ACTION_CONJURE:
        return open_scene(ui, SCENE_CONJURE);
    case ACTION_COMMANDS:
        return open_scene(ui, SCENE_COMMANDS);
    case ACTION_MENU:
        return open_scene(ui, SCENE_MENU);
    case ACTION_QUIT:
        scene_confirm(ui, "Save and quit?", (struct request){.kind = REQUEST_QUIT});
        return NO_REQUEST;
    default:
        play_browse(ui, action);
        return NO_REQUEST;
    }
}

static struct request pray(struct ui *ui)
{
    const struct view_player *player = &ui->view->player;

    if (is_on_altar(ui->view) && !player->deity.id)
        return open_scene(ui, SCENE_ALTAR);
    if (player->prayer_in == 0)
        return play_simple(ui, COMMAND_PRAY);
    ui_say(ui, TONE_PLAIN, "You can pray again in %d turn%s.", player->prayer_in,
           text_plural(player->prayer_in));
    return NO_REQUEST;
}

struct request play_action(struct ui *ui, enum ui_action action)
{
    struct point here = ui->view->player.body.at, step = action_step(action);

    if (step.x || step.y)
        return step_to(ui, point_add(here, step));
    switch (action) {
    case ACTION_WAIT:
        return play_simple(ui, COMMAND_WAIT);
    case ACTION_REST:
        return begin(ui, MACRO_REST, NOWHERE);
    case ACTION_EXPLORE:
        return role_in_sight(ui->view) ? open_scene(ui, SCENE_ROLES)
                                       : begin(ui, MACRO_EXPLORE, NOWHERE);
    case ACTION_FIGHT:
        return begin(ui, MACRO_FIGHT, NOWHERE);
    case ACTION_RUN:
        ui->awaits_direction = true;
        return NO_REQUEST;
    case ACTION_DESCEND:
        return use_stairs(ui, TERRAIN_STAIRS_DOWN);
    case ACTION_ASCEND:
        return use_stairs(ui, TERRAIN_STAIRS_UP);
    case ACTION_INTERACT:
        return interact(ui);
    case ACTION_PICK_UP:
        return play_simple(ui, COMMAND_PICK_UP);
    case ACTION_PRAY:
        return pray(ui);
    case ACTION_EDIT:
        return play_line(ui, action, cell_to_edit(ui->view));
    case ACTION_BOOKMARK:
        return play_line(ui, action, here);
    case ACTION_RELOAD:
        return (struct request){.kind = REQUEST_RELOAD};
    default:
        return open_list(ui, action);
    }
}

/* Whether the latest keys are the first `length` of the Konami code. */
static bool has_typed_konami(const struct ui *ui, int length)
{
    static const uint32_t CODE[KONAMI_LENGTH] = {
        INPUT_UP,    INPUT_UP,   INPUT_DOWN,  INPUT_DOWN, INPUT_LEFT,
        INPUT_RIGHT, INPUT_LEFT, INPUT_RIGHT, 'b',        'a',
    };

    return memcmp(ui->recent_keys + KONAMI_LENGTH - length, CODE, length * sizeof *CODE) == 0;
}

static struct request handle_key(struct ui *ui, struct gesture gesture, bool is_running)
{
    struct point step = action_step(gesture.action);

    memmove(ui->recent_keys, ui->recent_keys + 1, (KONAMI_LENGTH - 1) * sizeof gesture.key);
    ui->recent_keys[KONAMI_LENGTH - 1] = gesture.key;
    if (has_typed_konami(ui, KONAMI_LENGTH))
        return play_simple(ui, COMMAND_CHEAT);
    if (has_typed_konami(ui, KONAMI_LENGTH - 1))
        return NO_REQUEST;
    if ((is_running || (gesture.key & INPUT_SHIFT)) && (step.x || step.y))
        return begin(ui, MACRO_RUN, step);
    return is_running ? NO_REQUEST : play_action(ui, gesture.action);
}

static struct request handle_swipe(struct ui *ui, struct point offset)
{
    if (offset.x >= SWIPE_CELLS && offset.x > 2 * abs(offset.y))
        return play_action(ui, action_is_offered(ACTION_INVENTORY, ui->view) ? ACTION_INVENTORY
                                                                             : ACTION_CHARACTER);
    if (offset.y >= SWIPE_CELLS - 1)
        return play_action(ui, ACTION_LOG);
    return NO_REQUEST;
}

static struct request handle(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    bool is_running = ui->awaits_direction;

    (void)frame;
    ui->awaits_direction = false;
    switch (gesture.kind) {
    case GESTURE_KEY:
        return handle_key(ui, gesture, is_running);
    case GESTURE_CELL:
        return play_cell(ui, gesture.cell);
    case GESTURE_PEEK:
        scene_push(ui, SCENE_LOOK)->cursor = gesture.cell;
        return NO_REQUEST;
    case GESTURE_WHEEL:
        return play_action(ui, gesture.number < 0 ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT);
    case GESTURE_SWIPE:
        return handle_swipe(ui, gesture.cell);
    default:
        return NO_REQUEST;
    }
}

static void offer(const struct ui *ui, struct buttons *buttons, enum ui_action action,
                  const char *label)
{
    buttons_add(ui, buttons, (struct button){.action = action, .label = label});
}

/* The keys that matter most just now come first, since the row may be short. */
static struct buttons choose_buttons(const struct ui *ui)
{
    const struct view *view = ui->view;
    struct buttons buttons = {0};

    offer(ui, &buttons, ACTION_EXPLORE,
          view->is_review       ? "next hunk"
          : role_in_sight(view) ? "roles"
                                : "explore");
    if (view->is_review && *view->path)
        offer(ui, &buttons, ACTION_BOOKMARK, "note");
    offer(ui, &buttons, ACTION_FIGHT, "fight");
    if (use_of_here(view))
        offer(ui, &buttons, ACTION_INTERACT, use_of_here(view));
    else
        offer(ui, &buttons, ACTION_DESCEND, "stairs");
    offer(ui, &buttons, ACTION_LOOK, "look");
    if (!view->is_review) {
        offer(ui, &buttons, ACTION_INVENTORY, "pack");
        offer(ui, &buttons, ACTION_CAST, "cast");
    }
    if (view->is_shaped && *view->path && !ui->layout.is_compact)
        offer(ui, &buttons, ACTION_READER, "code");
    if (ui->layout.is_compact) {
        offer(ui, &buttons, ACTION_WAIT, "wait");
        offer(ui, &buttons, ACTION_COMMANDS, "more");
        return buttons;
    }
    if (view->screen->has_sidebar)
        offer(ui, &buttons, ACTION_COMMANDS, "more");
    else
        offer(ui, &buttons, ACTION_QUIT, "quit");
    offer(ui, &buttons, ACTION_HELP, "help");
    return buttons;
}

const char *play_button_for(const struct ui *ui, enum ui_action action)
{
    struct buttons buttons = choose_buttons(ui);
    bool is_underfoot =
        action == ACTION_PICK_UP || action == ACTION_DESCEND || action == ACTION_ASCEND;

    if (is_underfoot && use_of_here(ui->view))
        action = ACTION_INTERACT;
    for (int i = 0; i < buttons.count; i++)
        if (buttons.items[i].action == action)
            return buttons.items[i].label;
    return "more";
}

static void draw(struct ui *ui, struct frame *frame)
{
    struct buttons buttons = {0};
    struct rect spare = ui->layout.sidebar.width > 0 ? ui->layout.sidebar : status_draw(ui);

    (void)frame;
    if (ui->layout.keys.y == ui->layout.status.y) {
        offer(ui, &buttons, ACTION_EXPLORE, "explore");
        offer(ui, &buttons, ACTION_HELP, "help");
        offer(ui, &buttons, ACTION_QUIT, "quit");
        draw_buttons(ui, spare, &buttons);
    } else {
        buttons = choose_buttons(ui);
        draw_keys(ui, &buttons);
    }
    if (ui->awaits_direction)
        hud_caption(ui, "Run which way?");
    banner_draw(ui);
}

const struct scene PLAY_SCENE = {.handle = handle, .draw = draw};
