/* Whom a key strikes or aims at when the player does not say. */
#ifndef UI_TRAVEL_TARGETS_H
#define UI_TRAVEL_TARGETS_H

#include "bridge/view.h"

/* The foe in sight that matters most, or NULL: an attacker before a sleeper, and so on. */
const struct view_creature *chief_foe(const struct view *view);

/* An item, spell or verb that is about to be used or thrown. */
struct shot {
    enum command_kind kind; /* COMMAND_USE or COMMAND_THROW */
    entity thing;
};

/* What it would touch if aimed `at` a cell. False if it cannot be aimed there. */
bool shot_area(const struct view *view, struct shot shot, struct point at, struct area *area);

/* The known cells outside its `area` that a pool would carry it to. */
struct pool {
    int count;
    struct point cells[GRID_MAX_CELLS];
};

void shot_pool(const struct view *view, struct shot shot, const struct area *area,
               struct pool *pool);

/* Whether a pool's shock would hurt one who is in it. */
static inline bool is_earthed(const struct view_creature *creature)
{
    return !creature->flies && !(creature->immune & BIT(ELEMENT_SHOCK));
}

/* The ally that it would harm if aimed there, or NULL. */
const struct view_creature *shot_ally(const struct view *view, struct shot shot, struct point at);

/* The chief of the foes that it can reach with no ally in the way; failing that, of all of them. */
const struct view_creature *shot_target(const struct view *view, struct shot shot);

#endif
