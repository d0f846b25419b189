/* Reads the files of data/repo, which are built into the program. */
#ifndef REPO_CONVENTIONS_DATA_H
#define REPO_CONVENTIONS_DATA_H

#include "store/yaml/node.h"

/* The mapping in data/repo/NAME.yaml. It lives in `pool`. */
const struct node *conventions_read(struct node_pool *pool, const char *name);

/* The text under `key`, or "". */
const char *conventions_text(const struct node *map, const char *key);

/* The items under `key`; none if there is no such key. */
struct node_list conventions_list(const struct node *map, const char *key);

#endif
