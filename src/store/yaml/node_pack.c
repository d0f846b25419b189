/* A tree as bytes: each node's kind and place, then its text with a NUL, or its children. */
#include <string.h>

#include "store/yaml/node.h"

/* Seven bits a byte, lowest first; the eighth says that more follow. */
static void put_number(struct buffer *out, int number)
{
    for (; number >= 0x80; number >>= 7)
        buffer_add_u8(out, (uint8_t)(number | 0x80));
    buffer_add_u8(out, (uint8_t)number);
}

static int take_number(const char **cursor)
{
    int number = 0;

    for (int shift = 0;; shift += 7) {
        uint8_t byte = (uint8_t) * (*cursor)++;

        number |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
}

void node_pack(const struct node *node, struct buffer *out)
{
    put_number(out, node->kind << 1 | node->has_anchor);
    put_number(out, node->line);
    put_number(out, node->column);
    if (node_has_text(node)) {
        buffer_add(out, node->text, strlen(node->text) + 1);
        return;
    }
    put_number(out, node->count);
    for (int i = 0; i < node->count; i++)
        node_pack(&node->children[i], out);
}

static void unpack(struct arena *arena, const char **cursor, struct node *node)
{
    int head = take_number(cursor);

    node->kind = (uint8_t)(head >> 1);
    node->has_anchor = head & 1;
    node->line = take_number(cursor);
    node->column = take_number(cursor);
    if (node_has_text(node)) {
        node->text = *cursor;
        *cursor += strlen(*cursor) + 1;
        return;
    }
    node->count = take_number(cursor);

    struct node *children = arena_new(arena, node->count, sizeof *children);
    for (int i = 0; i < node->count; i++)
        unpack(arena, cursor, &children[i]);
    node->children = children;
}

const struct node *node_unpack(struct node_pool *pool, const char *bytes)
{
    struct node *root = arena_new(&pool->arena, 1, sizeof *root);

    unpack(&pool->arena, &bytes, root);
    return root;
}
