/* Loads the pet's species and moods, from data/pet and from mods. */
#ifndef STORE_MENAGERIE_FILE_H
#define STORE_MENAGERIE_FILE_H

#include "pet/menagerie.h"
#include "store/content_file.h"

enum { MENAGERIE_SECTION_COUNT = 2 };
extern const struct section MENAGERIE_SECTIONS[MENAGERIE_SECTION_COUNT];

/* Loads data/pet and then `mods`. On failure it is left empty; else free its arena. */
bool menagerie_load(struct menagerie *menagerie, const struct source_file *mods, int mod_count,
                    struct problems *problems);

/* Finds all that menagerie_load would, and talents that `content` lacks, unless it is NULL. */
void menagerie_find_mistakes(const struct content *content, const struct source_file *mods,
                             int mod_count, struct problems *problems);

#endif
