/* A floor as `dungeon map --json` reports it. */
#ifndef APP_RUN_FLOOR_JSON_H
#define APP_RUN_FLOOR_JSON_H

#include <jansson.h>

#include "world/stage.h"

/*
 * Adds the members that say what the floor is made of. `map` is the stage's, or the file that it
 * came from.
 */
void floor_add_json(json_t *object, const struct stage *stage, const struct map *map,
                    bool is_private);

#endif
