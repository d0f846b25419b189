/* --profile: the calls and time of each system. */
#ifndef APP_RUN_PROFILE_H
#define APP_RUN_PROFILE_H

#include "engine/game.h"

/* A profile is for one thread. profile_free frees it. Every function here accepts NULL for none. */
struct profile *profile_new(void);
void profile_free(struct profile *profile);

/* What to hand to a game; it lasts as long as the profile. */
const struct profiler *profile_hooks(struct profile *profile);

/* Adds the figures of another thread's profile. */
void profile_add(struct profile *profile, const struct profile *other);

/*
 * Prints a table on stderr, the costliest system first. Time in a nested system is not counted
 * twice.
 */
void profile_print(struct profile *profile);

#endif
