/* Where the bot goes when nothing needs fighting. */
#include <string.h>

#include "brain.h"

enum {
    FLOOR_PATIENCE = 1000, /* turns */
    LOW_PROVISIONS = 150,  /* turns */
    DETOUR_LIMIT = 40,     /* steps to unseen ground, once the stairs are known */
    WORTH_SHOPPING = 70,   /* gold found since the last visit */
    VIGIL_PATIENCE = 150,
    RETRY_TURNS = 60,
    SEEK_PATIENCE = 200,
    SEARCH_TURNS = 100, /* that stairs not yet seen are reckoned to take */
    HASTY_REACH = 8,
    FIT_FOR_PRIZE = 70, /* per cent of hit points */
    BOLD_STOCK = 3,     /* of healing */
};

/* Whether the timer will have run out by the time that the bot could be at the stairs. */
static bool is_late(const struct bot *bot)
{
    struct point stairs = bot->memory.stairs;
    int way = stairs.x < 0 ? SEARCH_TURNS : point_distance(bot->at, stairs) * 3 / 2;

    return bot->view->timed_out || (bot->view->timer >= 0 && bot->view->timer < way);
}

bool errands_are_urgent(const struct bot *bot)
{
    return bot->style == BOT_RECKLESS || bot->turn - bot->memory.arrived > FLOOR_PATIENCE ||
           bot->memory.is_late || kit_provisions(bot) < LOW_PROVISIONS;
}

/* With no last floor the stairs lead nowhere better, and the game is won by hunting. */
static bool knows_way_out(const struct bot *bot)
{
    return bot->memory.stairs.x >= 0 && bot->view->floor_count > 0;
}

/* More foes mean more experience and a better prize, for one who can afford them. */
static int pick_route(const struct bot *bot)
{
    const struct view_route *routes = bot->view->routes.items;
    int sign = bot->style != BOT_RECKLESS && kit_stock(bot, PURPOSE_HEAL) >= BOLD_STOCK ? 1 : -1;
    int best = 0;

    for (int i = 1; i < bot->view->routes.count; i++)
        if (sign * routes[i].threat > sign * routes[best].threat)
            best = i;
    return best;
}

bool errands_take_stairs(struct bot *bot)
{
    return knows_way_out(bot) && point_equal(bot->at, bot->memory.stairs) && !bot->view->guarded &&
           bot_try(bot, (struct command){COMMAND_STAIRS, NOWHERE,
                                         .choice = stairs_choice(pick_route(bot),
                                                                 powers_pick_offer(bot->view))});
}

/* The bot has no favourite, so the seed chooses. */
bool errands_take_role(struct bot *bot)
{
    uint64_t count = 0, seen = 0;

    EACH_OF (struct view_feature, feature, bot->view->features)
        count += feature->role;
    if (count == 0 || bot->turn - bot->memory.arrived > RETRY_TURNS)
        return false;
    EACH_OF (struct view_feature, feature, bot->view->features)
        if (feature->role && seen++ == bot->view->seed % count)
            return travel_to(bot, feature->at);
    return false;
}

/* A prize has a price, which only the fit should pay. In haste, only what is at hand is taken. */
static bool is_worth_the_trip(const struct bot *bot, struct point at)
{
    return !travel_hazard(bot->view, at) &&
           (!travel_is_prize(bot->view, at) || bot_health(bot) >= FIT_FOR_PRIZE) &&
           (!bot->memory.is_late || point_distance(at, bot->at) <= HASTY_REACH);
}

/* Of several prizes, the first to be taken may be the only one. */
static bool is_outshone(const struct bot *bot, const struct view_item *item)
{
    if (travel_is_prize(bot->view, item->at))
        EACH_OF (struct view_item, other, bot->view->items)
            if (kit_desire(bot, other) > kit_desire(bot, item) &&
                travel_is_prize(bot->view, other->at))
                return true;
    return false;
}

static bool is_wanted(const struct bot *bot, const struct view_item *item)
{
    /* Where there is no pack, things are used on the spot: none is wasted until it is time to go.
     */
    if (!view_allows(bot->view, COMMAND_PICK_UP) && item->power.purpose == PURPOSE_HEAL &&
        bot->me->body.hp + (bot->memory.is_explored ? 1 : max_int(1, item->power.amount)) >
            bot->me->body.max_hp)
        return false;
    return !item->discarded && !bot_ignores(bot, item->label.id) &&
           is_worth_the_trip(bot, item->at) && !is_outshone(bot, item);
}

/* The one that it was already going for, else the nearest. */
static const struct view_item *pick_loot(const struct bot *bot)
{
    const struct view_item *best = NULL;

    EACH_OF (struct view_item, item, bot->view->items) {
        if (!is_wanted(bot, item))
            continue;
        if (item->label.id == bot->memory.loot)
            return item;
        if (!best || point_distance(item->at, bot->at) < point_distance(best->at, bot->at))
            best = item;
    }
    return best;
}

/* A step towards a thing, unless it has been sought for too long: it may be near only as a crow
 * flies. */
static bool go_for(struct bot *bot, entity thing, struct point at)
{
    struct note *note = bot_note(bot, thing);

    note->chased += bot->memory.is_late ? SEEK_PATIENCE / (2 * HASTY_REACH) : 1;
    if (note->chased > SEEK_PATIENCE) {
        bot_ignore(bot, thing, FOREVER);
        return false;
    }
    if (travel_to(bot, at))
        return true;
    bot_ignore(bot, thing, RETRY_TURNS);
    return false;
}

static bool fetch_loot(struct bot *bot)
{
    const struct view_item *item = pick_loot(bot);

    if (!item)
        return false;
    bot->memory.loot = item->label.id;
    if (point_equal(item->at, bot->at)) {
        bot_ignore(bot, item->label.id, FOREVER);
        return bot_try(bot, (struct command){COMMAND_PICK_UP, .at = NOWHERE});
    }
    return go_for(bot, item->label.id, item->at);
}

/* One with nothing lying on it is itself the reward. */
static bool claim_prize(struct bot *bot)
{
    EACH_OF (struct view_feature, feature, bot->view->features)
        if (feature->prize && !feature->role && !bot_ignores(bot, feature->label.id) &&
            is_worth_the_trip(bot, feature->at) && go_for(bot, feature->label.id, feature->at))
            return true;
    return false;
}

static bool visit_altar(struct bot *bot)
{
    if (bot->me->deity.id || !view_allows(bot->view, COMMAND_WORSHIP))
        return false;
    EACH_OF (struct view_feature, feature, bot->view->features) {
        struct command worship = {COMMAND_WORSHIP, NOWHERE, .choice = powers_pick_offer(bot->view)};

        if (!feature->altar || bot_ignores(bot, feature->label.id) ||
            !is_worth_the_trip(bot, feature->at))
            continue;
        if (point_equal(feature->at, bot->at) ? bot_try(bot, worship) : travel_to(bot, feature->at))
            return true;
        bot_ignore(bot, feature->label.id, RETRY_TURNS);
    }
    return false;
}

static bool visit_shop(struct bot *bot)
{
    struct floor_memory *memory = &bot->memory;

    if (memory->shop.x < 0 || !view_allows(bot->view, COMMAND_BUY))
        return false;
    if (bot->view->shopkeeper ? kit_trade(bot) : travel_to(bot, memory->shop))
        return true;
    memory->gold_after_shopping = bot->me->gold;
    return false;
}

bool errands_gather(struct bot *bot)
{
    struct floor_memory *memory = &bot->memory;

    memory->is_late |= is_late(bot);
    if (bot->turn - memory->arrived > FLOOR_PATIENCE)
        return false;
    return fetch_loot(bot) || claim_prize(bot) || visit_altar(bot) ||
           (memory->gold_after_shopping < 0 && is_worth_the_trip(bot, memory->shop) &&
            visit_shop(bot));
}

/* No search enters the map's border, so all eight neighbours exist. */
static int count_unknown(const struct bot *bot, struct point at)
{
    struct grid grid = bot->view->terrain;
    const uint8_t *middle = grid.cells + grid_index(grid, at);
    const uint8_t *above = middle - grid.width;
    const uint8_t *below = middle + grid.width;

    return !above[-1] + !above[0] + !above[1] + !middle[-1] + !middle[1] + !below[-1] + !below[0] +
           !below[1];
}

/* A lone unseen cell is most likely a bit of wall, unless the room's walls have all been shown. */
static bool is_opening(const void *context, struct point at)
{
    const struct bot *bot = context;
    int unknown = count_unknown(bot, at);

    return unknown >= 3 || (unknown > 0 && bot->memory.are_rooms_shown &&
                            terrain_is_indoors(view_terrain(bot->view, at)));
}

static bool is_frontier(const void *bot, struct point at)
{
    return count_unknown(bot, at) > 0;
}

/* Once the stairs are known, what is left unseen is not worth a long walk. */
static bool explore(struct bot *bot)
{
    struct floor_memory *memory = &bot->memory;
    bool is_optional = knows_way_out(bot);
    struct destination opening = {ERRAND_EXPLORE, is_opening,
                                  .limit = is_optional ? DETOUR_LIMIT : 0};

    /* A key opens new ground. */
    if (!memory->had_key && kit_has_key(bot, 0)) {
        memory->had_key = true;
        memory->is_explored = false;
    }
    if (memory->is_explored || (is_optional && errands_are_urgent(bot)))
        return false;
    memory->is_explored = !travel_seek(bot, opening);
    return !memory->is_explored;
}

/* For when the way on is still missing. Every last unseen cell gets a look. */
static bool scour(struct bot *bot)
{
    struct floor_memory *memory = &bot->memory;

    if (!memory->is_scoured)
        memory->is_scoured =
            !travel_seek(bot, (struct destination){ERRAND_SCOUR, .is_goal = is_frontier});
    return !memory->is_scoured;
}

/* A boss that has strayed from the stairs is likely to come back. */
static bool keep_vigil(struct bot *bot)
{
    struct floor_memory *memory = &bot->memory;

    if (memory->vigil >= VIGIL_PATIENCE)
        return false;
    if (point_distance(bot->at, memory->stairs) > 1)
        return travel_to(bot, memory->stairs);
    memory->vigil++;
    return bot_wait(bot);
}

static bool leave(struct bot *bot)
{
    const struct floor_memory *memory = &bot->memory;

    if (!knows_way_out(bot))
        return false;
    if (!errands_are_urgent(bot) && bot->me->gold >= memory->gold_after_shopping + WORTH_SHOPPING &&
        visit_shop(bot))
        return true;
    if (!bot->view->guarded)
        return errands_take_stairs(bot) || travel_to(bot, memory->stairs);
    return travel_to(bot, memory->boss) || keep_vigil(bot);
}

static bool is_unswept(const void *context, struct point at)
{
    const struct bot *bot = context;

    return !bot->memory.swept[grid_index(bot->view->terrain, at)];
}

static bool is_past_bystander(const void *context, struct point at)
{
    const struct bot *bot = context;

    return knows_way_out(bot) ? point_equal(at, bot->memory.stairs) : is_frontier(bot, at);
}

/* Looks over the whole floor again and again, for whatever is left alive. */
static bool patrol(struct bot *bot)
{
    struct floor_memory *memory = &bot->memory;
    struct rect around = rect_around(bot->at, bot->view->sight_radius);

    EACH_POINT (at, around)
        if (view_is_lit(bot->view, at))
            memory->swept[grid_index(bot->view->terrain, at)] = true;
    if (travel_seek(bot, (struct destination){ERRAND_PATROL, .is_goal = is_unswept}))
        return true;
    memset(memory->swept, false, sizeof memory->swept);
    memory->is_scoured = false;
    return false;
}

/* When a shopkeeper or a gate shuts the only doorway, there is nothing else for it. */
static bool force_way(struct bot *bot)
{
    bool is_keeping_vigil = knows_way_out(bot) && bot->view->guarded && bot->memory.vigil > 0;

    return !is_keeping_vigil && (bot->view->floor_count > 0 || bot->memory.shop.x >= 0) &&
           travel_seek(bot,
                       (struct destination){ERRAND_FORCE, is_past_bystander, .by_force = true});
}

/* With no way on foot, a pit is the way down. */
static bool dive(struct bot *bot)
{
    struct rect around = rect_around(bot->at, 1);

    if (bot->turn - bot->memory.arrived > FLOOR_PATIENCE)
        EACH_POINT (at, around)
            if (view_ground_is(bot->view, at, NATURE_PIT) &&
                bot_try(bot, (struct command){COMMAND_DIVE, .at = at}))
                return true;
    return false;
}

bool errands_advance(struct bot *bot)
{
    return explore(bot) || leave(bot) || scour(bot) || force_way(bot) || dive(bot) || patrol(bot);
}
