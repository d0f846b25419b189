/* The tables that the engine is handed. It knows how to run these, and nothing of what they do. */
#ifndef ENGINE_RULEBOOK_H
#define ENGINE_RULEBOOK_H

#include "engine/game.h"
#include "world/plan.h"

typedef void system_fn(struct game *game, entity actor);
typedef void trigger_fn(struct game *game, const struct event *event);

/* A system of any phase but the triggers. While a floor is filled, the actor is the player. */
struct system {
    struct word word;
    system_fn *run;
    uint32_t actors;    /* in a phase: the kinds of actor that it runs for */
    uint32_t commands;  /* in the effects phase: the kinds of command that it may carry out */
    uint32_t mechanics; /* those that it brings about */
};

struct trigger {
    struct word word;
    trigger_fn *hear;
    uint64_t events; /* the kinds that it hears */
    uint32_t mechanics;
};

FITS_SET(EVENT_KIND_COUNT, uint64_t);
#define EVENT_BIT(kind) (UINT64_C(1) << (kind))

/* Why an effect is happening, and to whom. */
struct cause {
    entity owner;    /* the thing whose script or power it is */
    entity self;     /* who has, holds or uses the owner; a feature is its own self */
    entity other;    /* the other party, or 0 */
    struct point at; /* the cell in question */
    def_id what;     /* the thing named by the event that set it off */
    int damage;      /* that event's amount */
};

/* What a primitive is run for, once each. */
enum scope {
    SCOPE_CREATURE, /* each living creature reached, as `other` */
    SCOPE_CELL,     /* each cell reached, as `at` */
    SCOPE_ONCE,     /* the whole effect, at the point of impact */
};

struct primitive {
    struct word word;
    enum scope scope;

    /* Returns whether it did anything. If not, it must have changed nothing but the play stream. */
    bool (*apply)(struct game *game, const struct effect *effect, const struct cause *cause);
};

struct condition {
    struct word word;
    bool (*holds)(struct game *game, const struct test *test, const struct cause *cause);
};

/* Its lexicons are tables of the structs above. */
struct rulebook {
    struct vocabulary vocabulary;
    void (*make_map)(struct map *map, const struct content *content, const struct floor_plan *plan,
                     struct rng *rng);
    entity (*make_player)(struct game *game);

    /*
     * What an effect's element does to the cells that it covers. Returns whether it did anything.
     */
    bool (*touch_ground)(struct game *game, const struct effect *effect, const struct cause *cause,
                         const struct area *area);
};

#endif
