/* What a check-in learns about a repository. Any of it may be unknown; all its text is clean. */
#ifndef PET_SIGNALS_H
#define PET_SIGNALS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/terms.h"

enum {
    SIGNAL_UNKNOWN = -1, /* in place of any count or time */
    SIGNAL_TEXT_SIZE = 160,
    SIGNAL_PATH_SIZE = 512,
    STALE_NAMES_KEPT = 3,
};

struct git_signals {
    int64_t committed_at; /* HEAD's date, in seconds since 1970 */
    int dirty;
    int branches;
    int stale_branches;
    int ahead, behind;                                    /* unknown with no upstream */
    char stale_names[STALE_NAMES_KEPT][SIGNAL_TEXT_SIZE]; /* oldest first; the rest are "" */

    /* Of the dirty files, the tracked and the unresolved. They are 0 while `dirty` is unknown. */
    int edited, conflicted;
};

/* The marker in the project's own code that is most worth clearing. */
struct chosen_marker {
    char path[SIGNAL_PATH_SIZE];
    int in_file; /* the markers there, this one included */
    int line;    /* in the work tree; 0 if there is no such marker */
    int kind;    /* an enum marker_kind */
    char text[SIGNAL_TEXT_SIZE];
};

struct marker_signals {
    int counts[MARKER_KIND_COUNT]; /* all known, or none */
    struct chosen_marker worst;
};

/* A fraction, which is unknown if `total` is 0. */
struct coverage {
    int covered, total;
    char report[SIGNAL_PATH_SIZE];     /* the one that gave it */
    char bad_report[SIGNAL_PATH_SIZE]; /* a newer one that gave nothing, or "" */
};

struct ci_signal {
    int fail_streak;                /* failed commits since the last good one: failing if above 0 */
    int64_t answered_at;            /* 0 if there is no answer to reuse */
    uint32_t branch_hash;           /* of the branch that was asked about */
    int64_t limited_until;          /* the server asked to be left alone until then */
    int waits;                      /* how often in a row it has asked that */
    char refusal[SIGNAL_TEXT_SIZE]; /* why it did not answer the last request, or "" */
};

struct signals {
    struct git_signals git;
    struct marker_signals markers;
    struct coverage coverage;
    struct ci_signal ci;
};

static inline struct signals signals_unknown(void)
{
    enum { NONE = SIGNAL_UNKNOWN };

    return (struct signals){
        .git = {.committed_at = NONE,
                .dirty = NONE,
                .branches = NONE,
                .stale_branches = NONE,
                .ahead = NONE,
                .behind = NONE},
        .markers = {.counts = {NONE, NONE, NONE}},
        .ci = {.fail_streak = NONE},
    };
}

static inline bool markers_are_known(const struct marker_signals *markers)
{
    return markers->counts[MARKER_TODO] != SIGNAL_UNKNOWN;
}

#endif
