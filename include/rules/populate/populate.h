/* The systems that fill a new floor. rulebook.c says what each does. */
#ifndef RULES_POPULATE_POPULATE_H
#define RULES_POPULATE_POPULATE_H

#include "engine/rulebook.h"

/* furnish.c */
system_fn system_scatter, system_theme, system_graves;

/* set_piece.c */
system_fn system_set_piece;

/* monsters.c */
system_fn system_uniques, system_headcount, system_room_count, system_threat, system_merge_marker;

#endif
