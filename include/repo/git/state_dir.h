/* Finds a repository's state folder, wherever the repository has gone. */
#ifndef REPO_GIT_STATE_DIR_H
#define REPO_GIT_STATE_DIR_H

#include "repo/git/locate.h"

/* Sets the repo's `state_dir`, and says in `state_notice` if the repo has moved. */
void state_dir_settle(struct repo *repo, const struct location *location);

/* Records whose it is, if the folder has been made since it was settled. */
void state_dir_claim(struct repo *repo);

/* The same folder, as far as it can be told with no process and no write. NULL with no home. */
const char *state_dir_peek(struct arena *arena, const struct location *location);

#endif
