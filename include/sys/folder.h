/* Making and listing directories. Every failure also sets errno. */
#ifndef SYS_FOLDER_H
#define SYS_FOLDER_H

#include "base/memory.h"
#include "sys/files.h"

/* As mkdir -p. New folders are for their owner alone. */
bool folder_make(const char *path, struct error *error);

struct folder_entry {
    const char *name;
    const char *path;      /* the folder's path, a slash and the name */
    struct file_info info; /* of the entry itself: a symlink is not followed */
};

struct folder {
    struct arena arena;
    int count;
    struct folder_entry *entries; /* in byte order of their names, without "." and ".." */
};

/* Lists up to `limit` entries. On failure `folder` is empty; either way, free it. */
bool folder_list(const char *path, int limit, struct folder *folder, struct error *error);

/* As folder_list, in a fraction of the time: of each entry's `info`, only the kind is sure to be
 * set. */
bool folder_skim(const char *path, int limit, struct folder *folder, struct error *error);

void folder_free(struct folder *folder);

#endif
