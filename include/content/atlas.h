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
#include "content/review.h"

enum {
    ATLAS_DEPTHS = 5,
    ATLAS_MAX_FLOORS = 8,    /* one file at the first and last depths, and two at the others */
    ATLAS_MAX_PASSAGES = 24, /* on a floor */
    ATLAS_MAX_MARKERS = 8,   /* on a floor */
    ATLAS_MAX_GRAVES = 8,
    PASSAGE_MAX_LINES = 150,
    PASSAGE_MAX_WIDTH = 400, /* in cells, of a line's text and of its indentation */
};

struct atlas_floor {
    const char *path;
    int passage_count;
    struct passage *passages; /* the best worth reading first */
    int marker_count;
    struct marker *markers; /* the file's own first, then its directory's, then the rest */
    int depth;              /* from 1 */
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
    bool owns_passages; /* it was just drawn, and they are in its arena; never stored */
    int floor_count;
    struct atlas_floor floors[REVIEW_MAX_FLOORS]; /* by depth; ATLAS_MAX_FLOORS but in a review */
    struct review review;
    struct conflict conflict;
    const char *hot_file; /* the path that changed most in recent history, or NULL */
    bool is_diff;         /* made from a branch's changes: play only `floor_count` floors */
    int grave_count;
    struct marker *graves; /* markers that this player met, and that have since been fixed */
};

/* Whether its floors are a walk through a change, on which each passage is one room. */
static inline bool atlas_is_review(const struct atlas *atlas)
{
    return atlas->review.entry_count > 0;
}

/* Whether the lines that it gives for `path` are those of the work tree, and not of `head`. */
bool atlas_has_work_tree_lines(const struct atlas *atlas, const char *path);

/* One of those, from 0, which is the default and stands in for any that is missing. NULL if the
 * atlas has no floors. */
const struct atlas_floor *atlas_floor_at(const struct atlas *atlas, int depth, int way);

#endif
