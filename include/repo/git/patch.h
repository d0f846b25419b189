/* The lines that differ between two commits. */
#ifndef REPO_GIT_PATCH_H
#define REPO_GIT_PATCH_H

#include "base/error.h"
#include "base/memory.h"
#include "repo/git/records.h"
#include "repo/source/hunk.h"

/* Files go by their blobs, which spares unquoting their paths. */
struct patch_file {
    struct object_id old_id, new_id;
    int hunk_count;
    struct hunk *hunks;
};

struct patch {
    struct arena arena;
    int file_count;
    struct patch_file *files; /* in the order of their new ids */
};

/* Parses the output of `diff-tree -p -U0 --full-index` into a new patch. */
void patch_parse(struct patch *patch, const char *bytes, size_t size);

/* Asks git for the patch, with renames followed. Either way, free it. */
bool patch_between(struct patch *patch, const char *root, const char *from, const char *to,
                   struct error *error);

/* Asks git for the text that `git diff` prints: with context, and near changes in one hunk. */
bool patch_with_context(struct buffer *out, const char *root, const char *from, const char *to,
                        struct error *error);

/* Reads the ranges of a line such as "@@ -1,2 +1,3 @@". False if it is no such line. */
bool patch_read_header(const char *at, struct hunk *hunk);

/* Asks git for the list of changes, to be read with record_next_change. */
bool patch_list_changes(struct buffer *out, const char *root, const char *from, const char *to,
                        struct error *error);

/* The file that became the blob `new_id`, or NULL. */
const struct patch_file *patch_find(const struct patch *patch, const struct object_id *new_id);

void patch_free(struct patch *patch);

#endif
