/* Inks: what a piece of the screen means, which a theme turns into colours and attributes. */
#ifndef UI_DRAW_THEME_H
#define UI_DRAW_THEME_H

#include "ui/ui.h"

enum ink {
    INK_TEXT,
    INK_STRONG,
    INK_FAINT,
    INK_FRAME,
    INK_TITLE,
    INK_KEY,
    INK_BUTTON,
    INK_SELECTED,
    INK_GOOD,
    INK_BAD,
    INK_CAUTION,
    INK_ALERT,
    INK_HINT,
    INK_MANA,
    INK_PLAYER,
    INK_STAIRS,
    INK_DANGER,
    INK_AIM,
    INK_DOOR,
    INK_WALL_NEAR,
    INK_WALL,
    INK_FLOOR,
    INK_CORRIDOR,
    INK_REMEMBERED,
    INK_CODE, /* and one for each enum syntax: code as a faint pattern */
    INK_SYNTAX = INK_CODE + SYNTAX_COUNT,  /* the same: code to be read */
    INK_COLOR = INK_SYNTAX + SYNTAX_COUNT, /* and one for each enum color */
    INK_COUNT = INK_COLOR + COLOR_NAME_COUNT
};

struct style theme_style(enum ink ink, enum color_depth depth, enum theme theme);

/* Fills `styles`, by ink. */
void theme_mix(const struct ui_settings *settings, struct style styles[INK_COUNT]);

static inline enum ink ink_of_color(enum color color)
{
    return (enum ink)(INK_COLOR + color);
}

static inline struct style style_with(struct style style, unsigned attributes)
{
    style.attributes |= attributes;
    return style;
}

#endif
