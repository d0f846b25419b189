/* Runs scripts and powers, within a budget for each action so that none can loop for ever. */
#ifndef ENGINE_SCRIPT_H
#define ENGINE_SCRIPT_H

#include "engine/rulebook.h"

enum { SCRIPT_BUDGET = 2000 }; /* scripts run and primitives applied, in one action */

/*
 * Runs the scripts of `cause->owner` that wait for `hook`. All their conditions are judged before
 * any of them runs. If one does run and `herald` is not NULL, that event is emitted first.
 */
void script_fire(struct game *game, enum hook hook, const struct cause *cause,
                 const struct event *herald);

/*
 * Applies effects, whose `other` is all that is in `area` or, if that is NULL, the cause's own.
 * Returns whether any did anything; if not, nothing has changed but the play stream.
 */
bool script_apply(struct game *game, effect_list effects, const struct cause *cause,
                  const struct area *area);

#endif
