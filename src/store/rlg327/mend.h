/* Makes a playable map of what an RLG327 file says, noting whatever had to be changed. */
#ifndef STORE_RLG327_MEND_H
#define STORE_RLG327_MEND_H

#include "store/rlg327/rlg327.h"

/* Adds a clause to the dungeon's line of repairs. */
void rlg327_note(struct rlg327 *dungeon, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether `place` is not empty, and all of it is open ground inside the border, by hardness. */
bool rlg327_is_open(const struct map *map, struct rect place);

/*
 * Fills in the terrain and rooms of a map that has only its hardness and start, from the
 * dungeon's lists. False if there is no cell to stand on.
 */
bool rlg327_mend(struct rlg327 *dungeon);

#endif
