/* Loads the pet's species and moods, from data/pet and from mods. */
#ifndef STORE_CONTENT_PET_CONTENT_FILE_H
#define STORE_CONTENT_PET_CONTENT_FILE_H

#include "pet/pet_content.h"
#include "store/content/content_file.h"

enum { PET_SECTION_COUNT = 2 };
extern const struct section PET_SECTIONS[PET_SECTION_COUNT];

/* Loads data/pet and then `mods`. On failure it is left empty; else free its arena. */
bool pet_content_load(struct pet_content *pet_content, const struct source_file *mods,
                      int mod_count, struct error *error);

/* Lists every mistake that fails a load, and talents that `content` lacks, unless it is NULL. */
void pet_content_find_mistakes(const struct content *content, const struct source_file *mods,
                               int mod_count, struct problems *problems);

#endif
