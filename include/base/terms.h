/* The few terms that content and the display must both know, though neither knows the other. */
#ifndef BASE_TERMS_H
#define BASE_TERMS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/macros.h"

enum { DEFS_MAX = 4000 };

enum color {
    COLOR_NAME_WHITE,
    COLOR_NAME_RED,
    COLOR_NAME_GREEN,
    COLOR_NAME_BLUE,
    COLOR_NAME_YELLOW,
    COLOR_NAME_CYAN,
    COLOR_NAME_MAGENTA,
    COLOR_NAME_ORANGE,
    COLOR_NAME_PURPLE,
    COLOR_NAME_GRAY,
    COLOR_NAME_PINK,
    COLOR_NAME_LIME,
    COLOR_NAME_TEAL,
    COLOR_NAME_BROWN,
    COLOR_NAME_SKY,
    COLOR_NAME_GOLD,
    COLOR_NAME_COUNT
};

enum item_kind {
    ITEM_POTION,
    ITEM_SCROLL,
    ITEM_FOOD,
    ITEM_WAND,
    ITEM_WEAPON,
    ITEM_ARMOR,
    ITEM_RING,
    ITEM_GOLD,
    ITEM_KEY,
    ITEM_KIND_COUNT
};

enum { EQUIPMENT_KINDS = 1 << ITEM_WEAPON | 1 << ITEM_ARMOR | 1 << ITEM_RING };

/* How an item, spell or verb finds what it acts on. */
enum aim {
    AIM_SELF,  /* the user or, with a radius, all around the user */
    AIM_BOLT,  /* flies at a cell, and bursts on the first creature or wall in its way */
    AIM_BEAM,  /* every cell on the line through a cell, out to its range */
    AIM_PLACE, /* any cell in sight and range, over the heads of others */
    AIM_COUNT
};

/* What a thing is good for, as a player would gather from its description. */
enum purpose {
    PURPOSE_NONE,
    PURPOSE_HARM,
    PURPOSE_HEAL,
    PURPOSE_FEED,
    PURPOSE_MANA,
    PURPOSE_CURE,
    PURPOSE_BOOST,   /* helps for one fight */
    PURPOSE_HINDER,  /* takes a foe out of the fight, or weakens it */
    PURPOSE_ESCAPE,  /* moves the user */
    PURPOSE_IMPROVE, /* helps for good */
    PURPOSE_REVEAL,
    PURPOSE_COUNT
};

enum element {
    ELEMENT_PHYSICAL,
    ELEMENT_FIRE,
    ELEMENT_COLD,
    ELEMENT_SHOCK,
    ELEMENT_POISON,
    ELEMENT_COUNT
};
FITS_SET(ELEMENT_COUNT, uint32_t);

/* How the screen is laid out around the map. */
enum screen_style {
    SCREEN_BAR,     /* the map, a status bar and two rows of messages */
    SCREEN_PLAIN,   /* a message row, the map in `.` and `#` with no code, and two status rows */
    SCREEN_SIDEBAR, /* the map beside a list of all that is in sight */
    SCREEN_STYLE_COUNT
};

/* What follows from a style. The interface asks these, and never which style it is. */
struct screen {
    enum screen_style layout; /* for ui/draw/layout.c alone */
    bool shows_code;          /* and the repo's paths */
    bool is_bare;             /* the map is plain ASCII, with no walls and nothing reversed */
    bool look_pans;           /* looking moves the map, and starts on the player */
    bool has_sidebar;
};

extern const struct screen SCREENS[SCREEN_STYLE_COUNT];

/* Each enum's words, as data files spell them, ending in NULL. */
extern const char *const COLOR_WORDS[];
extern const char *const ITEM_KIND_WORDS[];
extern const char *const AIM_WORDS[];
extern const char *const ELEMENT_WORDS[];
extern const char *const SCREEN_STYLE_WORDS[];

enum marker_kind { MARKER_TODO, MARKER_FIXME, MARKER_HACK, MARKER_KIND_COUNT };

/* The markers as they are written in code: "TODO". */
extern const char *const MARKER_WORDS[MARKER_KIND_COUNT];

/* What a byte of source code is part of. Saves store these numbers, so new kinds go at the end. */
enum syntax {
    SYNTAX_PLAIN,
    SYNTAX_KEYWORD, /* any but those below */
    SYNTAX_STRING,
    SYNTAX_COMMENT, /* or a docstring */
    SYNTAX_NUMBER,
    SYNTAX_BLOCK,  /* a brace, `end`, or the colon that opens a block */
    SYNTAX_BRANCH, /* if, switch, case, match */
    SYNTAX_LOOP,   /* for, while, loop */
    SYNTAX_RETURN, /* return, yield */
    SYNTAX_THROW,  /* throw, raise, panic, assert, goto */
    SYNTAX_CALL,   /* the name of a function that is being called */
    SYNTAX_COUNT
};

/* Which files a ruleset's floors are made of. */
enum file_choice {
    FILES_LONGEST, /* the five longest, as the seed has them */
    FILES_CENTRAL, /* drawn by the run's seed from the project's own central files */
    FILE_CHOICE_COUNT
};

#endif
