#include "world/record.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"

void string_write(struct buffer *out, const char *text)
{
    buffer_add_u16(out, (uint16_t)strlen(text));
    buffer_add_text(out, text);
}

void string_read(struct reader *in, char text[STRING_SIZE])
{
    size_t size = reader_u16(in);
    const uint8_t *bytes = reader_take(in, size);

    if (bytes && size < STRING_SIZE) {
        memcpy(text, bytes, size);
        text[size] = '\0';
        if (strlen(text) == size && text_is_clean(text))
            return;
    }
    text[0] = '\0';
    in->overrun = true;
}

void columns_write(struct buffer *out, const struct shape *shape)
{
    buffer_add_u8(out, (uint8_t)shape->field_count);
    for (int i = 0; i < shape->field_count; i++) {
        string_write(out, shape->fields[i].name);
        buffer_add_u8(out, (uint8_t)shape->fields[i].type);
    }
}

static bool unreadable(const struct shape *shape, struct error *error)
{
    return error_set(error, "its %s table cannot be read", shape->name);
}

bool columns_read(struct reader *in, const struct shape *shape, struct columns *columns,
                  struct error *error)
{
    int count = reader_u8(in);

    columns->shape = shape;
    for (columns->count = 0; columns->count < count; columns->count++) {
        char name[STRING_SIZE];

        string_read(in, name);
        enum field_type type = reader_u8(in);
        if (in->overrun)
            return unreadable(shape, error);

        const struct field *field = shape_find(shape, name);
        if (!field || field->type != type)
            return error_set(error, "its %s.%s is from a newer version of dungeon", shape->name,
                             name);
        columns->fields[columns->count] = field;
    }
    return !in->overrun || unreadable(shape, error);
}

void row_write(struct buffer *out, const struct content *content, const struct shape *shape,
               const void *record)
{
    for (int i = 0; i < shape->field_count; i++) {
        const struct field *field = &shape->fields[i];
        int64_t value = field_get(field, record);

        if (field->type == FIELD_REF) {
            const struct def *def = content_def(content, (def_id)value);

            buffer_add_u8(out, (uint8_t)def->kind);
            string_write(out, def->name);
        } else if (field->type == FIELD_BOOL) {
            buffer_add_u8(out, (uint8_t)value);
        } else if (field->type == FIELD_U64) {
            buffer_add_u64(out, (uint64_t)value);
        } else {
            buffer_add_u32(out, (uint32_t)value);
        }
    }
}

static bool read_reference(struct reader *in, const struct content *content, int64_t *id,
                           struct error *error)
{
    enum def_kind kind = reader_u8(in);
    char name[STRING_SIZE];

    string_read(in, name);
    in->overrun |= kind >= DEF_KIND_COUNT;
    *id = 0;
    if (in->overrun || !*name)
        return true;
    *id = content_find(content, BIT(kind), name);
    return *id || error_set(error, "it needs the %s \"%s\", which is not defined",
                            DEF_SHAPES[kind]->name, name);
}

static int64_t read_number(struct reader *in, enum field_type type)
{
    switch (type) {
    case FIELD_BOOL:
        return reader_u8(in);
    case FIELD_U64:
        return (int64_t)reader_u64(in);
    case FIELD_ENTITY:
    case FIELD_FLAGS:
        return reader_u32(in);
    default:
        return (int32_t)reader_u32(in);
    }
}

static bool check_value(const struct content *content, const struct shape *shape,
                        const struct field *field, int64_t value, struct error *error)
{
    if (field->type != FIELD_REF)
        return field_allows(field, value) ||
               error_set(error, "%s.%s cannot be %" PRId64, shape->name, field->name, value);
    return value == 0 ||
           (value > 0 && value < content->count &&
            field->kinds & BIT(content_def(content, (def_id)value)->kind)) ||
           error_set(error, "%s.%s is the wrong kind of thing", shape->name, field->name);
}

bool row_read(struct reader *in, const struct content *content, const struct columns *columns,
              void *record, struct error *error)
{
    shape_reset(columns->shape, record);
    for (int i = 0; i < columns->count; i++) {
        const struct field *field = columns->fields[i];
        int64_t value;

        if (field->type != FIELD_REF)
            value = read_number(in, field->type);
        else if (!read_reference(in, content, &value, error))
            return false;
        if (in->overrun)
            return unreadable(columns->shape, error);
        if (!check_value(content, columns->shape, field, value, error))
            return false;
        field_set(field, record, value);
    }
    return true;
}

void record_write(struct buffer *out, const struct content *content, const struct shape *shape,
                  const void *record)
{
    columns_write(out, shape);
    row_write(out, content, shape, record);
}

bool record_read(struct reader *in, const struct content *content, const struct shape *shape,
                 void *record, struct error *error)
{
    struct columns columns;

    return columns_read(in, shape, &columns, error) &&
           row_read(in, content, &columns, record, error);
}

bool record_check(const struct content *content, const struct shape *shape, const void *record,
                  struct error *error)
{
    for (int i = 0; i < shape->field_count; i++) {
        const struct field *field = &shape->fields[i];

        if (!check_value(content, shape, field, field_get(field, record), error))
            return false;
    }
    return true;
}
