#include "data.h"

#include <stdlib.h>
#include <string.h>

const struct node *conventions_read(struct node_pool *pool, const char *name)
{
    const char *path = arena_printf(&pool->arena, "data/repo/%s.yaml", name);

    for (const struct source_file *file = EMBEDDED_FILES; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return node_unpack(pool, file, &(struct problems){0})->children;
    abort(); /* a broken build */
}

const char *conventions_text(const struct node *map, const char *key)
{
    const struct node *value = node_get(map, key);

    return value ? value->text : "";
}

struct node_list conventions_list(const struct node *map, const char *key)
{
    const struct node *value = node_get(map, key);

    return value ? node_items(value) : (struct node_list){0};
}
