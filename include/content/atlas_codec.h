/* An atlas as bytes, for whatever stores one. The container supplies the version and checksum. */
#ifndef CONTENT_ATLAS_CODEC_H
#define CONTENT_ATLAS_CODEC_H

#include "base/buffer.h"
#include "content/atlas.h"

enum { ATLAS_VERSION = 1 };

void atlas_encode(struct buffer *out, const struct atlas *atlas);

/*
 * Reads what atlas_encode wrote into a new atlas, whose arena the caller frees. Bytes that are cut
 * short, break a limit or hold unclean text give false and a zeroed atlas.
 */
bool atlas_decode(struct reader *in, int version, struct atlas *atlas);

void markers_encode(struct buffer *out, const struct marker *markers, int count);

/* Reads up to `limit` markers into `arena`. Bad bytes set the reader's `overrun`. */
struct marker *markers_decode(struct reader *in, struct arena *arena, int limit, int *count);

#endif
