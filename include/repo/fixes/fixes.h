/* Tells which of the markers that a player has met were really fixed since. */
#ifndef REPO_FIXES_FIXES_H
#define REPO_FIXES_FIXES_H

#include "base/buffer.h"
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

enum marker_fate {
    MARKER_STANDS,   /* its file still has it, or there is no telling */
    MARKER_SURVIVES, /* it has left its place, but was only moved or reworded */
    MARKER_GONE,
};

/*
 * The same question of the work tree, before any commit. `then` is the marker's file as it was when
 * the dungeon was made. The file must still be there.
 */
enum marker_fate repo_check_fix(const char *root, const struct marker *marker,
                                const struct buffer *then);

/* Whether HEAD is `commit` or descends from it: on another branch, a marker is merely absent. */
bool repo_follows(const char *root, const char *commit);

#endif
