/* Many commands for one key: explore, travel, run, rest and fight. They read the view alone. */
#ifndef UI_TRAVEL_MACRO_H
#define UI_TRAVEL_MACRO_H

#include "bridge/view.h"

enum macro_kind {
    MACRO_NONE,
    MACRO_EXPLORE, /* picks things up on the way */
    MACRO_TRAVEL,  /* to the cell `goal` */
    MACRO_DESCEND, /* to the nearest known stairs, without taking them unless a step does */
    MACRO_ASCEND,
    MACRO_RUN, /* in the direction `goal`, round a corridor's bends */
    MACRO_REST,
    MACRO_FIGHT, /* one blow at the foe that matters most, or one step toward it */
};

enum { MACRO_MAX_FOES = 32, MACRO_MAX_DRIFTS = 32 };

/* Start one with macro_begin. The caller may set `low_health`, and read `kind`, `why` and `goal`.
 */
struct macro {
    enum macro_kind kind; /* MACRO_NONE once it has stopped */
    const char *why;      /* it stopped, as a sentence; NULL if there is nothing to say */
    struct point goal;
    int low_health; /* under this many hundredths of full health, it will not seek trouble */
    int steps;
    int hp, floor;               /* before the last step */
    struct point expected;       /* where the last step should have led */
    struct point previous;       /* where it was taken from */
    entity foes[MACRO_MAX_FOES]; /* those in sight when it began */
    entity quarry;               /* the foe at `goal` that the fight key is walking to, or 0 */
    int rooms_left;              /* of a review, before the last step */
    bool warned;                 /* a conflict was near before the last step */
    bool is_late;                /* and the build was about to time out */
    int ailments;                /* harmful statuses, hunger among them */
    int idle;                    /* steps in a row that changed nothing */
    int mana;
    int drift_count;
    struct point drifts[MACRO_MAX_DRIFTS]; /* the latest cells that the ground has carried it to */
    uint32_t finds;     /* a bit for each kind of place that was known before the last step */
    char sentence[256]; /* where `why` is kept when it names something */
};

struct macro macro_begin(enum macro_kind kind, struct point goal, const struct view *view);

/* The same in place of the last macro, so that the fight key keeps after the foe it was after. */
void macro_restart(struct macro *macro, enum macro_kind kind, struct point goal,
                   const struct view *view);

/*
 * The next command, given the view after the last. False when the macro stops: it is done, a foe
 * has appeared, or the player was hurt or warned. Drop a macro whose command was refused.
 */
bool macro_next(struct macro *macro, const struct view *view, struct command *command);

#endif
