/* How often each dungeon was begun, and which runs are over, in a state folder's attempts.json. */
#ifndef STORE_STATE_ATTEMPTS_H
#define STORE_STATE_ATTEMPTS_H

#include <stdint.h>

#include "base/error.h"

enum { ATTEMPTS_KEPT = 1000 }; /* of dungeons, and as many runs; the oldest are forgotten */

/* How many were made at a dungeon_id; 0 if `state_dir` is NULL or the file cannot be read. */
int attempts_made(const char *state_dir, uint64_t dungeon);

/* Whether the run was finished or abandoned here, so that any save of it is a second life. */
bool attempts_is_over(const char *state_dir, uint64_t run);

/* These are safe against other processes. The first gives the new attempt's number, from 1. */
bool attempts_begin(const char *state_dir, uint64_t dungeon, int *number, struct error *error);
bool attempts_end(const char *state_dir, uint64_t run, struct error *error);

#endif
