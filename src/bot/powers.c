/* Choosing among items, spells and verbs by their purpose, and aiming them. */
#include "brain.h"

enum { AIMS_TRIED = 4, HINDER_PAUSE = 8, LEAP_MARGIN = 3 };

struct tool {
    entity id;
    const struct view_power *power;
    bool is_used_up;
};

struct toolbox {
    int count;
    struct tool tools[MAX_TOOLS];
};

static void offer(const struct bot *bot, struct toolbox *box, enum purpose purpose,
                  struct tool tool)
{
    const struct view_power *power = tool.power;

    if (power->purpose == purpose && power->usable && power->ready_in == 0 &&
        (tool.is_used_up || power->cost <= bot->me->mana) && box->count < MAX_TOOLS &&
        !bot_ignores(bot, tool.id))
        box->tools[box->count++] = tool;
}

/* What is ready for this purpose, the cheapest kinds first. */
static void gather(const struct bot *bot, enum purpose purpose, enum thrift thrift,
                   struct toolbox *box)
{
    box->count = 0;
    EACH_OF (struct view_skill, verb, bot->me->verbs)
        offer(bot, box, purpose, (struct tool){verb->label.id, &verb->power, false});
    EACH_OF (struct view_skill, spell, bot->me->spells)
        offer(bot, box, purpose, (struct tool){spell->label.id, &spell->power, false});
    if (thrift == SPEND_ANYTHING)
        EACH_OF (struct view_item, item, bot->me->pack)
            if (item->count > 0)
                offer(bot, box, purpose, (struct tool){item->label.id, &item->power, true});
}

static bool use(struct bot *bot, struct tool tool, struct point at, int pause)
{
    if (!bot_try(bot, (struct command){COMMAND_USE, at, tool.id, 0}))
        return false;
    /* If it is refused, the next best thing gets its chance. */
    bot_ignore(bot, tool.id, max_int(1, pause));
    return true;
}

bool powers_use(struct bot *bot, enum purpose purpose, enum thrift thrift, int pause)
{
    struct toolbox box;
    const struct tool *best = NULL;

    gather(bot, purpose, thrift, &box);
    for (int i = 0; i < box.count; i++) {
        const struct view_power *power = box.tools[i].power;

        if ((power->aim == AIM_SELF || power->aim == AIM_PLACE) &&
            (!best || power->amount > best->power->amount))
            best = &box.tools[i];
    }
    return best && use(bot, *best, bot->at, pause);
}

/* What it is worth to catch this foe with a power. */
typedef int appraisal(const struct view_power *power, const struct foe *foe);

static int harm_done(const struct view_power *power, const struct foe *foe)
{
    return foe->is_active ? min_int(max_int(1, power->amount), foe->body->hp) : 0;
}

static int harm_spared(const struct view_power *power, const struct foe *foe)
{
    (void)power;
    EACH_OF (struct view_status, status, foe->body->statuses)
        if (status->harmful)
            return 0;
    return foe->is_active ? threats_toll(foe) : 0;
}

/* The worth of the foes that would be caught, less that of the friends; 0 if it must not be. */
static int appraise(const struct bot *bot, const struct threats *threats, struct tool tool,
                    struct point at, appraisal *worth_of)
{
    struct area area;
    int worth = 0;

    if (!view_aim(bot->view, tool.id, at, &area))
        return 0;
    for (int i = 0; i < area.count; i++) {
        const struct view_creature *caught = travel_occupant(bot->view, area.cells[i]);

        if (point_equal(area.cells[i], bot->at) || (caught && caught->side == SIDE_PEACEFUL))
            return 0;
        if (caught && caught->side == SIDE_PLAYER)
            worth -= max_int(2, tool.power->amount / 2);
        for (int j = 0; caught && j < threats->count; j++)
            if (threats->foes[j].body == caught)
                worth += worth_of(tool.power, &threats->foes[j]);
    }
    return worth;
}

struct shot {
    struct tool tool;
    struct point at;
    int worth;
};

/* Improves on `best` if aiming `tool` at one of the nearest foes, or just past it, is better. */
static void take_aim(const struct bot *bot, const struct threats *threats, struct tool tool,
                     appraisal *worth_of, struct shot *best)
{
    int aims = tool.power->aim == AIM_SELF ? 1 : min_int(threats->count, AIMS_TRIED);
    int overshoot = tool.power->aim == AIM_PLACE ? tool.power->radius : 0;

    for (int i = 0; i < aims; i++) {
        const struct foe *foe = &threats->foes[i];

        for (int past = 0; past <= overshoot; past++) {
            struct point at = line_point(bot->at, foe->body->at, foe->distance + past);
            int worth = appraise(bot, threats, tool, at, worth_of);

            if (worth > best->worth)
                *best = (struct shot){tool, at, worth};
        }
    }
}

bool powers_harm(struct bot *bot, const struct threats *threats, enum thrift thrift, int least,
                 int reserve)
{
    struct toolbox box;
    struct shot best = {.worth = least};

    gather(bot, PURPOSE_HARM, thrift, &box);
    for (int i = 0; i < box.count; i++) {
        int cost = box.tools[i].is_used_up ? 0 : box.tools[i].power->cost;

        if (cost == 0 || bot->me->mana - cost >= reserve)
            take_aim(bot, threats, box.tools[i], harm_done, &best);
    }
    return best.tool.id && use(bot, best.tool, best.at, 0);
}

bool powers_hinder(struct bot *bot, const struct threats *threats, enum thrift thrift)
{
    struct toolbox box;
    struct shot best = {.worth = bot->me->body.hp / 4};

    gather(bot, PURPOSE_HINDER, thrift, &box);
    for (int i = 0; i < box.count; i++)
        if (box.tools[i].is_used_up || box.tools[i].power->cost == 0 ||
            (threats->active > 1 &&
             bot->me->mana - box.tools[i].power->cost >= powers_healing_cost(bot)))
            take_aim(bot, threats, box.tools[i], harm_spared, &best);
    return best.tool.id && use(bot, best.tool, best.at, HINDER_PAUSE);
}

static int clearance(const struct threats *threats, struct point at)
{
    int least = FOREVER;

    for (int i = 0; i < threats->count; i++)
        least = min_int(least, point_distance(threats->foes[i].body->at, at));
    return least;
}

/* The safe cell in range that is farthest from every foe, or NOWHERE if none is far enough. */
static struct point pick_refuge(const struct bot *bot, const struct threats *threats, int range)
{
    struct rect around = rect_around(bot->at, min_int(range, bot->view->sight_radius));
    struct point best = NOWHERE;
    int most = LEAP_MARGIN;

    EACH_POINT (at, around) {
        if (view_is_lit(bot->view, at) && clearance(threats, at) > most &&
            travel_is_safe(bot->view, at) && !travel_occupant(bot->view, at)) {
            most = clearance(threats, at);
            best = at;
        }
    }
    return best;
}

/* A thing that is aimed at someone moves them, so it goes to the nearest foe. */
bool powers_escape(struct bot *bot, const struct threats *threats)
{
    static const enum aim SUREST_FIRST[] = {AIM_SELF, AIM_BOLT, AIM_BEAM, AIM_PLACE};
    struct toolbox box;

    gather(bot, PURPOSE_ESCAPE, SPEND_ANYTHING, &box);
    for (int rank = 0; rank < COUNT_OF(SUREST_FIRST); rank++) {
        for (int i = 0; i < box.count; i++) {
            const struct view_power *power = box.tools[i].power;

            if (power->aim != SUREST_FIRST[rank])
                continue;

            struct point at = power->aim == AIM_PLACE ? pick_refuge(bot, threats, power->range)
                                                      : threats->foes[0].body->at;
            if (at.x >= 0 && use(bot, box.tools[i], at, 0))
                return true;
        }
    }
    return false;
}

bool powers_pray(struct bot *bot)
{
    return bot->me->deity.id && bot->me->favor > 0 && bot->me->prayer_in == 0 &&
           bot_try(bot, (struct command){COMMAND_PRAY, .at = NOWHERE});
}

int powers_healing_cost(const struct bot *bot)
{
    int least = 0;

    EACH_OF (struct view_skill, spell, bot->me->spells)
        if (spell->power.purpose == PURPOSE_HEAL && (least == 0 || spell->power.cost < least))
            least = spell->power.cost;
    return least;
}

int powers_pick_offer(const struct view *view)
{
    static const int APPEAL[PURPOSE_COUNT] = {
        [PURPOSE_HEAL] = 7,   [PURPOSE_HARM] = 6, [PURPOSE_BOOST] = 5,  [PURPOSE_HINDER] = 4,
        [PURPOSE_ESCAPE] = 3, [PURPOSE_MANA] = 2, [PURPOSE_REVEAL] = 1,
    };
    const enum purpose *purposes = view->offer_purposes.items;
    int best = 0;

    for (int i = 1; i < view->offer_purposes.count; i++)
        if (APPEAL[purposes[i]] > APPEAL[purposes[best]])
            best = i;
    return best;
}
