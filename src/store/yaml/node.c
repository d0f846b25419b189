#include "store/yaml/node.h"

#include <stdio.h>

#include "base/text.h"

enum { QUOTED_WIDTH = 40 };

const struct node *node_get(const struct node *map, const char *key)
{
    if (map->kind != NODE_MAP)
        return NULL;

    /* Loading spends its time here, and the first letter rules out most keys. */
    EACH_KEY (candidate, map)
        if ((candidate->text[0] | 0x20) == (key[0] | 0x20) && text_same_word(candidate->text, key))
            return candidate + 1;
    return NULL;
}

struct node_list node_items(const struct node *node)
{
    if (node->kind == NODE_LIST)
        return (struct node_list){node->count, node->children};
    return (struct node_list){node->kind != NODE_NULL, node};
}

struct node_phrase node_phrase(const struct node *node)
{
    struct node_phrase phrase;
    char clean[sizeof phrase.text - 8];

    if (node->kind == NODE_LIST)
        return (struct node_phrase){"a list"};
    if (node->kind == NODE_MAP)
        return (struct node_phrase){"a mapping"};
    if (node->kind == NODE_NULL && !node->text[0])
        return (struct node_phrase){"nothing"};
    text_clean_into(clean, sizeof clean, node->text);

    size_t shown = text_fit(clean, QUOTED_WIDTH);
    snprintf(phrase.text, sizeof phrase.text, "\"%.*s%s\"", (int)shown, clean,
             clean[shown] ? "..." : "");
    return phrase;
}
