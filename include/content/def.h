/*
 * Definitions: everything that data/ and mods describe. What each member means is said once, in
 * the field tables of src/content.
 */
#ifndef CONTENT_DEF_H
#define CONTENT_DEF_H

#include "content/floor_defs.h"

/* Saves store these numbers, so new kinds go at the end. */
enum def_kind {
    DEF_MONSTER,
    DEF_ITEM,
    DEF_AFFIX,
    DEF_SPELL,
    DEF_STATUS,
    DEF_TRAP,
    DEF_FEATURE,
    DEF_DEITY,
    DEF_VERB,
    DEF_LOOT,
    DEF_RULESET,
    DEF_TERRAIN,
    DEF_THEME,
    DEF_SET_PIECE,
    DEF_ROLE,
    DEF_ENCOUNTER,
    DEF_KIND_COUNT,
    DEF_FIRST_EDITION_KINDS = DEF_TERRAIN /* 1.0.0 had those before this */
};
FITS_SET(DEF_KIND_COUNT + 1, uint32_t); /* world/check.c adds a bit of its own */

/* TRAIT_HELP says what each means. The first four are the bits of RLG327's monster types. */
enum trait {
    TRAIT_SMART,
    TRAIT_TELEPATHIC,
    TRAIT_TUNNELING,
    TRAIT_ERRATIC,
    TRAIT_FLYING,
    TRAIT_SHY,
    TRAIT_COWARDLY,
    TRAIT_SKIRMISHER,
    TRAIT_VIGILANT,
    TRAIT_INVISIBLE,
    TRAIT_HELPLESS,
    TRAIT_ROOTED,
    TRAIT_AFRAID,
    TRAIT_SILENCED,
    TRAIT_STEALTHY,
    TRAIT_KEEN,
    TRAIT_PEACEFUL,
    TRAIT_BOSS,
    TRAIT_FLAMMABLE,
    TRAIT_HAZARD,
    TRAIT_BEACON,
    TRAIT_OMINOUS,
    TRAIT_ALTAR,
    TRAIT_LURKING,
    TRAIT_PRIZE,
    TRAIT_REACH,
    TRAIT_SWEEP,
    TRAIT_LUNGE,
    TRAIT_DOZING,
    TRAIT_SHIELDED,
    TRAIT_COUNT
};
FITS_SET(TRAIT_COUNT, uint32_t);

enum movement {
    MOVEMENT_ANY,
    MOVEMENT_STRAIGHT,
    MOVEMENT_DIAGONAL,
    MOVEMENT_HORIZONTAL,
    MOVEMENT_STATIONARY,
    MOVEMENT_COUNT
};

/* What a monster has, or what a status or worn thing adds to its bearer. */
struct stats {
    int attack;
    int armor;
    int defense;
    int power;
    int haste;
    uint32_t traits;
    uint32_t immune, vulnerable; /* elements */
};

/* How often, and how deep, a thing turns up by itself. */
struct rarity {
    int weight;
    int first_floor, last_floor;
};

/* What an item, spell or verb does when it is used. */
struct power {
    enum aim aim;
    int range;
    int radius;
    effect_list effects;
    int cost;
    int cooldown;
    bool windup;
    int casts;
    def_id upgrade;
};

struct monster_def {
    int hp;
    int mana;
    int strength;
    int speed, top_speed; /* in hundredths of the player's */
    enum movement movement;
    int attack_range;
    int experience;
    int_list abilities;
    int ability_chance;
    bool unique;
    int_list rulesets;
    int_list themes;
    struct dice pack;
    int brood;
    int phases;
    bool is_named_for_file;
    int_list carries;
};

struct item_def {
    enum item_kind kind;
    int price;
    struct dice count; /* charges in a wand, coins in a heap */
};

/* Statuses, traps and features. */
struct lasting_def {
    int turns;
    int potency;
    bool harmful;
    bool is_adjective;
    bool hidden;
    bool scenery;
    const char *warning;
    const char *frames;
    int_list colors;
};

struct role_def {
    int hp, mana;
    int_list carries;
};

/* Where in its room a member of an encounter stands. */
enum post { POST_FRONT, POST_BACK, POST_COVER, POST_ACROSS, POST_COUNT };

struct member {
    def_id what;
    struct dice count;
    enum post post;
};

struct encounter_def {
    LIST_OF(const struct member) members;
    int_list themes;
};

struct loot_entry {
    def_id what;
    uint32_t any; /* item kinds, and LOOT_ANY_TRAP */
    struct rarity rarity;
};

enum { LOOT_ANY_TRAP = ITEM_KIND_COUNT };
FITS_SET(LOOT_ANY_TRAP + 1, uint32_t);

struct def {
    enum def_kind kind;
    def_id id;
    uint64_t name_hash; /* stands for it in state hashes, whatever its id */
    uint32_t hooks;     /* those that its scripts wait for */

    const char *name;
    const char *description;
    const char *epitaph;
    uint32_t token;
    enum color color;
    struct stats stats;
    struct dice damage;
    enum element element;
    struct rarity rarity;
    struct power power;
    LIST_OF(const struct script) scripts;

    union {
        struct monster_def monster;
        struct item_def item;
        struct lasting_def lasting;
        uint32_t fits; /* an affix: item kinds */
        LIST_OF(const struct loot_entry) loot;
        struct ruleset ruleset;
        struct role_def role;
        struct encounter_def encounter;
        struct terrain_def terrain;
        struct theme_def theme;
        struct set_piece_def set_piece;
    };
};

/* By kind: the top-level key that lists such definitions ("monsters"), and their fields. */
extern const char *const DEF_SECTIONS[];
extern const struct shape *const DEF_SHAPES[DEF_KIND_COUNT];

extern const char *const TRAIT_WORDS[];
extern const char *const TRAIT_HELP[TRAIT_COUNT];

static inline bool def_has(const struct def *def, enum trait trait)
{
    return def->stats.traits & BIT(trait);
}

static inline bool rarity_allows(struct rarity rarity, int floor)
{
    return rarity.weight > 0 && floor >= rarity.first_floor && floor <= rarity.last_floor;
}

#endif
