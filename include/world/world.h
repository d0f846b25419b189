/* The whole state of a run. It holds no pointers, so it copies, hashes and saves simply. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "world/components.h"
#include "world/map.h"
#include "world/setup.h"

enum {
    WORLD_MAX_ENTITIES = 16384,
    TICKS_PER_TURN = 100,
    TRAIL_LENGTH = 6,
};
_Static_assert(WORLD_MAX_ENTITIES <= UINT16_MAX && GRID_MAX_CELLS <= UINT16_MAX,
               "slots and cells are indexed by 16 bits");

/* As files and --json spell each outcome. The last is NULL. */
extern const char *const OUTCOME_WORDS[];

struct run {
    enum outcome outcome;
    int floor; /* with `way`, which plan it is built to */
    int way;
    def_id theme;
    int turn; /* the player's actions so far */
    int time; /* in ticks */
    int next_order;
    struct rng rng;
    entity player;
    entity companion;
    entity ally;     /* one that has been freed, and fights as the companion does */
    def_id ally_def; /* to make it anew on the next floor */
    int xp;
    int kills;
    int deaths; /* that the run went on after */
    int food;
    int timer, waves; /* turns until the next comes, and how many have on this floor */
    int favor;
    bool invulnerable;
    def_id killer;
    bool red_walls;
    struct rect stairs_hint;
    uint64_t fixed; /* a bit for each marker that the player has really fixed */
};

/* Where and how the player was. */
struct footprint {
    struct point at;
    int hp, mana;
};

/* Lookups that follow from the rest, and are rebuilt after a load. They hold slot indexes. */
struct world_index {
    uint16_t first_at[GRID_MAX_CELLS]; /* both kinds of chain run in rising order */
    uint16_t first_held[WORLD_MAX_ENTITIES];
    uint16_t next[WORLD_MAX_ENTITIES];
    int heap_size;
    uint16_t heap[WORLD_MAX_ENTITIES];
    uint16_t heap_position[WORLD_MAX_ENTITIES];
    int first_free; /* no slot below this is free */
    int removed_count;
    uint16_t removed[WORLD_MAX_ENTITIES];
    bool is_removed[WORLD_MAX_ENTITIES];
};

struct world {
    struct setup setup;
    struct run run;
    int trail_length;
    struct footprint trail[TRAIL_LENGTH]; /* the latest first */
    struct map map;
    uint8_t remembered[GRID_MAX_CELLS]; /* terrain, as the player last saw it */

    int slot_count; /* slots ever used, with the unused slot 0 */
    uint16_t generation[WORLD_MAX_ENTITIES];
    component_set components[WORLD_MAX_ENTITIES]; /* empty for a free slot */
    struct identity identity[WORLD_MAX_ENTITIES];
    struct place place[WORLD_MAX_ENTITIES];
    struct creature creature[WORLD_MAX_ENTITIES];
    struct mind mind[WORLD_MAX_ENTITIES];
    struct item item[WORLD_MAX_ENTITIES];
    struct lasting lasting[WORLD_MAX_ENTITIES];
    struct skill skill[WORLD_MAX_ENTITIES];
    struct schedule schedule[WORLD_MAX_ENTITIES];
    struct script_runs script_runs[WORLD_MAX_ENTITIES];

    struct world_index index;
};

/* An entity's index in the component arrays: `world->creature[slot(e)].hp`. */
static inline int slot(entity e)
{
    return (int)(e & 0xffff);
}

/* The entity now in slot `index`; nobody for slot 0. */
static inline entity world_entity(const struct world *world, int index)
{
    return (entity)world->generation[index] << 16 | (entity)index;
}

/* Whether `e` still exists and has this component. Any value of `e` is safe. */
static inline bool world_has(const struct world *world, entity e, enum component component)
{
    return slot(e) < world->slot_count && world_entity(world, slot(e)) == e &&
           world->components[slot(e)] & BIT(component);
}

/* Whether `e` exists and has not been removed. */
static inline bool world_exists(const struct world *world, entity e)
{
    return world_has(world, e, COMPONENT_IDENTITY) && !world->index.is_removed[slot(e)];
}

static inline bool world_is_alive(const struct world *world, entity e)
{
    return world_has(world, e, COMPONENT_CREATURE) && !world->index.is_removed[slot(e)] &&
           world->creature[slot(e)].hp > 0;
}

/* These visit in slot order. The entity being visited may be removed, but not moved. */
#define EACH_ENTITY(e, world, component) \
    for (entity e = world_next(world, 0, component); e; (e) = world_next(world, e, component))
#define EACH_AT(e, world, cell) \
    for (entity e = world_first_at(world, cell); e; (e) = world_next_beside(world, e))
#define EACH_HELD(e, world, holder) \
    for (entity e = world_first_held(world, holder); e; (e) = world_next_beside(world, e))

static inline entity world_next(const struct world *world, entity after, enum component component)
{
    for (int index = slot(after) + 1; index < world->slot_count; index++)
        if (world->components[index] & BIT(component) && !world->index.is_removed[index])
            return world_entity(world, index);
    return 0;
}

static inline entity world_first_at(const struct world *world, struct point at)
{
    if (!grid_contains(map_grid(&world->map), at))
        return 0;
    return world_entity(world, world->index.first_at[map_index(&world->map, at)]);
}

static inline entity world_first_held(const struct world *world, entity holder)
{
    return world_entity(world, world->index.first_held[slot(holder)]);
}

static inline entity world_next_beside(const struct world *world, entity e)
{
    return world_entity(world, world->index.next[slot(e)]);
}

/* A new entity that is nowhere, in the lowest free slot; 0 if the world is full. */
entity world_create(struct world *world, def_id def);

/* Gives `e` a component, with its fields' initial values. */
void world_attach(struct world *world, entity e, enum component component);

/* Moves `e` to a cell (or NOWHERE), or into another's keeping. */
void world_put(struct world *world, entity e, struct point at);
void world_give(struct world *world, entity e, entity holder);

/*
 * Takes `e` and all that it holds out of play. Their components can still be read, by those who
 * hear of it, until world_sweep frees their slots.
 */
void world_remove(struct world *world, entity e);
void world_sweep(struct world *world);

/* Whoever holds `e`, or holds its holder; `e` itself if nobody does. */
static inline entity world_bearer(const struct world *world, entity e)
{
    /* A creature answers for itself, even while it is stashed inside something. */
    while (world->place[slot(e)].holder && !world_has(world, e, COMPONENT_CREATURE))
        e = world->place[slot(e)].holder;
    return e;
}

/* The cell of `e` or of its bearer. */
static inline struct point world_where(const struct world *world, entity e)
{
    while (world->place[slot(e)].holder)
        e = world->place[slot(e)].holder;
    return world->place[slot(e)].at;
}

/* The living creature on a cell, or 0. */
entity world_creature_at(const struct world *world, struct point at);

/* The first thing of this definition that `holder` holds, or 0. */
entity world_find_held(const struct world *world, entity holder, def_id def);

/* Open, with no creature on it. */
bool world_is_free(const struct world *world, struct point at);

/* Rebuilds the index from the components, which must be sound. */
void world_reindex(struct world *world);

#endif
