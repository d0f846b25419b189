/*
 * Field tables: a struct's members, described once as data.
 *
 * A monster must be read from YAML, checked, and listed in the modding reference; a creature must
 * be saved, loaded and hashed. The obvious way is a function for each job and each struct. Then a
 * new member needs a line in every one, and a line forgotten is a silent fault: a save that drops
 * the member, or a hash that misses it. C cannot list a struct's members, so we list them
 * ourselves. A `field` gives one member's name, offset, type and range, and a `shape` is a struct's
 * table of them. Each job is one loop over a shape, with a case for each field type, and works for
 * every struct.
 *
 * The invariant is that a member has the C type that `enum field_type` gives for its field, since
 * it is reached through a byte offset, where the compiler cannot check. A member with no field is
 * invisible to all these jobs, which suits only what can be worked out again from the rest.
 *
 * Writing out a struct's bytes would be shorter still, but would tie saves and hashes to one
 * compiler's padding, one machine's byte order and one release's members. A field is known by its
 * name, so members can be added and moved, and one that a file lacks takes its initial value.
 */
#ifndef BASE_FIELD_H
#define BASE_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

/* Saves store these numbers, so new types go at the end. */
enum field_type {
    FIELD_INT,    /* int, from `min` to `max` */
    FIELD_BOOL,   /* bool */
    FIELD_ENUM,   /* an int-sized enum: one of `words` */
    FIELD_FLAGS,  /* uint32_t: a set of `words` */
    FIELD_U64,    /* uint64_t */
    FIELD_ENTITY, /* uint32_t: an entity's id, or 0 */
    FIELD_REF,    /* int: a definition of one of `kinds`, written by name; 0 for none */
    FIELD_TEXT,   /* const char *: one clean line of `min` to `max` cells; "" by default */
    FIELD_GLYPH,  /* uint32_t: one character, one cell wide */
    FIELD_DICE,   /* struct dice, "2d6+1" or "3", whose results lie from `min` to `max` */
    FIELD_SPEED,  /* int: hundredths, written as a decimal ("0.5"), from `min` to `max` */
    FIELD_WORD,   /* int: a name in the vocabulary's lexicon number `kinds` */
    FIELD_RECORD, /* a struct described by `shape` */
};

/* An array that its owner's arena holds. All lists are laid out alike, whatever they hold. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be bracketed */
#define LIST_OF(type) \
    struct {          \
        int count;    \
        type *items;  \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* When a stored field counts in the state hash. */
enum hashing {
    HASH_UNLESS_INITIAL, /* so that a new field leaves the hashes of older games as they were */
    HASH_ALWAYS,         /* the fields that 1.0.0 had */
    HASH_NEVER,          /* it changes only what is shown */
};

struct field {
    const char *name;
    size_t offset;
    enum field_type type;
    const char *help; /* for the reference: what it means, in a phrase */
    int min, max;
    int initial;   /* the value when it is not given, for the types that are one number */
    bool required; /* a new entry must give it */
    int most;      /* if positive, the member is a LIST_OF at most this many values */
    uint32_t kinds;
    const char *const *words; /* ends in NULL */
    const struct shape *shape;
    enum hashing hashing;
};

struct shape {
    const char *name; /* "monster", "effect" */
    size_t size;
    const struct field *fields;
    int field_count;
    const struct shape *base; /* more fields of the same struct, or NULL */
    bool has_shorthand; /* in a list, a word alone stands for a record with just its first field */
};

#define SHAPE(name, type, fields)                                 \
    {                                                             \
        name, sizeof(type), fields, COUNT_OF(fields), NULL, false \
    }

/* The number of fields, the base's included, and each of them, the base's first. */
int shape_count(const struct shape *shape);
const struct field *shape_field(const struct shape *shape, int index);

/* NULL if there is no such field. */
const struct field *shape_find(const struct shape *shape, const char *name);

/* Gives every field of `record` its initial value. Members with no field are left alone. */
void shape_reset(const struct shape *shape, void *record);

/* The size of one value: the member, or one item if it is a list. */
size_t field_value_size(const struct field *field);

/* Reads and writes a member whose type is one number: all but text, dice, records and lists. */
static inline int64_t field_get(const struct field *field, const void *record)
{
    const void *member = (const char *)record + field->offset;

    switch (field->type) {
    case FIELD_BOOL:
        return *(const bool *)member;
    case FIELD_U64:
        return *(const int64_t *)member;
    case FIELD_FLAGS:
    case FIELD_ENTITY:
    case FIELD_GLYPH:
        return *(const uint32_t *)member;
    default:
        return *(const int *)member;
    }
}

void field_set(const struct field *field, void *record, int64_t value);

/* Whether an int, speed, bool, enum or flags field may hold `value`. Other types hold any. */
bool field_allows(const struct field *field, int64_t value);

/* The index of `word` in `words`, in any letter case, or -1. */
int words_find(const char *const *words, const char *word);
int words_count(const char *const *words);

#endif
