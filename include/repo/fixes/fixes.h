/* Tells which of the markers that a player has met were really fixed since. */
#ifndef REPO_FIXES_FIXES_H
#define REPO_FIXES_FIXES_H

#include "repo/repo.h"

struct met_marker {
    struct marker marker; /* as the atlas gave it */
    const char *commit;   /* that atlas's head */
    bool is_fixed;        /* the answer */
};

/*
 * Sets `is_fixed` on each. A marker is fixed if HEAD descends from its commit, its text is gone
 * from the whole tree, and its file, followed through a rename, has fewer markers. One that was
 * moved or reworded is not, nor one about which git cannot answer.
 *
 * `repo` need only be located. Markers met at HEAD cost nothing, and answers are cached.
 */
void repo_find_fixes(const struct repo *repo, struct met_marker *met, int count);

#endif
