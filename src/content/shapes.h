/* What the files of field tables share. */
#ifndef CONTENT_SHAPES_H
#define CONTENT_SHAPES_H

#include "content/def.h"

/* A kind of definition: its own fields, after those of `base`. */
#define DEF_SHAPE(name, fields, base)                                      \
    {                                                                      \
        name, sizeof(struct def), fields, COUNT_OF(fields), &(base), false \
    }

/* clang-format off */
#define EPITAPH_FIELD \
    {"epitaph", offsetof(struct def, epitaph), FIELD_TEXT, \
     "The death screen's line, if it kills", .max = 120}

#define SCRIPTS_FIELD \
    {"scripts", offsetof(struct def, scripts), FIELD_RECORD, "How it behaves", \
     .shape = &SCRIPT_SHAPE, .most = SCRIPTS_MAX}
/* clang-format on */

enum { LAST_FLOOR = 9999 };

extern const struct shape NAMED_SHAPE, RULESET_SHAPE, TERRAIN_SHAPE;

#endif
