/* Draws up an atlas's floors from a sample: their files, their passages and their markers. */
#ifndef REPO_CHART_H
#define REPO_CHART_H

#include "sample.h"

void chart_floors(struct atlas *atlas, const struct sample *sample);

#endif
