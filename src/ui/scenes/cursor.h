/* The cursor that looking and aiming move over the map. It is kept in the scene's frame. */
#ifndef UI_SCENES_CURSOR_H
#define UI_SCENES_CURSOR_H

#include "ui/state.h"

/* Moves to the next thing that the scene can pick; or, with a `direction` of -1, the one before. */
void cursor_to_next_sight(const struct view *view, struct frame *frame, int direction);

/* Moves the cursor or leaves the scene. True if the player has settled on the cell under it. */
bool cursor_steer(struct ui *ui, struct frame *frame, struct gesture gesture);

#endif
