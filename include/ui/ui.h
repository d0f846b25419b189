/*
 * The whole interface, with no terminal: input and views go in; requests and a canvas come out.
 * The app's loop is
 *
 *     show ui_draw(ui); wait for input for at most ui_sleep(ui);
 *     request = ui_tick(ui, now) if none came, else ui_input(ui, input, now);
 *     carry the request out, and after REQUEST_PLAY call ui_show or ui_refuse.
 *
 * Times are milliseconds on any steady clock. They pace effects and never change a command.
 */
#ifndef UI_UI_H
#define UI_UI_H

#include "bridge/view.h"
#include "ui/draw/canvas.h"
#include "ui/keys/actions.h"
#include "ui/keys/input.h"

enum { UI_MIN_WIDTH = 40, UI_MIN_HEIGHT = 20, UI_FOREVER = -1, UI_LOW_HEALTH = 30 };

enum color_depth { DEPTH_NONE, DEPTH_8, DEPTH_256 };

/* THEME_AUTO is for an unknown background: its colours can be read on both dark and light. */
enum theme { THEME_AUTO, THEME_DARK, THEME_LIGHT, THEME_HIGH_CONTRAST, THEME_COUNT };

struct ui_settings {
    enum color_depth depth;
    bool has_rgb; /* with a depth of 256: colours may also be mixed */
    bool unicode;
    enum theme theme;
    bool effects;   /* --quality high. Without them nothing waits on the clock but a replay */
    bool splash;    /* the title over a new run's first frame */
    int low_health; /* in hundredths: under it, keys that seek trouble refuse */
    struct keymap keymap;
    const char *player_name; /* for the greeting, without the @; "" for none */
};

/* 256 colours, Unicode, the automatic theme, the default keys; no effects, splash or name. */
struct ui_settings ui_default_settings(void);

enum request_kind {
    REQUEST_NONE,
    REQUEST_PLAY,        /* `command`; answer with ui_show or ui_refuse */
    REQUEST_QUIT,        /* save the run, if one is open and unfinished, and exit */
    REQUEST_ABANDON,     /* the open run, confirmed; then ui_close_run, or exit */
    REQUEST_CONTINUE,    /* records->runs.items[number]; answer with ui_start or ui_notice */
    REQUEST_NEW_GAME,    /* the enum new_game `number`, at `difficulty`; save, then ui_start */
    REQUEST_EDIT,        /* `path`, at the line `number` */
    REQUEST_EDIT_MARKER, /* the one in the pet's advice */
    REQUEST_BOOKMARK,    /* `path`, the line `number` and its `text`; the interface has said so */
    REQUEST_RELOAD,      /* the mods; answer with ui_notice, and ui_refresh if they changed */
    REQUEST_TELL_OF_PET, /* from text mode, which holds no portrait */
    REQUEST_ANSWER,      /* `yes` or no, to the ui_ask whose tag was `number` */
    REQUEST_REPLAY_STEP, /* play the replay's next command; answer with ui_show and ui_replay */
    REQUEST_REPLAY_SEEK, /* to just after `number` commands; answer with ui_refresh and ui_replay */
};

enum new_game { NEW_GAME_COMMIT, NEW_GAME_DAILY, NEW_GAME_RANDOM, NEW_GAME_AGAIN };

/* Its text is borrowed from the view. */
struct request {
    enum request_kind kind;
    struct command command;
    int number;
    int difficulty;
    bool yes;
    const char *path, *text;
    const char *note; /* of a bookmark, or NULL; good until the next input */
};

enum { UI_NOTE_SIZE = 1024 };

#define NO_REQUEST ((struct request){.kind = REQUEST_NONE})

/* An unfinished run, other than the open one. */
struct ui_run {
    const char *rules;
    int floor, turn;
    const char *when; /* "2 hours ago", or a date */
};

struct ui_score {
    int score;
    const char *rules;
    const char *result; /* "won", "killed by a Bug on floor 2" */
    const char *when;
    bool is_current; /* the run that has just ended */
};

/* A line of the repo: a bookmark, a marker that was met, or one whose fix is a trophy. */
struct ui_place {
    const char *path;
    int line;
    const char *text;
};

/* What the app keeps and the interface lists. All text is clean, and none is NULL. */
struct ui_records {
    LIST_OF(const struct ui_run) runs;     /* newest first */
    LIST_OF(const struct ui_score) scores; /* best first */
    LIST_OF(const struct ui_place) trophies, bookmarks, markers;
    int difficulty;      /* of the latest run, or else the one that was asked for */
    int open_difficulty; /* the highest that a new game is offered at */
    const char *share;   /* once the run is over: the lines to paste, each ending in a newline */
};

/* Copies the settings. It starts at 80x24, in the menu, with no run. ui_free frees it. */
struct ui *ui_new(const struct ui_settings *settings);
void ui_free(struct ui *ui);

void ui_resize(struct ui *ui, int width, int height);

/* Copies the records. Call it at the start and whenever they change, as when a run ends. */
void ui_set_records(struct ui *ui, const struct ui_records *records);

/*
 * The interface borrows a view until it is given the next: after any call that may spoil the old
 * one, the next call here must be one of these five.
 */
void ui_start(struct ui *ui, const struct view *view);   /* a new or resumed run */
void ui_show(struct ui *ui, const struct view *view);    /* after a command: tells its reports */
void ui_refresh(struct ui *ui, const struct view *view); /* after a reload or seek: tells nothing */
void ui_refuse(struct ui *ui, const struct view *view, enum refusal refusal);
void ui_close_run(struct ui *ui); /* back to the menu */

/* Shows a line from the app, such as "Cannot save: disk full", and logs it. It is cleaned here. */
void ui_notice(struct ui *ui, const char *text);

/* Asks a yes-or-no question over whatever is showing. REQUEST_ANSWER brings `tag` back. */
void ui_ask(struct ui *ui, const char *question, int tag);

/*
 * After ui_start, makes this a replay's viewer, which has played `position` of `length` commands.
 */
void ui_replay(struct ui *ui, int position, int length);

/* Copies the portrait, and offers the pet's page in the menu. The next three need one. */
struct portrait;
void ui_set_pet(struct ui *ui, const struct portrait *portrait);

void ui_pet_says(struct ui *ui, const char *line);

/* Makes the pet's page the only screen. Leaving it is a REQUEST_QUIT. */
void ui_watch_pet(struct ui *ui);

/* One frame of the page with no box, as tall as it needs. It resizes the interface. */
const struct canvas *ui_draw_pet(struct ui *ui, int frame, int width);

struct request ui_input(struct ui *ui, struct input input, int64_t now);

/* Moves effects on, and yields the next step of a running macro or replay if it is due. */
struct request ui_tick(struct ui *ui, int64_t now);

/* Milliseconds until ui_tick has work: 0 for at once, UI_FOREVER when idle. */
int ui_sleep(const struct ui *ui);

/* The shorter of two such waits. */
static inline int ui_sooner(int a, int b)
{
    return a == UI_FOREVER || (b != UI_FOREVER && b < a) ? b : a;
}

/*
 * Whether a macro (explore, rest...) is running. Any input stops it, so a caller with scripted keys
 * ticks until this is false before each key; without effects any `now` will do.
 */
bool ui_is_busy(const struct ui *ui);

/* The screen as it is now. The interface owns the canvas, and reuses it for the next frame. */
const struct canvas *ui_draw(struct ui *ui);

/* For a frame that nobody will see: leaves later ones as ui_draw would, in less time. */
void ui_skip_frame(struct ui *ui);

/* The exit fade: one row of `width` cells, to be shown for FAREWELL_FRAME_MS a frame. */
enum { FAREWELL_FRAMES = 16, FAREWELL_FRAME_MS = 40 };
const struct canvas *ui_draw_farewell(struct ui *ui, int frame, int width);

#endif
