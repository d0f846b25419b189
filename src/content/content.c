#include "content/content.h"

#include "base/hash.h"
#include "base/text.h"

const struct def *content_next(const struct content *content, def_id after, enum def_kind kind)
{
    for (def_id id = after + 1; id < content->count; id++)
        if (content->defs[id].kind == kind)
            return &content->defs[id];
    return NULL;
}

def_id content_find(const struct content *content, uint32_t kinds, const char *name)
{
    for (def_id id = 1; id < content->count; id++)
        if (kinds & BIT(content->defs[id].kind) && text_same_word(content->defs[id].name, name))
            return id;
    return 0;
}

static void tabulate_terrain(struct terrain_table *table, const struct def *def)
{
    enum { HAZARD_COST = 20 }; /* worth a long way round, and yet a way if there is no other */
    int number = table->count++;
    bool is_hazard = def_has(def, TRAIT_HAZARD);

    table->kinds[number] =
        (struct terrain_kind){def->id, def->name, def->token, .color = def->color};
    table->natures[NATURE_HAZARD] |= (terrain_set)is_hazard << number;
    for (int block = 0; block < BLOCK_COUNT; block++)
        table->blocking[block] |= (terrain_set)(def->terrain.blocks >> block & 1) << number;
    if (def->terrain.blocks & BIT(BLOCK_WALKING))
        return;
    table->costs[TRAVEL_WALK][number] = (uint8_t)(def->terrain.walk_cost + is_hazard * HAZARD_COST);
    table->costs[TRAVEL_FLY][number] = (uint8_t)def->terrain.fly_cost;
}

void content_finish(struct content *content)
{
    content->defs[0] = (struct def){.name = "", .description = "", .epitaph = ""};
    content->terrain = (struct terrain_table){
        .count = TERRAIN_ROCK,
        .kinds[TERRAIN_UNKNOWN] = {.name = "unexplored", .glyph = ' '},
        .blocking[BLOCK_WALKING] = (terrain_set)1 << TERRAIN_UNKNOWN,
    };
    for (def_id id = 1; id < content->count; id++) {
        struct def *def = &content->defs[id];

        def->id = id;
        def->name_hash = hash_text(def->kind, def->name);
        def->hooks = 0;
        for (int i = 0; i < def->scripts.count; i++)
            def->hooks |= BIT(def->scripts.items[i].on);
        if (def->kind == DEF_TERRAIN)
            tabulate_terrain(&content->terrain, def);
    }
}

void content_free(struct content *content)
{
    arena_free(&content->arena);
    *content = (struct content){0};
}
