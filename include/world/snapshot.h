/* The world as bytes, and its hash. Both follow the field tables, so they cover the same state. */
#ifndef WORLD_SNAPSHOT_H
#define WORLD_SNAPSHOT_H

#include "world/record.h"
#include "world/world.h"

enum { SNAPSHOT_VERSION = 2 };

void snapshot_write(struct buffer *out, const struct content *content, const struct world *world);

/*
 * Fills a zeroed world from all of `in`, which this or an earlier `version` wrote. Refuses what no
 * game could have written (world_check).
 */
bool snapshot_read(struct reader *in, int version, const struct content *content,
                   struct world *world, struct error *error);

uint64_t world_hash(const struct world *world, const struct content *content);

/* Whether the world's invariants hold, as they must between commands; if not, which is broken. */
bool world_check(const struct world *world, const struct content *content, struct error *error);

#endif
