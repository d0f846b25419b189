/*
 * Flat records as bytes. A table says once what its columns are called and what type they are, and
 * definitions are written by name: a field that older bytes lack takes its initial value, and
 * content may be added or reordered.
 */
#ifndef WORLD_RECORD_H
#define WORLD_RECORD_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/hash.h"
#include "content/content.h"

enum { COLUMNS_MAX = 255 };

/* The fields that a stored table has, in its own order. */
struct columns {
    const struct shape *shape;
    int count;
    const struct field *fields[COLUMNS_MAX];
};

void columns_write(struct buffer *out, const struct shape *shape);
void row_write(struct buffer *out, const struct content *content, const struct shape *shape,
               const void *record);

/* An unknown column means a newer version. A value that its field does not allow is refused. */
bool columns_read(struct reader *in, const struct shape *shape, struct columns *columns,
                  struct error *error);
bool row_read(struct reader *in, const struct content *content, const struct columns *columns,
              void *record, struct error *error);

/* One record alone, such as a struct setup: its columns, then its row. */
void record_write(struct buffer *out, const struct content *content, const struct shape *shape,
                  const void *record);
bool record_read(struct reader *in, const struct content *content, const struct shape *shape,
                 void *record, struct error *error);

/* Whether every field holds what it may: a number in range, a definition of the right kind. */
bool record_check(const struct content *content, const struct shape *shape, const void *record,
                  struct error *error);

/*
 * Folds in the fields, as their `hashing` says. A definition counts by its name, not its id.
 *
 * This runs on the whole world after every turn. Given a table that it can see, the compiler
 * unrolls the loop and settles each field's type and offset, which leaves a quarter of the work.
 */
static ALWAYS_INLINE uint64_t record_hash(uint64_t hash, const struct content *content,
                                          const struct shape *shape, const void *record)
{
#pragma GCC unroll 32
    for (int i = 0; i < shape->field_count; i++) {
        const struct field *field = &shape->fields[i];
        int64_t value = field_get(field, record);

        if (field->hashing != HASH_ALWAYS) {
            if (field->hashing == HASH_NEVER || value == field->initial)
                continue;
            hash = hash_text(hash, field->name); /* or two such columns could pass for each other */
        }
        hash =
            hash_add(hash, field->type == FIELD_REF ? content_def(content, (def_id)value)->name_hash
                                                    : (uint64_t)value);
    }
    return hash;
}

/* Clean text of under STRING_SIZE bytes, after its length. */
enum { STRING_SIZE = 1024 };
void string_write(struct buffer *out, const char *text);

/* Text that is cut short, too long or not clean reads as "", and sets the reader's `overrun`. */
void string_read(struct reader *in, char text[STRING_SIZE]);

#endif
