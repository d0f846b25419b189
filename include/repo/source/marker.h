/*
 * The one definition of a marker: TODO, FIXME, HACK or XXX as a whole word, in a comment. In other
 * letter cases the word must be a tag: "@todo", or "todo:" at the start of a comment's line.
 */
#ifndef REPO_SOURCE_MARKER_H
#define REPO_SOURCE_MARKER_H

#include "repo/source/secret.h"
#include "repo/source/tokens.h"

/* A walk over the markers of one text, in order. */
struct marker_search {
    enum marker_kind kind; /* these four describe the marker last found */
    int line;
    size_t offset, end;

    size_t size;
    struct tokens tokens;
};

/* False only if no marker is in them. Any encoding will do in which ASCII stands for itself. */
bool marker_may_be_in(const char *bytes, size_t size);

/* With no language, as for a piece of a patch, all of the text is taken for a comment. */
struct marker_search marker_search_in(const struct language *language, const char *text);

/* Moves on to the next marker. False if there is none. */
bool marker_find(struct marker_search *search);

int marker_count_in(const struct language *language, const char *text);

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
