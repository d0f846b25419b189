/*
 * Counts the whole words TODO, FIXME and HACK in bytes. As for git, a word is a run of ASCII
 * letters, digits and underscores.
 */
#ifndef REPO_HEALTH_MARKER_COUNT_H
#define REPO_HEALTH_MARKER_COUNT_H

#include <stddef.h>
#include <stdint.h>

#include "base/terms.h"

/* The longest marker: a word that starts this far before the end is known to end or not. */
enum { MARKER_LOOKAHEAD = 5 };

/* The words that start from `from` and before `to` count. The rest of `bytes` is their context. */
struct marker_window {
    const char *bytes;
    size_t size;
    size_t from, to;
};

/* Adds to `counts`, with vector instructions where the processor has them. */
void marker_count(struct marker_window window, int64_t counts[MARKER_KIND_COUNT]);

/* The same in plain C: the fallback, and what the fast way is tested against. */
void marker_count_portable(struct marker_window window, int64_t counts[MARKER_KIND_COUNT]);

#endif
