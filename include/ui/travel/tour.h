/* Exploring a review: from hunk to hunk, and then to the stairs. */
#ifndef UI_TRAVEL_TOUR_H
#define UI_TRAVEL_TOUR_H

#include "bridge/view.h"

/* How many of this floor's rooms are yet to be entered; 0 but in a review. */
int tour_rooms_left(const struct view *view);

/* Where to stand in the first of those, or NOWHERE. */
struct point tour_next_stop(const struct view *view);

/* Words for the room that the player is in: "Hunk 2 of 7: src/a.c:10." */
void tour_name_room(const struct view *view, char *out, size_t capacity);

/* Appends "2 rooms on this floor are unseen." False, and nothing, if none is. */
bool tour_add_warning(const struct view *view, struct buffer *out);

#endif
