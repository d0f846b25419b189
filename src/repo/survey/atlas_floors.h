/* Draws up an atlas's floors from a sample: their files, their passages and their markers. */
#ifndef REPO_SURVEY_ATLAS_FLOORS_H
#define REPO_SURVEY_ATLAS_FLOORS_H

#include "repo/files/sample.h"

void atlas_fill_floors(struct atlas *atlas, const struct sample *sample);

#endif
