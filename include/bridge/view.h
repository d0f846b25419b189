/*
 * What the player sees, remembers and has just been told: all that a scene or a bot may know.
 * A view borrows from its game, and is good until the next command. Its text is clean, and never
 * NULL unless a comment says so.
 */
#ifndef BRIDGE_VIEW_H
#define BRIDGE_VIEW_H

#include "base/buffer.h"
#include "base/code.h"
#include "base/field.h"
#include "base/rng.h"
#include "base/sight.h"
#include "base/terrain.h"
#include "bridge/command.h"
#include "bridge/event.h"

enum outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_DEAD };
enum side { SIDE_HOSTILE, SIDE_PLAYER, SIDE_PEACEFUL };
enum alertness { ALERTNESS_WANDERING, ALERTNESS_ASLEEP, ALERTNESS_HUNTING, ALERTNESS_FLEEING };

enum { PACK_SIZE = 20 };
FITS_SET(PACK_SIZE + 1, uint32_t);

/* What every thing has. view_describe says the rest in words. */
struct label {
    entity id; /* 0 for what is only on offer */
    int def;   /* the same for all things of one definition */
    const char *name;
    uint32_t glyph;
    enum color color;
};

struct view_status {
    struct label label;
    int turns; /* left; 0 for no end */
    bool harmful;
};

/* How one creature's attacks fare against another. */
struct odds {
    int chance;                  /* to hit, in a hundred */
    int mean_damage, max_damage; /* of a hit that is not critical */
    int hits_to_kill;            /* at the mean; 0 if it does no damage */
};

struct view_creature {
    struct label label;
    struct point at;
    enum side side;
    enum alertness alertness;
    int hp, max_hp;
    int speed; /* in hundredths of the usual */
    int range; /* of its attack or its longest spell */
    bool stationary;
    bool helpless;
    bool boss;
    bool shielded; /* it takes no damage just now */
    bool flies;
    uint32_t immune;     /* a set of elements */
    int notices_within;  /* cells: it is unaware, and will notice the player that near; else -1 */
    bool from_conflict;  /* one side of the conflict in the view's `merge` */
    bool in_sight;       /* false if it is only sensed */
    const char *casting; /* the spell that it is winding up, or NULL */
    struct odds yours, theirs; /* the player on it, and it on the player */
    LIST_OF(struct view_status) statuses;
    const struct marker *marker; /* the line of the repo that it came from, or NULL */
};

/* What using an item, spell or verb involves. */
struct view_power {
    enum purpose purpose; /* PURPOSE_NONE if it cannot be used, or fits none */
    enum aim aim;
    int range, radius;
    int amount;           /* the mean damage, healing or food, where it has any */
    int cost;             /* in mana */
    int ready_in;         /* turns of cooldown left */
    bool is_blind;        /* it acts on whoever is in its area, and not on foes alone */
    bool usable;          /* COMMAND_USE takes it */
    enum element element; /* of the first effect that has one */
    int push;             /* cells that it pushes by */
    int stun;             /* turns for which it leaves its targets helpless */
    enum terrain lays;    /* on the cells that it touches, or TERRAIN_UNKNOWN */
    bool conducts;        /* it is a shock, which a pool that it touches carries on */
    bool lingers;         /* it leaves a hazard on them, such as a fire */
};

struct view_item {
    struct label label; /* the name is in full: "+1 Keyboard of Embers" */
    enum item_kind kind;
    struct point at; /* if on the floor */
    int pack_index;  /* if in the pack: from 0, and kept while it stays there */
    int count;       /* in the stack; a wand's charges; coins */
    int price;       /* what the shopkeeper asks, or would pay */
    int rating;      /* of equipment: a rough worth in a fight, to compare with its kind */
    bool equipped;
    bool discarded; /* the player dropped it, so walking over it does not pick it up */
    struct view_power power;
    bool throwable;                         /* COMMAND_THROW takes it */
    bool asks;                              /* using it takes one of the `choices`, by its index */
    LIST_OF(const struct label) choices;    /* spells to learn, or gear of the pack to improve */
    const struct view_power *choice_powers; /* one for each of them */
};

/* A spell or a git verb. */
struct view_skill {
    struct label label;
    struct view_power power;
};

/* A known trap, a fire, an altar, a grave. */
struct view_feature {
    struct label label;
    struct point at;
    bool hazard;
    bool altar;
    bool role;                   /* the player becomes it by stepping on it */
    bool shop;                   /* a shopkeeper, remembered where it stands out of sight */
    bool prize;                  /* stepping here takes something, at a price: never by accident */
    bool scenery;                /* too common or dull to list, such as a flame */
    const struct marker *marker; /* of a grave, or NULL */
};

/* A line of code on the ground. */
struct view_line {
    const struct code_line *code;
    struct point at; /* of its first character */
    int width;       /* in cells; text that is wider ends in an ellipsis */
};

struct view_room {
    struct rect floor;             /* without its walls; the least that holds it, if it is ragged */
    const struct passage *passage; /* the whole of the code that it shows, or NULL */
    LIST_OF(const struct view_line) lines; /* from the top; none if it shows no code */
    bool is_seen;                          /* of a ragged room: the player has been in it */
};

/* It can be entered at any cell of `from`, and is only as known as those cells. */
struct view_portal {
    struct rect from;
    const char *name; /* of the function that it leads to, or "" */
};

/* Someone in a report. */
struct party {
    entity id;        /* 0 if there is nobody */
    const char *name; /* "something" if unseen */
    bool is_player;
    bool is_proper; /* the name takes no "the" */
    enum side side;
};

/* An event that the player saw or felt. */
struct report {
    enum event_kind kind;
    struct party source, target;
    const char *what; /* or "" */
    const char *says; /* for EVENT_SAID, with the names filled in */
    struct point from, at;
    int amount;
    enum color color; /* of `what`, else of the source */
    bool harmful;     /* `what` is a harmful status */
    bool adjective;   /* `what` is a status whose name follows "you are" */
};

struct view_player {
    struct view_creature body;
    int mana, max_mana;
    int level;          /* 0 where there are no levels */
    int xp, next_level; /* next_level is 0 at the top */
    int food, max_food; /* both 0 where there is no hunger */
    int gold;
    int kills;
    int score;
    int attack, armor_class, defense;
    struct dice damage;
    bool invulnerable;
    bool rooted;
    bool flies;
    bool reaches, lunges; /* with the weapon in hand */
    int push;             /* cells that its blows knock back by, at times or always */
    int stealth;          /* how near an unaware, waking foe notices; 0 with no such rule */
    struct label role;    /* its def is 0 until one is taken */
    bool hidden;          /* in cover: seen only from the next cell */
    bool recovers;        /* waiting restores hit points or mana */
    struct label deity;   /* its id is 0 if there is none */
    int favor;            /* above 0 a prayer is answered kindly */
    int prayer_in;        /* turns until the next prayer */
    LIST_OF(struct view_item) pack; /* by pack_index */
    LIST_OF(struct view_skill) spells, verbs;
};

struct view_difficulty {
    const char *name, *description;
};

/* One way down from the stairs. */
struct view_route {
    const char *path; /* the file below, or "" */
    struct label theme, set_piece;
    const char *danger;
    int threat;         /* in hundredths of the usual */
    struct label prize; /* its def is 0 if there is none */
};

/* Something near that gives a warning, though it may be hidden. */
struct view_omen {
    const char *warning;
    struct point at;
};

/* The `--merge` marker. */
struct view_merge {
    bool near;        /* within warning distance */
    bool torn;        /* it has been stepped on */
    struct point at;  /* NOWHERE if there is no marker */
    const char *path; /* NULL if the repo has no real conflict, or names are private */
    bool real;
    int line; /* 0 if the conflict has no markers */
    const char *ours, *theirs;
};

struct view {
    const char *rules;
    const struct screen *screen;
    uint32_t commands; /* the kinds that these rules carry out */
    uint64_t seed;
    int turn;
    int floor, floor_count; /* floor_count is 0 if there is no last floor */
    enum outcome outcome;
    bool ranked;
    bool wizard;
    bool foes_pounce; /* one that steps into reach strikes in the same turn */
    const char *goal; /* a sentence for the opening, or "" */
    int difficulty;
    LIST_OF(struct view_difficulty) difficulties; /* from level 1 */
    int timer;                    /* turns until the next wave comes; -1 if none ever does */
    bool timed_out;               /* one has come on this floor */
    const char *killer, *epitaph; /* once dead */

    const char *path;                  /* the floor's file, or "" */
    struct grid terrain;               /* an enum terrain for each cell, as last seen */
    const struct terrain_table *kinds; /* of terrain */
    const bool *lit;                   /* by grid index */
    int sight_radius;
    int room_count;
    bool is_review; /* the rooms are the hunks of a change, and `path` is that of the player's */
    bool is_shaped; /* the rooms have the shapes of their code, and are not rectangles */
    LIST_OF(const struct view_room) rooms; /* all of them, seen or not: for drawing known cells */
    int room; /* the index of the lit room that the player is in, or -1; all its ground shows */
    LIST_OF(const struct view_portal) portals;
    struct label theme;     /* its def is 0 if the floor has none */
    struct label set_piece; /* the same, until it has been seen */
    struct rect set_piece_area;
    enum color wall_color; /* white for the usual */
    bool guarded;          /* the stairs are shut until the boss is dead */
    LIST_OF(struct view_omen) omens;
    struct view_merge merge;
    struct rect stairs_hint;      /* where `bisect` has shown the stairs to be; else empty */
    LIST_OF(struct point) danger; /* cells that a wound-up spell will strike next turn */

    struct view_player player;
    bool has_companion;                      /* one is on this floor */
    enum order order;                        /* its standing order */
    LIST_OF(struct view_creature) creatures; /* all but the player, nearest first */
    LIST_OF(struct view_item) items;         /* seen or remembered */
    LIST_OF(struct view_feature) features;
    LIST_OF(struct label) offers; /* the verbs of the stairs, or deities of the altar, underfoot */
    LIST_OF(struct view_route) routes;    /* of the stairs underfoot, if there is a choice */
    LIST_OF(enum purpose) offer_purposes; /* of each verb, or of a prayer to each deity */
    entity shopkeeper;                    /* a peaceful trader in the next cell, or 0 */
    LIST_OF(struct view_item) wares;      /* what that shopkeeper sells */
    LIST_OF(struct label) conjurable;     /* for wizards; `def` is COMMAND_CONJURE's choice */

    LIST_OF(struct report) reports; /* of the last command, in order */
    LIST_OF(const char *) trace;    /* for wizards: every event of the last command, as a line */

    /* Text and areas are worked out only when asked for, through the functions below. */
    const struct view_oracle *oracle;
    const void *source;
};

/* The cells that a power touches. */
struct area {
    struct point impact; /* where a bolt or beam ends, or the centre of a burst */
    int count;
    struct point cells[SIGHT_MAX_CELLS];
};

struct view_oracle {
    void (*describe)(const void *source, const struct label *label, struct buffer *out);
    bool (*aim)(const void *source, entity thing, bool is_thrown, struct point at,
                struct area *area);
    int (*worst)(const void *source, const struct view_creature *foe);
};

/* Appends what a thing is and does, with its real numbers, as paragraphs that end in newlines. */
static inline void view_describe(const struct view *view, const struct label *label,
                                 struct buffer *out)
{
    view->oracle->describe(view->source, label, out);
}

/* What the player's `thing` would touch if aimed `at` a cell. False if it cannot be aimed there. */
static inline bool view_aim(const struct view *view, entity thing, struct point at,
                            struct area *area)
{
    return view->oracle->aim(view->source, thing, false, at, area);
}

/* The same for a potion that is thrown. */
static inline bool view_aim_throw(const struct view *view, entity thing, struct point at,
                                  struct area *area)
{
    return view->oracle->aim(view->source, thing, true, at, area);
}

/* The most that a foe can take from the player at one unannounced stroke, any slam included. */
static inline int view_worst(const struct view *view, const struct view_creature *foe)
{
    return view->oracle->worst(view->source, foe);
}

/* TERRAIN_UNKNOWN off the map. */
static inline enum terrain view_terrain(const struct view *view, struct point at)
{
    return grid_contains(view->terrain, at) ? view->terrain.cells[grid_index(view->terrain, at)]
                                            : TERRAIN_UNKNOWN;
}

/* Whether a cell is known, and can be walked on. */
static inline bool view_is_open(const struct view *view, struct point at)
{
    return !terrain_blocks(view->kinds, view_terrain(view, at), BLOCK_WALKING);
}

static inline bool view_ground_is(const struct view *view, struct point at, enum nature nature)
{
    return terrain_has(view->kinds, view_terrain(view, at), nature);
}

/* A kind of terrain, and what a cell is made of, for view_describe. */
static inline struct label view_terrain_label(const struct view *view, enum terrain terrain)
{
    const struct terrain_kind *kind = &view->kinds->kinds[terrain];

    return (struct label){0, kind->def, kind->name, kind->glyph, kind->color};
}

static inline struct label view_ground(const struct view *view, struct point at)
{
    return view_terrain_label(view, view_terrain(view, at));
}

static inline bool view_is_lit(const struct view *view, struct point at)
{
    return grid_contains(view->terrain, at) && view->lit[grid_index(view->terrain, at)];
}

static inline bool view_allows(const struct view *view, enum command_kind kind)
{
    return view->commands & BIT(kind);
}

/* Whether blows are traded at all. If not, whoever enters a cell kills what is in it. */
static inline bool view_has_blows(const struct view *view)
{
    return view_allows(view, COMMAND_ATTACK);
}

#endif
