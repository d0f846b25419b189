/* A creature's numbers, with all that it holds counted in. The rules roll them; the view shows
 * them. */
#ifndef WORLD_STATS_H
#define WORLD_STATS_H

#include "world/stage.h"

enum { BASE_ARMOR_CLASS = 10, DIE_OF_FATE = 20 };

/* What a creature's hits are made of, before the target's defence. */
struct strike {
    struct dice damage;
    enum element element;
};

/* Whether a held thing acts on its holder: a status, a spell, a deity, or worn equipment. */
static inline bool stats_is_active(const struct stage *stage, entity held)
{
    unsigned components = stage->world.components[slot(held)];

    if (components & BIT(COMPONENT_ITEM))
        return stage->world.item[slot(held)].equipped;
    return !(components & BIT(COMPONENT_CREATURE));
}

struct stats stats_of(const struct stage *stage, entity creature);

/* The traits of any entity, its own and those that it is lent. */
uint32_t stats_traits(const struct stage *stage, entity e);

static inline bool stats_has(const struct stage *stage, entity e, enum trait trait)
{
    return stats_traits(stage, e) & BIT(trait);
}

/* In hundredths of the usual speed; 0 for one that never acts. */
int stats_speed(const struct stage *stage, entity creature);

/* The ticks from one of its actions to the next. */
int stats_delay(const struct stage *stage, entity creature);

struct strike stats_strike(const struct stage *stage, entity creature);

/* Whether attacks on it need no roll. */
bool stats_is_exposed(const struct stage *stage, entity creature);

/* `amount` of an element, after immunity or vulnerability. */
int stats_resist(const struct stats *stats, enum element element, int amount);

/* What a damage roll comes to against this defence. A hit always hurts a little. */
static inline int stats_wound(int roll, int defense)
{
    return max_int(1, roll - defense);
}

struct odds stats_odds(const struct stage *stage, entity attacker, entity target);

#endif
