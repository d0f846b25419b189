/*
 * Keeps answers that are slow to work out, as checksummed files in the cache folder. Whatever goes
 * wrong with an entry, it is only a miss.
 */
#ifndef REPO_GIT_CACHE_H
#define REPO_GIT_CACHE_H

#include "base/buffer.h"

/* `key` must hold all that the answer depends on; only its hash is stored. `value` starts empty. */
bool cache_get(const struct buffer *key, struct buffer *value);

/* Stores an entry, and removes the oldest ones if the cache has outgrown its bounds. False if it
 * was not stored. */
bool cache_put(const struct buffer *key, const struct buffer *value);

/* Appends `text` and its NUL, as one field of a key or a value. NULL is stored as "". */
void cache_add_field(struct buffer *out, const char *text);

/* The next field, in place; if there is none, "" and an overrun. */
const char *cache_take_field(struct reader *in);

#endif
