/* The systems that fill a new floor. rulebook.c says what each does. */
#ifndef RULES_POPULATE_POPULATE_H
#define RULES_POPULATE_POPULATE_H

#include "engine/rulebook.h"

/* furnish.c */
system_fn system_scatter, system_theme, system_graves;

/* set_piece.c */
system_fn system_set_piece;

/* monsters.c */
system_fn system_boss, system_uniques, system_headcount, system_room_count, system_threat,
    system_merge_marker;

/* review.c */
system_fn system_chart, system_sleepers;

/* roles.c */
system_fn system_roles;
trigger_fn trigger_take_role;

/* encounters.c */

/* Whether no encounter has the monster among its members. */
bool is_loner(struct game *game, def_id monster);

/* Fills rooms with encounters, as far as `budget` and the rooms go. Returns what was spent. */
int place_encounters(struct game *game, int budget);

#endif
