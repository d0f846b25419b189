/* Which of a game's kills were the terrain's doing. docs/balance.md gives the method. */
#ifndef APP_RUN_KILLS_H
#define APP_RUN_KILLS_H

#include "world/stage.h"

enum { KILLS_MAX_BURNING = 32 };

/* Start with it zeroed. */
struct kill_watch {
    int by_terrain;
    struct rect burst; /* the latest of fire, whose flames needed no fuel */
    int caught;
    entity burning[KILLS_MAX_BURNING]; /* a ring of those last set alight by burning ground */
};

/* Takes in the events of the last command. */
void kills_watch(struct kill_watch *watch, const struct stage *stage);

#endif
