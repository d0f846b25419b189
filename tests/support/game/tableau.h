/*
 * A view drawn by hand, and an interface that shows it: for testing scenes without any rules.
 *
 * In the map, `#` is wall, `.` floor, `:` corridor, `+` a door, `>` stairs, a space rock and `?`
 * unknown. On floor stand `@`, `b` a hunting Bug, `s` a sleeping one, `K` a shopkeeper, `!` a
 * potion and `^` a trap. All that is known is lit. Other terrain is `"` grass, `~` water, `-` ice,
 * `O` a pillar, `_` a chasm, `x` a trap, `*` a portal, `&` a locked door, and `E`, `S`, `W` and `N`
 * currents.
 */
#ifndef SUPPORT_GAME_TABLEAU_H
#define SUPPORT_GAME_TABLEAU_H

#include "ui/ui.h"

enum { TABLEAU_MOST = 40 };
enum { POTION_ID = 101, WAND_ID, SWORD_ID, SPELL_ID, VERB_ID, WARE_ID, SHOPKEEPER_ID };

struct tableau {
    struct view view;
    struct ui *ui;
    struct request request; /* the last one made */
    struct buffer screen;

    uint8_t cells[GRID_MAX_CELLS];
    bool lit[GRID_MAX_CELLS];
    struct view_creature creatures[TABLEAU_MOST];
    struct view_item items[TABLEAU_MOST], pack[PACK_SIZE], ware;
    struct view_feature features[TABLEAU_MOST];
    struct view_skill spell, verb;
    struct report reports[TABLEAU_MOST];
};

/* A quest with every command, a potion, a wand and a sword. `settings` may be NULL. */
struct tableau *tableau_new(const char *map, const struct ui_settings *settings);
void tableau_free(struct tableau *tableau);

/* Presses keys, written as for --keys. Returns the last one's request, which nobody carries out. */
struct request tableau_press(struct tableau *tableau, const char *keys);
struct request tableau_click(struct tableau *tableau, struct point at);

/* The screen as text, good until the next call. */
const char *tableau_screen(struct tableau *tableau);

/* Where `text` first appears on a canvas, or NOWHERE. */
struct point canvas_find(const struct canvas *canvas, const char *text);

/* The first cell of `text` on the screen. The test fails if it is not there. */
struct point tableau_find(struct tableau *tableau, const char *text);
struct style tableau_style(struct tableau *tableau, const char *text);

/* For an oracle: a tableau's foes do nothing but hit. */
int tableau_worst(const void *source, const struct view_creature *foe);

extern const struct party PARTY_YOU, PARTY_BUG;

/* Adds a report to the view. */
void tableau_report(struct tableau *tableau, struct report report);

#endif
