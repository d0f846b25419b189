/*
 * Scenes: the screens, kept on a stack. The top one gets the input and draws over the game.
 * To add one, name it here and in the table in scene.c. Most are a list or a page, and give only
 * their contents.
 */
#ifndef UI_SCENES_SCENE_H
#define UI_SCENES_SCENE_H

#include "ui/ui.h"

enum scene_id {
    SCENE_PLAY,
    SCENE_REPLAY,
    SCENE_LOOK,
    SCENE_TARGET,
    SCENE_MAP,
    SCENE_READER,
    SCENE_PACK,
    SCENE_ITEM,
    SCENE_CHOICES,
    SCENE_SPELLS,
    SCENE_VERBS,
    SCENE_SHOP,
    SCENE_ALTAR,
    SCENE_ROUTES,
    SCENE_STAIRS,
    SCENE_PLACES,
    SCENE_ROLES,
    SCENE_ORDERS,
    SCENE_CONJURE,
    SCENE_COMMANDS,
    SCENE_MENU,
    SCENE_RUNS,
    SCENE_NEW_GAME,
    SCENE_CONFIRM,
    SCENE_DETAIL,
    SCENE_CHARACTER,
    SCENE_LOG,
    SCENE_TRACE,
    SCENE_HELP,
    SCENE_SCORES,
    SCENE_PET,
    SCENE_NOTE,
    SCENE_END,
    SCENE_COUNT
};

/* One scene on the stack, and all that it remembers. */
struct frame {
    enum scene_id id;
    int mode; /* whatever the scene makes of it: which items, which side of the counter */
    int selected, scroll;
    entity thing;
    struct point cursor;
    char text[48]; /* what is searched for, aimed or described */
};

enum gesture_kind {
    GESTURE_KEY,    /* a `key` with its `action`; a tapped button may give only one of them */
    GESTURE_ROW,    /* the row `number` of a list was tapped, or that place on a slider */
    GESTURE_CELL,   /* the map's `cell` was tapped, or a line about it */
    GESTURE_PEEK,   /* the same, with the second button */
    GESTURE_WHEEL,  /* `number` is -1 for up and 1 for down */
    GESTURE_SWIPE,  /* by the offset `cell` */
    GESTURE_OUTSIDE /* a tap on nothing */
};

/* Input, once it has been read against the keymap and the screen. */
struct gesture {
    enum gesture_kind kind;
    enum ui_action action;
    uint32_t key;
    int number;
    struct point cell;
};

/* A tap means what is drawn under it, so reading one draws a frame. */
struct gesture gesture_read(struct ui *ui, struct input input);

/* The rows that a gesture scrolls by. It is the same at any size, and so are the choices made. */
int gesture_scroll(struct gesture gesture);

bool gesture_cancels(struct gesture gesture);

struct list;
struct row;
struct page;

struct scene {
    struct request (*handle)(struct ui *ui, struct frame *frame, struct gesture gesture);
    void (*draw)(struct ui *ui, struct frame *frame);

    /* For list_handle and list_draw. */
    void (*fill)(struct ui *ui, const struct frame *frame, struct list *list);
    struct request (*choose)(struct ui *ui, struct frame *frame, const struct row *row);

    /* For page_handle and page_draw. */
    void (*write)(struct ui *ui, struct page *page);

    bool is_captioned; /* it draws its own text in place of the messages */
};

#define LIST_SCENE(fill_rows, choose_row)                                                     \
    {                                                                                         \
        .handle = list_handle, .draw = list_draw, .fill = (fill_rows), .choose = (choose_row) \
    }
#define PAGE_SCENE(write_page)                                          \
    {                                                                   \
        .handle = page_handle, .draw = page_draw, .write = (write_page) \
    }

const struct scene *scene_of(const struct frame *frame);
struct frame *scene_top(struct ui *ui);

/* Returns the new frame, for the caller to fill in. */
struct frame *scene_push(struct ui *ui, enum scene_id id);

/* Each leaves the bottom scene. */
void scene_pop(struct ui *ui);
void scene_close_all(struct ui *ui);

/* Makes `id` the only scene, but for a question from the app that is still unanswered. */
void scene_reset(struct ui *ui, enum scene_id id);

/* Closes every scene over the game, and asks for `command`. */
struct request scene_play(struct ui *ui, struct command command);

/* The mode of SCENE_CONFIRM in which `y` only selects. */
enum { CONFIRM_NEEDS_ENTER = 1 };

/* For its `selected`, where a slip of the finger would cost much. */
enum { CONFIRM_NO = 1 };

/* Asks a question, and makes the request `yes` if the answer is. */
struct frame *scene_confirm(struct ui *ui, const char *question, struct request yes);

/* Applies a key to a line that is being typed. False if it is no character or backspace. */
bool scene_type(char *text, size_t capacity, uint32_t key);

/* Does what the action's key does in play. */
struct request play_action(struct ui *ui, enum ui_action action);

/* The actions that only show something, and so also work in a replay. False for any other. */
bool play_browse(struct ui *ui, enum ui_action action);

/* The label of the button in play that does an action, or leads to a list that has it. */
const char *play_button_for(const struct ui *ui, enum ui_action action);

/* Walks to `cell`, and trades if a keeper is there. */
struct request play_travel(struct ui *ui, struct point cell);

/* Goes down by a route, first asking which verb to take if any is offered. */
struct request stairs_take(struct ui *ui, int route);

/* Travels to `cell`, or acts on it if it is at hand. */
struct request play_cell(struct ui *ui, struct point cell);

/* Opens or bookmarks the line of code at `cell`, for ACTION_EDIT or ACTION_BOOKMARK. */
struct request play_line(struct ui *ui, enum ui_action action, struct point cell);

/* The next step of the running macro, if there is one. */
struct request play_continue(struct ui *ui);

/* Uses an item, spell or verb, first asking where if it must be aimed. */
struct request target_use(struct ui *ui, const struct label *thing, const struct view_power *power);

/* The mode of SCENE_TARGET is the order to give, or one of these for `thing`. */
enum { TARGET_USE = -1, TARGET_THROW = -2 };
void target_open(struct ui *ui, const struct label *thing, int mode);

/* The mode of SCENE_PACK is the kind of item to pick from, or one of these. */
enum { PACK_ALL = -1, PACK_THROWABLE = -2 };
void pack_open(struct ui *ui, int mode);

/* Opens a page of rich text, which is copied: all of a description that had to be cut. */
void detail_open(struct ui *ui, const char *title, const char *text);

/* Opens the function that is written at or nearest to `cell`, or says that there is none. */
void reader_open(struct ui *ui, struct point cell);

/* Milliseconds between a playing replay's steps, or UI_FOREVER. */
int replay_pace(const struct ui *ui);

/* Milliseconds until the pet on the screen moves, or UI_FOREVER. */
int pet_pace(const struct ui *ui);

extern const struct scene PLAY_SCENE, REPLAY_SCENE, LOOK_SCENE, TARGET_SCENE, MAP_SCENE,
    READER_SCENE, PACK_SCENE, ITEM_SCENE, SKILLS_SCENE, SHOP_SCENE, OFFERS_SCENE, ORDERS_SCENE,
    CONJURE_SCENE, COMMANDS_SCENE, MENU_SCENE, RUNS_SCENE, NEW_GAME_SCENE, CONFIRM_SCENE,
    DETAIL_SCENE, CHARACTER_SCENE, LOG_SCENE, TRACE_SCENE, HELP_SCENE, SCORES_SCENE, PET_SCENE,
    NOTE_SCENE, END_SCENE, CHOICES_SCENE, ROUTES_SCENE, PLACES_SCENE, ROLES_SCENE;

#endif
