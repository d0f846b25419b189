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
#define RARITY_FIELDS(type) \
    {"weight", offsetof(type, rarity.weight), FIELD_INT, \
     "How often it is drawn, against the others; 0 for never", .max = 1000, .initial = 10}, \
    {"first_floor", offsetof(type, rarity.first_floor), FIELD_INT, \
     "The first floor that it is drawn on", .min = 1, .max = LAST_FLOOR, .initial = 1}, \
    {"last_floor", offsetof(type, rarity.last_floor), FIELD_INT, \
     "The last floor that it is drawn on", .min = 1, .max = LAST_FLOOR, .initial = LAST_FLOOR}

#define EPITAPH_FIELD \
    {"epitaph", offsetof(struct def, epitaph), FIELD_TEXT, \
     "The death screen's line, if it kills", .max = 120}

#define SCRIPTS_FIELD \
    {"scripts", offsetof(struct def, scripts), FIELD_RECORD, "How it behaves", \
     .shape = &SCRIPT_SHAPE, .most = SCRIPTS_MAX}
/* clang-format on */

enum { LAST_FLOOR = 9999 };

extern const struct shape NAMED_SHAPE, RULESET_SHAPE, PLACEMENT_SHAPE, TERRAIN_SHAPE, THEME_SHAPE,
    SET_PIECE_SHAPE;

#endif
