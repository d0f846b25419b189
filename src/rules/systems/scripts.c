/* Which events set off which scripts. */
#include "engine/script.h"
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

/* The hooks that an event fires on its source and on its target. */
static const struct {
    uint32_t source, target;
} HOOKS[EVENT_KIND_COUNT] = {
    [EVENT_ARRIVED] = {BIT(HOOK_ARRIVE), 0},
    [EVENT_ACTED] = {BIT(HOOK_TURN), 0},
    [EVENT_MOVED] = {BIT(HOOK_MOVE), 0},
    [EVENT_SPAWNED] = {0, BIT(HOOK_SPAWN)},
    [EVENT_WOKE] = {BIT(HOOK_WAKE), 0},
    [EVENT_MISSED] = {BIT(HOOK_MISS), BIT(HOOK_DODGE)},
    [EVENT_HIT] = {BIT(HOOK_HIT), BIT(HOOK_STRUCK) | BIT(HOOK_HURT)},
    [EVENT_CRITICAL] = {BIT(HOOK_HIT) | BIT(HOOK_CRITICAL), BIT(HOOK_STRUCK) | BIT(HOOK_HURT)},
    [EVENT_DAMAGED] = {0, BIT(HOOK_HURT)},
    [EVENT_FELLED] = {0, BIT(HOOK_DEATH)},
    [EVENT_DIED] = {BIT(HOOK_KILL), 0},
    [EVENT_USED] = {BIT(HOOK_USE), 0},
    [EVENT_CAST] = {BIT(HOOK_CAST), 0},
    [EVENT_LEVELED] = {BIT(HOOK_LEVEL), 0},
    [EVENT_SPRUNG] = {BIT(HOOK_SPRING), 0},
    [EVENT_PRAYED] = {BIT(HOOK_PRAY), 0},
    [EVENT_BOUGHT] = {BIT(HOOK_BUY), 0},
    [EVENT_PHASE] = {BIT(HOOK_PHASE), 0},
    [EVENT_THREW] = {BIT(HOOK_USE), 0},
    [EVENT_STOLE] = {BIT(HOOK_STEAL), 0},
};

struct owners {
    int count;
    uint16_t slots[WORLD_MAX_ENTITIES]; /* none is reused before the action ends */
};

/* Listed before any runs, since scripts change what their bearer holds. */
static void find_owners(const struct stage *stage, entity e, uint32_t hooks, struct owners *owners)
{
    if (stage_def(stage, e)->hooks & hooks)
        owners->slots[owners->count++] = (uint16_t)slot(e);
    EACH_HELD (held, &stage->world, e)
        if (stats_is_active(stage, held))
            find_owners(stage, held, hooks, owners);
}

static void fire_on(struct game *game, const struct event *event, uint32_t hooks, entity self,
                    entity other)
{
    const struct world *world = world_of(game);
    struct owners owners;

    if (!world_exists(world, self) || !world_has(world, self, COMPONENT_CREATURE))
        return;
    owners.count = 0;
    find_owners(&game->stage, self, hooks, &owners);
    for (int i = 0; i < owners.count; i++) {
        bool has_other = world_has(world, other, COMPONENT_CREATURE);
        struct cause cause = {
            world_entity(world, owners.slots[i]),    self,        has_other ? other : self,
            cell_of(game, has_other ? other : self), event->what, event->amount};

        for (int hook = 0; hooks >> hook; hook++)
            if (hooks & BIT(hook) && world_exists(world, cause.owner))
                script_fire(game, (enum hook)hook, &cause, NULL);
    }
}

void trigger_creature_scripts(struct game *game, const struct event *event)
{
    uint32_t on_target = HOOKS[event->kind].target;

    if (event->amount == 0)
        on_target &= ~BIT(HOOK_HURT);
    if (HOOKS[event->kind].source)
        fire_on(game, event, HOOKS[event->kind].source, event->source, event->target);
    if (on_target)
        fire_on(game, event, on_target, event->target, event->source);
}

/* A status acts on its bearer, and a feature on whoever stands on it. */
static void fire_own(struct game *game, entity thing, enum hook hook)
{
    const struct world *world = world_of(game);
    struct point at = cell_of(game, thing);
    entity self = world_bearer(world, thing);

    script_fire(
        game, hook,
        &(struct cause){thing, self, self == thing ? world_creature_at(world, at) : self, .at = at},
        NULL);
}

static void fire_underfoot(struct game *game, entity creature, enum hook hook)
{
    struct world *world = world_of(game);
    struct point at = world->place[slot(creature)].at;
    struct owners owners;

    owners.count = 0;
    EACH_AT (e, world, at)
        if (world_has(world, e, COMPONENT_LASTING) && def_of(game, e)->hooks & BIT(hook))
            owners.slots[owners.count++] = (uint16_t)slot(e);

    for (int i = 0; i < owners.count && world_is_alive(world, creature); i++) {
        entity thing = world_entity(world, owners.slots[i]);
        bool is_trap = def_of(game, thing)->kind == DEF_TRAP;
        struct event sprung = {EVENT_SPRUNG, creature, .what = def_of(game, thing)->id, .at = at};

        if (!world_exists(world, thing) ||
            (is_trap && stats_has(&game->stage, creature, TRAIT_FLYING)))
            continue;
        script_fire(game, hook, &(struct cause){thing, thing, creature, .at = at},
                    is_trap && hook == HOOK_STEP ? &sprung : NULL);
    }
    if (stage_ground(&game->stage, at)->hooks & BIT(hook) && world_is_alive(world, creature) &&
        point_equal(at, world->place[slot(creature)].at) && travel_of(game, creature) != TRAVEL_FLY)
        ground_fire(game, at, hook, creature);
}

static void expose_traps(struct game *game, struct point at)
{
    if (stage_is_lit(&game->stage, at))
        EACH_AT (e, world_of(game), at)
            world_of(game)->place[slot(e)].hidden = false;
}

void trigger_thing_scripts(struct game *game, const struct event *event)
{
    const struct world *world = world_of(game);

    if (event->kind == EVENT_SPRUNG)
        expose_traps(game, event->at);
    else if (!world_exists(world, event->source) || game->action.leaves_floor)
        return;
    else if (world_has(world, event->source, COMPONENT_LASTING))
        fire_own(game, event->source, event->kind == EVENT_EXPIRED ? HOOK_EXPIRE : HOOK_TICK);
    else if (event->kind == EVENT_ACTED)
        fire_underfoot(game, event->source, HOOK_STAND);
    else if (point_equal(event->at, cell_of(game, event->source)))
        fire_underfoot(game, event->source, HOOK_STEP);
}
