/*
 * Cuts a survey's files into passages when a draw first asks for them, and keeps them, in memory
 * and in the cache. A run needs eight of the two dozen, and cutting is the slow part of a visit.
 */
#ifndef REPO_SURVEY_SHELF_H
#define REPO_SURVEY_SHELF_H

#include "repo/conventions/source.h"
#include "repo/git/patch.h"
#include "repo/repo.h"

/* Gives the repo's survey a shelf, as its `cutter`. */
void shelf_open(struct repo *repo);

/* Takes a survey with no shelf too. */
void shelf_close(struct survey *survey);

/* Cuts one file at once. With `changes`, its passages show those. */
void shelf_cut(const struct survey *survey, struct survey_file *file, const struct source *source,
               const struct patch_file *changes, struct arena *arena);

#endif
