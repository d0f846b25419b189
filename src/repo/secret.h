/* Masks what looks like a key, token or password. It errs toward masking. */
#ifndef REPO_SECRET_H
#define REPO_SECRET_H

#include "base/memory.h"

enum { SECRET_MASK = '*' };

/*
 * Overwrites each byte of each secret in `text` with SECRET_MASK, so that offsets and lines stay
 * true. Give it a whole file: a key or an assignment may span lines.
 */
void secret_mask(char *text);

/* A path or a name as it may be shown: decoded, clean, and with any well-known token masked. */
const char *secret_shown_name(struct arena *arena, const char *name);

/* The part of secret_mask that goes by context: the value given to a name such as `password`. */
void secret_mask_values(char *text);

#endif
