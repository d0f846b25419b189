/* Finds TODO, FIXME and HACK in decoded text, and words what they say. */
#ifndef REPO_SOURCE_MARKER_H
#define REPO_SOURCE_MARKER_H

#include "base/terms.h"
#include "repo/source/secret.h"

/* A walk over the markers of one text, in order. */
struct marker_search {
    enum marker_kind kind; /* these three describe the marker last found */
    int line;
    size_t offset;

    const char *text;
    const char *next[MARKER_KIND_COUNT];
};

struct marker_search marker_search_in(const char *text);

/* Moves on to the next whole, upper-case marker word. False if there is none. */
bool marker_find(struct marker_search *search);

int marker_count_in(const char *text);

/*
 * Where the remark of the marker last found starts in its text, with its size in `*size`: the rest
 * of its line, up to a limit, without the owner's name, punctuation or the end of the comment.
 */
size_t marker_remark(const struct marker_search *search, size_t *size);

/* That remark as it may be shown. `window` serves the whole search. */
const char *marker_shown_text(struct arena *arena, const struct marker_search *search,
                              struct secret_window *window);

/*
 * The size of the name that stands at offset `at` of `text` if a marker word ends there, as in
 * TODO(name), TODO [name] or TODO @name; else 0.
 */
size_t marker_owner_size(const char *text, size_t at);

#endif
