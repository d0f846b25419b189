/* Finds and reads the files of mods. */
#ifndef STORE_CONTENT_MODS_H
#define STORE_CONTENT_MODS_H

#include "base/error.h"
#include "base/memory.h"
#include "content/embedded.h"

enum { MODS_MAX_FILES = 256, MODS_MAX_SIZE = 4 << 20, MODS_MAX_DEPTH = 4 };

#define MODS_REPO_FOLDER ".dungeon"

enum mod_origin {
    MOD_NAMED,    /* a file, a pipe or a folder that the user named; it must hold a mod */
    MOD_PERSONAL, /* the `mods` folder beside config.yaml, if there is one; it takes no path */
    MOD_REPO,     /* the .dungeon folder, if there is one, of the work tree at the path */
};

/* A zeroed list is empty and ready. */
struct mods {
    struct arena arena;
    int count;
    struct source_file *files; /* in the order that they are loaded */
    bool has_folder;           /* in which more could appear */
    int source_count;
    struct mod_source *sources;
};

/*
 * Appends a mod's files. A folder gives its *.yaml and *.yml files and those of its subfolders,
 * sorted by name, less the hidden ones. In a repo no symlink is followed.
 */
bool mods_add(struct mods *mods, enum mod_origin origin, const char *path, struct error *error);

/*
 * Fills `fresh` from the same places as `mods`. What came from a pipe is copied. Free it either
 * way.
 */
bool mods_read_again(const struct mods *mods, struct mods *fresh, struct error *error);

/* Frees the memory, and leaves the list empty and ready. */
void mods_free(struct mods *mods);

#endif
