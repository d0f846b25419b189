/*
 * Loads the built-in data files, and mods on top of them.
 *
 * Each top-level key of a file is a section: a list of entries, whose `name` is their id. An entry
 * in a later file overrides the fields that it gives, and `like` starts one as a copy of another.
 * docs/modding.md has the whole format.
 */
#ifndef STORE_CONTENT_CONTENT_FILE_H
#define STORE_CONTENT_CONTENT_FILE_H

#include "content/content.h"
#include "content/edition.h"
#include "store/yaml/problems.h"

/* What the top-level keys of the pet's sections start with: "pet_lines". */
#define PET_SECTION_PREFIX "pet_"

/*
 * Loads the files of data/ and data/rules/, then `mods` in order. The content borrows only
 * `vocabulary`; free it with content_free. On failure it is left empty, and every mistake has been
 * added to `problems`. Sections that start with PET_SECTION_PREFIX are passed over.
 */
bool content_load(struct content *content, const struct vocabulary *vocabulary,
                  const struct source_file *mods, int mod_count, struct problems *problems);

/* The same, with the built-in files of any release. */
bool content_load_edition(struct content *content, const struct vocabulary *vocabulary,
                          const struct edition *edition, const struct source_file *mods,
                          int mod_count, struct problems *problems);

/* The entries of one section, in the order first defined. */
struct section_entries {
    int count;
    void *items; /* an array of the shape's struct */
};

/* A top-level key. The pet's are no part of the content, and are loaded only when needed. */
struct section {
    const char *key;
    const struct shape *shape; /* of one entry; it has a text field called "name" */

    /* Optional: judges an entry that a mod has touched, if all is `loaded` with no mistake yet. */
    bool (*judge)(const void *context, const struct section_entries *loaded, const void *entry,
                  struct error *error);
    const void *context;
};

/*
 * Loads `sections` from the built-in files in `folder` ("data/pet/"), then from `mods`, by the same
 * rules as content. `loaded[i]` receives the entries of `sections[i]`, which live in `arena`. Keys
 * without the prefix are passed over, so give all the pet's sections at once. A FIELD_REF's `kinds`
 * is a set of indexes into `sections`, and its value is the entry's index plus one. A list of text
 * may be written as one `|` block.
 */
bool sections_load(const char *folder, const struct section *sections, int section_count,
                   const struct source_file *mods, int mod_count, struct arena *arena,
                   struct section_entries *loaded, struct problems *problems);

#endif
