#include "store/yaml/shape_reader.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "store/yaml/scalar.h"
#include "store/yaml/suggestion.h"

enum { MAX_BYTES_PER_CELL = 4 };

typedef LIST_OF(void) any_list;

static bool wrong_type(const struct shape_reader *reader, const struct field *field,
                       const struct node *node, const char *wanted)
{
    return READER_FAIL(reader, node, "%s must be %s, not %s", field->name, wanted,
                       node_phrase(node).text);
}

static bool read_int(const struct shape_reader *reader, const struct field *field,
                     const struct node *node, int64_t *value)
{
    if (node->kind == NODE_SCALAR && scalar_int(node->text, value) && field_allows(field, *value))
        return true;
    return READER_FAIL(reader, node, "%s must be a whole number from %d to %d, not %s", field->name,
                       field->min, field->max, node_phrase(node).text);
}

static bool read_speed(const struct shape_reader *reader, const struct field *field,
                       const struct node *node, int64_t *value)
{
    if (node->kind == NODE_SCALAR && scalar_hundredths(node->text, value) &&
        field_allows(field, *value))
        return true;
    return READER_FAIL(reader, node, "%s must be a number from %g to %g, not %s", field->name,
                       field->min / 100.0, field->max / 100.0, node_phrase(node).text);
}

static bool read_enum(const struct shape_reader *reader, const struct field *field,
                      const struct node *node, int64_t *value)
{
    if (node->kind != NODE_SCALAR)
        return READER_FAIL(reader, node, "%s must be a word such as %s, not %s", field->name,
                           field->words[0], node_phrase(node).text);
    *value = scalar_word(field->words, node->text);
    if (*value >= 0)
        return true;

    struct suggestion suggestion = suggestion_for(node);
    for (const char *const *word = field->words; *word; word++)
        suggestion_offer(&suggestion, *word);
    return suggestion_report(&suggestion, strcmp(field->name, "on") ? field->name : "event",
                             reader->path, reader->problems);
}

static bool read_flags(const struct shape_reader *reader, const struct field *field,
                       const struct node *node, int64_t *value)
{
    struct node_list words = node_items(node);

    if (field->required && words.count == 0)
        return READER_FAIL(reader, node, "%s cannot be empty", field->name);
    for (int i = 0; i < words.count; i++) {
        int64_t bit = 0;

        if (read_enum(reader, field, &words.items[i], &bit))
            *value |= BIT(bit);
    }
    return true;
}

static bool read_word(const struct shape_reader *reader, const struct field *field,
                      const struct node *node, int64_t *value)
{
    const struct lexicon *lexicon = &reader->vocabulary->lexicons[field->kinds];

    if (node->kind != NODE_SCALAR)
        return wrong_type(reader, field, node, "a name");
    for (*value = 0; *value < lexicon->count; ++*value)
        if (text_same_word(lexicon_word(lexicon, (int)*value)->name, node->text))
            return true;

    struct suggestion suggestion = suggestion_for(node);
    const char *what = field->kinds == LEXICON_PRIMITIVES   ? "effect"
                       : field->kinds == LEXICON_CONDITIONS ? "condition"
                       : field->kinds == LEXICON_PASSES     ? "pass"
                                                            : "system";
    for (int i = 0; i < lexicon->count; i++)
        suggestion_offer(&suggestion, lexicon_word(lexicon, i)->name);
    return suggestion_report(&suggestion, what, reader->path, reader->problems);
}

static bool read_glyph(const struct shape_reader *reader, const struct field *field,
                       const struct node *node, int64_t *value)
{
    const char *rest = node_has_text(node) ? node->text : "";
    uint32_t glyph = text_next(&rest);

    /* Emoji pickers add a selector of style, which has no width. */
    bool is_one = glyph && (!*rest || !strcmp(rest, "\uFE0E") || !strcmp(rest, "\uFE0F"));
    if (!is_one || glyph == ' ' || !text_is_clean(node->text))
        return wrong_type(reader, field, node,
                          "one visible character, in quotes if it is a symbol");
    if (text_glyph_width(glyph) != 1)
        return READER_FAIL(reader, node, "%s must be one cell wide, and %s takes %d", field->name,
                           node_phrase(node).text, text_glyph_width(glyph));
    *value = glyph;
    return true;
}

static bool read_ref(const struct shape_reader *reader, const struct field *field,
                     const void *record, const struct node *node, int64_t *value)
{
    bool may_be_none = !field->required && field->most == 0;

    if (node->kind == NODE_NULL && may_be_none && strcmp(node->text, "Null") != 0)
        return true;
    if (!node_has_text(node) || !node->text[0])
        return wrong_type(reader, field, node, "a name");
    *value = reader->resolve(reader, field, record, node);
    return *value != 0;
}

static bool read_number(const struct shape_reader *reader, const struct field *field,
                        const void *record, const struct node *node, int64_t *value)
{
    switch (field->type) {
    case FIELD_BOOL:
        return (node->kind == NODE_SCALAR && scalar_bool(node->text, value)) ||
               wrong_type(reader, field, node, "true or false");
    case FIELD_ENUM:
        return read_enum(reader, field, node, value);
    case FIELD_FLAGS:
        return read_flags(reader, field, node, value);
    case FIELD_REF:
        return read_ref(reader, field, record, node, value);
    case FIELD_GLYPH:
        return read_glyph(reader, field, node, value);
    case FIELD_SPEED:
        return read_speed(reader, field, node, value);
    case FIELD_WORD:
        return read_word(reader, field, node, value);
    default:
        return read_int(reader, field, node, value);
    }
}

static void read_dice(const struct shape_reader *reader, const struct field *field,
                      const struct node *node, struct dice *member)
{
    struct dice dice;

    if (node->kind != NODE_SCALAR || !scalar_dice(node->text, &dice))
        READER_FAIL(reader, node, "%s must be a number, or up to %d dice such as 2d6+1, not %s",
                    field->name, SCALAR_MAX_DICE, node_phrase(node).text);
    else if (dice_min(dice) < field->min || dice_max(dice) > field->max)
        READER_FAIL(reader, node, "%s must always come out from %d to %d, and %s does not",
                    field->name, field->min, field->max, node_phrase(node).text);
    else
        *member = dice;
}

/* A copy in which a block of text has become one line. NULL if it has any other control. */
static const char *one_line(struct arena *arena, const char *text)
{
    char *line = arena_text(arena, text);
    size_t size = strlen(line);
    bool is_ascii = true;

    while (size > 0 && line[size - 1] == '\n')
        line[--size] = '\0';
    for (char *c = line; *c; c++) {
        if (*c == '\n' || *c == '\t')
            *c = ' ';
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            return NULL;
        is_ascii &= (unsigned char)*c < 0x80;
    }
    if (is_ascii)
        return line;

    struct buffer clean = {0};
    text_clean(&clean, line, size);
    line = arena_text(arena, buffer_text(&clean));
    buffer_free(&clean);
    return line;
}

static void read_text(const struct shape_reader *reader, const struct field *field,
                      const struct node *node, const char **member)
{
    if (!node_has_text(node)) {
        wrong_type(reader, field, node, "text (in quotes, if it starts with a bracket)");
        return;
    }

    /* Where text is required, "Null" can only be meant as a word. */
    bool is_blank = node->kind == NODE_NULL && !field->required;
    const char *line = one_line(reader->arena, is_blank ? "" : node->text);
    int width = line ? text_width(line) : 0;
    if (!line)
        READER_FAIL(reader, node, "%s cannot hold control characters", field->name);
    else if (width < field->min || width > field->max)
        READER_FAIL(reader, node, "%s must be from %d to %d cells long, not %d", field->name,
                    field->min, field->max, width);
    else if (strlen(line) > (size_t)field->max * MAX_BYTES_PER_CELL)
        READER_FAIL(reader, node, "%s has too many combining accents", field->name);
    else
        *member = line;
}

static void read_value(const struct shape_reader *reader, const struct field *field,
                       const void *record, const struct node *node, void *member);

static void read_listed_record(const struct shape_reader *reader, const struct shape *shape,
                               const struct node *node, void *record)
{
    int reports = reader->problems->reports;

    shape_reset(shape, record);
    if (shape->has_shorthand && node->kind == NODE_SCALAR)
        read_value(reader, shape->fields, record, node, (char *)record + shape->fields->offset);
    else
        shape_read(reader, shape, record, node, NULL);
    shape_require(reader, shape, node);
    if (reader->inspect && reader->problems->reports == reports)
        reader->inspect(reader, shape, record, node);
}

/* Reads one value of `field` into `member`, which is the field's own or an item of its list. */
static void read_value(const struct shape_reader *reader, const struct field *field,
                       const void *record, const struct node *node, void *member)
{
    int64_t value = 0;

    if (field->type == FIELD_TEXT)
        read_text(reader, field, node, member);
    else if (field->type == FIELD_DICE)
        read_dice(reader, field, node, member);
    else if (field->type == FIELD_RECORD && field->most > 0)
        read_listed_record(reader, field->shape, node, member);
    else if (field->type == FIELD_RECORD && node->kind != NODE_NULL)
        shape_read(reader, field->shape, member, node, NULL);
    else if (field->type != FIELD_RECORD && read_number(reader, field, record, node, &value))
        field_set(&(struct field){.type = field->type}, member, value);
    else if (field->type == FIELD_WORD)
        *(int *)member = -1; /* not 0, which is a word too, and would mislead `resolve` */
}

/* Each line of a scalar as a node of its own, kept in `scratch`. */
static struct node_list split_lines(struct arena *scratch, const struct node *block, int most)
{
    struct node *lines = arena_new(scratch, most + 1, sizeof *lines);
    int count = 0;

    for (const char *rest = block->text; *rest && count <= most; count++) {
        size_t length = strcspn(rest, "\n");

        lines[count] = *block;
        lines[count].text = arena_copy(scratch, rest, length);
        rest += length + (rest[length] == '\n');
    }
    return (struct node_list){count, lines};
}

static void read_list(const struct shape_reader *reader, const struct field *field, void *record,
                      const struct node *node)
{
    struct arena scratch = {0};
    bool is_block = field->type == FIELD_TEXT && node->kind == NODE_SCALAR;
    struct node_list nodes = is_block ? split_lines(&scratch, node, field->most) : node_items(node);
    size_t size = field_value_size(field);

    if (nodes.count > field->most) {
        READER_FAIL(reader, node, "%s can list at most %d", field->name, field->most);
    } else if (nodes.count == 0 && field->required) {
        READER_FAIL(reader, node, "%s cannot be empty", field->name);
    } else {
        any_list list = {nodes.count, arena_new(reader->arena, nodes.count, size)};

        for (int i = 0; i < nodes.count; i++)
            read_value(reader, field, record, &nodes.items[i], (char *)list.items + i * size);
        memcpy((char *)record + field->offset, &list, sizeof list);
    }
    arena_free(&scratch);
}

/* Reads the fields of `shape` that `map` gives, and returns how many there were. */
static int read_fields(const struct shape_reader *reader, const struct shape *shape, void *record,
                       const struct node *map)
{
    int given = shape->base ? read_fields(reader, shape->base, record, map) : 0;

    for (int i = 0; i < shape->field_count && 2 * given < map->count; i++) {
        const struct field *field = &shape->fields[i];
        const struct node *value = node_get(map, field->name);

        if (!value)
            continue;
        if (field->most > 0)
            read_list(reader, field, record, value);
        else
            read_value(reader, field, record, value, (char *)record + field->offset);
        given++;
    }
    return given;
}

static void report_if_unknown(const struct shape_reader *reader, const struct shape *shape,
                              const struct node *key, const char *own_key)
{
    struct suggestion suggestion = suggestion_for(key);
    char what[64];

    if (own_key && text_same_word(key->text, own_key))
        return;
    for (int i = 0; i < shape_count(shape); i++)
        if (text_same_word(key->text, shape_field(shape, i)->name))
            return;
    for (int i = 0; i < shape_count(shape) && !reader->problems->overflowed; i++)
        suggestion_offer(&suggestion, shape_field(shape, i)->name);
    if (own_key)
        suggestion_offer(&suggestion, own_key);
    if (reader->reads_top && suggestion_is_anchor_holder(&suggestion))
        return;
    snprintf(what, sizeof what, "%s key", shape->name);
    suggestion_report(&suggestion, what, reader->path, reader->problems);
}

void shape_read(const struct shape_reader *reader, const struct shape *shape, void *record,
                const struct node *map, const char *own_key)
{
    if (map->kind != NODE_MAP) {
        READER_FAIL(reader, map, "this %s must be a mapping such as {%s: ...}, not %s", shape->name,
                    shape_field(shape, 0)->name, node_phrase(map).text);
        return;
    }
    if (2 * read_fields(reader, shape, record, map) == map->count)
        return;
    EACH_KEY (key, map)
        report_if_unknown(reader, shape, key, own_key);
}

void shape_require(const struct shape_reader *reader, const struct shape *shape,
                   const struct node *map)
{
    for (; shape && map->kind == NODE_MAP; shape = shape->base)
        for (const struct field *field = shape->fields; field < shape->fields + shape->field_count;
             field++)
            if (field->required && !node_get(map, field->name))
                READER_FAIL(reader, map, "the key \"%s\" is missing", field->name);
}
