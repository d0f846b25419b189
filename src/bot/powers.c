/* Choosing among items, spells and verbs by their purpose, and aiming them. */
#include "brain.h"
#include "bridge/lookup.h"

enum { LEAP_MARGIN = 3 };

static void offer(const struct bot *bot, struct toolbox *box, enum purpose purpose,
                  struct tool tool)
{
    const struct view_power *power = tool.power;

    if (power->purpose == purpose && power->usable && power->ready_in == 0 &&
        (tool.is_used_up || power->cost <= bot->me->mana) && box->count < MAX_TOOLS &&
        !bot_ignores(bot, tool.id))
        box->tools[box->count++] = tool;
}

void powers_gather(const struct bot *bot, enum purpose purpose, enum thrift thrift,
                   struct toolbox *box)
{
    EACH_OF (struct view_skill, verb, bot->me->verbs)
        offer(bot, box, purpose, (struct tool){verb->label.id, .power = &verb->power});
    EACH_OF (struct view_skill, spell, bot->me->spells)
        offer(bot, box, purpose, (struct tool){spell->label.id, .power = &spell->power});
    if (thrift == SPEND_ANYTHING)
        EACH_OF (struct view_item, item, bot->me->pack)
            if (item->count > 0)
                offer(bot, box, purpose,
                      (struct tool){item->label.id, &item->power, true,
                                    item->throwable && item->power.aim != AIM_SELF});
}

bool powers_apply(struct bot *bot, struct tool tool, struct point at, int pause)
{
    if (!bot_try(bot,
                 (struct command){tool.is_thrown ? COMMAND_THROW : COMMAND_USE, at, tool.id, 0}))
        return false;
    /* If it is refused, the next best thing gets its chance. */
    bot_ignore(bot, tool.id, max_int(1, pause));
    return true;
}

bool powers_use(struct bot *bot, enum purpose purpose, enum thrift thrift, int pause)
{
    struct toolbox box = {0};
    const struct tool *best = NULL;

    powers_gather(bot, purpose, thrift, &box);
    for (int i = 0; i < box.count; i++) {
        const struct view_power *power = box.tools[i].power;

        if ((power->aim == AIM_SELF || power->aim == AIM_PLACE) &&
            (!best || power->amount > best->power->amount))
            best = &box.tools[i];
    }
    return best && powers_apply(bot, *best, bot->at, pause);
}

int powers_push(const struct bot *bot, int turns)
{
    int most = 0;

    EACH_OF (struct view_skill, verb, bot->me->verbs)
        if (verb->power.ready_in <= turns)
            most = max_int(most, verb->power.push);
    return most;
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
            travel_is_safe(bot->view, at) && !creature_at(bot->view, at)) {
            most = clearance(threats, at);
            best = at;
        }
    }
    return best;
}

/* What will not go to an empty cell may trade places, with a friend who stands farther off. */
static bool trade_places(struct bot *bot, const struct threats *threats, struct tool tool)
{
    EACH_OF (struct view_creature, friend, bot->view->creatures)
        if (friend->side == SIDE_PLAYER &&
            clearance(threats, friend->at) > clearance(threats, bot->at) &&
            bot_try(bot, (struct command){COMMAND_USE, friend->at, tool.id, 0}))
            return true;
    return false;
}

/* A thing that is aimed at someone moves them, so it goes to the nearest foe. */
bool powers_escape(struct bot *bot, const struct threats *threats)
{
    static const enum aim SUREST_FIRST[] = {AIM_SELF, AIM_BOLT, AIM_BEAM, AIM_PLACE};
    struct toolbox box = {0};

    powers_gather(bot, PURPOSE_ESCAPE, SPEND_ANYTHING, &box);
    for (int rank = 0; rank < COUNT_OF(SUREST_FIRST); rank++) {
        for (int i = 0; i < box.count; i++) {
            const struct view_power *power = box.tools[i].power;

            if (power->aim != SUREST_FIRST[rank])
                continue;

            struct point at = power->aim == AIM_PLACE ? pick_refuge(bot, threats, power->range)
                                                      : threats->foes[0].body->at;
            if (at.x >= 0 && bot_try(bot, (struct command){COMMAND_USE, at, box.tools[i].id, 0}))
                return true;
            if (power->aim == AIM_PLACE && trade_places(bot, threats, box.tools[i]))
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

static const int APPEAL[PURPOSE_COUNT] = {
    [PURPOSE_HEAL] = 7,   [PURPOSE_HARM] = 6, [PURPOSE_BOOST] = 5,  [PURPOSE_HINDER] = 4,
    [PURPOSE_ESCAPE] = 3, [PURPOSE_MANA] = 2, [PURPOSE_REVEAL] = 1,
};

int powers_pick_offer(const struct view *view)
{
    const enum purpose *purposes = view->offer_purposes.items;
    int best = 0;

    for (int i = 1; i < view->offer_purposes.count; i++)
        if (APPEAL[purposes[i]] > APPEAL[purposes[best]])
            best = i;
    return best;
}

static int spell_appeal(const struct bot *bot, const struct view_power *power)
{
    enum { PURPOSE_FIRST = 100 };

    return PURPOSE_FIRST * APPEAL[power->purpose] + min_int(power->amount, PURPOSE_FIRST / 2) +
           (bot_uses_terrain(bot) ? 2 * power->push : 0);
}

int powers_pick_spell(const struct bot *bot, const struct view_item *item)
{
    int best = 0;

    for (int i = 1; i < item->choices.count; i++)
        if (spell_appeal(bot, &item->choice_powers[i]) >
            spell_appeal(bot, &item->choice_powers[best]))
            best = i;
    return best;
}
