/* Finding a way over known ground, and keeping to it. */
#include <string.h>

#include "brain.h"
#include "bridge/lookup.h"

/* What a cell is to a traveller, where that is more than its terrain. */
enum ground {
    GROUND_WATCHED = TERRAIN_MAX, /* beside a foe that is being left alone */
    GROUND_EXPOSED,               /* in the open, where an unaware foe would notice */
    GROUND_HAZARD,
    GROUND_FOE,
    GROUND_BYSTANDER,
    GROUND_COUNT
};

enum {
    HAZARD_PATIENCE = 8,
    SLIP_PATIENCE = 2,
    GATE_COST = 8,
    /* A goal that has been seen to is followed this much farther, which saves most searches. */
    MOMENTUM = 3,
};

const struct view_feature *travel_hazard(const struct view *view, struct point at)
{
    EACH_OF (struct view_feature, feature, view->features)
        if (feature->hazard && point_equal(feature->at, at))
            return feature;
    return NULL;
}

bool travel_is_prize(const struct view *view, struct point at)
{
    EACH_OF (struct view_feature, feature, view->features)
        if (feature->prize && point_equal(feature->at, at))
            return true;
    return false;
}

bool travel_is_safe(const struct view *view, struct point at)
{
    const struct view_creature *occupant = creature_at(view, at);

    return view_is_open(view, at) && (!occupant || occupant->side == SIDE_PLAYER) &&
           !travel_hazard(view, at) && !is_endangered(view, at) &&
           !terrain_is_in(view->kinds->natures[NATURE_HAZARD], view_terrain(view, at));
}

bool travel_is_firm(const struct view *view, struct point at)
{
    struct point flow = view->kinds->kinds[view_terrain(view, at)].flow;

    return flow.x == 0 && flow.y == 0 && travel_is_safe(view, at);
}

void travel_observe(struct bot *bot)
{
    struct floor_memory *memory = &bot->memory;

    if (view_is_open(bot->view, memory->step) && !point_equal(memory->step, bot->at) &&
        !travel_is_firm(bot->view, memory->step)) {
        uint8_t *slips = &memory->slips[grid_index(bot->view->terrain, memory->step)];

        *slips = (uint8_t)min_int(*slips + 1, UINT8_MAX);
        memory->journey.errand = ERRAND_NONE;
        memory->has_slipped |= *slips >= SLIP_PATIENCE;
    }
    memory->step = NOWHERE;
}

static void mark(const struct view *view, uint8_t *ground, struct point at, enum ground as)
{
    if (view->kinds->costs[TRAVEL_WALK][view_terrain(view, at)] > 0)
        ground[grid_index(view->terrain, at)] = (uint8_t)as;
}

static bool is_left_alone(const struct bot *bot, const struct view_creature *creature)
{
    return creature->side == SIDE_HOSTILE && bot_ignores(bot, creature->label.id);
}

/* So that the way to an unaware foe, or past it, keeps to cover where there is some. */
static void mark_exposed(const struct view *view, uint8_t *ground, const struct view_creature *foe)
{
    struct rect around = rect_around(foe->at, max_int(0, foe->notices_within));

    EACH_POINT (at, around)
        if (view_terrain(view, at) == TERRAIN_FLOOR)
            mark(view, ground, at, GROUND_EXPOSED);
}

/* A current that has swept the bot back more than once is crossed somewhere else. */
static void mark_slips(const struct bot *bot, uint8_t *ground)
{
    struct grid grid = bot->view->terrain;

    for (int cell = 0; cell < grid.width * grid.height; cell++)
        if (bot->memory.slips[cell] >= SLIP_PATIENCE)
            ground[cell] =
                bot->memory.slips[cell] >= 2 * SLIP_PATIENCE ? GROUND_BYSTANDER : GROUND_HAZARD;
}

static void survey_ground(const struct bot *bot, uint8_t *ground)
{
    const struct view *view = bot->view;
    struct grid grid = view->terrain;

    memcpy(ground, grid.cells, (size_t)grid.width * grid.height);
    if (bot_uses_terrain(bot))
        EACH_OF (struct view_creature, creature, view->creatures)
            mark_exposed(view, ground, creature);
    if (bot->memory.has_slipped)
        mark_slips(bot, ground);
    if (bot->style != BOT_RECKLESS) {
        EACH_OF (struct view_creature, creature, view->creatures) {
            struct rect around = rect_around(creature->at, 1);

            if (is_left_alone(bot, creature))
                EACH_POINT (at, around)
                    mark(view, ground, at, GROUND_WATCHED);
        }
        EACH_OF (struct point, cell, view->danger)
            mark(view, ground, *cell, GROUND_HAZARD);
    }
    EACH_OF (struct view_feature, feature, view->features)
        if (feature->hazard || feature->prize)
            mark(view, ground, feature->at, GROUND_HAZARD);
    EACH_OF (struct view_creature, creature, view->creatures)
        if (creature->side != SIDE_PLAYER)
            mark(view, ground, creature->at,
                 creature->side == SIDE_HOSTILE ? GROUND_FOE : GROUND_BYSTANDER);
    /* A shopkeeper stays put, so it is in the way even when out of sight. */
    if (!view_is_lit(view, bot->memory.shop))
        mark(view, ground, bot->memory.shop, GROUND_BYSTANDER);
}

/* A hazard that does no harm moves whoever steps on it, and so leads nowhere. */
static int cost_of_terrain(const struct bot *bot, enum terrain terrain, bool by_force)
{
    const struct terrain_table *kinds = bot->view->kinds;
    int key = kinds->kinds[terrain].key;

    if (terrain_has(kinds, terrain, NATURE_GATE)) {
        if (bot->style != BOT_RECKLESS && (!key || kit_has_key(bot, key)))
            return GATE_COST;
        return by_force ? DISTANCE_MAX_COST : 0;
    }
    if (terrain_has(kinds, terrain, NATURE_HAZARD) && kinds->kinds[terrain].harm == 0 && !by_force)
        return 0;
    return kinds->costs[TRAVEL_WALK][terrain];
}

static bool find_route(struct bot *bot, struct destination destination)
{
    struct journey *journey = &bot->memory.journey;
    struct grid terrain = bot->view->terrain;
    uint8_t ground[GRID_MAX_CELLS];
    /* Where there is no command for them, stairs are taken by stepping on them. */
    uint8_t stairs = view_allows(bot->view, COMMAND_STAIRS) ? 1 : DISTANCE_MAX_COST;
    uint8_t costs[GROUND_COUNT] = {
        [GROUND_WATCHED] = 15,
        [GROUND_EXPOSED] = 2,
        [GROUND_HAZARD] = 20,
        [GROUND_FOE] = 8,
        [GROUND_BYSTANDER] = destination.by_force ? DISTANCE_MAX_COST : 0,
    };

    for (int i = 0; i < bot->view->kinds->count; i++)
        costs[i] = (uint8_t)cost_of_terrain(bot, (enum terrain)i, destination.by_force);
    costs[TERRAIN_STAIRS_DOWN] = costs[TERRAIN_STAIRS_UP] = stairs;
    survey_ground(bot, ground);
    mark(bot->view, ground, bot->at, (enum ground)TERRAIN_FLOOR);
    if (destination.errand == ERRAND_PLACE)
        ground[grid_index(terrain, journey->target)] = TERRAIN_FLOOR;

    struct distance_query query = {{terrain.width, terrain.height, ground},
                                   costs,
                                   bot->at,
                                   destination.limit,
                                   destination.is_goal,
                                   .context = bot};
    bool is_found = route_find(&query, &journey->route) && journey->route.length > 0;
    journey->errand = is_found ? destination.errand : ERRAND_NONE;
    journey->taken = 0;
    return is_found;
}

static bool is_watched(const struct bot *bot, struct point at)
{
    EACH_OF (struct view_creature, creature, bot->view->creatures)
        if (point_distance(creature->at, at) <= 1 && is_left_alone(bot, creature))
            return true;
    return false;
}

static bool is_on_course(struct bot *bot, struct destination destination)
{
    struct journey *journey = &bot->memory.journey;
    const struct route *route = &journey->route;

    if (journey->errand != destination.errand)
        return false;
    if (journey->taken < route->length && point_equal(route->steps[journey->taken], bot->at))
        journey->taken++;
    return journey->taken < route->length &&
           point_distance(route->steps[journey->taken], bot->at) == 1 &&
           travel_is_safe(bot->view, route->steps[journey->taken]) &&
           !is_watched(bot, route->steps[journey->taken]) &&
           (journey->taken < MOMENTUM || destination.is_goal(bot, route->goal));
}

/* Flames, clouds and wound-up spells pass, and are worth a short wait. Traps do not. */
static bool is_worth_waiting(const struct bot *bot, struct point next)
{
    const struct view_feature *hazard = travel_hazard(bot->view, next);

    return bot->style != BOT_RECKLESS && bot->memory.journey.waited < HAZARD_PATIENCE &&
           (is_endangered(bot->view, next) || (hazard && hazard->scenery)) &&
           travel_is_safe(bot->view, bot->at);
}

static bool take_step(struct bot *bot, struct destination destination)
{
    struct journey *journey = &bot->memory.journey;
    struct point next = journey->route.steps[journey->taken];
    const struct view_creature *occupant = creature_at(bot->view, next);

    if (occupant && occupant->side == SIDE_PEACEFUL && view_allows(bot->view, COMMAND_ATTACK))
        return destination.by_force && bot_try(bot, (struct command){COMMAND_ATTACK, .at = next});
    if (occupant && occupant->side == SIDE_HOSTILE && kit_try_bare_hands(bot, occupant))
        return true;
    if (!occupant && is_worth_waiting(bot, next)) {
        journey->waited++;
        return bot_wait(bot);
    }
    journey->waited = 0;
    if (!occupant && !bot->me->rooted)
        bot->memory.step = next;
    /* A step that was refused, or would be, is no reason to give up the journey. */
    return ((occupant || !bot->me->rooted) && bot_step(bot, next)) || bot_wait(bot);
}

bool travel_seek(struct bot *bot, struct destination destination)
{
    return (is_on_course(bot, destination) || find_route(bot, destination)) &&
           take_step(bot, destination);
}

static bool is_target(const void *context, struct point at)
{
    const struct bot *bot = context;

    return point_equal(at, bot->memory.journey.target);
}

bool travel_to(struct bot *bot, struct point target)
{
    struct journey *journey = &bot->memory.journey;

    if (bot->view->kinds->costs[TRAVEL_WALK][view_terrain(bot->view, target)] == 0 &&
        !creature_at(bot->view, target))
        return false;
    if (!point_equal(journey->target, target))
        journey->errand = ERRAND_NONE;
    journey->target = target;
    return travel_seek(bot, (struct destination){ERRAND_PLACE, .is_goal = is_target});
}
