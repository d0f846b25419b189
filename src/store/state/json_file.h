/* A versioned JSON file in a state folder, which several games may change at once. */
#ifndef STORE_STATE_JSON_FILE_H
#define STORE_STATE_JSON_FILE_H

#include <jansson.h>

#include "base/error.h"

struct json_file {
    const char *name; /* "scores.json" */
    int version;

    /* Fills an empty `contents`; a missing list is an empty one. False if `root` is damaged. */
    bool (*parse)(json_t *root, void *contents);
    void (*add_members)(json_t *root, const void *contents);
    void (*empty)(void *contents);
};

/*
 * Fills an empty `contents` from the file or, if that is damaged, from the copy before it. No state
 * folder or no file leaves it empty, as does a failure.
 */
bool json_file_read(const struct json_file *file, const char *state_dir, void *contents,
                    struct error *error);

/*
 * Reads, calls `change` and writes, all under a lock, then empties `contents`. A damaged file is
 * kept aside; one from a newer version is left alone, and the change fails.
 */
bool json_file_change(const struct json_file *file, const char *state_dir, void *contents,
                      void (*change)(void *contents, const void *context), const void *context,
                      struct error *error);

#endif
