#include "world/offers.h"

#include "content/draw.h"
#include "world/inventory.h"
#include "world/plan.h"

enum { PRICE_OF_ENCHANTMENT = 30, PRICE_OF_AFFIX = 50, SPELLS_OFFERED = 3 };

int offer_price(const struct stage *stage, entity item)
{
    const struct item_def *def = &stage_def(stage, item)->item;
    const struct item *state = &stage->world.item[slot(item)];
    int price = def->price + state->enchantment * PRICE_OF_ENCHANTMENT;

    if (def->kind == ITEM_WAND) {
        int full = max_int(1, dice_mean(def->count));

        price = price * min_int(state->count, 2 * full) / full;
    }
    return price + (inventory_first(stage, item, DEF_AFFIX) ? PRICE_OF_AFFIX : 0);
}

int offer_resale(const struct stage *stage, entity item)
{
    return offer_price(stage, item) * stage->rules->resale / 100;
}

entity shopkeeper_beside_player(const struct stage *stage)
{
    const struct world *world = &stage->world;
    struct point at = world_where(world, world->run.player);

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        entity e = world_creature_at(world, point_add(at, DIRECTIONS[i]));

        if (e && world->creature[slot(e)].side == SIDE_PEACEFUL)
            return e;
    }
    return 0;
}

struct skill_filter {
    const struct world *world;
    const def_id *offers;
    int count;
    enum def_kind kind;
};

static bool has_outgrown(const struct skill_filter *filter, const struct def *def)
{
    return def->power.upgrade &&
           world_find_held(filter->world, filter->world->run.player, def->power.upgrade);
}

static bool is_new_skill(const struct def *def, const void *context)
{
    const struct skill_filter *filter = context;

    for (int i = 0; i < filter->count; i++)
        if (filter->offers[i] == def->id)
            return false;
    return def->kind == filter->kind && !has_outgrown(filter, def) &&
           !world_find_held(filter->world, filter->world->run.player, def->id);
}

/* That of the latest verb that has one. */
static def_id pick_upgrade(const struct stage *stage)
{
    const struct world *world = &stage->world;
    entity latest = 0;

    EACH_HELD (e, world, world->run.player)
        if (stage_def(stage, e)->kind == DEF_VERB && stage_def(stage, e)->power.upgrade &&
            (!latest || world->skill[slot(e)].rank > world->skill[slot(latest)].rank))
            latest = e;
    return latest ? stage_def(stage, latest)->power.upgrade : 0;
}

int offer_verbs(const struct stage *stage, def_id offers[OFFERS_MAX])
{
    const struct world *world = &stage->world;
    struct skill_filter filter = {world, offers, 0, DEF_VERB};

    if (map_terrain(&world->map, world_where(world, world->run.player)) != TERRAIN_STAIRS_DOWN ||
        plan_here(stage).is_last || atlas_is_review(stage->atlas))
        return 0;

    struct rng rng = rng_stream(world->setup.seed, "verbs", plan_here(stage).stream);
    def_id upgrade = stage->rules->verbs > 0 ? pick_upgrade(stage) : 0;
    while (filter.count < stage->rules->verbs - (upgrade != 0)) {
        def_id verb = draw_def(stage->content, &rng, world->run.floor, is_new_skill, &filter);

        if (!verb)
            break;
        offers[filter.count++] = verb;
    }
    if (upgrade)
        offers[filter.count++] = upgrade;
    return filter.count;
}

int offer_deities(const struct stage *stage, def_id offers[OFFERS_MAX])
{
    const struct world *world = &stage->world;
    bool at_altar = false;
    int count = 0;

    EACH_AT (e, world, world_where(world, world->run.player))
        at_altar |= def_has(stage_def(stage, e), TRAIT_ALTAR);
    if (!at_altar)
        return 0;
    EACH_DEF (deity, stage->content, DEF_DEITY)
        offers[count++] = deity->id;
    return count;
}

/* They depend on the seed and on what is known already, so reading again does not deal again. */
static int offer_spells(const struct stage *stage, struct answer answers[ANSWERS_MAX])
{
    const struct world *world = &stage->world;
    def_id spells[SPELLS_OFFERED];
    struct skill_filter filter = {world, spells, 0, DEF_SPELL};
    int known = 0;

    EACH_HELD (e, world, world->run.player)
        known += stage_def(stage, e)->kind == DEF_SPELL;

    struct rng rng = rng_stream(world->setup.seed, "spells", known);
    for (; filter.count < SPELLS_OFFERED; filter.count++) {
        spells[filter.count] =
            draw_def(stage->content, &rng, world->run.floor, is_new_skill, &filter);
        if (!spells[filter.count])
            break;
        answers[filter.count] = (struct answer){spells[filter.count], 0};
    }
    return filter.count;
}

/* What is worn comes first. */
static int offer_gear(const struct stage *stage, struct answer answers[ANSWERS_MAX])
{
    const struct world *world = &stage->world;
    int count = 0;

    for (int is_worn = 1; is_worn >= 0; is_worn--) {
        EACH_HELD (e, world, world->run.player) {
            const struct def *def = stage_def(stage, e);

            if (def->kind == DEF_ITEM && world->item[slot(e)].equipped == is_worn &&
                count < ANSWERS_MAX &&
                (item_kind_is_equipment(def->item.kind) || def->item.kind == ITEM_WAND))
                answers[count++] = (struct answer){def->id, e};
        }
    }
    return count;
}

enum choice offer_choice(const struct content *content, const struct power *power)
{
    const struct lexicon *primitives = &content->vocabulary->lexicons[LEXICON_PRIMITIVES];

    return power->effects.count > 0
               ? lexicon_word(primitives, power->effects.items->primitive)->choice
               : CHOICE_NONE;
}

int offer_answers(const struct stage *stage, enum choice choice, struct answer answers[ANSWERS_MAX])
{
    return choice == CHOICE_SPELL  ? offer_spells(stage, answers)
           : choice == CHOICE_GEAR ? offer_gear(stage, answers)
                                   : 0;
}
