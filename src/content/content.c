#include "content/content.h"

#include "base/hash.h"
#include "base/text.h"
#include "content/purpose.h"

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

static bool is_harmful(const struct content *content, const struct script *script)
{
    return power_purpose(content, &(struct power){.effects = script->effects}) == PURPOSE_HARM;
}

/* What a terrain's scripts do to someone, so that the interface and the bot need not read them. */
static uint32_t natures_of_scripts(const struct content *content, const struct def *def)
{
    uint32_t natures = 0;

    for (int i = 0; i < def->scripts.count; i++) {
        const struct script *script = &def->scripts.items[i];

        if (!is_harmful(content, script))
            continue;
        if (script->on == HOOK_STRUCK)
            natures |= BIT(NATURE_SLAMS);
        else if (script->on != HOOK_SPAWN && script->on != HOOK_USE)
            natures |= BIT(script->effects.items->to == REACH_ROW ? NATURE_SHOOTS : NATURE_HURTS);
    }
    return natures;
}

static uint32_t natures_of(const struct content *content, const struct def *def)
{
    const struct terrain_def *terrain = &def->terrain;
    bool is_gate = terrain->opens_to && terrain->blocks & BIT(BLOCK_WALKING);

    return terrain->natures | natures_of_scripts(content, def) |
           (terrain->natures & BIT(NATURE_PIT) ? BIT(NATURE_HAZARD) : 0) |
           (is_gate ? BIT(NATURE_GATE) : 0) | (terrain->burns_to ? BIT(NATURE_BURNS) : 0) |
           (terrain->freezes_to ? BIT(NATURE_FREEZES) : 0);
}

static int carry_of(const struct content *content, const struct def *def)
{
    const struct lexicon *primitives = &content->vocabulary->lexicons[LEXICON_PRIMITIVES];
    int cells = 0;

    for (int i = 0; i < def->scripts.count; i++) {
        effect_list effects = def->scripts.items[i].effects;

        for (int j = 0; j < effects.count; j++)
            if (lexicon_word(primitives, effects.items[j].primitive)->carries)
                cells = max_int(cells, dice_max(effects.items[j].amount));
    }
    return min_int(cells, GRID_MAX_WIDTH);
}

static void tabulate_terrain(struct content *content, const struct def *def)
{
    /* A hazard is worth a long way round, and a current is crossed but not followed. */
    enum { HAZARD_COST = 20, CURRENT_COST = 4 };
    static const struct point FLOWS[FLOW_COUNT] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct terrain_table *table = &content->terrain;
    const struct terrain_def *terrain = &def->terrain;
    uint32_t natures = natures_of(content, def);
    int number = table->count++;

    table->kinds[number] = (struct terrain_kind){def->id,
                                                 def->name,
                                                 def->token,
                                                 def->color,
                                                 FLOWS[terrain->flows],
                                                 carry_of(content, def),
                                                 .key = terrain->key};
    for (int i = 0; i < def->scripts.count; i++) {
        const struct effect *first = def->scripts.items[i].effects.items;

        if (is_harmful(content, &def->scripts.items[i])) {
            table->kinds[number].harm = dice_mean(first->amount);
            table->kinds[number].harm_per_floor = first->per_floor;
        }
    }
    for (int nature = 0; nature < NATURE_COUNT; nature++)
        table->natures[nature] |= (terrain_set)(natures >> nature & 1) << number;
    for (int block = 0; block < BLOCK_COUNT; block++)
        table->blocking[block] |= (terrain_set)(terrain->blocks >> block & 1) << number;
    if (terrain->blocks & BIT(BLOCK_WALKING))
        return;

    int extra = natures & BIT(NATURE_HAZARD) ? HAZARD_COST : terrain->flows ? CURRENT_COST : 0;
    table->costs[TRAVEL_WALK][number] =
        (uint8_t)(natures & BIT(NATURE_PIT) ? 0 : terrain->walk_cost + extra);
    table->costs[TRAVEL_FLY][number] = (uint8_t)terrain->fly_cost;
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
            tabulate_terrain(content, def);
    }
}

void content_free(struct content *content)
{
    arena_free(&content->arena);
    *content = (struct content){0};
}
