#include "repo/conventions/attributes.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "sys/decode.h"

enum { MAX_NAME_SIZE = 256, ATTRIBUTE_COUNT = 3 };

static const char *const ATTRIBUTES[ATTRIBUTE_COUNT] = {"linguist-vendored", "linguist-generated",
                                                        "linguist-documentation"};

struct attribute_rule {
    const char *folder; /* of its file: "" or "src/" */
    const char *pattern;
    int attribute;
    enum said said;
};

static const char *next_part(const char *path)
{
    path += strcspn(path, "/");
    return path + (*path == '/');
}

static bool part_matches(const char *pattern, const char *path)
{
    char glob[MAX_NAME_SIZE], name[MAX_NAME_SIZE];

    if (!strchr("*?[\\", *pattern) && *pattern != *path)
        return false;
    snprintf(glob, sizeof glob, "%.*s", (int)strcspn(pattern, "/"), pattern);
    snprintf(name, sizeof name, "%.*s", (int)strcspn(path, "/"), path);
    return fnmatch(glob, name, 0) == 0;
}

/*
 * Part by part. After a mismatch only the latest ** need take one more folder, so it never blows
 * up.
 */
bool glob_matches(const char *pattern, const char *path)
{
    const char *retry_pattern = NULL, *retry_path = NULL;

    if (!strchr(pattern, '/'))
        return part_matches(pattern, strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    for (pattern += *pattern == '/'; *path;) {
        if (strcmp(pattern, "**") == 0)
            return true;
        if (text_starts_with(pattern, "**/")) {
            retry_pattern = pattern = next_part(pattern);
            retry_path = path;
        } else if (*pattern && part_matches(pattern, path)) {
            pattern = next_part(pattern);
            path = next_part(path);
        } else if (retry_pattern) {
            pattern = retry_pattern;
            path = retry_path = next_part(retry_path);
        } else {
            return false;
        }
    }
    return !*pattern;
}

/* name, name=true, -name, name=false or !name. */
static void add_setting(struct attributes *attributes, struct attribute_rule rule, const char *word)
{
    const char *name = word + (*word == '-' || *word == '!');
    size_t size = strcspn(name, "=");

    rule.said = *word == '!'                                         ? SAID_NOTHING
                : *word == '-' || strcmp(name + size, "=false") == 0 ? SAID_NO
                                                                     : SAID_YES;
    for (rule.attribute = 0; rule.attribute < ATTRIBUTE_COUNT; rule.attribute++) {
        if (strlen(ATTRIBUTES[rule.attribute]) != size ||
            memcmp(ATTRIBUTES[rule.attribute], name, size) != 0 ||
            attributes->count == ATTRIBUTES_MAX_RULES)
            continue;
        rule.pattern = arena_text(&attributes->arena, rule.pattern);
        attributes->rules = memory_grow(attributes->rules, attributes->count, sizeof rule);
        attributes->rules[attributes->count++] = rule;
    }
}

static void add_line(struct attributes *attributes, const char *folder, char *line)
{
    line += strspn(line, " \t");

    bool is_quoted = *line == '"';
    char *pattern = line + is_quoted, *rest = pattern + strcspn(pattern, is_quoted ? "\"" : " \t");
    if (*line == '#' || *rest == '\0')
        return;
    *rest++ = '\0';
    if (text_ends_with(pattern, "/")) /* it names a folder, and to git nothing inside it */
        return;
    for (char *word, *left; (word = strtok_r(rest, " \t", &left)); rest = NULL)
        add_setting(attributes, (struct attribute_rule){.folder = folder, .pattern = pattern},
                    word);
}

void attributes_add(struct attributes *attributes, const char *path, const char *bytes, size_t size)
{
    const char *folder =
        arena_copy(&attributes->arena, path, strlen(path) - strlen(ATTRIBUTES_FILE));
    struct buffer text = {0};

    decode_text(&text, bytes, size);
    for (char *rest = text.bytes, *line, *left;
         text.bytes && (line = strtok_r(rest, "\r\n", &left)); rest = NULL)
        add_line(attributes, folder, line);
    buffer_free(&text);
}

/* The nearest file decides, and within a file the last line. */
struct linguist attributes_of(const struct attributes *attributes, const char *path)
{
    enum said said[ATTRIBUTE_COUNT] = {SAID_NOTHING};
    size_t nearest[ATTRIBUTE_COUNT] = {0};

    for (int i = 0; i < attributes->count; i++) {
        const struct attribute_rule *rule = &attributes->rules[i];
        size_t size = strlen(rule->folder);

        if (size >= nearest[rule->attribute] && strncmp(path, rule->folder, size) == 0 &&
            glob_matches(rule->pattern, path + size)) {
            said[rule->attribute] = rule->said;
            nearest[rule->attribute] = size;
        }
    }
    return (struct linguist){said[0], said[1], said[2]};
}

void attributes_free(struct attributes *attributes)
{
    free(attributes->rules);
    arena_free(&attributes->arena);
    *attributes = (struct attributes){0};
}
