/* Looking after the body and the pack, between fights. */
#include "brain.h"

enum {
    REST_BELOW = 70, /* per cent of hit points */
    REST_UNTIL = 90,
    TIMED_OUT_THRIFT = 20,
    REST_PROVISIONS = 200, /* turns of food below which there is no time to rest */
    AMPLE_PROVISIONS = 1200,
    PECKISH = 25, /* per cent of a full stomach */
    CHORE_PAUSE = 40,
    REAL_UPGRADE = 10, /* in rating */
};

int kit_provisions(const struct bot *bot)
{
    int turns = bot->me->food;

    if (bot->me->max_food == 0)
        return FOREVER;
    EACH_OF (struct view_item, item, bot->me->pack)
        if (item->power.purpose == PURPOSE_FEED)
            turns += min_int(item->count, PACK_SIZE) * item->power.amount;
    return turns;
}

int kit_stock(const struct bot *bot, enum purpose purpose)
{
    int count = 0;

    EACH_OF (struct view_item, item, bot->me->pack)
        count += item->power.purpose == purpose ? item->count : 0;
    return count;
}

bool kit_has_key(const struct bot *bot, int def)
{
    EACH_OF (struct view_item, item, bot->me->pack)
        if (def ? item->label.def == def : item->kind == ITEM_KEY)
            return true;
    return false;
}

static bool is_equipment(const struct view_item *item)
{
    return item->kind == ITEM_WEAPON || item->kind == ITEM_ARMOR || item->kind == ITEM_RING;
}

/* How much better an item is than what is worn in its place. */
static int upgrade(const struct bot *bot, const struct view_item *item)
{
    if (!is_equipment(item))
        return 0;
    EACH_OF (struct view_item, worn, bot->me->pack)
        if (worn->equipped && worn->kind == item->kind)
            return item->rating - worn->rating;
    return item->rating;
}

static bool is_junk(const struct bot *bot, const struct view_item *item)
{
    if (is_equipment(item))
        return !item->equipped && upgrade(bot, item) <= 0;
    return item->count == 0 || (item->power.purpose == PURPOSE_NONE && item->kind != ITEM_KEY);
}

int kit_desire(const struct bot *bot, const struct view_item *item)
{
    static const int BY_PURPOSE[PURPOSE_COUNT] = {
        [PURPOSE_HEAL] = 60,  [PURPOSE_IMPROVE] = 50, [PURPOSE_HARM] = 35, [PURPOSE_ESCAPE] = 25,
        [PURPOSE_BOOST] = 20, [PURPOSE_HINDER] = 15,  [PURPOSE_MANA] = 10, [PURPOSE_CURE] = 5,
    };

    if (item->equipped)
        return FOREVER;
    if (is_junk(bot, item))
        return -1;
    if (is_equipment(item))
        return upgrade(bot, item) >= REAL_UPGRADE ? 4 * upgrade(bot, item) : 0;
    if (item->power.purpose == PURPOSE_FEED)
        return kit_provisions(bot) < AMPLE_PROVISIONS ? 80 : 18;
    return BY_PURPOSE[item->power.purpose];
}

static bool act_on(struct bot *bot, enum command_kind kind, const struct view_item *item)
{
    return item && bot_try(bot, (struct command){kind, NOWHERE, item->label.id, 0});
}

static bool equip(struct bot *bot)
{
    const struct view_item *best = NULL;

    EACH_OF (struct view_item, item, bot->me->pack)
        if (!item->equipped && upgrade(bot, item) > (best ? upgrade(bot, best) : 0))
            best = item;
    return act_on(bot, COMMAND_EQUIP, best);
}

bool kit_try_bare_hands(struct bot *bot, const struct view_creature *foe)
{
    if (bot->style != BOT_RECKLESS || foe->shielded || foe->yours.max_damage > 0)
        return false;
    EACH_OF (struct view_item, item, bot->me->pack)
        if (item->equipped && item->kind == ITEM_WEAPON)
            return act_on(bot, COMMAND_EQUIP, item);
    return false;
}

/* One place in the pack is kept free, so that whatever is found can be picked up and looked at. */
static bool make_room(struct bot *bot)
{
    const struct view_item *least = NULL;

    if (bot->me->pack.count < PACK_SIZE)
        return false;
    EACH_OF (struct view_item, item, bot->me->pack)
        if (!least || kit_desire(bot, item) < kit_desire(bot, least) ||
            (kit_desire(bot, item) == kit_desire(bot, least) && item->price < least->price))
            least = item;
    return act_on(bot, COMMAND_DROP, least);
}

/* Of gear, the weapon in hand gains most, and then whatever else is worn. */
static int pick_choice(const struct bot *bot, const struct view_item *item)
{
    int best = -1;

    for (int i = 0; i < item->choices.count; i++)
        EACH_OF (struct view_item, gear, bot->me->pack)
            if (gear->label.id == item->choices.items[i].id && gear->equipped &&
                (best < 0 || gear->kind == ITEM_WEAPON))
                best = i;
    return best >= 0 ? best : powers_pick_spell(bot, item);
}

/* Lasting gains are taken at once. One that is refused, for now, is tried again later. */
static bool improve(struct bot *bot)
{
    EACH_OF (struct view_item, item, bot->me->pack) {
        enum purpose purpose = item->power.purpose;
        bool is_timely =
            purpose == PURPOSE_IMPROVE || (purpose == PURPOSE_REVEAL && bot->memory.stairs.x < 0);

        if (!is_timely || item->count == 0 || bot_ignores(bot, item->label.id))
            continue;
        if (bot_try(bot,
                    (struct command){COMMAND_USE, bot->at, item->label.id, pick_choice(bot, item)}))
            return true;
        bot_ignore(bot, item->label.id, CHORE_PAUSE);
    }
    return false;
}

bool kit_tend(struct bot *bot)
{
    const struct view_player *me = bot->me;

    return (100 * me->food < PECKISH * me->max_food &&
            powers_use(bot, PURPOSE_FEED, SPEND_ANYTHING, 0)) ||
           equip(bot) || improve(bot) || make_room(bot);
}

/* One with no end is hunger or the like, which no cure lifts. */
static bool is_ailing(const struct bot *bot)
{
    EACH_OF (struct view_status, status, bot->me->body.statuses)
        if (status->harmful && status->turns > 0)
            return true;
    return false;
}

static bool sees_unaware_foe(const struct view *view)
{
    EACH_OF (struct view_creature, creature, view->creatures)
        if (creature->in_sight && creature->notices_within >= 0)
            return true;
    return false;
}

bool kit_recover(struct bot *bot)
{
    int health = bot_health(bot);

    if (is_ailing(bot) && (powers_use(bot, PURPOSE_CURE, SPEND_RENEWABLE, CHORE_PAUSE) ||
                           (health < 20 && powers_use(bot, PURPOSE_HEAL, SPEND_ANYTHING, 0))))
        return true;
    if (health < REST_BELOW && powers_use(bot, PURPOSE_HEAL, SPEND_RENEWABLE, 0))
        return true;

    /* There is no telling what waits below, and a foe that has not noticed will keep. */
    bool wants_more =
        bot->is_resting || point_equal(bot->at, bot->memory.stairs) || sees_unaware_foe(bot->view);
    int enough = wants_more ? REST_UNTIL : REST_BELOW;

    /* Once time is up, each turn of rest brings the next wave nearer. */
    if (bot->view->timed_out)
        enough -= TIMED_OUT_THRIFT;
    bot->is_resting =
        bot->me->recovers && health < enough && kit_provisions(bot) >= REST_PROVISIONS;
    return bot->is_resting && travel_is_firm(bot->view, bot->at) && bot_wait(bot);
}

bool kit_trade(struct bot *bot)
{
    const struct view_item *best = NULL;

    EACH_OF (struct view_item, item, bot->me->pack)
        if (is_junk(bot, item) && act_on(bot, COMMAND_SELL, item))
            return true;
    EACH_OF (struct view_item, ware, bot->view->wares)
        if (ware->price <= bot->me->gold &&
            kit_desire(bot, ware) > (best ? kit_desire(bot, best) : 0))
            best = ware;
    return act_on(bot, COMMAND_BUY, best);
}
