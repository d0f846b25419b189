/*
 * What a repo's .gitattributes files say of whose code is whose. Git is not asked: before 2.40 it
 * cannot read a commit's attributes, and it would mix in those of the user and of the clone.
 */
#ifndef REPO_CONVENTIONS_ATTRIBUTES_H
#define REPO_CONVENTIONS_ATTRIBUTES_H

#include <stdbool.h>

#include "base/memory.h"

#define ATTRIBUTES_FILE ".gitattributes"

enum { ATTRIBUTES_MAX_RULES = 1000 };

enum said { SAID_NOTHING, SAID_YES, SAID_NO };

/* Of linguist-vendored, linguist-generated and linguist-documentation. */
struct linguist {
    enum said vendored, generated, documentation;
};

/* A zeroed set says nothing. */
struct attributes {
    struct arena arena;
    int count;
    struct attribute_rule *rules;
};

/* Adds the rules of the .gitattributes file at `path`. The files may come in any order. */
void attributes_add(struct attributes *attributes, const char *path, const char *bytes,
                    size_t size);

struct linguist attributes_of(const struct attributes *attributes, const char *path);

void attributes_free(struct attributes *attributes);

/* As git matches: a pattern with no slash is a name at any depth, and ** is any run of folders. */
bool glob_matches(const char *pattern, const char *path);

#endif
