/* The lines of hunks as they may be shown: masked, clean, and with their syntax. */
#ifndef REPO_REVIEW_EXCERPT_H
#define REPO_REVIEW_EXCERPT_H

#include "base/code.h"
#include "repo/review/changes.h"

/* Set the first three fields and zero the rest. */
struct excerpt {
    const struct changed_file *file;
    const struct changed_hunk *hunk; /* NULL for a file that has none */
    int line_count;                  /* so many of the hunk's are wanted */

    struct code_line *lines;
    const char *function; /* that holds its first change, or "" */
    int marker_count;
    struct marker *markers; /* on the lines that it adds */
};

/* Fills in excerpts, those of one file being neighbours. What they point to is in `arena`. */
void excerpts_read(struct excerpt *excerpts, int count, const char *root, struct arena *arena);

/* The index of the first line that is not mere context. */
int excerpt_first_change(const struct excerpt *excerpt);

#endif
