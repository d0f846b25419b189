/* Masks what looks like a key, token or password. It errs toward masking. */
#ifndef REPO_SOURCE_SECRET_H
#define REPO_SOURCE_SECRET_H

#include "base/buffer.h"
#include "base/memory.h"
#include "repo/source/tokens.h"

enum { SECRET_MASK = '*' };

/*
 * Overwrites each byte of each secret in `text` with SECRET_MASK, so that offsets and lines stay
 * true. Give it a whole file: a key or an assignment may span lines. `language` may be NULL.
 */
void secret_mask(const struct language *language, char *text);

/* Masks a long comment piecemeal, for a reader who wants only a few places. Start it zeroed. */
struct secret_window {
    struct buffer masked; /* for the owner to free */
    size_t start, trusted_end;
};

/* The masked form of `size` bytes at `offset` in a comment, valid until the next call. */
const char *secret_view(struct secret_window *window, const char *text, struct quoted comment,
                        size_t offset, size_t size);

/* A path or a name as it may be shown: decoded, clean, and with any well-known token masked. */
const char *secret_shown_name(struct arena *arena, const char *name);

/* Two parts of secret_mask: long random runs where there is no code, and the values of names. */
void secret_mask_random(char *from, const char *end);
void secret_mask_values(const struct language *language, char *text);

#endif
