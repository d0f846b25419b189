/* Questions about a view that scenes, macros and wording all ask. Results borrow from the view. */
#ifndef BRIDGE_LOOKUP_H
#define BRIDGE_LOOKUP_H

#include "bridge/view.h"

/* A lit room is seen from end to end: a foe that wanders further off than this is no threat yet. */
enum { STRAY_DISTANCE = 4 };

/* Each is NULL if there is none. The player is not among the creatures. */
const struct view_creature *creature_at(const struct view *view, struct point at);
const struct view_item *item_at(const struct view *view, struct point at);
const struct view_feature *feature_at(const struct view *view, struct point at);
const struct view_creature *nearest_foe(const struct view *view);
const struct view_item *carried_item(const struct view *view, entity thing);
const struct view_feature *role_in_sight(const struct view *view);

static inline bool is_foe(const struct view_creature *creature)
{
    return creature->side == SIDE_HOSTILE && creature->in_sight;
}

static inline bool is_waking_foe(const struct view_creature *creature)
{
    return is_foe(creature) && creature->alertness != ALERTNESS_ASLEEP;
}

/* Whether a foe in sight is after the player, or near enough to be at any moment. */
bool is_in_fight(const struct view *view);

/* Whether the player's health is under `percent` of the most, in rules where that can matter. */
bool is_low(const struct view *view, int percent);

/* Whether a foe's worst blow, twice over, would kill the player. */
bool can_kill_soon(const struct view *view, const struct view_creature *creature);

/* The next difficulty, if the run has just opened it by a win; else NULL. */
const struct view_difficulty *opened_difficulty(const struct view *view);

/* Whether the build is about to time out, or has. */
bool is_build_late(const struct view *view);

/* The room whose floor a known cell is part of, or NULL. */
const struct view_room *room_at(const struct view *view, struct point at);

/* The bounds of the lit room that the player is in, with its walls; or an empty rectangle. */
struct rect lit_room(const struct view *view);

/* Whether a cell's ground is in sight, or in that room. */
bool is_shown(const struct view *view, struct point at);

static inline bool terrain_flows(const struct terrain_table *kinds, enum terrain terrain)
{
    return kinds->kinds[terrain].flow.x || kinds->kinds[terrain].flow.y;
}

/* Whether a step to a cell would be a dive, and no blow or flight. */
bool is_dive(const struct view *view, struct point at);

/* The portal that a cell is part of, or NULL. */
const struct view_portal *portal_at(const struct view *view, struct point at);

/* Whether a wound-up spell will strike the cell. */
bool is_endangered(const struct view *view, struct point at);

bool is_on_altar(const struct view *view);

static inline bool is_gear(const struct view_item *item)
{
    return EQUIPMENT_KINDS & BIT(item->kind);
}

/* Whether gear is rated above what the player has on of its kind. */
bool is_upgrade(const struct view *view, const struct view_item *item);

/* A line of the repo. */
struct source_line {
    const char *path; /* "" if there is none */
    int number;       /* 0 if only the file is known */
    const char *text;
    const struct passage *passage; /* its function, or NULL if that is not on this floor */
    const struct code_line *code;  /* the line itself, if it is written on the ground */
};

/* Whose line the editor opens: a marker's monster beside the player, or else the player's cell. */
struct point cell_to_edit(const struct view *view);

/* The line written on a known cell. */
struct source_line floor_line_at(const struct view *view, struct point at);

/* The line of the marker, grave or conflict at a cell, or else the line written on it. */
struct source_line source_line_at(const struct view *view, struct point at);

/* The function of the room at a cell, or else of the nearest that has been seen; or NULL. */
const struct passage *nearest_passage(const struct view *view, struct point at);

/* Appends the whole of the comment that a line is part of, if that runs over several lines. */
bool add_whole_comment(struct source_line line, struct buffer *out);

#endif
