/* The files and hunks of a change, as git tells them, before any is read or shown. */
#ifndef REPO_REVIEW_CHANGES_H
#define REPO_REVIEW_CHANGES_H

#include "base/error.h"
#include "base/memory.h"
#include "repo/files/listing.h"

struct changed_hunk {
    int old_line, new_line; /* where it starts on each side, from 1 */
    int line_count;
    const char *body; /* its lines, each after one of CHANGE_SIGNS and ended by a newline */
};

/* The order in which files are walked. */
enum precedence {
    PRECEDENCE_CONFLICT,
    PRECEDENCE_SOURCE,
    PRECEDENCE_SUPPORTING,
    PRECEDENCE_TEXT,
    PRECEDENCE_FOREIGN,
    PRECEDENCE_COUNT
};

struct changed_file {
    const char *path; /* the true one */
    enum precedence precedence;
    bool is_deleted;
    const char *remark; /* "new file", "binary", or ""; ready to show */
    struct object_id old_id, new_id;
    const char *text; /* of the work tree's file, where that stands in for the new blob */
    int hunk_count;
    struct changed_hunk *hunks;
};

/* A zeroed list is empty and ready. */
struct changes {
    struct arena arena;
    int file_count;
    struct changed_file *files;
    int hunk_count; /* in all */
};

/* Adds a file with no hunks yet. */
struct changed_file *changes_add_file(struct changes *changes, const char *path);

/* Adds a hunk to the latest file, copying its body. */
void changes_add_hunk(struct changes *changes, struct changed_hunk hunk);

/* Adds the files of git's `list` that `listing` selects, with their hunks from its `patch`. */
void changes_read_diff(struct changes *changes, struct reader list, struct reader patch,
                       const struct listing *listing);

/* Adds what `git diff FROM TO` shows of the files that `listing` selects. */
bool changes_add_diff(struct changes *changes, const char *root, const char *from, const char *to,
                      const struct listing *listing, struct error *error);

void changes_free(struct changes *changes);

#endif
