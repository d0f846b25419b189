/* All the definitions that a game is played with. It never changes once it is loaded. */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "base/memory.h"
#include "base/terrain.h"
#include "content/def.h"

struct content {
    struct arena arena; /* owns all that the content points to */
    const struct vocabulary *vocabulary;
    int count;            /* one more than the last id */
    struct def *defs;     /* by id, in the order first defined; defs[0] is blank */
    def_id first_terrain; /* they are the last definitions, in the order of their numbers */
    struct terrain_table terrain;
};

/* Visits each definition of one kind, as `d`. */
#define EACH_DEF(d, content, of_kind)                                  \
    for (const struct def *(d) = content_next(content, 0, of_kind); d; \
         (d) = content_next(content, (d)->id, of_kind))

static inline const struct def *content_def(const struct content *content, def_id id)
{
    return &content->defs[id];
}

/* A known terrain's definition, and the other way. */
static inline const struct def *content_terrain(const struct content *content, enum terrain terrain)
{
    return &content->defs[content->first_terrain + (int)terrain - TERRAIN_ROCK];
}

static inline enum terrain content_terrain_number(const struct content *content, def_id id)
{
    return (enum terrain)(id - content->first_terrain + TERRAIN_ROCK);
}

/* The first definition of `kind` whose id is above `after`, or NULL. */
const struct def *content_next(const struct content *content, def_id after, enum def_kind kind);

/* The definition called `name`, in any letter case, of one of the set of `kinds`; or 0. */
def_id content_find(const struct content *content, uint32_t kinds, const char *name);

/*
 * The loader's last step: fills in each definition's id, name_hash and hooks, and the terrain
 * table.
 */
void content_finish(struct content *content);

void content_free(struct content *content);

#endif
