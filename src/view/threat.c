/*
 * The most that one action of a foe can cost the player with no warning: its blow with all that the
 * blow sets off, or a spell that needs no winding up. Every chance is taken to come off, and every
 * die to roll its highest. A push counts for what it would drive the player into from where they
 * stand now.
 */
#include "parts.h"

struct threat {
    const struct stage *stage;
    entity foe, player;
};

static bool reaches_victim(const struct effect *effect)
{
    return effect->to != REACH_SELF && effect->to != REACH_ALLIES;
}

/* `share_of` is what an amount is a percentage of, unless that is the player's hit points. */
static int highest_amount(const struct threat *threat, const struct effect *effect, int share_of)
{
    const struct world *world = &threat->stage->world;
    int64_t amount = dice_max(effect->amount) +
                     (int64_t)effect->per_floor * (min_int(world->run.floor, LEVEL_MAX) - 1);

    if (effect->of == BASIS_MAX_HP)
        share_of = world->creature[slot(threat->player)].max_hp;
    if (effect->of != BASIS_NONE)
        amount = (amount * share_of + 99) / 100;
    return amount < 0 ? 0 : amount > AMOUNT_MAX ? AMOUNT_MAX : (int)amount;
}

static int damage_of(const struct threat *threat, const struct effect *effect, int share_of)
{
    const struct word *primitive = primitive_of(threat->stage->content, effect);

    if (primitive->purpose != PURPOSE_HARM || !reaches_victim(effect) ||
        dice_max(effect->amount) <= 0)
        return 0;

    struct stats guard = stats_of(threat->stage, threat->player);
    return stats_resist(&guard, effect->element, highest_amount(threat, effect, share_of));
}

/* A volley along the row spares the one who set it off. */
static int ground_damage(const struct threat *threat, const struct def *ground, enum hook hook)
{
    int sum = 0;

    for (int i = 0; i < ground->scripts.count; i++) {
        const struct script *script = &ground->scripts.items[i];

        for (int j = 0; script->on == hook && j < script->effects.count; j++)
            if (script->effects.items[j].to != REACH_ROW)
                sum += damage_of(threat, &script->effects.items[j], 0);
        sum = min_int(sum, AMOUNT_MAX);
    }
    return sum;
}

/* Follows the slide over ground that the player knows. */
static int slide_damage(const struct threat *threat, struct point away, int steps)
{
    const struct stage *stage = threat->stage;
    const struct world *world = &stage->world;
    struct point from = world_where(world, threat->player);
    bool is_afoot = !stats_has(stage, threat->player, TRAIT_FLYING);

    for (int step = 1; step <= steps; step++) {
        struct point at = line_point(from, point_add(from, away), step);

        if (!rect_contains(map_interior(&world->map), at) ||
            world->remembered[map_index(&world->map, at)] == TERRAIN_UNKNOWN)
            break;
        if (!map_is_open(&world->map, at))
            return ground_damage(threat, stage_ground(stage, at), HOOK_STRUCK);
        if (is_afoot && stage_ground_is(stage, at, NATURE_HAZARD))
            return ground_damage(threat, stage_ground(stage, at), HOOK_STEP);
        steps += is_afoot && stage_ground_is(stage, at, NATURE_SLICK);
    }
    return 0;
}

/* A foe that has yet to close in may do so from any side. */
static int push_damage(const struct threat *threat, int steps)
{
    const struct world *world = &threat->stage->world;
    struct point from = world_where(world, threat->foe), at = world_where(world, threat->player);
    int worst = slide_damage(threat, point_sub(at, from), steps);

    for (int i = 0; i < DIRECTION_COUNT && point_distance(from, at) > 1; i++)
        worst = max_int(worst, slide_damage(threat, DIRECTIONS[i], steps));
    return worst;
}

static int effects_damage(const struct threat *threat, effect_list effects, int share_of)
{
    int sum = 0;

    for (int i = 0; i < effects.count; i++) {
        const struct effect *effect = &effects.items[i];

        if (primitive_of(threat->stage->content, effect)->pushes && reaches_victim(effect))
            sum += push_damage(threat, highest_amount(threat, effect, share_of));
        sum = min_int(sum + damage_of(threat, effect, share_of), AMOUNT_MAX);
    }
    return sum;
}

/* What the scripts of the foe, or of a thing that it has, add to a hit of `blow`. */
static int rider_damage(const struct threat *threat, entity owner, int blow)
{
    const struct def *def = stage_def(threat->stage, owner);
    int sum = 0;

    for (int i = 0; def->hooks & BIT(HOOK_HIT) && i < def->scripts.count; i++)
        if (def->scripts.items[i].on == HOOK_HIT)
            sum = min_int(sum + effects_damage(threat, def->scripts.items[i].effects, blow),
                          AMOUNT_MAX);
    return sum;
}

int threat_worst_action(const struct stage *stage, entity foe, int blow)
{
    struct threat threat = {stage, foe, stage->world.run.player};

    if (!stage_has(stage, MECHANIC_SCRIPTS) || !world_exists(&stage->world, foe))
        return blow;

    int hit = blow + rider_damage(&threat, foe, blow), spell = 0;
    EACH_HELD (held, &stage->world, foe) {
        const struct def *def = stage_def(stage, held);

        if (def->kind == DEF_SPELL && !def->power.windup)
            spell = max_int(spell, effects_damage(&threat, def->power.effects, 0));
        else if (stats_is_active(stage, held))
            hit = min_int(hit + rider_damage(&threat, held, blow), AMOUNT_MAX);
    }
    return min_int(max_int(hit, spell), stats_worst_blow(stage, threat.player));
}
