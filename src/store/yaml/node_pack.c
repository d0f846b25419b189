/* A tree as bytes: each node's kind and place, then its text with a NUL, or its children. */
#include <string.h>

#include "store/yaml/node.h"

enum { MAX_NUMBER_BITS = 28, MIN_NODE_SIZE = 4 };

/* Seven bits a byte, lowest first; the eighth says that more follow. */
static void put_number(struct buffer *out, int number)
{
    for (; number >= 0x80; number >>= 7)
        buffer_add_u8(out, (uint8_t)(number | 0x80));
    buffer_add_u8(out, (uint8_t)number);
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

struct unpacker {
    struct node_pool *pool;
    struct reader in;
    size_t nodes_left; /* each takes some bytes, so a false count cannot claim much memory */
};

static inline int take_number(struct reader *in)
{
    int number = 0;

    for (int shift = 0; shift < MAX_NUMBER_BITS && in->offset < in->size; shift += 7) {
        uint8_t byte = in->bytes[in->offset++];

        number |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    in->overrun = true;
    return 0;
}

static bool take_text(struct reader *in, struct node *node)
{
    const char *text = (const char *)in->bytes + in->offset;

    node->text = text;
    return reader_take(in, strnlen(text, reader_left(in)) + 1) != NULL;
}

static bool unpack(struct unpacker *unpacker, struct node *node, int depth)
{
    struct reader *in = &unpacker->in;
    int head = take_number(in);

    node->kind = (uint8_t)(head >> 1);
    node->has_anchor = head & 1;
    node->line = take_number(in);
    node->column = take_number(in);
    if (in->overrun || head >> 1 > NODE_MAP || depth > NODE_MAX_DEPTH + 1)
        return false;
    if (node_has_text(node))
        return take_text(in, node);

    bool is_map = node->kind == NODE_MAP;
    node->count = take_number(in);
    if ((size_t)node->count > unpacker->nodes_left ||
        (is_map && (node->count % 2 || node->count > 2 * NODE_MAX_KEYS)))
        return false;
    unpacker->nodes_left -= node->count;

    struct node *children = arena_new(&unpacker->pool->arena, node->count, sizeof *children);
    node->children = children;
    for (int i = 0; i < node->count; i++)
        if (!unpack(unpacker, &children[i], depth + 1) ||
            (is_map && i % 2 == 0 && !node_has_text(&children[i])))
            return false;
    return !in->overrun;
}

const struct node *node_unpack(struct node_pool *pool, const struct source_file *file,
                               struct problems *problems)
{
    struct unpacker unpacker = {pool, reader_over(file->bytes, file->size),
                                file->size / MIN_NODE_SIZE};
    struct node *root = arena_new(&pool->arena, 1, sizeof *root);

    if (file->size <= NODE_MAX_FILE_SIZE && unpack(&unpacker, root, 0) && root->kind == NODE_LIST)
        return root;
    problems_add(problems, (struct file_place){file->path, 1, 1}, "this file is damaged");
    return NULL;
}
