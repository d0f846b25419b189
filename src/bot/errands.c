/* Where the bot goes when nothing needs fighting. */
#include <string.h>

#include "brain.h"

enum {
    FLOOR_PATIENCE = 1000, /* turns */
    LOW_PROVISIONS = 150,  /* turns */
    DETOUR_LIMIT = 20,     /* steps to unseen ground, once the stairs are known */
    WORTH_SHOPPING = 70,   /* gold found since the last visit */
    VIGIL_PATIENCE = 150,
    RETRY_TURNS = 60,
};

bool errands_are_urgent(const struct bot *bot)
{
    return bot->style == BOT_RECKLESS || bot->turn - bot->memory.arrived > FLOOR_PATIENCE ||
           kit_provisions(bot) < LOW_PROVISIONS;
}

/* With no last floor the stairs lead nowhere better, and the game is won by hunting. */
static bool knows_way_out(const struct bot *bot)
{
    return bot->memory.stairs.x >= 0 && bot->view->floor_count > 0;
}

bool errands_take_stairs(struct bot *bot)
{
    return knows_way_out(bot) && point_equal(bot->at, bot->memory.stairs) && !bot->view->guarded &&
           bot_try(bot, (struct command){COMMAND_STAIRS, NOWHERE,
                                         .choice = powers_pick_offer(bot->view)});
}

static bool is_wanted(const struct bot *bot, const struct view_item *item)
{
    /* Where there is no pack, things are used on the spot. */
    if (!view_allows(bot->view, COMMAND_PICK_UP) && item->power.purpose == PURPOSE_HEAL &&
        bot->me->body.hp == bot->me->body.max_hp)
        return false;
    return !item->discarded && !bot_ignores(bot, item->label.id) &&
           !travel_hazard(bot->view, item->at);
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
    if (travel_to(bot, item->at))
        return true;
    bot_ignore(bot, item->label.id, RETRY_TURNS);
    return false;
}

static bool visit_altar(struct bot *bot)
{
    if (bot->me->deity.id || !view_allows(bot->view, COMMAND_WORSHIP))
        return false;
    EACH_OF (struct view_feature, feature, bot->view->features) {
        struct command worship = {COMMAND_WORSHIP, NOWHERE, .choice = powers_pick_offer(bot->view)};

        if (!feature->altar || bot_ignores(bot, feature->label.id))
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
    if (bot->turn - bot->memory.arrived > FLOOR_PATIENCE)
        return false;
    return fetch_loot(bot) || visit_altar(bot) ||
           (bot->memory.gold_after_shopping < 0 && visit_shop(bot));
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

/* A lone unseen cell is most likely a bit of wall. */
static bool is_opening(const void *bot, struct point at)
{
    return count_unknown(bot, at) >= 3;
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

/* When a shopkeeper stands in the only doorway, there is nothing else for it. */
static bool force_way(struct bot *bot)
{
    bool is_shut_in = !(knows_way_out(bot) && bot->view->guarded) && bot->memory.shop.x >= 0;

    return is_shut_in && travel_seek(bot, (struct destination){ERRAND_PLACE, is_past_bystander,
                                                               .by_force = true});
}

bool errands_advance(struct bot *bot)
{
    return explore(bot) || leave(bot) || scour(bot) || force_way(bot) || patrol(bot);
}
