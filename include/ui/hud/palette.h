/*
 * The colours of a shaped floor. Its ground is muted and its actors are bright and reversed, so the
 * two never compete. At 256 colours the ground paints its own background, and so suits any
 * terminal.
 */
#ifndef UI_HUD_PALETTE_H
#define UI_HUD_PALETTE_H

#include "ui/state.h"

/* Whether terrain can be a background behind the text. If not, it underlines the text. */
bool palette_has_tints(const struct ui *ui);

struct style palette_wall(const struct ui *ui, enum color color, bool is_lit);
struct style palette_floor(const struct ui *ui, bool is_lit);
struct style palette_pillar(const struct ui *ui, enum color wall, bool is_lit);
struct style palette_pit(const struct ui *ui, enum color color, bool is_lit);

/* Terrain, for letters and for a glyph that must be noticed; and for one that is only a texture. */
struct style palette_terrain(const struct ui *ui, enum color color, bool is_lit);
struct style palette_texture(const struct ui *ui, enum color color, bool is_lit);

/* An ink on lit floor. */
struct style palette_ink(const struct ui *ui, enum ink ink);

/* Code that is remembered; and code that is lit, but has sunk back for a fight. */
struct style palette_remembered_code(const struct ui *ui);
struct style palette_sunken_code(const struct ui *ui);

/* A creature or an item: a solid cell of its ink. */
struct style palette_actor(const struct ui *ui, enum ink ink);

#endif
