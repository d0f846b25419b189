/* Where things go on the screen, and which part of the map is in view. */
#ifndef UI_DRAW_LAYOUT_H
#define UI_DRAW_LAYOUT_H

#include "base/geometry.h"
#include "base/terms.h"

/* A part that a layout lacks is empty. In a tight one, `place` and `keys` overlap others. */
struct screen_layout {
    bool is_compact;
    struct rect place; /* path:line */
    struct rect map;
    struct rect sidebar;
    struct rect reader;
    struct rect status;
    struct rect foes; /* a row that stands in for the sidebar */
    struct rect messages;
    struct rect keys;
    struct rect panel; /* where a list may open without hiding the messages */
};

/* Whether a screen so wide is laid out for a phone. */
bool layout_is_compact(int width);

enum layout_need {
    NEEDS_KEYS = BIT(0),   /* the row of keys never shares the status bar's */
    NEEDS_READER = BIT(1), /* a wide screen with a sidebar also has a pane for code */
};

struct screen_layout screen_layout(int width, int height, enum screen_style style, unsigned needs);

/* How map cells fall on the screen. */
struct lens {
    struct rect screen;
    struct point origin; /* the map cell at the top left; negative where a small map is centred */
    struct point scale;  /* map cells to one of the screen, across and down */
    int stretch;         /* screen cells across to one of the map */
};

/* An origin so far off that lens_follow centres on its focus. */
#define LENS_ADRIFT ((struct point){INT16_MIN, INT16_MIN})

/* The map cells in view, some of which may be off the map. */
struct rect lens_view(const struct lens *lens);

static inline struct point lens_to_screen(const struct lens *lens, struct point cell)
{
    struct point offset = point_sub(cell, lens->origin);

    /* This runs for every cell, and division is slow. */
    if (lens->scale.x * lens->scale.y > 1)
        offset = (struct point){offset.x / lens->scale.x, offset.y / lens->scale.y};
    return (struct point){lens->screen.x + offset.x * lens->stretch, lens->screen.y + offset.y};
}

struct point lens_to_map(const struct lens *lens, struct point at);

/* Scrolls, only if `focus` is near an edge, to keep it in view on a map of `size`. */
void lens_follow(struct lens *lens, struct point focus, struct point size);

/* Centres `room`, unless all of it is in view. Where it cannot fit, this follows `focus`. */
void lens_frame(struct lens *lens, struct rect room, struct point focus, struct point size);

/* Scrolls by as little as brings `cell` into view. */
void lens_include(struct lens *lens, struct point cell);

/* The closest lens that shows all of `area` in `screen`. */
struct lens lens_fit(struct rect screen, struct rect area);

#endif
