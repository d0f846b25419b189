/* Behaviour as data: when something happens, and if it may, do these effects. */
#ifndef CONTENT_SCRIPT_H
#define CONTENT_SCRIPT_H

#include "base/field.h"
#include "base/rng.h"
#include "base/terms.h"

/* A definition's place in its content, from 1; 0 is none. Stored files use its name instead. */
typedef int def_id;

/* What a script waits for. HOOK_HELP says who is "self" and who "other" in each. */
enum hook {
    HOOK_SPAWN,
    HOOK_TURN,
    HOOK_WAKE,
    HOOK_MOVE,
    HOOK_HIT,
    HOOK_CRITICAL,
    HOOK_MISS,
    HOOK_STRUCK,
    HOOK_DODGE,
    HOOK_HURT,
    HOOK_KILL,
    HOOK_DEATH,
    HOOK_STEP,
    HOOK_STAND,
    HOOK_TICK,
    HOOK_EXPIRE,
    HOOK_USE,
    HOOK_CAST,
    HOOK_ARRIVE,
    HOOK_LEVEL,
    HOOK_SPRING,
    HOOK_BUY,
    HOOK_STEAL,
    HOOK_PRAY,
    HOOK_PHASE,
    HOOK_COUNT
};
FITS_SET(HOOK_COUNT, uint32_t);

/* Whom an effect is done to. */
enum reach {
    REACH_OTHER,  /* the other party, or all in the area that was aimed at */
    REACH_SELF,   /* whoever has, holds or uses the thing */
    REACH_NEAR,   /* everyone else within `radius` of self */
    REACH_FOES,   /* self's foes within `radius` */
    REACH_ALLIES, /* self's allies within `radius` */
    REACH_ROW,    /* everyone else in self's row, as far as a shot goes each way */
    REACH_COUNT
};

static inline bool reach_is_group(enum reach reach)
{
    return reach != REACH_OTHER && reach != REACH_SELF;
}

/* What an effect's amount is a percentage of, if anything. */
enum basis { BASIS_NONE, BASIS_POTENCY, BASIS_DAMAGE, BASIS_MAX_HP, BASIS_COUNT };

struct effect {
    int primitive; /* in the vocabulary */
    enum reach to;
    int radius;
    struct dice amount;
    int per_floor;
    enum basis of;
    enum element element;
    def_id status;
    def_id what;
    int turns;
};

/* The members of an effect or a test that only some primitives and conditions read. */
enum parameter {
    PARAMETER_AMOUNT, /* with `of` and `per_floor` */
    PARAMETER_ELEMENT,
    PARAMETER_STATUS,
    PARAMETER_WHAT,
    PARAMETER_TURNS,
    PARAMETER_COUNT
};
FITS_SET(PARAMETER_COUNT, uint32_t);

typedef LIST_OF(const struct effect) effect_list;
typedef LIST_OF(const int) int_list; /* of numbers, def_ids or places in a lexicon */

/* A condition, with its arguments. */
struct test {
    int condition; /* in the vocabulary */
    int amount;
    def_id what;
};

typedef LIST_OF(const struct test) test_list;

enum { SCRIPTS_MAX = 16 }; /* of one definition */
FITS_SET(SCRIPTS_MAX, uint32_t);

struct script {
    enum hook on;
    test_list when, unless;
    int chance;
    int every;
    int limit;
    const char *says;
    effect_list effects;
};

extern const char *const PARAMETER_WORDS[]; /* their keys in an effect */
extern const char *const HOOK_WORDS[];
extern const char *const HOOK_HELP[HOOK_COUNT];
extern const struct shape EFFECT_SHAPE, TEST_SHAPE, SCRIPT_SHAPE;

#endif
