/* What the files of field tables share. */
#ifndef CONTENT_SHAPES_H
#define CONTENT_SHAPES_H

#include "content/def.h"

/* A kind of definition: its own fields, after those of `base`. */
#define DEF_SHAPE(name, fields, base)                               \
    {                                                               \
        name, sizeof(struct def), fields, COUNT_OF(fields), &(base) \
    }

enum { LAST_FLOOR = 9999 };

extern const struct shape NAMED_SHAPE, RULESET_SHAPE;

#endif
