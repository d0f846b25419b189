/* The reader: a room's function, whole, as a page or as a pane beside the map. */
#ifndef UI_HUD_READER_H
#define UI_HUD_READER_H

#include "bridge/lookup.h"
#include "ui/draw/draw.h"

/* Appends a line's text in the colours of its syntax. */
void rich_code(struct buffer *text, const struct code_line *line);

/*
 * Appends a passage, numbered and indented for `width` cells, with the line numbered `marked`
 * pointed out. Returns the row of that line once the text is wrapped, or 0.
 */
int rich_passage(struct buffer *text, const struct passage *passage, const struct code_line *marked,
                 int width);

/* Draws the layout's pane, with the function at or nearest to `focus`. */
void reader_draw(struct ui *ui, struct point focus);

/* The ink of a line that a change touches, and of its sign. */
enum ink change_ink(enum change_kind change);

#endif
