/* Masks what looks like a key, token or password. It errs toward masking. */
#ifndef REPO_SOURCE_SECRET_H
#define REPO_SOURCE_SECRET_H

#include "base/buffer.h"
#include "base/memory.h"

enum { SECRET_MASK = '*' };

/*
 * Overwrites each byte of each secret in `text` with SECRET_MASK, so that offsets and lines stay
 * true. Give it a whole file: a key or an assignment may span lines.
 */
void secret_mask(char *text);

/* Masks a long text piecemeal, for a reader who wants only a few places in it. Start it zeroed. */
struct secret_window {
    struct buffer masked; /* for the owner to free */
    size_t start, trusted_end;
};

/* The masked form of `size` bytes of `text` from `offset`, valid until the next call. */
const char *secret_view(struct secret_window *window, const char *text, size_t offset, size_t size);

/* A path or a name as it may be shown: decoded, clean, and with any well-known token masked. */
const char *secret_shown_name(struct arena *arena, const char *name);

/* The part of secret_mask that goes by context: the value given to a name such as `password`. */
void secret_mask_values(char *text);

/* The part that goes by position: the password in a command, a call or a database's address. */
void secret_mask_logins(char *text);

#endif
