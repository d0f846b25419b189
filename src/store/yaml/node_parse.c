/* Builds the tree from libyaml's events, so that each limit is met before it costs anything. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/field.h"
#include "base/text.h"
#include "store/yaml/node.h"
#include "yaml_text.h"

/* Long text counts as several values, or aliases could multiply it for free. */
enum { BYTES_PER_VALUE = 64 };

struct anchor {
    const char *name;
    struct node node;
    int values;
};

struct builder {
    yaml_parser_t parser;
    struct buffer text;
    const char *path;
    struct node_pool *pool;
    struct problems *problems;
    struct buffer pending; /* the children of the collections that are still open */
    struct anchor *anchors;
    int anchor_count;
};

static bool build(struct builder *builder, const yaml_event_t *event, int depth, struct node *node);

static struct file_place place_of(const struct builder *builder, const struct node *node)
{
    return node_place(builder->path, node);
}

static bool next_event(struct builder *builder, yaml_event_t *event)
{
    if (yaml_parser_parse(&builder->parser, event))
        return true;
    yaml_text_explain(&builder->parser, &builder->text, builder->path, builder->problems);
    return false;
}

static bool count_values(struct builder *builder, const struct node *node, int values)
{
    builder->pool->values += values;
    if (builder->pool->values <= NODE_MAX_VALUES)
        return true;
    return problems_add(builder->problems, place_of(builder, node),
                        "more than the limit of %d values, with aliases expanded", NODE_MAX_VALUES);
}

/*
 * YAML's own tags say nothing that the field tables do not. Any other has a meaning that we lack.
 */
static bool check_tag(struct builder *builder, const struct node *node, const yaml_char_t *tag)
{
    if (!tag || text_starts_with((const char *)tag, "tag:yaml.org,2002:"))
        return true;
    return problems_add(builder->problems, place_of(builder, node),
                        "unknown tag; put quotes around text that starts with \"!\"");
}

static bool add_anchor(struct builder *builder, const yaml_char_t *name, struct node *node,
                       int values)
{
    if (!name)
        return true;
    if (builder->anchor_count == NODE_MAX_ANCHORS)
        return problems_add(builder->problems, place_of(builder, node),
                            "more than the limit of %d anchors", NODE_MAX_ANCHORS);
    builder->anchors = memory_grow(builder->anchors, builder->anchor_count, sizeof(struct anchor));
    builder->anchors[builder->anchor_count++] =
        (struct anchor){arena_text(&builder->pool->arena, (const char *)name), *node, values};
    node->has_anchor = true;
    return true;
}

static bool build_alias(struct builder *builder, const char *name, struct node *node)
{
    for (int i = builder->anchor_count - 1; i >= 0; i--) {
        struct node target = builder->anchors[i].node;

        if (strcmp(builder->anchors[i].name, name) != 0)
            continue;
        target.line = node->line;
        target.column = node->column;
        *node = target;
        return count_values(builder, node, builder->anchors[i].values);
    }
    return problems_add(builder->problems, place_of(builder, node),
                        "no anchor &%.40s is complete above this alias", name);
}

/* Some systems save an accented letter as two characters. Composed, both spellings are one name. */
static const char *composed_copy(struct arena *arena, const yaml_char_t *text, size_t size)
{
    size_t ascii = 0;

    while (ascii < size && text[ascii] < 0x80)
        ascii++;

    /* Composing sorts each run of accents, which is quadratic; no field takes text this long. */
    utf8proc_uint8_t *composed = ascii < size && size < 4096 ? utf8proc_NFC(text) : NULL;
    const char *copy = arena_text(arena, (const char *)(composed ? composed : text));
    free(composed);
    return copy;
}

static bool build_scalar(struct builder *builder, const yaml_event_t *event, struct node *node)
{
    static const char *const NULL_WORDS[] = {"", "~", "null", NULL};
    const char *text = (const char *)event->data.scalar.value;
    const char *tag = (const char *)event->data.scalar.tag;
    size_t size = event->data.scalar.length;
    bool is_null = tag ? strcmp(tag, YAML_NULL_TAG) == 0
                       : event->data.scalar.plain_implicit && words_find(NULL_WORDS, text) >= 0;

    if (strlen(text) != size)
        return problems_add(builder->problems, place_of(builder, node), "text cannot hold a NUL");
    node->kind = is_null ? NODE_NULL : NODE_SCALAR;
    node->text = composed_copy(&builder->pool->arena, event->data.scalar.value, size);

    int values = 1 + (int)(size / BYTES_PER_VALUE);
    return check_tag(builder, node, event->data.scalar.tag) &&
           count_values(builder, node, values) &&
           add_anchor(builder, event->data.scalar.anchor, node, values);
}

/* Builds nodes up to the event `end`, as the children of `node`. */
static bool build_children(struct builder *builder, yaml_event_type_t end, int depth,
                           struct node *node)
{
    size_t first = builder->pending.size;

    for (bool ended = false; !ended;) {
        yaml_event_t event;
        struct node child = {0};

        if (!next_event(builder, &event))
            return false;
        ended = event.type == end;
        if (event.type == YAML_DOCUMENT_START_EVENT)
            builder->anchor_count = 0;

        bool is_node = event.type == YAML_SCALAR_EVENT || event.type == YAML_ALIAS_EVENT ||
                       event.type == YAML_SEQUENCE_START_EVENT ||
                       event.type == YAML_MAPPING_START_EVENT;
        bool built = !is_node || build(builder, &event, depth, &child);
        yaml_event_delete(&event);
        if (!built)
            return false;
        if (is_node)
            buffer_add(&builder->pending, &child, sizeof child);
        node->has_anchor |= child.has_anchor;
    }

    size_t size = builder->pending.size - first;
    node->count = (int)(size / sizeof *node);
    node->children =
        arena_copy(&builder->pool->arena, buffer_text(&builder->pending) + first, size);
    buffer_truncate(&builder->pending, first);
    return true;
}

static bool is_merge_key(const struct node *key)
{
    return node_has_text(key) && strcmp(key->text, "<<") == 0;
}

/* Adds a key and its value to `map`, whose children are `pairs`, unless the key is there. */
static bool add_pair(struct node *map, struct node *pairs, const struct node *key)
{
    if (node_get(map, key->text))
        return false;
    if (map->count <= 2 * NODE_MAX_KEYS) {
        pairs[map->count++] = key[0];
        pairs[map->count++] = key[1];
    }
    return true;
}

static void merge_into(struct builder *builder, struct node *map, struct node *pairs,
                       const struct node *value)
{
    struct node_list sources = node_items(value);

    for (const struct node *source = sources.items; source < sources.items + sources.count;
         source++) {
        if (source->kind != NODE_MAP) {
            problems_add(builder->problems, place_of(builder, source),
                         "\"<<\" merges a mapping, such as *base, not %s",
                         node_phrase(source).text);
            continue;
        }
        EACH_KEY (key, source)
            add_pair(map, pairs, key);
    }
}

/* Leaves each key once: the mapping's own first, then those that it merges. */
static bool settle_keys(struct builder *builder, struct node *node)
{
    struct node pairs[2 * NODE_MAX_KEYS + 2];
    struct node map = {.kind = NODE_MAP, .children = pairs};
    bool merges = false;

    EACH_KEY (key, node) {
        if (!node_has_text(key))
            problems_add(builder->problems, place_of(builder, key), "a key cannot be %s",
                         node_phrase(key).text);
        else if (is_merge_key(key))
            merges = true;
        else if (!add_pair(&map, pairs, key))
            problems_add(builder->problems, place_of(builder, key),
                         "duplicate key %s; it is also on line %d", node_phrase(key).text,
                         node_get(&map, key->text)[-1].line);
    }
    EACH_KEY (key, node)
        if (is_merge_key(key))
            merge_into(builder, &map, pairs, key + 1);
    if (map.count > 2 * NODE_MAX_KEYS)
        return problems_add(builder->problems, place_of(builder, node),
                            "more than the limit of %d keys in one mapping", NODE_MAX_KEYS);
    if (merges || map.count != node->count)
        node->children = arena_copy(&builder->pool->arena, pairs, map.count * sizeof *pairs);
    node->count = map.count;
    return true;
}

static bool build_collection(struct builder *builder, const yaml_event_t *event, int depth,
                             struct node *node)
{
    bool is_map = event->type == YAML_MAPPING_START_EVENT;
    const yaml_char_t *tag =
        is_map ? event->data.mapping_start.tag : event->data.sequence_start.tag;
    const yaml_char_t *anchor =
        is_map ? event->data.mapping_start.anchor : event->data.sequence_start.anchor;
    int values_before = builder->pool->values;

    if (depth == NODE_MAX_DEPTH)
        return problems_add(builder->problems, place_of(builder, node),
                            "nested deeper than the limit of %d levels", NODE_MAX_DEPTH);
    node->kind = is_map ? NODE_MAP : NODE_LIST;
    return check_tag(builder, node, tag) && count_values(builder, node, 1) &&
           build_children(builder, is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT,
                          depth + 1, node) &&
           (!is_map || settle_keys(builder, node)) &&
           add_anchor(builder, anchor, node, builder->pool->values - values_before);
}

static bool build(struct builder *builder, const yaml_event_t *event, int depth, struct node *node)
{
    node->line = (int)event->start_mark.line + 1;
    node->column = (int)event->start_mark.column + 1;
    if (event->type == YAML_SCALAR_EVENT)
        return build_scalar(builder, event, node);
    if (event->type == YAML_ALIAS_EVENT)
        return build_alias(builder, (const char *)event->data.alias.anchor, node);
    return build_collection(builder, event, depth, node);
}

const struct node *node_parse(struct node_pool *pool, const struct source_file *file,
                              struct problems *problems)
{
    struct builder builder = {.path = file->path, .pool = pool, .problems = problems};
    struct node documents = {.kind = NODE_LIST, .line = 1, .column = 1};
    bool built =
        pool->values <= NODE_MAX_VALUES && yaml_text_prepare(&builder.text, file, problems);

    if (built) {
        if (!yaml_parser_initialize(&builder.parser))
            abort();
        yaml_parser_set_encoding(&builder.parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(
            &builder.parser, (const yaml_char_t *)buffer_text(&builder.text), builder.text.size);
        built = build_children(&builder, YAML_STREAM_END_EVENT, 0, &documents);
        yaml_parser_delete(&builder.parser);
    }
    buffer_free(&builder.text);
    buffer_free(&builder.pending);
    free(builder.anchors);
    return built ? arena_copy(&pool->arena, &documents, sizeof documents) : NULL;
}
