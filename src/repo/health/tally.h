/* Counts the markers in many files of a work tree, on several threads. */
#ifndef REPO_HEALTH_TALLY_H
#define REPO_HEALTH_TALLY_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/terms.h"

/* How much a marker tells whoever is sent to clear it. */
enum clarity {
    CLARITY_NONE,  /* "remove"; or it stands in mid-sentence, and may be only a word */
    CLARITY_BRIEF, /* "free the list" */
    CLARITY_FULL,  /* a sentence */
};

/* The first of a file's clearest markers of one kind. */
struct specimen {
    int line; /* 0 if there is none, or the file is not the project's own code */
    const char *text;
    enum clarity clarity;
};

struct tally {
    const char *path;
    int64_t counts[MARKER_KIND_COUNT];
    struct specimen specimens[MARKER_KIND_COUNT];
    int64_t modified_at;
};

static inline int64_t tally_total(const struct tally *file)
{
    return file->counts[MARKER_TODO] + file->counts[MARKER_FIXME] + file->counts[MARKER_HACK];
}

/* The paths are taken as they are needed, so that a huge tree's are never all held. */
struct tally_source {
    /* The next, good until the next call; then NULL. One thread at a time asks. */
    const char *(*next_path)(void *context);
    void *context;
};

/* Starts zeroed. */
struct tallies {
    struct arena arena;
    size_t count;
    struct tally *files;
};

/*
 * Finds the files that have markers, and sorts them by path. It is quickest if the
 * paths come sorted. One that is missing, not regular or behind a symlink has no markers. False if
 * `root` cannot be opened, or if process_shutdown cut the work short. Free `found` either way.
 */
bool tally_files(const char *root, struct tally_source source, int threads, struct tallies *found);

void tallies_free(struct tallies *tallies);

#endif
