#include "world/offers.h"

#include "content/draw.h"
#include "world/inventory.h"
#include "world/plan.h"

enum { PRICE_OF_ENCHANTMENT = 30, PRICE_OF_AFFIX = 50 };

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

struct verb_filter {
    const struct world *world;
    const def_id *offers;
    int count;
};

static bool is_new_verb(const struct def *def, const void *context)
{
    const struct verb_filter *filter = context;

    for (int i = 0; i < filter->count; i++)
        if (filter->offers[i] == def->id)
            return false;
    return def->kind == DEF_VERB &&
           !world_find_held(filter->world, filter->world->run.player, def->id);
}

int offer_verbs(const struct stage *stage, def_id offers[OFFERS_MAX])
{
    const struct world *world = &stage->world;
    struct verb_filter filter = {world, offers, 0};

    if (map_terrain(&world->map, world_where(world, world->run.player)) != TERRAIN_STAIRS_DOWN ||
        plan_here(stage).is_last)
        return 0;

    struct rng rng = rng_stream(world->setup.seed, "verbs", plan_here(stage).stream);
    while (filter.count < stage->rules->verbs) {
        def_id verb = draw_def(stage->content, &rng, world->run.floor, is_new_verb, &filter);

        if (!verb)
            break;
        offers[filter.count++] = verb;
    }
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
