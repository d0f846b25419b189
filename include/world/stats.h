/*
 * A creature's numbers, with all that it holds counted in. The rules roll them; the view shows
 * them.
 */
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

/* The traits that the things which `holder` holds lend it. */
uint32_t stats_lent_traits(const struct stage *stage, entity holder);

/* The traits of any entity, its own and those that it is lent. Most things hold nothing. */
static inline uint32_t stats_traits(const struct stage *stage, entity e)
{
    uint32_t own = stage_def(stage, e)->stats.traits;

    return stage->world.index.first_held[slot(e)] ? own | stats_lent_traits(stage, e) : own;
}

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

/* Whether the player strikes from cover at one who does not know where they are. */
bool stats_is_ambushed(const struct stage *stage, entity attacker, entity target);

/* How near the player can come, in sight, before an unaware monster or a sleeper notices. */
int stats_stealth(const struct stage *stage, bool of_sleeper);

/* Whether a monster has yet to notice the player, and the rules do not leave that to chance. */
bool stats_is_unaware(const struct stage *stage, entity monster);

/* How near the player can come before this monster notices; -1 unless it is unaware. */
int stats_notice(const struct stage *stage, entity monster);

/* The most that a creature loses to one blow that was not announced. */
int stats_worst_blow(const struct stage *stage, entity target);

/* `amount` of an element, after immunity or vulnerability. */
int stats_resist(const struct stats *stats, enum element element, int amount);

/* What a damage roll comes to against this defence. A hit always hurts a little. */
static inline int stats_wound(int roll, int defense)
{
    return max_int(1, roll - defense);
}

/* A creature's sums, worked out once for any number of foes. */
struct fighter {
    entity self;
    struct stats stats;
    struct strike strike;
};

struct fighter stats_fighter(const struct stage *stage, entity creature);
struct odds stats_odds(const struct stage *stage, const struct fighter *attacker,
                       const struct fighter *target);

#endif
