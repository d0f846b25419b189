/* One action with its targets already chosen: the same for the player, a monster and a replay. */
#ifndef BRIDGE_COMMAND_H
#define BRIDGE_COMMAND_H

#include "base/geometry.h"

/* A slot's index in the low 16 bits, and above them how often it was reused. 0 is nobody. */
typedef uint32_t entity;

/* Replays store these numbers, so new kinds go at the end. */
enum command_kind {
    COMMAND_NONE,
    COMMAND_WAIT,
    COMMAND_MOVE,    /* to the next cell `at`; bumps a foe, opens a door, swaps with an ally */
    COMMAND_ATTACK,  /* whoever is `at`, even a peaceful one */
    COMMAND_STAIRS,  /* those underfoot; `choice` is a stairs_choice */
    COMMAND_PICK_UP, /* an item underfoot */
    COMMAND_DROP,    /* the item `thing` */
    COMMAND_EQUIP,   /* puts the item `thing` on, or takes it off */
    COMMAND_USE, /* the item, spell or verb `thing`, aimed `at`, with its `choice` if it has any */
    COMMAND_PRAY,
    COMMAND_WORSHIP, /* the altar's offer numbered `choice` */
    COMMAND_BUY,     /* the ware `thing`, from the shopkeeper in the next cell */
    COMMAND_SELL,    /* the item `thing` */
    COMMAND_STEAL,   /* the ware `thing` */
    COMMAND_ORDER,   /* `choice` is an enum order, aimed `at` a foe or item; takes no time */
    COMMAND_CHEAT,   /* invulnerable and unranked from now on; takes no time */
    COMMAND_CONJURE, /* for wizards: the definition numbered `choice`, near `at`; takes no time */
    COMMAND_ENTER,   /* the portal underfoot */
    COMMAND_DIVE,    /* into the pit in the next cell `at`, and so to the next floor */
    COMMAND_THROW,   /* the potion `thing`, aimed `at` */
    COMMAND_FIX,     /* the marker of the monster `thing` has left the work tree; takes no time */
    COMMAND_KIND_COUNT
};
FITS_SET(COMMAND_KIND_COUNT, uint32_t);

enum order { ORDER_FOLLOW, ORDER_STAY, ORDER_ATTACK, ORDER_FETCH, ORDER_COUNT };

struct command {
    enum command_kind kind;
    struct point at;
    entity thing;
    int choice;
};

/* The stairs may offer both routes and verbs. Each is numbered from 0. */
enum { STAIRS_OFFERS_MAX = 16 };

static inline int stairs_choice(int route, int verb)
{
    return route * STAIRS_OFFERS_MAX + verb;
}

/* Why a command was not carried out. A refused command spends no time and no randomness. */
enum refusal {
    REFUSAL_NONE,
    REFUSAL_IMPOSSIBLE, /* not in these rules, or it names something that is not there */
    REFUSAL_GAME_OVER,
    REFUSAL_BLOCKED,
    REFUSAL_ROOTED,
    REFUSAL_NO_TARGET, /* nobody there, out of range, or out of sight */
    REFUSAL_NO_STAIRS,
    REFUSAL_GUARDED, /* the boss still lives */
    REFUSAL_NOTHING_HERE,
    REFUSAL_PACK_FULL,
    REFUSAL_NO_MANA,
    REFUSAL_NO_CHARGES,
    REFUSAL_NOT_READY,
    REFUSAL_SILENCED,
    REFUSAL_NO_EFFECT, /* it would have done nothing, so it was not spent */
    REFUSAL_NO_DEITY,
    REFUSAL_NO_GOLD,
    REFUSAL_NO_COMPANION,
    REFUSAL_NOT_EQUIPPED,
    REFUSAL_LOCKED,
    REFUSAL_PIT, /* nobody walks into one: the player may dive */
    REFUSAL_COUNT
};

#endif
