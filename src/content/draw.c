#include "content/draw.h"

static int weight_on(struct rarity rarity, int floor)
{
    return rarity_allows(rarity, floor) ? rarity.weight : 0;
}

def_id draw_def(const struct content *content, struct rng *rng, int floor, def_filter *accepts,
                const void *context)
{
    int total = 0;

    for (def_id id = 1; id < content->count; id++)
        if (accepts(&content->defs[id], context))
            total += weight_on(content->defs[id].rarity, floor);

    int roll = rng_below(rng, total);
    for (def_id id = 1; id < content->count; id++) {
        if (accepts(&content->defs[id], context))
            roll -= weight_on(content->defs[id].rarity, floor);
        if (roll < 0)
            return id;
    }
    return 0;
}

static bool is_of_kinds(const struct def *def, const void *context)
{
    const uint32_t *any = context;

    if (def->kind == DEF_ITEM)
        return *any & BIT(def->item.kind);
    return def->kind == DEF_TRAP && *any & BIT(LOOT_ANY_TRAP);
}

static const struct loot_entry *draw_entry(const struct def *table, struct rng *rng, int floor)
{
    int total = 0;

    for (int i = 0; i < table->loot.count; i++)
        total += weight_on(table->loot.items[i].rarity, floor);

    int roll = rng_below(rng, total);
    for (int i = 0; i < table->loot.count; i++) {
        roll -= weight_on(table->loot.items[i].rarity, floor);
        if (roll < 0)
            return &table->loot.items[i];
    }
    return NULL;
}

/* The loader refuses a table that contains itself, so this ends. */
def_id draw_loot(const struct content *content, struct rng *rng, int floor, def_id what)
{
    while (what && content_def(content, what)->kind == DEF_LOOT) {
        const struct loot_entry *entry = draw_entry(content_def(content, what), rng, floor);

        if (!entry)
            return 0;
        what = entry->what ? entry->what : draw_def(content, rng, floor, is_of_kinds, &entry->any);
    }
    return what;
}
