/* The places where a floor's code asks for terrain. */
#ifndef MAPGEN_CODE_SITES_H
#define MAPGEN_CODE_SITES_H

#include "draft.h"

enum { SITES_MAX = 512 }; /* of one origin; a floor that has more could use only a few anyway */

struct site {
    struct rect cells; /* a token, a blank line, or the body of a loop */
    struct point to;   /* for a call: the start of the definition */
};

struct sites {
    int count;
    struct site items[SITES_MAX];
};

/* All those of one origin, in a random order. */
void sites_find(const struct builder *builder, enum origin origin, struct sites *sites);

/* A place of the same shape, where there is no such code. */
struct site site_invent(const struct builder *builder, enum origin origin, bool may_hide_code);

#endif
