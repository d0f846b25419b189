/* Looks for a marker that has left its place living on elsewhere, moved or reworded. */
#ifndef REPO_FIXES_SURVIVAL_H
#define REPO_FIXES_SURVIVAL_H

#include "repo/git/patch.h"

/* A marker as it stood in the commit where it was met. */
struct lost_marker {
    const struct change *change; /* what has since become of its file */
    int line;
    const char *remark; /* unmasked */
    int file_markers;   /* how many its file held */
};

/* Whether the patch from that commit to HEAD adds it again, in the same words or others. */
bool survives_in_patch(const struct lost_marker *marker, const struct patch *patch);

/*
 * Whether its remark is anywhere in the tree at `head` or, with NULL, in the work tree's code. True
 * also if git cannot tell.
 */
bool survives_in_tree(const struct lost_marker *marker, const char *root, const char *head);

#endif
