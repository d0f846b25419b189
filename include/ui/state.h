/* All that the interface remembers. It is shared by the scenes, and by nothing outside them. */
#ifndef UI_STATE_H
#define UI_STATE_H

#include "base/memory.h"
#include "ui/draw/layout.h"
#include "ui/draw/theme.h"
#include "ui/hud/effects.h"
#include "ui/scenes/scene.h"
#include "ui/travel/macro.h"
#include "ui/words/log.h"

enum { SCENE_STACK_SIZE = 8, MAX_HOTSPOTS = 256, KONAMI_LENGTH = 10 };

enum zoom { ZOOM_OVERVIEW = -1, ZOOM_NORMAL, ZOOM_DOUBLE };
enum banner { BANNER_NONE, BANNER_SPLASH, BANNER_FLOOR };

/* A part of the screen, and what tapping it means. */
struct hotspot {
    struct rect area;
    struct gesture gesture;
};

struct replay_controls {
    bool is_on, is_paused;
    int position, length;
    int speed; /* doublings of the slowest */
};

/* What the player has been told already. */
struct briefing {
    uint32_t hints;
    bool met[DEFS_MAX + 1];
    int set_piece;   /* the definition of this floor's, once it has been announced */
    struct point at; /* where what lay underfoot was last named */
};

struct ui {
    struct ui_settings settings;
    char player_name[64];
    char note[UI_NOTE_SIZE]; /* that is being typed */
    struct style styles[INK_COUNT];
    struct ui_records records;
    struct arena records_memory;
    struct portrait *pet;    /* NULL until the app gives one */
    const struct view *view; /* NULL with no run open */
    int64_t now;
    int64_t stepped_at; /* when a macro or replay last moved */

    struct frame stack[SCENE_STACK_SIZE];
    int depth;
    char question[512];
    struct request if_yes;
    struct buffer detail; /* the text of SCENE_DETAIL */

    struct macro macro;
    bool awaits_direction; /* to run in */
    uint32_t recent_keys[KONAMI_LENGTH];
    struct replay_controls replay;

    struct log log;
    struct buffer trace;
    struct briefing briefing;
    struct alarms alarms;
    struct flourishes effects;
    enum banner banner;
    enum zoom zoom;
    struct point camera; /* the lens's origin, kept from frame to frame */

    /* The last frame drawn. */
    struct canvas canvas, farewell;
    struct screen_layout layout;
    struct lens lens;
    struct rect message_area; /* the layout's, or more if they spread over the map */
    int hotspot_count;
    struct hotspot hotspots[MAX_HOTSPOTS];
};

/* Adds a message of the interface's own. */
void ui_say(struct ui *ui, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* The name of the action's first key. */
struct key_label ui_key(const struct ui *ui, enum ui_action action);

/* Whether the open run takes commands: it is neither over nor a replay. */
bool ui_is_live(const struct ui *ui);

/* Says what a new view brings besides its reports: a floor, what is underfoot, a hint. */
void briefing_arrive(struct ui *ui);
void briefing_update(struct ui *ui);

/* Spares a run that is taken up again the hints that an earlier sitting must have given. */
void briefing_resume(struct ui *ui);

#endif
