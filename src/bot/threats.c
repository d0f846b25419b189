/* Sizing up the foes in sight, from the odds that the view gives. */
#include "brain.h"

enum {
    UNKILLABLE = 100 * 100,
    NUISANCE = 40,
    SHIELD_TOUGHNESS = 200,
    WORTH_OF_KILL = 2 * WORTH_OF_HP
};

static struct foe size_up(const struct bot *bot, const struct view_creature *body)
{
    int distance = point_distance(body->at, bot->at);
    int64_t harm = (int64_t)body->theirs.chance * body->theirs.mean_damage * body->speed /
                   max_int(1, bot->me->body.speed);
    int64_t toughness =
        (int64_t)body->yours.hits_to_kill * 100 * 100 / max_int(1, body->yours.chance);
    bool can_reach = distance <= body->range;
    bool is_aware = body->alertness != ALERTNESS_ASLEEP &&
                    (body->notices_within < 0 || distance <= body->notices_within);

    /* A shield falls with something else, so it lengthens the fight only a little. */
    if (body->shielded)
        toughness = SHIELD_TOUGHNESS;

    return (struct foe){
        .body = body,
        .distance = distance,
        .harm = harm < UNKILLABLE ? (int)harm : UNKILLABLE,
        .toughness = toughness > 0 && toughness < UNKILLABLE ? (int)toughness : UNKILLABLE,
        .is_hopeless = body->shielded || toughness == 0 || (toughness >= UNKILLABLE && !body->boss),
        .is_active = is_aware && !body->helpless &&
                     (can_reach || (!body->stationary && body->alertness != ALERTNESS_FLEEING &&
                                    !bot_ignores(bot, body->label.id))),
    };
}

/* Even one that does no damage itself is up to something. */
bool threats_outranks(const struct foe *a, const struct foe *b)
{
    if (a->is_active != b->is_active)
        return a->is_active;
    return (a->harm + NUISANCE) * b->toughness > (b->harm + NUISANCE) * a->toughness;
}

int threats_toll(const struct foe *foe)
{
    return foe->harm * foe->toughness / (100 * 100);
}

const struct foe *threats_at(const struct threats *threats, struct point at)
{
    for (int i = 0; i < threats->count; i++)
        if (point_equal(threats->foes[i].body->at, at))
            return &threats->foes[i];
    return NULL;
}

int threats_wound_worth(const struct foe *foe, int damage)
{
    if (foe->body->shielded)
        return 0;
    return damage >= foe->body->hp ? WORTH_OF_HP * foe->body->hp + WORTH_OF_KILL
                                   : WORTH_OF_HP * damage;
}

int threats_blow_worth(const struct foe *foe)
{
    return threats_wound_worth(foe, foe->body->yours.mean_damage) * foe->body->yours.chance / 100;
}

/* If all the foes lost a turn, the bot would gain one. Each has its share in that. */
int threats_delay_worth(const struct threats *threats, const struct foe *foe, int turns)
{
    int total = 1;

    for (int i = 0; i < threats->count; i++)
        total += threats->foes[i].is_active ? threats->foes[i].harm : 0;
    return foe->is_active ? (int)((int64_t)turns * threats_blow_worth(foe) * foe->harm / total) : 0;
}

/* Each one strikes for as long as it takes to kill it and all that outrank it. */
static int total_toll(const struct threats *threats)
{
    int toll = 0;

    for (int i = 0; i < threats->count; i++) {
        struct foe foe = threats->foes[i];

        if (!foe.is_active)
            continue;
        for (int j = 0; j < threats->count; j++)
            if (j < i ? !threats_outranks(&threats->foes[i], &threats->foes[j])
                      : threats_outranks(&threats->foes[j], &threats->foes[i]))
                foe.toughness = min_int(UNKILLABLE, foe.toughness + threats->foes[j].toughness);
        toll += threats_toll(&foe);
    }
    return toll;
}

/* The hardest hitter at its worst and half as much again, for a critical; the rest as usual. */
static void foresee_turn(struct threats *threats, int own_speed)
{
    int excess = 0;

    for (int i = 0; i < threats->count; i++) {
        const struct foe *foe = &threats->foes[i];
        const struct odds *odds = &foe->body->theirs;
        int actions = max_int(1, (foe->body->speed + own_speed - 1) / own_speed);
        int blows = actions - max_int(0, foe->distance - foe->body->range);

        if (!foe->is_active || blows <= 0)
            continue;
        threats->usual += blows * odds->mean_damage;
        excess = max_int(excess, odds->max_damage * 3 / 2 - odds->mean_damage);
    }
    threats->burst = threats->usual + excess;
}

void threats_assess(const struct bot *bot, struct threats *threats)
{
    threats->count = threats->active = threats->adjacent = threats->usual = 0;
    EACH_OF (struct view_creature, creature, bot->view->creatures) {
        if (creature->side != SIDE_HOSTILE || !creature->in_sight || threats->count == MAX_FOES)
            continue;

        struct foe foe = size_up(bot, creature);
        threats->foes[threats->count++] = foe;
        threats->active += foe.is_active;
        threats->adjacent += foe.is_active && foe.distance == 1;
    }
    threats->toll = total_toll(threats);
    foresee_turn(threats, max_int(1, bot->me->body.speed));
}
