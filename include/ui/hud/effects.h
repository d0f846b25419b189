/* Brief animations over the map. They read reports and a clock, and touch nothing but the canvas.
 */
#ifndef UI_HUD_EFFECTS_H
#define UI_HUD_EFFECTS_H

#include "base/rng.h"
#include "bridge/view.h"

struct ui;

enum { FLOURISH_MAX = 32, FLOURISH_FRAME_MS = 35 };

enum flourish_kind {
    FLOURISH_MISSILE,
    FLOURISH_BURST,
    FLOURISH_SPARKS,
    FLOURISH_FLASH,
    FLOURISH_SHAKE
};

struct flourish {
    enum flourish_kind kind;
    struct point from, at;
    int radius;
    enum color color;
    int64_t start, end;
    struct rng rng; /* cosmetic: where its particles go */
};

struct flourishes {
    int count;
    struct flourish items[FLOURISH_MAX];
};

/* Replaces the effects with those of the view's reports. */
void effects_begin(struct flourishes *effects, const struct view *view, int64_t now);

/* Drops those that are over. */
void effects_expire(struct flourishes *effects, int64_t now);

/* How many columns the map is shaken aside. */
int effects_shake(const struct flourishes *effects, int64_t now);

void effects_draw(struct ui *ui);

#endif
