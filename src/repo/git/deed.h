/* Which repository a state folder belongs to, as its file `owner` records. */
#ifndef REPO_GIT_DEED_H
#define REPO_GIT_DEED_H

#include <stdbool.h>

#include "base/memory.h"

/* No string is NULL. */
struct deed {
    const char *git_dir;
    const char *stamp;    /* tells this clone from any other, and survives a move */
    const char *identity; /* its origin, or "" */
    const char *commit;   /* one that it has, or "" */
};

/* The stamp of a git directory; "" if there is none at that path. */
const char *deed_stamp(struct arena *arena, const char *git_dir);

/* Whether it is the deed of one linked work tree, and not of a whole repository. */
bool deed_is_of_work_tree(const struct deed *deed);

/* False if the folder has none, as those of 1.0.0 do not. */
bool deed_read(struct arena *arena, const char *state_dir, struct deed *deed);

/*
 * The folder that was last deeded under this stamp, or NULL. It spares a search, and may be out of
 * date.
 */
const char *deed_look_up(struct arena *arena, const char *stamp);

/* A failure is only logged: the next visit tries again. */
void deed_write(struct arena *arena, const char *state_dir, const struct deed *deed);

#endif
