/* What entities are made of. A new member needs a line in src/world/tables.c, and no more. */
#ifndef WORLD_COMPONENTS_H
#define WORLD_COMPONENTS_H

#include "bridge/view.h"
#include "content/script.h"

/* The rules clamp to these, so that no sum of two can overflow, whatever a mod asks for. */
enum {
    AMOUNT_MAX = 99999,       /* hit points, damage, turns */
    TALLY_MAX = 99999999,     /* XP, gold, kills */
    COUNTER_MAX = 2000000000, /* ticks: twenty million turns */
    LEVEL_MAX = 100,
    ENCHANTMENT_MAX = 99,
    FAVOR_MAX = 100,
};

enum component {
    COMPONENT_IDENTITY, /* every entity has these two */
    COMPONENT_PLACE,
    COMPONENT_CREATURE,
    COMPONENT_MIND,
    COMPONENT_ITEM,
    COMPONENT_LASTING,
    COMPONENT_SKILL,
    COMPONENT_SCHEDULE,
    COMPONENT_SCRIPT_RUNS,
    COMPONENT_COUNT
};

typedef uint16_t component_set;
FITS_SET(COMPONENT_COUNT, component_set);

struct identity {
    def_id def;
    entity parent; /* who summoned, inflicted or lit it, or its twin */
    int marker;    /* from 1: which of the floor's markers, or of the graves, it stands for */
    int age;       /* its own turns so far */
    int fired;     /* runs of the first of its scripts that has a limit */
    int phase;     /* of a creature that has several, from 0 */
};

/* On the map, or held by another entity, or for a while in neither. */
struct place {
    struct point at;
    entity holder;
    bool known;  /* the player has seen it here */
    bool hidden; /* a trap not yet noticed */
};

struct creature {
    enum side side;
    int hp, max_hp;
    int mana, max_mana;
    int speed;
    int level;
    int power; /* damage gained by growing */
    int worth; /* XP for killing it */
    int gold;
};

/* Every creature but the player has one. */
struct mind {
    enum alertness alertness;
    struct point goal; /* where it last knew its foe to be, or is wandering to */
    entity casting;    /* the spell that it has wound up */
    struct point casting_at;
    enum order order;
    entity quarry; /* what it was ordered to attack or fetch */
    int group;     /* from 1: the encounter that it keeps its post with, and wakes with */
};

struct item {
    int count;
    int enchantment;
    int pack_index;
    bool equipped;
};

/* A status or a feature. */
struct lasting {
    int turns; /* left; 0 for no end */
    int potency;
};

/* A spell, a verb or a deity. */
struct skill {
    int ready_at; /* in ticks */
    int rank;     /* higher for one that its holder came by later */
};

struct schedule {
    int time;  /* in ticks */
    int order; /* breaks ties: first come, first served */
};

/* The same count as an identity's `fired`, for each further script. Few things need it. */
struct script_runs {
    int fired[SCRIPTS_MAX - 1];
};

#endif
