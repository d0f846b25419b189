/* Carries a change of content over to the things that were made before it. */
#ifndef WORLD_RETUNE_H
#define WORLD_RETUNE_H

#include "world/stage.h"

/*
 * `stage` holds the same world as `before`, with other content. The numbers that each thing took
 * from its definition move by as much as the definition's did, so wounds and growth are kept.
 */
void retune_world(struct stage *stage, const struct stage *before);

#endif
