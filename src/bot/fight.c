/* What the bot does with foes in sight. */
#include "brain.h"
#include "bridge/lookup.h"

enum {
    CHASE_PATIENCE = 25, /* turns without hurting a foe, before it is left alone */
    WAIT_PATIENCE = 3,
    COVER_PATIENCE = 10,
    EVADE_PATIENCE = 25,
    COVER_REACH = 5, /* steps */
    COVER_PAUSE = 30,
    LEAVE_TURNS = 80,
    BOOST_PAUSE = 12,
    CURRENT_RISK = 500, /* on the scale of a foe's harm */
    FIT_TO_HUNT = 65,   /* per cent of hit points */
};

static bool attack(struct bot *bot, const struct foe *foe)
{
    return foe && bot_step(bot, foe->body->at);
}

static const struct foe *best_adjacent(const struct threats *threats)
{
    const struct foe *best = NULL;

    for (int i = 0; i < threats->count; i++) {
        const struct foe *foe = &threats->foes[i];

        if (foe->distance == 1 && !foe->is_hopeless && (!best || threats_outranks(foe, best)))
            best = foe;
    }
    return best;
}

bool fight_by_bumping(struct bot *bot, const struct threats *threats)
{
    return attack(bot, best_adjacent(threats));
}

struct note *fight_note(struct bot *bot, const struct foe *foe)
{
    struct note *note = bot_note(bot, foe->body->label.id);

    if (foe->body->hp < note->lowest_hp)
        *note = (struct note){note->id, note->ignored_until, .lowest_hp = foe->body->hp};
    return note;
}

/* The harm that could come to a cell next turn, less a little for each step from its source. */
static int exposure(const struct threats *threats, struct point at)
{
    int total = 0;

    for (int i = 0; i < threats->count; i++) {
        const struct foe *foe = &threats->foes[i];
        int distance = point_distance(foe->body->at, at);

        if (foe->is_active)
            total +=
                (distance <= foe->body->range && !foe->body->casting ? foe->harm : 0) - distance;
    }
    return total;
}

/* The safe neighbouring cell that is least exposed, or NOWHERE. */
static struct point safest_step(const struct bot *bot, const struct threats *threats)
{
    struct point best = NOWHERE;
    int least = FOREVER;

    for (int i = 0; i < DIRECTION_COUNT && !bot->me->rooted; i++) {
        struct point to = point_add(bot->at, DIRECTIONS[i]);
        int risk = exposure(threats, to) + (travel_is_firm(bot->view, to) ? 0 : CURRENT_RISK);

        if (travel_is_safe(bot->view, to) && risk < least) {
            least = risk;
            best = to;
        }
    }
    return best;
}

static bool dodge(struct bot *bot, const struct threats *threats)
{
    if (!is_endangered(bot->view, bot->at) &&
        !(threats->active > 0 && travel_hazard(bot->view, bot->at)))
        return false;

    struct point to = safest_step(bot, threats);
    return to.x >= 0 && bot_step(bot, to);
}

static bool survive(struct bot *bot, const struct threats *threats)
{
    int hp = bot->me->body.hp;
    bool is_cornered = is_endangered(bot->view, bot->at) && bot_health(bot) < 40;

    if (threats->active == 0 || (hp > threats->burst && !is_cornered) || bot_health(bot) > 70)
        return false;

    /* Healing buys nothing if the next round takes it all back. */
    bool is_outpaced = 3 * threats->usual > bot->me->body.max_hp && threats->toll > hp;
    return errands_take_stairs(bot) || (is_outpaced && powers_escape(bot, threats)) ||
           powers_pray(bot) || powers_use(bot, PURPOSE_HEAL, SPEND_RENEWABLE, 0) ||
           powers_use(bot, PURPOSE_HEAL, SPEND_ANYTHING, 0) ||
           (2 * threats->toll >= hp && powers_escape(bot, threats));
}

static int attack_worth(const struct bot *bot, const struct threats *threats, const struct foe *foe)
{
    struct shove shove = {foe, bot->at, foe->body->at, bot->me->push};

    return threats_blow_worth(foe) +
           ground_shove_worth(bot, threats, shove) * foe->body->yours.chance / 100;
}

/* The harder the fight, the more is spent on it. */
static bool use_powers(struct bot *bot, const struct threats *threats)
{
    const struct view_player *me = bot->me;
    const struct foe *target = best_adjacent(threats);
    int by_hand = target ? attack_worth(bot, threats, target) : 0;
    bool is_grave = 4 * threats->toll >= 3 * me->body.hp;
    bool is_serious = 4 * threats->toll >= me->body.hp;
    enum thrift thrift = is_grave ? SPEND_ANYTHING : SPEND_RENEWABLE;
    int reserve = max_int(powers_healing_cost(bot), is_serious ? 0 : me->max_mana / 3);

    if (stance_spring_plate(bot, threats, by_hand))
        return true;
    if (threats->active == 0)
        return target && aim_to_harm(bot, threats, SPEND_RENEWABLE, 2 * by_hand, me->max_mana);
    if (is_serious && threats->foes[0].distance <= 2 &&
        powers_use(bot, PURPOSE_BOOST, thrift, BOOST_PAUSE))
        return true;
    if (is_grave && aim_to_hinder(bot, threats, thrift))
        return true;
    return aim_to_harm(bot, threats, thrift, by_hand, reserve) ||
           (is_serious && 4 * me->mana < me->max_mana && powers_use(bot, PURPOSE_MANA, thrift, 0));
}

/* A cell that only one foe at a time can get at, from either end. */
static bool is_cover(const void *context, struct point at)
{
    const struct bot *bot = context;
    int ways = 0;

    for (int i = 0; i < DIRECTION_COUNT; i++)
        ways += view_is_open(bot->view, point_add(at, DIRECTIONS[i]));
    if (ways > 2 || !travel_is_safe(bot->view, at))
        return false;
    EACH_OF (struct view_creature, creature, bot->view->creatures)
        if (creature->side == SIDE_HOSTILE && creature->alertness == ALERTNESS_HUNTING &&
            point_distance(creature->at, at) <= point_distance(bot->at, at))
            return false;
    return true;
}

/* Falls back to a corridor before a crowd arrives, but not again and again. */
static bool take_cover(struct bot *bot, const struct threats *threats)
{
    struct floor_memory *memory = &bot->memory;
    int since = bot->turn - memory->took_cover;
    bool is_under_way = memory->journey.errand == ERRAND_COVER && since <= COVER_REACH;
    bool is_needed = threats->active >= 2 && 4 * threats->toll >= bot->me->body.hp;

    if (threats->active == 0 || threats->adjacent > 0 ||
        bot->me->body.speed < threats->foes[0].body->speed ||
        (!is_under_way && (!is_needed || since < COVER_PAUSE)) || is_cover(bot, bot->at) ||
        !travel_seek(bot, (struct destination){ERRAND_COVER, is_cover, .limit = COVER_REACH}))
        return false;
    if (!is_under_way)
        memory->took_cover = bot->turn;
    return true;
}

static bool is_too_strong(const struct bot *bot, const struct foe *foe)
{
    return foe->is_hopeless || threats_toll(foe) >= bot->me->body.hp;
}

/* Walks away from what is too strong to fight and too slow to follow. */
static bool evade(struct bot *bot, const struct threats *threats)
{
    const struct foe *foe = &threats->foes[0];

    if (threats->active != 1 || !foe->is_active || foe->body->boss || foe->body->range > 1 ||
        !is_too_strong(bot, foe) ||
        (!foe->body->stationary && 4 * foe->body->speed > 3 * bot->me->body.speed) ||
        fight_note(bot, foe)->evaded++ >= EVADE_PATIENCE)
        return false;
    bot_ignore(bot, foe->body->label.id, LEAVE_TURNS);

    struct point to = safest_step(bot, threats);
    return to.x >= 0 && point_distance(to, foe->body->at) > foe->distance && bot_step(bot, to);
}

/*
 * Whoever steps into reach is struck first, so the bot lets the foe take that step. Where a step
 * and a blow take one turn it is the other way about, and the foe is let come one cell less.
 */
static bool hold_ground(struct bot *bot, const struct foe *foe)
{
    const struct view_creature *body = foe->body;
    bool is_covered = bot->turn - bot->memory.took_cover <= COVER_REACH + COVER_PATIENCE;
    int reach = bot->me->reaches || bot->me->lunges || bot->view->foes_pounce ? 2 : 1;

    if (!foe->is_active || body->stationary ||
        foe->distance <= body->range + bot->view->foes_pounce ||
        (foe->distance > reach + 1 && !is_covered) || !travel_is_firm(bot->view, bot->at))
        return false;
    return fight_note(bot, foe)->awaited++ < (is_covered ? COVER_PATIENCE : WAIT_PATIENCE) &&
           bot_wait(bot);
}

static bool is_worth_hunting(const struct bot *bot, const struct foe *foe)
{
    if (bot_ignores(bot, foe->body->label.id) || foe->is_hopeless)
        return false;
    if (foe->is_active || foe->body->helpless)
        return true;
    /* Where wounds do not heal there are no levels to gain either. */
    return bot->me->recovers && bot_health(bot) >= FIT_TO_HUNT && !is_too_strong(bot, foe) &&
           !errands_are_urgent(bot);
}

/* The nearest that is active, else the one already being hunted, else the nearest. */
static const struct foe *pick_quarry(const struct bot *bot, const struct threats *threats)
{
    const struct foe *best = NULL;

    for (int i = 0; i < threats->count; i++) {
        const struct foe *foe = &threats->foes[i];

        if (!is_worth_hunting(bot, foe))
            continue;
        if (foe->is_active)
            return foe;
        if (!best || foe->body->label.id == bot->memory.quarry)
            best = foe;
    }
    return best;
}

/* Goes for `foe` or, with none, for where the last one slipped out of sight. */
static bool chase(struct bot *bot, const struct foe *foe)
{
    struct floor_memory *memory = &bot->memory;

    if (foe) {
        memory->quarry = foe->body->label.id;
        memory->quarry_at = foe->body->at;
    } else if (!memory->quarry || view_is_lit(bot->view, memory->quarry_at)) {
        memory->quarry = 0;
        return false;
    }

    struct note *note = foe ? fight_note(bot, foe) : bot_note(bot, memory->quarry);
    if (note->chased++ < CHASE_PATIENCE && travel_to(bot, memory->quarry_at))
        return true;
    note->chased = CHASE_PATIENCE / 2;
    bot_ignore(bot, memory->quarry, LEAVE_TURNS);
    memory->quarry = 0;
    return false;
}

bool fight_tactically(struct bot *bot, const struct threats *threats)
{
    if (dodge(bot, threats) || survive(bot, threats) || evade(bot, threats) ||
        take_cover(bot, threats) || (threats->adjacent == 0 && stance_thrust(bot, threats)))
        return true;

    const struct foe *target = best_adjacent(threats);
    const struct foe *quarry = target && target->is_active ? target : pick_quarry(bot, threats);
    if ((quarry && stance_take(bot, threats, quarry)) || use_powers(bot, threats))
        return true;
    if (target && (threats->adjacent > 0 || target->body->helpless) && attack(bot, target))
        return true;
    return (quarry && threats->adjacent == 0 &&
            (stance_wait(bot, threats, quarry) || hold_ground(bot, quarry))) ||
           chase(bot, quarry);
}

/* The chance in a hundred, summed over the foes, of being reached on a cell before moving again. */
static int collision_risk(const struct bot *bot, const struct threats *threats, struct point at)
{
    int risk = 0;

    for (int i = 0; i < threats->count; i++) {
        const struct view_creature *body = threats->foes[i].body;
        int distance = point_distance(body->at, at);
        int pace = 100 * body->speed / max_int(1, bot->me->body.speed);

        if (distance > 0)
            risk += clamp_int(pace - 100 * (distance - 1), 0, 100);
    }
    return risk;
}

/* Of staying and the eight steps, the safest; of equals, the nearest to the nearest foe. */
static struct point best_footing(const struct bot *bot, const struct threats *threats)
{
    struct rect around = rect_around(bot->at, 1);
    struct point best = bot->at;
    int least = FOREVER;

    EACH_POINT (at, around) {
        int score = 16 * collision_risk(bot, threats, at) +
                    2 * point_distance(at, threats->foes[0].body->at) + !point_equal(at, bot->at);

        if (score < least && view_is_open(bot->view, at)) {
            least = score;
            best = at;
        }
    }
    return best;
}

bool fight_by_collision(struct bot *bot, const struct threats *threats)
{
    const struct foe *nearest = threats->count > 0 ? &threats->foes[0] : NULL;

    if (nearest && bot->style != BOT_RECKLESS &&
        fight_note(bot, nearest)->awaited++ < CHASE_PATIENCE) {
        struct point to = best_footing(bot, threats);

        return point_equal(to, bot->at) ? bot_wait(bot) : bot_step(bot, to);
    }
    if (nearest && nearest->distance == 1)
        return attack(bot, nearest);
    return chase(bot, nearest && !bot_ignores(bot, nearest->body->label.id) ? nearest : NULL);
}
