/* The one place where bytes become text. */
#ifndef SYS_DECODE_H
#define SYS_DECODE_H

#include "base/buffer.h"

/*
 * Appends `bytes` as UTF-8 with no byte order mark. They are read as UTF-16 if they start with its
 * mark, as UTF-8 if they are valid, and otherwise as Latin-1. Controls are kept. A broken unit of
 * UTF-16 becomes U+FFFD.
 */
void decode_text(struct buffer *out, const void *bytes, size_t size);

/* Whether they start with the mark by which decode_text knows UTF-16. */
bool decode_is_utf16(const void *bytes, size_t size);

#endif
