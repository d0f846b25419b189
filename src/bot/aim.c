/* Choosing the power that does most to the foes, and where to aim it. */
#include "brain.h"
#include "bridge/lookup.h"

enum { AIMS_TRIED = 4, HINDER_PAUSE = 8, STUN_COUNTED = 2 };

/* A power, and the fight in which it might be used. */
struct plan {
    const struct bot *bot;
    const struct threats *threats;
    struct tool tool;
};

/* What it is worth to catch a foe with the power itself, or with what the ground carries of it. */
typedef int appraisal(const struct plan *plan, const struct foe *foe, bool is_carried);

static bool is_immune(const struct view_creature *body, const struct view_power *power)
{
    return power->element != ELEMENT_PHYSICAL && body->immune & BIT(power->element);
}

static int damage_of(const struct view_power *power)
{
    return power->purpose == PURPOSE_HARM ? power->amount : 0;
}

static const struct view_power *ready_shock(const struct bot *bot)
{
    EACH_OF (struct view_skill, spell, bot->me->spells)
        if (spell->power.element == ELEMENT_SHOCK && 2 * spell->power.cost <= bot->me->mana)
            return &spell->power;
    return NULL;
}

/* New ground is worth what the next turn can make of it. */
static int laying_worth(const struct plan *plan, const struct foe *foe)
{
    const struct bot *bot = plan->bot;
    const struct terrain_table *kinds = bot->view->kinds;
    enum terrain laid = plan->tool.power->lays;
    struct point behind = point_add(foe->body->at, point_sub(foe->body->at, bot->at));

    if (!bot_uses_terrain(bot) || foe->body->flies)
        return 0;
    if (terrain_has(kinds, laid, NATURE_PIT) && foe->distance == 1 && !foe->body->boss &&
        !foe->body->stationary && powers_push(bot, 1) > 0 && view_is_open(bot->view, behind) &&
        !creature_at(bot->view, behind))
        return threats_wound_worth(foe, foe->body->hp) / 2;
    if (terrain_has(kinds, laid, NATURE_CONDUCTIVE) && ready_shock(bot) &&
        plan->threats->active > 1 && !view_ground_is(bot->view, foe->body->at, NATURE_CONDUCTIVE))
        return threats_wound_worth(foe, ready_shock(bot)->amount) * 2 / 3;
    return 0;
}

/* One who is pushed away must come back through the reach of a long weapon. */
static int push_worth(const struct plan *plan, const struct foe *foe)
{
    const struct bot *bot = plan->bot;
    struct shove shove = {foe, bot->at, foe->body->at, plan->tool.power->push};
    struct point step = point_sub(foe->body->at, bot->at);
    bool gains_thrust = (bot->me->reaches || bot->me->lunges) && shove.cells > 1 &&
                        plan->threats->active == 1 && foe->is_active && foe->distance == 1 &&
                        foe->body->range <= 1 && !foe->body->stationary &&
                        view_is_open(bot->view, point_add(shove.at, step)) &&
                        view_is_open(bot->view, point_add(shove.at, point_add(step, step)));

    return ground_shove_worth(bot, plan->threats, shove) +
           (gains_thrust ? threats_blow_worth(foe) * 3 / 2 : 0);
}

static int harm_done(const struct plan *plan, const struct foe *foe, bool is_carried)
{
    const struct view_power *power = plan->tool.power;
    bool burns = power->lingers && (!is_carried || power->element == ELEMENT_FIRE);
    int damage = (is_carried && power->element != ELEMENT_SHOCK ? 0 : damage_of(power)) +
                 (burns ? max_int(2, power->amount / 2) : 0);

    if (is_immune(foe->body, power))
        return 0;

    int worth = threats_wound_worth(foe, damage);
    if (damage < foe->body->hp && foe->distance <= max_int(1, foe->body->range))
        worth += threats_delay_worth(plan->threats, foe,
                                     min_int(power->stun, foe->body->boss ? 1 : STUN_COUNTED));
    if (damage < foe->body->hp && !is_carried)
        worth += push_worth(plan, foe) + laying_worth(plan, foe);
    return worth;
}

static int harm_spared(const struct plan *plan, const struct foe *foe, bool is_carried)
{
    (void)is_carried;
    EACH_OF (struct view_status, status, foe->body->statuses)
        if (status->harmful)
            return 0;
    if (!foe->is_active || is_immune(foe->body, plan->tool.power))
        return 0;
    return foe->body->boss ? foe->harm / 100 : threats_toll(foe);
}

/* Dry ground that a power lays does nobody any harm. */
static bool would_suffer(const struct plan *plan, const struct view_creature *body, bool is_carried)
{
    const struct view_power *power = plan->tool.power;

    if (power->lays)
        return terrain_has(plan->bot->view->kinds, power->lays, NATURE_WET);
    return !is_immune(body, power) &&
           !(is_carried && body->flies && power->element != ELEMENT_FIRE);
}

/* The worth of the foes that would be caught, less that of the friends; 0 if it must not be. */
static int appraise(const struct plan *plan, struct point at, appraisal *worth_of)
{
    const struct bot *bot = plan->bot;
    const struct view_power *power = plan->tool.power;
    struct area area;
    int worth = 0;

    if (!view_aim(bot->view, plan->tool.id, at, &area))
        return 0;

    int struck = area.count;
    ground_carry(bot->view, power->element, &area);
    for (int i = 0; i < area.count; i++) {
        bool is_me = point_equal(area.cells[i], bot->at), is_carried = i >= struck;
        const struct view_creature *caught =
            is_me ? &bot->me->body : creature_at(bot->view, area.cells[i]);
        const struct foe *foe = caught ? threats_at(plan->threats, area.cells[i]) : NULL;

        if (foe && (!is_carried || (bot_uses_terrain(bot) && would_suffer(plan, caught, true))))
            worth += worth_of(plan, foe, is_carried);
        if (!caught || caught->side == SIDE_HOSTILE || !would_suffer(plan, caught, is_carried))
            continue;
        if (is_me || caught->side == SIDE_PEACEFUL)
            return 0;
        worth -= WORTH_OF_HP * max_int(1, damage_of(power) / 2);
    }
    return worth;
}

struct best_aim {
    struct tool tool;
    struct point at;
    int worth;
};

/* Improves on `best` if aiming at one of the nearest foes, or just past it, is better. */
static void take_aim(const struct plan *plan, appraisal *worth_of, struct best_aim *best)
{
    const struct view_power *power = plan->tool.power;
    int aims = min_int(plan->threats->count, power->aim == AIM_SELF ? 1 : AIMS_TRIED);
    int overshoot = power->aim == AIM_PLACE ? power->radius : 0;

    for (int i = 0; i < aims; i++) {
        const struct foe *foe = &plan->threats->foes[i];

        for (int past = 0; past <= overshoot; past++) {
            struct point at = line_point(plan->bot->at, foe->body->at, foe->distance + past);
            int worth = appraise(plan, at, worth_of);

            if (worth > best->worth)
                *best = (struct best_aim){plan->tool, at, worth};
        }
    }
}

bool aim_to_harm(struct bot *bot, const struct threats *threats, enum thrift thrift, int least,
                 int reserve)
{
    struct toolbox box = {0};
    struct best_aim best = {.worth = least};

    powers_gather(bot, PURPOSE_HARM, thrift, &box);
    powers_gather(bot, PURPOSE_HINDER, thrift, &box);
    for (int i = 0; i < box.count; i++) {
        int cost = box.tools[i].is_used_up ? 0 : box.tools[i].power->cost;

        if (cost == 0 || bot->me->mana - cost >= reserve)
            take_aim(&(struct plan){bot, threats, box.tools[i]}, harm_done, &best);
    }
    return best.tool.id && powers_apply(bot, best.tool, best.at, 0);
}

bool aim_to_hinder(struct bot *bot, const struct threats *threats, enum thrift thrift)
{
    struct toolbox box = {0};
    struct best_aim best = {.worth = bot->me->body.hp / 4};

    powers_gather(bot, PURPOSE_HINDER, thrift, &box);
    for (int i = 0; i < box.count; i++) {
        const struct view_power *power = box.tools[i].power;
        bool is_affordable =
            box.tools[i].is_used_up || power->cost == 0 ||
            (threats->active > 1 && bot->me->mana - power->cost >= powers_healing_cost(bot));

        /* Pushes and new ground are worth only what comes of them, which aim_to_harm works out. */
        if (is_affordable && !power->push && !power->lays)
            take_aim(&(struct plan){bot, threats, box.tools[i]}, harm_spared, &best);
    }
    return best.tool.id && powers_apply(bot, best.tool, best.at, HINDER_PAUSE);
}
