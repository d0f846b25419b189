/* Counts the markers in many files of a work tree, on several threads. */
#ifndef REPO_TALLY_H
#define REPO_TALLY_H

#include <stdbool.h>

#include "repo/marker_count.h"

struct tally {
    const char *path;
    bool is_text;      /* count it even if it looks binary */
    bool looks_binary; /* the answer: it has a NUL near its start, and was not counted */
    int64_t counts[MARKER_KIND_COUNT];
};

/*
 * Fills in each of `files`, which is quickest if they are sorted by path. One that is missing, not
 * regular or behind a symlink has no markers. False if `root` cannot be opened, or if
 * process_shutdown cut the work short.
 */
bool tally_files(const char *root, struct tally *files, size_t count, int threads);

#endif
