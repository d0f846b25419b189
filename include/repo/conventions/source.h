/* A file's bytes as lines of text in some language. */
#ifndef REPO_CONVENTIONS_SOURCE_H
#define REPO_CONVENTIONS_SOURCE_H

#include "base/buffer.h"
#include "repo/conventions/provenance.h"
#include "repo/source/language.h"

enum { SOURCE_MAX_SIZE = 512 << 10, NOTEBOOK_MAX_SIZE = 4 << 20 };

/* A zeroed source is ready to be read into, again and again. Free its text afterwards. */
struct source {
    const struct language *language; /* NULL for plain text */
    struct buffer text; /* UTF-8 lines joined by "\n", with no "\r" and no final newline */
    int lines;          /* 0 for an empty or a binary file */
};

/* What a name promises, before the file is read. */
enum source_kind {
    SOURCE_TEXT,
    SOURCE_CODE,
    SOURCE_MAYBE_SCRIPT, /* no extension: its first line will tell */
    SOURCE_NOTEBOOK,
};

enum source_kind source_kind_of(const char *path);

/* The size past which a file of this kind is not read. */
int source_size_limit(enum source_kind kind);

/* Of a notebook it keeps the code cells, each line on the line that it has in the file. */
void source_read(struct source *source, const char *path, const void *bytes, size_t size);

/* Only the decoding: replaces `text`, and returns the number of lines. */
int source_decode(struct buffer *text, const void *bytes, size_t size);

/*
 * What in its text shows that no person wrote it ("minified"), unless the repo denies it; or NULL.
 */
const char *source_flaw(const struct source *source, struct linguist said);

/* Whether its markers count: it is code, the project's own or supporting, and has no flaw. */
bool source_has_markers(const struct source *source, const char *path, struct linguist said);

#endif
