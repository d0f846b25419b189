/* The markers of some files of a work tree: how many there are, and the most worth clearing. */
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

/* A marker in the project's own code. */
struct specimen {
    int line; /* 0 if there is none */
    enum marker_kind kind;
    const char *path, *text;
    enum clarity clarity;
    int64_t in_file; /* the markers there, this one included */
    int64_t modified_at;
};

/* Zeroed, it is the tally of no files. It borrows its text. */
struct tally {
    int64_t counts[MARKER_KIND_COUNT];
    struct specimen best[MARKER_KIND_COUNT];
};

/* What makes one marker more worth clearing than another. */
enum taste {
    TASTE_CLEAREST,
    TASTE_NEWEST, /* past a baseline, the marker that costs is likely in the file last changed */
};

/* Whether `a` is to be taken before `b`, which may be none. No two markers tie. */
bool specimen_is_better(const struct specimen *a, const struct specimen *b, enum taste taste);

/* Adds other files' tally, and copies into `arena` what it keeps of it. The order does not matter.
 */
void tally_add(struct tally *sum, const struct tally *more, enum taste taste, struct arena *arena);

void tally_encode(struct buffer *out, const struct tally *tally);

/* The result borrows from the bytes. */
struct tally tally_decode(struct reader *in);

#endif
