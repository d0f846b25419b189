#include "base/field.h"

#include <string.h>

#include "base/rng.h"
#include "base/text.h"

typedef LIST_OF(void) any_list;

int shape_count(const struct shape *shape)
{
    return shape->field_count + (shape->base ? shape_count(shape->base) : 0);
}

const struct field *shape_field(const struct shape *shape, int index)
{
    int inherited = shape->base ? shape_count(shape->base) : 0;

    if (shape->base && index < inherited)
        return shape_field(shape->base, index);
    return &shape->fields[index - inherited];
}

const struct field *shape_find(const struct shape *shape, const char *name)
{
    for (int i = 0; i < shape->field_count; i++)
        if (strcmp(shape->fields[i].name, name) == 0)
            return &shape->fields[i];
    return shape->base ? shape_find(shape->base, name) : NULL;
}

static void field_reset(const struct field *field, void *record)
{
    void *member = (char *)record + field->offset;

    if (field->most > 0)
        memset(member, 0, sizeof(any_list));
    else if (field->type == FIELD_TEXT)
        *(const char **)member = "";
    else if (field->type == FIELD_DICE)
        *(struct dice *)member = (struct dice){.bonus = field->initial};
    else if (field->type == FIELD_RECORD)
        shape_reset(field->shape, member);
    else
        field_set(field, record, field->initial);
}

void shape_reset(const struct shape *shape, void *record)
{
    if (shape->base)
        shape_reset(shape->base, record);
    for (int i = 0; i < shape->field_count; i++)
        field_reset(&shape->fields[i], record);
}

size_t field_value_size(const struct field *field)
{
    switch (field->type) {
    case FIELD_BOOL:
        return sizeof(bool);
    case FIELD_U64:
        return sizeof(uint64_t);
    case FIELD_TEXT:
        return sizeof(const char *);
    case FIELD_DICE:
        return sizeof(struct dice);
    case FIELD_RECORD:
        return field->shape->size;
    default:
        return sizeof(int);
    }
}

void field_set(const struct field *field, void *record, int64_t value)
{
    void *member = (char *)record + field->offset;

    if (field->type == FIELD_BOOL)
        *(bool *)member = value != 0;
    else if (field->type == FIELD_U64)
        *(uint64_t *)member = (uint64_t)value;
    else
        *(uint32_t *)member = (uint32_t)value;
}

bool field_allows(const struct field *field, int64_t value)
{
    switch (field->type) {
    case FIELD_INT:
    case FIELD_SPEED:
        return value >= field->min && value <= field->max;
    case FIELD_BOOL:
        return value == 0 || value == 1;
    case FIELD_ENUM:
        return value >= 0 && value < words_count(field->words);
    case FIELD_FLAGS:
        return value >= 0 && value >> words_count(field->words) == 0;
    default:
        return true;
    }
}

int words_find(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (text_same_word(words[i], word))
            return i;
    return -1;
}

int words_count(const char *const *words)
{
    int count = 0;

    while (words[count])
        count++;
    return count;
}
