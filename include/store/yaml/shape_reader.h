/* Fills any struct from a YAML mapping, as its field table says. */
#ifndef STORE_YAML_SHAPE_READER_H
#define STORE_YAML_SHAPE_READER_H

#include "base/field.h"
#include "content/vocabulary.h"
#include "store/yaml/node.h"

struct shape_reader {
    const char *path;    /* of the file that the nodes are from */
    struct arena *arena; /* receives text and lists */
    struct problems *problems;
    bool reads_top; /* of a document, where a key may be there only to hold anchors */
    const struct vocabulary *vocabulary; /* needed for FIELD_WORD */

    /* Needed for FIELD_REF: the id that `name` stands for; or 0, having reported why. */
    int (*resolve)(const struct shape_reader *reader, const struct field *field, const void *record,
                   const struct node *name);

    /* Optional: judges a record in a list, once its fields have been read with no mistake. */
    void (*inspect)(const struct shape_reader *reader, const struct shape *shape,
                    const void *record, const struct node *map);

    void *context; /* for those two */
};

/*
 * Sets the fields that `map` gives, in the table's order, and reports every mistake. A field that
 * is not given or is wrong keeps its value. `own_key`, if not NULL, is a key that the caller
 * handles.
 */
void shape_read(const struct shape_reader *reader, const struct shape *shape, void *record,
                const struct node *map, const char *own_key);

/* Reports each required field that `map` does not give. */
void shape_require(const struct shape_reader *reader, const struct shape *shape,
                   const struct node *map);

/* Reports a mistake at `node`, and returns false. */
#define READER_FAIL(reader, node, ...) \
    problems_add((reader)->problems, node_place((reader)->path, node), __VA_ARGS__)

#endif
