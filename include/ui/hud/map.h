/* Draws what the player knows of the floor, through the interface's lens. */
#ifndef UI_HUD_MAP_H
#define UI_HUD_MAP_H

#include "bridge/lookup.h"
#include "ui/draw/draw.h"

/* Terrain, code, and everything on them. */
void map_draw(struct ui *ui);

/* Just the ground: terrain and code. */
void ground_draw(struct ui *ui);

/* Shades the drawn map, on a terminal that has 24-bit colour. */
void light_draw(struct ui *ui);

/* The glyph of a kind of terrain, walls aside. */
uint32_t ground_glyph(const struct ui *ui, enum terrain terrain);

/* Replaces a cell of the map. Cells out of view are ignored. */
void map_put(struct ui *ui, struct point cell, uint32_t glyph, struct style style);
void map_restyle(struct ui *ui, struct point cell, struct style style);

/* Brackets a cell, and parks the terminal's cursor on it. */
void map_cursor(struct ui *ui, struct point cell);

#endif
