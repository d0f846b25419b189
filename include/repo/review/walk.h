/* Lays a change out as floors, with a room for every hunk. */
#ifndef REPO_REVIEW_WALK_H
#define REPO_REVIEW_WALK_H

#include "content/survey.h"
#include "repo/review/changes.h"

/* Gives the survey its `review` and the floors of it, unless the change has no hunk at all. */
void walk_lay_out(struct survey *survey, const char *root, const struct changes *changes);

#endif
