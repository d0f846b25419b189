/* An atlas as bytes, for whatever stores one. The container supplies the version and checksum. */
#ifndef CONTENT_ATLAS_CODEC_H
#define CONTENT_ATLAS_CODEC_H

#include "base/buffer.h"
#include "content/atlas.h"

enum { ATLAS_VERSION = 2 };

void atlas_encode(struct buffer *out, const struct atlas *atlas);

/*
 * Reads what atlas_encode wrote, in this or an earlier version, into a new atlas, whose arena the
 * caller frees. Bytes that are cut short, break a limit or hold unclean text give false and a
 * zeroed atlas.
 */
bool atlas_decode(struct reader *in, int version, struct atlas *atlas);

/* The parts, for the survey's cache. Bad bytes set the reader's `overrun`. */
void passages_encode(struct buffer *out, const struct passage *passages, int count);
struct passage *passages_decode(struct reader *in, struct arena *arena, int limit, int *count);
void markers_encode(struct buffer *out, const struct marker *markers, int count);
struct marker *markers_decode(struct reader *in, struct arena *arena, int limit, int *count);

/* One text, which must be clean; it is never read back as NULL. */
void atlas_put_text(struct buffer *out, const char *text);
const char *atlas_take_text(struct reader *in, struct arena *arena);

#endif
