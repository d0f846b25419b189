/*
 * The named entries of a set of files. All are listed before any is read, so that a reference may
 * point forward or into another file.
 */
#ifndef STORE_CONTENT_CATALOG_H
#define STORE_CONTENT_CATALOG_H

#include "store/content/content_file.h"
#include "store/yaml/shape_reader.h"

enum { CATALOG_MAX_ENTRIES = DEFS_MAX, CATALOG_MAX_SECTIONS = 32, CATALOG_BUCKETS = 512 };

/* What a mod's top-level `format` may say. One that does not say was written for 1.0.0. */
enum { MOD_FORMAT_FIRST = 1, MOD_FORMAT = 2 };

/* What one file says of an entry. */
struct statement {
    const char *path;
    int file;
    const struct node *map;
    struct statement *next;
};

struct entry {
    int section;
    int rank; /* among the entries of its section, from 0 */
    int id;   /* among all entries, from 1 */
    const char *name;
    const char *key; /* the name in lower case */
    void *record;    /* set by the caller, before catalog_read */
    struct statement *first, *unread;
    bool is_built_in;
    bool has_made_way; /* a mod has taken its name: only the built-in files still mean this one */
    bool is_being_read;
    bool is_faulty; /* a mistake was reported in it, so its record is not to be trusted */
    struct entry *next, *next_in_bucket;
};

/* The caller sets the first four members, and zeroes the rest. */
struct catalog {
    const struct section *sections;
    int section_count;
    struct problems *problems;
    const struct catalog *first_edition; /* the names that 1.0.0 had; NULL if it had them all */

    struct node_pool pool; /* its arena holds the entries too */
    int file_count, built_in_count;
    int reading;       /* the number of the file whose references are being resolved */
    int format;        /* of the file being listed */
    bool lacks_a_file; /* one could not be parsed, and might have defined any name */
    int count;
    int counts[CATALOG_MAX_SECTIONS]; /* by section */
    struct entry *first, *last;
    struct entry *buckets[CATALOG_BUCKETS];
};

/* These list the entries of a packed built-in file, and of mods. The built-in ones go first. */
void catalog_add_built_in(struct catalog *catalog, const struct source_file *file);
void catalog_add_files(struct catalog *catalog, const struct source_file *files, int count);

/* Fills every entry's record. `reader` lends all but its path. */
void catalog_read(struct catalog *catalog, struct shape_reader reader);

/* The entry that `name` stands for, in the first of the set of `sections` that has one. */
struct entry *catalog_resolve(const struct catalog *catalog, uint32_t sections, const char *path,
                              const struct node *name);

/* Where the last file to give one of `keys` (which end in NULL) does so; else the entry's start. */
struct file_place entry_place(const struct entry *entry, const char *const *keys);

void catalog_free(struct catalog *catalog);

#endif
