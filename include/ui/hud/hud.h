/* What surrounds the map: the place, the status or sidebar, the messages and the banners. */
#ifndef UI_HUD_HUD_H
#define UI_HUD_HUD_H

#include "bridge/lookup.h"
#include "ui/draw/draw.h"

/* The game as every scene sees it behind itself: all but the messages and the keys. */
void hud_draw(struct ui *ui, const struct frame *top);

/* The part of hud_draw that moves the camera. Returns the cell that it follows. */
struct point hud_aim(struct ui *ui, const struct frame *top);

/* The latest messages, under any warning. They spread over the map rather than be cut. */
void hud_messages(struct ui *ui);

/* The same, with rich text in place of the messages. */
void hud_caption(struct ui *ui, const char *caption);

/* Draws the status bar, and returns the part of its row that is still free. */
struct rect status_draw(struct ui *ui);
void sidebar_draw(struct ui *ui, struct point highlight);

/* Appends the player's statuses, hunger and cheats, each followed by a space. */
void rich_conditions(struct buffer *text, const struct view *view);
void rich_statuses(struct buffer *text, const struct view_creature *creature);

/* "Floor 2/5", or "Floor 2" where there is no last. */
/* What word_threat says. False if that is nothing. */
bool rich_threat(struct buffer *text, const struct view *view,
                 const struct view_creature *creature);

void rich_floor(struct buffer *text, const struct view *view);

/* The splash or the floor's title, if one is up. */
void banner_draw(struct ui *ui);

/* The game's name in large letters, LOGO_ROWS high, at the top of `area`. */
enum { LOGO_ROWS = 3 };
void logo_draw(struct ui *ui, struct rect area);

#endif
