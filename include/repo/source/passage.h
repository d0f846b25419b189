/* Chooses the passages of a file that rooms show. */
#ifndef REPO_SOURCE_PASSAGE_H
#define REPO_SOURCE_PASSAGE_H

#include "repo/source/hunk.h"
#include "repo/source/outline.h"

/*
 * Deals passages from all over the file to the `count` floors that show it, functions and classes
 * first. No two floors share one unless the file has too few.
 */
void passages_deal(const struct outline *outline, struct atlas_floor *const *floors, int count,
                   struct arena *arena);

/* Gives `floor` passages that show the hunks, each from the top of its function if that is near. */
void passages_of_hunks(const struct outline *outline, const struct hunk *hunks, int hunk_count,
                       struct atlas_floor *floor, struct arena *arena);

#endif
