/* The files under data/, compiled in so that the binary runs alone. */
#ifndef CONTENT_EMBEDDED_H
#define CONTENT_EMBEDDED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The borrowed bytes of a file, with the path that messages call it by. */
struct source_file {
    const char *path;
    const char *bytes;
    size_t size;
};

/*
 * Sorted by path ("data/monsters.yaml"). The last entry's path is NULL. The bytes are no longer
 * YAML: the build has parsed them, for node_unpack.
 */
extern const struct source_file EMBEDDED_FILES[];

/* Whether a file is directly in `folder` ("data/"). */
bool embedded_is_in(const struct source_file *file, const char *folder);

/* Of the C source that decides how a game goes, so that two builds can tell if theirs differ. */
extern const uint64_t EMBEDDED_CODE_HASH;

#endif
