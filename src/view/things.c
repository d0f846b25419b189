/* One entity, as the player knows it. */
#include "content/purpose.h"
#include "parts.h"
#include "world/inventory.h"
#include "world/offers.h"
#include "world/stats.h"

static void add_statuses(struct viewer *viewer, entity creature, struct view_creature *shown)
{
    const struct stage *stage = viewer->stage;
    int count = 0;

    EACH_HELD (e, &stage->world, creature)
        count += stage_def(stage, e)->kind == DEF_STATUS;
    if (count == 0)
        return;
    shown->statuses.items = arena_new(&viewer->arena, count, sizeof *shown->statuses.items);
    EACH_HELD (e, &stage->world, creature) {
        const struct def *def = stage_def(stage, e);

        if (def->kind == DEF_STATUS)
            shown->statuses.items[shown->statuses.count++] = (struct view_status){
                label_of(viewer, e), stage->world.lasting[slot(e)].turns, def->lasting.harmful};
    }
}

static int longest_range(const struct stage *stage, entity creature)
{
    int range = stage_def(stage, creature)->monster.attack_range;

    EACH_HELD (e, &stage->world, creature) {
        const struct def *def = stage_def(stage, e);

        if (def->kind == DEF_SPELL)
            range =
                max_int(range, def->power.aim == AIM_SELF ? def->power.radius : def->power.range);
    }
    return range;
}

struct view_creature view_of_creature(struct viewer *viewer, entity e)
{
    const struct stage *stage = viewer->stage;
    const struct world *world = &stage->world;
    const struct creature *body = &world->creature[slot(e)];
    const struct def *def = stage_def(stage, e);
    struct view_creature shown = {
        .label = label_of(viewer, e),
        .at = world_where(world, e),
        .side = body->side,
        .hp = body->hp,
        .max_hp = body->max_hp,
        .speed = stats_speed(stage, e),
        .stationary = def->monster.movement == MOVEMENT_STATIONARY || body->speed == 0,
        .helpless = stats_has(stage, e, TRAIT_HELPLESS),
        .boss = def_has(def, TRAIT_BOSS),
        .shielded = stats_has(stage, e, TRAIT_SHIELDED),
        .flies = stats_has(stage, e, TRAIT_FLYING),
        .immune = stats_of(stage, e).immune,
        .notices_within = e == world->run.player ? -1 : stats_notice(stage, e),
        .from_conflict = stage_is_from_conflict(stage, e),
        .in_sight = stage_shows(stage, e),
        .marker = label_marker(viewer, e),
    };

    add_statuses(viewer, e, &shown);
    if (e == world->run.player)
        return shown;

    const struct mind *mind = &world->mind[slot(e)];
    shown.alertness = mind->alertness;
    shown.range = longest_range(stage, e);
    shown.casting =
        world_exists(world, mind->casting) ? stage_def(stage, mind->casting)->name : NULL;
    if (body->side != SIDE_PLAYER) {
        struct fighter foe = stats_fighter(stage, e);

        shown.yours = stats_odds(stage, &viewer->player, &foe);
        shown.theirs = stats_odds(stage, &foe, &viewer->player);
    }
    return shown;
}

static void add_effect(const struct content *content, const struct effect *effect,
                       struct view_power *shown)
{
    const struct def *status = content_def(content, effect->status);
    const struct def *what = content_def(content, effect->what);

    if (shown->element == ELEMENT_PHYSICAL)
        shown->element = effect->element;
    shown->is_blind |=
        effect->to != REACH_FOES && effect->to != REACH_SELF && what->kind != DEF_TERRAIN;
    if (primitive_of(content, effect)->pushes)
        shown->push = dice_mean(effect->amount);
    if (def_has(status, TRAIT_HELPLESS))
        shown->stun = effect->turns > 0 ? effect->turns : status->lasting.turns;
    if (what->kind == DEF_TERRAIN)
        shown->lays = content_terrain_number(content, what->id);
    shown->conducts |= effect->element == ELEMENT_SHOCK && effect->to == REACH_OTHER;
    shown->lingers |= def_has(what, TRAIT_HAZARD);
}

static struct view_power view_of_power(const struct stage *stage, const struct power *power)
{
    struct view_power shown = {power_purpose(stage->content, power), power->aim, power->range,
                               power->radius, .cost = power->cost};

    if (power->effects.count > 0) {
        const struct effect *first = &power->effects.items[0];
        int max_hp = stage->world.creature[slot(stage->world.run.player)].max_hp;
        int mean = dice_mean(first->amount) +
                   first->per_floor * (min_int(stage->world.run.floor, LEVEL_MAX) - 1);

        shown.usable = true;
        shown.amount = first->of == BASIS_MAX_HP ? min_int(mean, AMOUNT_MAX) * max_hp / 100 : mean;
    }
    for (int i = 0; i < power->effects.count; i++)
        add_effect(stage->content, &power->effects.items[i], &shown);
    shown.conducts = shown.conducts && stage_has(stage, MECHANIC_ELEMENTS);
    return shown;
}

int view_of_knockback(const struct stage *stage)
{
    entity weapon = inventory_worn(stage, stage->world.run.player, ITEM_WEAPON);
    const struct def *def = stage_def(stage, weapon);

    for (int i = 0; weapon && i < def->scripts.count; i++) {
        const struct script *script = &def->scripts.items[i];

        if (script->on == HOOK_HIT && script->effects.count > 0 &&
            primitive_of(stage->content, script->effects.items)->pushes)
            return dice_mean(script->effects.items->amount);
    }
    return 0;
}

/* In tenths of a point of damage, dealt or spared, for each blow. */
static int rate(const struct def *def)
{
    const struct stats *stats = &def->stats;
    int extras =
        def->scripts.count + (stats->traits != 0) + (stats->immune != 0) - (stats->vulnerable != 0);

    return 5 * (dice_min(def->damage) + dice_max(def->damage)) + 10 * stats->power +
           4 * stats->attack + 5 * stats->armor + 12 * stats->defense + stats->haste / 2 +
           6 * extras;
}

static int rate_equipment(const struct stage *stage, entity item)
{
    const struct def *def = stage_def(stage, item);
    entity affix = inventory_first(stage, item, DEF_AFFIX);
    int per_enchantment = def->item.kind == ITEM_WEAPON ? 14 : 5;

    return rate(def) + (affix ? rate(stage_def(stage, affix)) : 0) +
           per_enchantment * stage->world.item[slot(item)].enchantment;
}

static void add_choices(struct viewer *viewer, const struct def *def, struct view_item *shown)
{
    const struct content *content = viewer->stage->content;
    struct answer answers[ANSWERS_MAX];
    int count = offer_answers(viewer->stage, offer_choice(content, &def->power), answers);
    struct label *labels = arena_new(&viewer->arena, count, sizeof *labels);
    struct view_power *powers = arena_new(&viewer->arena, count, sizeof *powers);

    for (int i = 0; i < count; i++) {
        powers[i] = view_of_power(viewer->stage, &content_def(content, answers[i].def)->power);
        labels[i] = answers[i].item ? label_of(viewer, answers[i].item)
                                    : label_of_def(content_def(content, answers[i].def));
    }
    shown->choice_powers = powers;
    shown->choices.count = count;
    shown->choices.items = labels;
}

struct view_item view_of_item(struct viewer *viewer, entity e)
{
    const struct stage *stage = viewer->stage;
    const struct world *world = &stage->world;
    const struct def *def = stage_def(stage, e);
    const struct item *item = &world->item[slot(e)];
    bool is_owned = world->place[slot(e)].holder == world->run.player;

    struct view_item shown = {
        .label = label_of(viewer, e),
        .kind = def->item.kind,
        .at = world->place[slot(e)].at,
        .pack_index = item->pack_index,
        .count = item->count,
        .price = is_owned ? offer_resale(stage, e) : offer_price(stage, e),
        .rating = item_kind_is_equipment(def->item.kind) ? rate_equipment(stage, e) : 0,
        .equipped = item->equipped,
        .discarded = world->identity[slot(e)].parent == world->run.player,
        .power = view_of_power(stage, &def->power),
        .throwable = def->item.kind == ITEM_POTION && stage_allows(stage, COMMAND_THROW),
        .asks = offer_choice(stage->content, &def->power) != CHOICE_NONE,
    };

    if (shown.asks && is_owned)
        add_choices(viewer, def, &shown);
    return shown;
}

struct view_skill view_of_skill(struct viewer *viewer, entity e)
{
    struct view_skill shown = {label_of(viewer, e),
                               view_of_power(viewer->stage, &stage_def(viewer->stage, e)->power)};

    shown.power.ready_in = inventory_ready_in(viewer->stage, e);
    return shown;
}

struct view_feature view_of_feature(struct viewer *viewer, entity e)
{
    const struct def *def = stage_def(viewer->stage, e);
    bool is_harmless =
        def->element != ELEMENT_PHYSICAL && viewer->player.stats.immune & BIT(def->element);

    return (struct view_feature){
        .label = label_of(viewer, e),
        .at = viewer->stage->world.place[slot(e)].at,
        .hazard = def_has(def, TRAIT_HAZARD) && !is_harmless,
        .role = def->kind == DEF_ROLE,
        .shop = def->kind == DEF_MONSTER,
        .altar = def_has(def, TRAIT_ALTAR),
        .prize = def_has(def, TRAIT_PRIZE) || def->kind == DEF_ROLE,
        .scenery = (def->kind == DEF_FEATURE || def->kind == DEF_TRAP) && def->lasting.scenery,
        .marker = label_marker(viewer, e),
    };
}
