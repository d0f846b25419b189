/* Tells the code in a hunk from its comments, without knowing the file's language. */
#ifndef REPO_FIXES_HUNK_LINE_H
#define REPO_FIXES_HUNK_LINE_H

#include "repo/git/patch.h"

struct hunk_line {
    const char *code, *comment;
    size_t code_size, comment_size;
    bool is_reminder; /* the comment opens with a marker word in any case, or with XXX */
};

/* Takes the next line off `*side`, a hunk's `added` or `removed`. False if none is left. */
bool hunk_next_line(const char **side, struct hunk_line *line);

/* Whether it adds code, rather than only comments on and between the old lines. */
bool hunk_changes_code(const struct hunk *hunk);

#endif
