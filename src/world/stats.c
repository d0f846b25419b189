#include "world/stats.h"

#include "world/inventory.h"

enum { MIN_SPEED = 1, MAX_SPEED = 1000, SPEED_UNIT = 100 };

static void add_enchantment(struct stats *sum, enum item_kind kind, int enchantment)
{
    if (kind == ITEM_WEAPON) {
        sum->attack += enchantment;
        sum->power += enchantment;
    } else {
        sum->armor += enchantment;
    }
}

static void add_stats(struct stats *sum, const struct stage *stage, entity e)
{
    const struct def *def = stage_def(stage, e);

    sum->attack += def->stats.attack;
    sum->armor += def->stats.armor;
    sum->defense += def->stats.defense;
    sum->power += def->stats.power;
    sum->haste += def->stats.haste;
    sum->traits |= def->stats.traits;
    sum->immune |= def->stats.immune;
    sum->vulnerable |= def->stats.vulnerable;
    if (def->kind == DEF_ITEM)
        add_enchantment(sum, def->item.kind, stage->world.item[slot(e)].enchantment);
    EACH_HELD (held, &stage->world, e)
        if (stats_is_active(stage, held))
            add_stats(sum, stage, held);
}

struct stats stats_of(const struct stage *stage, entity creature)
{
    const struct creature *body = &stage->world.creature[slot(creature)];
    struct stats sum = {.attack = body->level - 1, .power = body->power + (body->level - 1) / 2};

    add_stats(&sum, stage, creature);
    return sum;
}

uint32_t stats_lent_traits(const struct stage *stage, entity holder)
{
    uint32_t traits = 0;

    EACH_HELD (held, &stage->world, holder)
        if (stats_is_active(stage, held))
            traits |= stats_traits(stage, held);
    return traits;
}

static int lent_haste(const struct stage *stage, entity holder)
{
    int haste = 0;

    EACH_HELD (held, &stage->world, holder) {
        if (!stats_is_active(stage, held))
            continue;
        haste += stage_def(stage, held)->stats.haste;
        if (stage->world.index.first_held[slot(held)])
            haste += lent_haste(stage, held);
    }
    return haste;
}

int stats_speed(const struct stage *stage, entity creature)
{
    int base = stage->world.creature[slot(creature)].speed;
    int haste = stage_def(stage, creature)->stats.haste + lent_haste(stage, creature);

    haste = clamp_int(haste, -90, 400);
    return base == 0 ? 0 : clamp_int(base * (100 + haste) / 100, MIN_SPEED, MAX_SPEED);
}

int stats_delay(const struct stage *stage, entity creature)
{
    int speed = stats_speed(stage, creature);

    return speed == 0 ? TICKS_PER_TURN : TICKS_PER_TURN * SPEED_UNIT / speed;
}

static struct strike strike_with(const struct stage *stage, entity creature, int power)
{
    const struct def *def = stage_def(stage, creature);
    entity weapon = inventory_worn(stage, creature, ITEM_WEAPON);
    const struct def *arms = weapon ? stage_def(stage, weapon) : def;
    bool is_armed = weapon && dice_max(arms->damage) > 0;
    struct strike strike = {is_armed ? arms->damage : def->damage, arms->element};
    int strength = def->monster.strength;

    if (!stage_has(stage, MECHANIC_DICE))
        strike.damage = (struct dice){.bonus = is_armed ? dice_mean(strike.damage) : strength};
    else if (dice_max(strike.damage) == 0 && strength > 0)
        strike.damage = (struct dice){.count = 1, .sides = 2 * strength};
    strike.damage.bonus += power;
    return strike;
}

struct strike stats_strike(const struct stage *stage, entity creature)
{
    return strike_with(stage, creature, stats_of(stage, creature).power);
}

struct fighter stats_fighter(const struct stage *stage, entity creature)
{
    struct stats stats = stats_of(stage, creature);

    return (struct fighter){creature, stats, strike_with(stage, creature, stats.power)};
}

static bool is_asleep(const struct world *world, entity e)
{
    return world_has(world, e, COMPONENT_MIND) &&
           world->mind[slot(e)].alertness == ALERTNESS_ASLEEP;
}

bool stats_is_exposed(const struct stage *stage, entity creature)
{
    return is_asleep(&stage->world, creature) || stats_has(stage, creature, TRAIT_HELPLESS);
}

bool stats_is_ambushed(const struct stage *stage, entity attacker, entity target)
{
    const struct world *world = &stage->world;

    return attacker == world->run.player && stage_is_in_cover(stage, attacker) &&
           !point_equal(world->mind[slot(target)].goal, world->place[slot(attacker)].at);
}

int stats_stealth(const struct stage *stage, bool of_sleeper)
{
    entity player = stage->world.run.player;
    bool is_stealthy = stats_traits(stage, player) & (BIT(TRAIT_STEALTHY) | BIT(TRAIT_INVISIBLE));

    if (of_sleeper)
        return is_stealthy || stage_is_in_cover(stage, player) ? 0 : stage->rules->notice_asleep;
    if (stage_is_in_cover(stage, player) || stats_has(stage, player, TRAIT_INVISIBLE))
        return 1;
    return is_stealthy ? (stage->rules->notice + 1) / 2 : stage->rules->notice;
}

bool stats_is_unaware(const struct stage *stage, entity monster)
{
    return stage_has(stage, MECHANIC_STEALTH) &&
           stage->world.creature[slot(monster)].side == SIDE_HOSTILE &&
           stage->world.mind[slot(monster)].alertness < ALERTNESS_HUNTING;
}

int stats_notice(const struct stage *stage, entity monster)
{
    enum { POUNCE_DISTANCE = 2 };
    const struct world *world = &stage->world;
    uint32_t traits = stats_traits(stage, monster);

    if (!stats_is_unaware(stage, monster))
        return -1;
    if (traits & BIT(TRAIT_LURKING) && stage_is_in_cover(stage, monster))
        return min_int(POUNCE_DISTANCE, stats_stealth(stage, false));
    return stats_stealth(stage, is_asleep(world, monster) && !(traits & BIT(TRAIT_VIGILANT)));
}

int stats_worst_blow(const struct stage *stage, entity target)
{
    if (target != stage->world.run.player || stage->rules->worst_blow == 100)
        return AMOUNT_MAX;
    return max_int(1, stage->world.creature[slot(target)].max_hp * stage->rules->worst_blow / 100);
}

int stats_resist(const struct stats *stats, enum element element, int amount)
{
    if (stats->immune & BIT(element) || stats->traits & BIT(TRAIT_SHIELDED))
        return 0;
    return stats->vulnerable & BIT(element) ? 2 * amount : amount;
}

/* A natural 1 always misses and a natural 20 always hits. */
static int hit_chance(int attack, int armor_class)
{
    return clamp_int(DIE_OF_FATE + 1 + attack - armor_class, 1, DIE_OF_FATE - 1) * 100 /
           DIE_OF_FATE;
}

struct odds stats_odds(const struct stage *stage, const struct fighter *attacker,
                       const struct fighter *target)
{
    struct strike strike = attacker->strike;
    struct stats guard = target->stats;
    int hp = stage->world.creature[slot(target->self)].hp;
    struct odds odds = {.chance = 100};

    if (!stage_allows(stage, COMMAND_ATTACK))
        return (struct odds){100, hp, hp, 1}; /* whoever enters a cell kills what is in it */
    if (stage_has(stage, MECHANIC_DICE) && !stats_is_exposed(stage, target->self) &&
        !stats_is_ambushed(stage, attacker->self, target->self))
        odds.chance = hit_chance(attacker->stats.attack, BASE_ARMOR_CLASS + guard.armor);
    if (dice_max(strike.damage) <= 0)
        return odds;

    int defense = stage_has(stage, MECHANIC_DICE) ? guard.defense : 0;
    odds.mean_damage =
        stats_resist(&guard, strike.element, stats_wound(dice_mean(strike.damage), defense));
    odds.max_damage =
        stats_resist(&guard, strike.element, stats_wound(dice_max(strike.damage), defense));

    odds.max_damage = min_int(odds.max_damage, stats_worst_blow(stage, target->self));
    odds.mean_damage = min_int(odds.mean_damage, odds.max_damage);

    /* In halves, since the mean of a die is seldom whole. */
    int halves = max_int(2, dice_min(strike.damage) + dice_max(strike.damage) - 2 * defense);
    halves = min_int(stats_resist(&guard, strike.element, halves),
                     2 * stats_worst_blow(stage, target->self));
    if (halves > 0)
        odds.hits_to_kill = (2 * hp + halves - 1) / halves;
    return odds;
}
