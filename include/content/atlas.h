/*
 * The little of a repository that one run needs. Saves and replays hold a copy, so a run never
 * goes back to the repo. All its text is clean (see text_clean), with secrets masked.
 * A zeroed atlas is a run with no repo.
 */
#ifndef CONTENT_ATLAS_H
#define CONTENT_ATLAS_H

#include <stdbool.h>

#include "base/code.h"
#include "base/memory.h"

enum {
    ATLAS_MAX_FLOORS = 5,
    ATLAS_MAX_PASSAGES = 24, /* on a floor */
    ATLAS_MAX_MARKERS = 8,   /* on a floor */
    ATLAS_MAX_GRAVES = 8,
    PASSAGE_MAX_LINES = 15,
    PASSAGE_MAX_WIDTH = 40, /* in cells */
};

struct atlas_floor {
    const char *path;
    int passage_count;
    struct passage *passages;
    int marker_count;
    struct marker *markers; /* the file's own first, then its directory's, then the rest */
};

/* An unmerged path in the index. */
struct conflict {
    const char *path;          /* NULL if there is no conflict */
    int line;                  /* of its first marker, or 0 if it has none */
    const char *ours, *theirs; /* the first line of each side, or "" */
};

struct atlas {
    struct arena arena; /* owns all that the atlas points to */
    const char *head;   /* the commit id in hex, or NULL */
    int floor_count;
    struct atlas_floor floors[ATLAS_MAX_FLOORS];
    struct conflict conflict;
    const char *hot_file; /* the path that changed most in recent history, or NULL */
    bool is_diff;         /* made from a branch's changes: play only `floor_count` floors */
    int grave_count;
    struct marker *graves; /* markers that this player met, and that have since been fixed */
};

#endif
