/* A game as --keys --json reports it. */
#ifndef APP_RUN_STATE_JSON_H
#define APP_RUN_STATE_JSON_H

#include <jansson.h>

#include "engine/game.h"

/* The caller owns the result. If `is_private`, no monster has a source. */
json_t *state_to_json(const struct game *game, const struct view *view, bool is_private);

/* Its list of every hostile on the floor, seen or not. */
json_t *monsters_to_json(const struct stage *stage, bool is_private);

#endif
