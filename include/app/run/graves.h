/* Real fixes pay: markers that the player met, and that are gone, become trophies and graves. */
#ifndef APP_RUN_GRAVES_H
#define APP_RUN_GRAVES_H

#include "repo/repo.h"

/* Records a trophy for each met marker that HEAD has fixed. `repo` need only be located. */
void graves_award(const struct repo *repo);

/*
 * As graves_award, then puts the graves that the player has yet to see in the repo's atlas. Call it
 * before session_start, unless the seed is a number or daily, or the run starts from no personal
 * state.
 */
void graves_dig(struct repo *repo);

#endif
