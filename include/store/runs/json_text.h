/* Between jansson's values and our buffers. */
#ifndef STORE_RUNS_JSON_TEXT_H
#define STORE_RUNS_JSON_TEXT_H

#include <jansson.h>

#include "base/buffer.h"

/* Appends `json`, laid out by jansson's `flags`, and releases it. */
void json_text_add(struct buffer *out, json_t *json, size_t flags);

/* Parses a file that an editor may have given a byte order mark. NULL if it is not JSON. */
json_t *json_text_parse(const void *bytes, size_t size);

#endif
