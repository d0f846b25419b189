/* The mistakes in content that no one field shows. */
#ifndef STORE_CONTENT_CONTENT_CHECK_H
#define STORE_CONTENT_CONTENT_CHECK_H

#include "catalog.h"

/* A shape_reader's `inspect`, for effects, scripts and loot entries. */
void content_check_record(const struct shape_reader *reader, const struct shape *shape,
                          const void *record, const struct node *map);

/* Judges each definition as the last file leaves it. The catalog's ids are the content's. */
void content_check(const struct content *content, const struct catalog *catalog);

#endif
