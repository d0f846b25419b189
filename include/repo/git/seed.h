/* From a project and its commit to a seed. docs/seeds.md gives the rule, which must not change. */
#ifndef REPO_GIT_SEED_H
#define REPO_GIT_SEED_H

#include "base/buffer.h"
#include "base/memory.h"

/* A remote's URL as lower-case "host/path" with no credentials; "" for a local one. */
const char *seed_identity(struct arena *arena, const char *url);

/*
 * The seed of `identity` and `material`, which is the commit id and the floors' digests. With no
 * material it is the default seed.
 */
uint64_t seed_derive(const char *identity, const struct buffer *material);

#endif
