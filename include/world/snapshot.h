/*
 * The world as bytes, and its hash. Both follow the field tables, so they cover the same state.
 *
 * Records are written under their fields' names and definitions by name: a field that an older
 * snapshot lacks takes its initial value, and content may be added or reordered.
 */
#ifndef WORLD_SNAPSHOT_H
#define WORLD_SNAPSHOT_H

#include "base/error.h"
#include "content/content.h"
#include "world/world.h"

/* One flat record, such as a struct setup. */
void record_write(struct buffer *out, const struct content *content, const struct shape *shape,
                  const void *record);
bool record_read(struct reader *in, const struct content *content, const struct shape *shape,
                 void *record, struct error *error);

void snapshot_write(struct buffer *out, const struct content *content, const struct world *world);

/* Fills a zeroed world. Refuses bytes that no game could have written (see world_check). */
bool snapshot_read(struct reader *in, const struct content *content, struct world *world,
                   struct error *error);

uint64_t world_hash(const struct world *world, const struct content *content);

/* Whether the world's invariants hold, as they must between commands; if not, which is broken. */
bool world_check(const struct world *world, const struct content *content, struct error *error);

#endif
