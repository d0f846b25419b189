/* What the current branch has changed, for a dungeon made of a diff. */
#ifndef REPO_SURVEY_BRANCH_H
#define REPO_SURVEY_BRANCH_H

#include "repo/files/listing.h"
#include "repo/git/patch.h"
#include "repo/repo.h"

/* The tip of the default branch as origin has it, or else as we do; NULL if there is none. */
const char *branch_default_tip(struct repo *repo, bool *is_remote);

/*
 * The commit at which HEAD left `base`, or with NULL the default branch. It lives in the repo's
 * arena. NULL, with an error, if there is no such commit or HEAD has nothing beyond it.
 * Of a range, A..B or A...B, it gives what `git diff` compares B with, and makes B the survey's
 * head.
 */
const char *branch_find_fork(struct repo *repo, const char *base, struct error *error);

/* Offers the files whose contents changed since `fork` to `listing`, and gives their hunks. */
bool branch_list(const struct repo *repo, const char *fork, struct listing *listing,
                 struct patch *patch, struct error *error);

#endif
