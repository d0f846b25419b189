/* What makes two runs a contest: a number that they share only if they faced the same dungeon. */
#ifndef STORE_RUNS_DUNGEON_ID_H
#define STORE_RUNS_DUNGEON_ID_H

#include "store/runs/run_file.h"

/*
 * Of the ruleset, seed, options, atlas, content and mods. It leaves out what is the player's own:
 * the role, the pet's talent and the graves.
 */
uint64_t dungeon_id(const struct run_file *file, const struct stage *stage);

/* Whether the run's built-in content is this program's, to the byte. */
bool dungeon_has_our_content(const struct run_file *file);

#endif
