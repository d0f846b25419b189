/* YAML as a tree whose nodes know their place, with aliases and merge keys already resolved. */
#ifndef STORE_YAML_NODE_H
#define STORE_YAML_NODE_H

#include <stdint.h>

#include "base/buffer.h"
#include "content/embedded.h"
#include "store/yaml/problems.h"

enum {
    NODE_MAX_FILE_SIZE = 1 << 20,
    NODE_MAX_DEPTH = 32,
    NODE_MAX_KEYS = 256,     /* in one mapping */
    NODE_MAX_ANCHORS = 1000, /* in one document */
    NODE_MAX_VALUES = 200000 /* in one pool, with each alias counted as what it stands for */
};

enum node_kind { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP };

struct node {
    uint8_t kind;
    bool has_anchor; /* on itself, or on anything inside it */
    int line, column;
    int count; /* of children: a mapping has two for each key, which is never a collection */
    union {
        const char *text; /* UTF-8 in NFC. A null keeps its spelling: "", "~" or "Null" */
        const struct node *children;
    };
};

/* Owns the trees of files that are loaded together. A zeroed pool is empty and ready. */
struct node_pool {
    struct arena arena;
    int values;
};

/*
 * Parses a file in UTF-8, UTF-16 or Latin-1, and returns the list of its documents, or NULL if it
 * is not YAML or passes a limit. A repeated key is a problem too, but is merely left out.
 */
const struct node *node_parse(struct node_pool *pool, const struct source_file *file,
                              struct problems *problems);

/* Appends the tree in the form that the build embeds. */
void node_pack(const struct node *node, struct buffer *out);

/* As node_parse, for what node_pack wrote. It takes any bytes, and borrows its text from them. */
const struct node *node_unpack(struct node_pool *pool, const struct source_file *file,
                               struct problems *problems);

static inline bool node_has_text(const struct node *node)
{
    return node->kind == NODE_NULL || node->kind == NODE_SCALAR;
}

/* Visits each key of a mapping as `key`. Its value is the next node, `key + 1`. */
#define EACH_KEY(key, map)                                                                   \
    for (const struct node *(key) = (map)->children; (key) < (map)->children + (map)->count; \
         (key) += 2)

/* The value of `key`, in any letter case; NULL if it has none, or `map` is no mapping. */
const struct node *node_get(const struct node *map, const char *key);

/* A node seen as a list: its children, none for a null, or else the node alone. */
struct node_list {
    int count;
    const struct node *items;
};
struct node_list node_items(const struct node *node);

static inline struct file_place node_place(const char *path, const struct node *node)
{
    return (struct file_place){path, node->line, node->column};
}

/* How a message speaks of a node: "a list", "nothing", or the start of its text in quotes. */
struct node_phrase {
    char text[176];
};
struct node_phrase node_phrase(const struct node *node);

#endif
