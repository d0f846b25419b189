/*
 * A player that knows only what the view shows, and acts through the same commands as a person.
 * It goes by purposes, odds and ratings, never by names, so it plays any ruleset and any mod.
 */
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include "bridge/view.h"

enum bot_style {
    BOT_TACTICAL, /* explores, equips, rests, and uses the ground and all that it finds */
    BOT_RECKLESS, /* heads for the stairs, and only bumps */
    BOT_BLIND,    /* as tactical, but it only avoids harmful terrain, and never uses any */
    BOT_STYLE_COUNT
};

/* A game that has not ended after this many commands counts as stuck. */
enum { BOT_MAX_COMMANDS = 50000 };

/* A bot plays one game. bot_free frees it. */
struct bot *bot_new(enum bot_style style);
void bot_free(struct bot *bot);

/*
 * The next command. If the game refuses it, just ask again: no command is given twice in a turn.
 * The same views always get the same commands. The bot keeps nothing of the view's and reads none
 * of its reports, so the game may be saved and loaded between any two calls.
 */
struct command bot_choose(struct bot *bot, const struct view *view);

#endif
