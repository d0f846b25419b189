/* Questions about a view that scenes, macros and wording all ask. Results borrow from the view. */
#ifndef BRIDGE_LOOKUP_H
#define BRIDGE_LOOKUP_H

#include "bridge/view.h"

/* Each is NULL if there is none. The player is not among the creatures. */
const struct view_creature *creature_at(const struct view *view, struct point at);
const struct view_item *item_at(const struct view *view, struct point at);
const struct view_feature *feature_at(const struct view *view, struct point at);
const struct view_creature *nearest_foe(const struct view *view);

static inline bool is_foe(const struct view_creature *creature)
{
    return creature->side == SIDE_HOSTILE && creature->in_sight;
}

/* Whether a wound-up spell will strike the cell. */
bool is_endangered(const struct view *view, struct point at);

bool is_on_altar(const struct view *view);

static inline bool is_gear(const struct view_item *item)
{
    return item->kind == ITEM_WEAPON || item->kind == ITEM_ARMOR || item->kind == ITEM_RING;
}

/* Whether gear is rated above what the player has on of its kind. */
bool is_upgrade(const struct view *view, const struct view_item *item);

/* A line of the repo. */
struct source_line {
    const char *path; /* "" if there is none */
    int number;       /* 0 if only the file is known */
    const char *text;
    const char *passage; /* the name of its function, or "" */
};

/* The line written on a known cell. */
struct source_line floor_line_at(const struct view *view, struct point at);

/* The line of the marker, grave or conflict at a cell, or else the line written on it. */
struct source_line source_line_at(const struct view *view, struct point at);

#endif
