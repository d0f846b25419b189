/* The conflicts of a merge in progress: the index says which paths, and the work tree where. */
#ifndef REPO_SURVEY_CONFLICT_H
#define REPO_SURVEY_CONFLICT_H

#include "repo/repo.h"
#include "repo/review/changes.h"

/* Lists them in the repo's survey, and gives its atlas the first that has two sides to show. It
 * adds their hunks to `changes`, unless that is NULL. */
void conflicts_find(struct repo *repo, struct changes *changes);

/* Adds each conflict in a work tree file's `text`, but for any that `ours` had committed. */
void conflicts_add_hunks(struct changes *changes, const char *path, const char *text,
                         const char *ours);

#endif
