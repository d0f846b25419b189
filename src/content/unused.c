#include "content/unused.h"

#include <string.h>

enum {
    GROUND_TRAITS = BIT(TRAIT_FLAMMABLE) | BIT(TRAIT_HAZARD) | BIT(TRAIT_BEACON) |
                    BIT(TRAIT_OMINOUS) | BIT(TRAIT_ALTAR) | BIT(TRAIT_PRIZE),
    INBORN_TRAITS = BIT(TRAIT_PEACEFUL) | BIT(TRAIT_BOSS), /* nothing can lend these */
    UNDERFOOT_HOOKS = BIT(HOOK_STEP) | BIT(HOOK_STAND),
    TERRAIN_HOOKS = UNDERFOOT_HOOKS | BIT(HOOK_STRUCK) | BIT(HOOK_SPAWN) | BIT(HOOK_USE),
    LASTING_HOOKS = BIT(HOOK_TICK) | BIT(HOOK_EXPIRE),
};

static const char *blame(const char *key, const char *reason, struct error *why)
{
    error_set(why, "%s", reason);
    return key;
}

static bool is_ground(const struct def *def)
{
    return def->kind == DEF_TRAP || def->kind == DEF_FEATURE || def->kind == DEF_TERRAIN;
}

static const char *unused_trait(const struct def *def, struct error *why)
{
    uint32_t unused = is_ground(def)
                          ? ~(uint32_t)GROUND_TRAITS
                          : GROUND_TRAITS | (def->kind == DEF_MONSTER ? 0 : INBORN_TRAITS);

    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (def->stats.traits & unused & BIT(trait)) {
            error_set(why, "the trait \"%s\" is only for %s", TRAIT_WORDS[trait],
                      BIT(trait) & GROUND_TRAITS   ? "traps and features"
                      : BIT(trait) & INBORN_TRAITS ? "monsters"
                                                   : "creatures and what they bear");
            return "traits";
        }
    }
    return NULL;
}

static const char *unused_hook(const struct def *def, struct error *why)
{
    for (int i = 0; i < def->scripts.count && def->kind != DEF_TERRAIN; i++) {
        enum hook hook = def->scripts.items[i].on;
        const char *cure = NULL;

        if (is_ground(def))
            cure = BIT(hook) & (UNDERFOOT_HOOKS | LASTING_HOOKS) ? NULL
                                                                 : "step, stand, tick or expire";
        else if (BIT(hook) & UNDERFOOT_HOOKS)
            cure = "move or turn";
        else if (BIT(hook) & LASTING_HOOKS && def->kind != DEF_STATUS)
            cure = "turn or death";
        if (cure) {
            error_set(why, "no %s has the event \"%s\"; try %s", DEF_SHAPES[def->kind]->name,
                      HOOK_WORDS[hook], cure);
            return "scripts";
        }
    }
    return NULL;
}

static bool reads_potency(effect_list effects)
{
    for (int i = 0; i < effects.count; i++)
        if (effects.items[i].of == BASIS_POTENCY)
            return true;
    return false;
}

static const char *unused_potency(const struct def *def, struct error *why)
{
    for (int i = -1; i < def->scripts.count && def->kind != DEF_STATUS; i++)
        if (reads_potency(i < 0 ? def->power.effects : def->scripts.items[i].effects))
            return blame(i < 0 ? "effects" : "scripts", "only a status has a potency", why);
    return NULL;
}

/* The key of the first thing that an item would lend to its wearer, or NULL. */
static const char *first_lent(const struct def *def)
{
    const struct stats *stats = &def->stats;
    const struct {
        const char *key;
        bool is_given;
    } lent[] = {
        {"attack", stats->attack},       {"armor", stats->armor},
        {"defense", stats->defense},     {"power", stats->power},
        {"haste", stats->haste},         {"traits", stats->traits},
        {"immune", stats->immune},       {"vulnerable", stats->vulnerable},
        {"scripts", def->scripts.count},
    };

    for (int i = 0; i < COUNT_OF(lent); i++)
        if (lent[i].is_given)
            return lent[i].key;
    return NULL;
}

static const char *unused_in_item(const struct def *def, struct error *why)
{
    enum item_kind kind = def->item.kind;
    bool is_equipment = BIT(kind) & EQUIPMENT_KINDS;

    if (kind != ITEM_WEAPON && (dice_max(def->damage) > 0 || def->element != ELEMENT_PHYSICAL))
        return blame(dice_max(def->damage) > 0 ? "damage" : "element",
                     "only a weapon strikes; give it a \"damage\" effect", why);
    if (!is_equipment && first_lent(def))
        return blame(first_lent(def), "only equipment is worn; let it give a status", why);
    if (is_equipment && dice_max(def->item.count) != 1)
        return blame("count", "equipment has no charges, and does not stack", why);
    if (kind == ITEM_GOLD && def->power.effects.count > 0)
        return blame("effects", "gold goes straight to the purse", why);
    return NULL;
}

static const char *unused_in_terrain(const struct content *content, const struct def *def,
                                     struct error *why)
{
    def_id opened = def->terrain.opens_to;

    if (def->terrain.key && !(opened && def->terrain.blocks & BIT(BLOCK_WALKING)))
        return blame("key", "only a gate has one: let it block walking, and give \"opens_to\"",
                     why);
    if (def->terrain.from == ORIGIN_CALL && def->terrain.wild > 0)
        return blame("wild", "there is nowhere for a wild call to lead", why);
    if (opened && content_def(content, opened)->terrain.blocks & BIT(BLOCK_WALKING))
        return blame("opens_to", "whoever stepped in would be walled up", why);
    for (int i = 0; i < def->scripts.count; i++) {
        const struct script *script = &def->scripts.items[i];

        if (!(BIT(script->on) & TERRAIN_HOOKS) || script->limit > 0 || script->every > 1)
            return blame(
                "scripts",
                "a cell keeps no count or time; use step, stand, struck, spawn or use, and let it "
                "place another terrain to end",
                why);
    }
    return NULL;
}

static const char *unused_in_power(const struct power *power, struct error *why)
{
    if (power->effects.count == 0 && (power->aim != AIM_SELF || power->radius > 0))
        return blame(power->aim != AIM_SELF ? "aim" : "radius", "there are no \"effects\" to aim",
                     why);
    if (power->aim == AIM_BEAM && power->radius > 0)
        return blame("radius", "a beam does not burst", why);
    return NULL;
}

/* Its place in the ruleset's list for one phase, or -1. */
static int place_of(const struct content *content, const struct ruleset *rules, int phase,
                    const char *name)
{
    const struct lexicon *lexicon = &content->vocabulary->lexicons[phase];

    for (int i = 0; name && i < rules->systems[phase].count; i++)
        if (strcmp(lexicon_word(lexicon, rules->systems[phase].items[i])->name, name) == 0)
            return i;
    return -1;
}

static bool is_listed(const struct content *content, const struct ruleset *rules, const char *name)
{
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        if (place_of(content, rules, phase, name) >= 0)
            return true;
    return false;
}

static bool check_system(const struct content *content, const struct ruleset *rules, int phase,
                         const struct word *word, struct error *why)
{
    int place = place_of(content, rules, phase, word->name);
    int follower = place_of(content, rules, phase, word->goes_before);

    if (place < 0)
        return !word->is_essential || error_set(why, "every ruleset needs \"%s\"", word->name);
    if (follower >= 0 && follower < place)
        return error_set(why, "\"%s\" must go before \"%s\"", word->name, word->goes_before);
    return !word->relies_on || is_listed(content, rules, word->relies_on) ||
           error_set(why, "\"%s\" needs the system \"%s\" too", word->name, word->relies_on);
}

static const char *unused_system(const struct content *content, const struct ruleset *rules,
                                 struct error *why)
{
    static const char *const KEYS[PHASE_COUNT] = {"floor", "intents", "effects", "cleanup",
                                                  "triggers"};

    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        const struct lexicon *lexicon = &content->vocabulary->lexicons[phase];

        for (int i = 0; i < lexicon->count; i++)
            if (!check_system(content, rules, phase, lexicon_word(lexicon, i), why))
                return KEYS[phase];
    }
    return NULL;
}

/* A floor is laid out first, once, and needs its way out. */
static const char *unused_pass(const struct content *content, int_list passes, struct error *why)
{
    const struct lexicon *lexicon = &content->vocabulary->lexicons[LEXICON_PASSES];

    for (int i = 0; i < passes.count; i++) {
        const struct word *pass = lexicon_word(lexicon, passes.items[i]);

        if (pass->is_layout != (i == 0))
            return blame("map", "the first pass, and no other, must lay out the rooms", why);
        for (int j = 0; j < i && pass->goes_before; j++)
            if (strcmp(lexicon_word(lexicon, passes.items[j])->name, pass->goes_before) == 0) {
                error_set(why, "the pass \"%s\" must go before \"%s\"", pass->name,
                          pass->goes_before);
                return "map";
            }
        for (int j = i; j < passes.count && pass->goes_after; j++)
            if (strcmp(lexicon_word(lexicon, passes.items[j])->name, pass->goes_after) == 0) {
                error_set(why, "the pass \"%s\" must go after \"%s\"", pass->name,
                          pass->goes_after);
                return "map";
            }
    }
    for (int pass = 0; pass < lexicon->count && passes.count > 0; pass++) {
        int times = 0;

        for (int i = 0; i < passes.count; i++)
            times += passes.items[i] == pass;
        const char *base = lexicon_word(lexicon, pass)->relies_on;
        if (times > 0 && base && strcmp(base, lexicon_word(lexicon, passes.items[0])->name) != 0) {
            error_set(why, "the pass \"%s\" is for floors laid out by \"%s\"",
                      lexicon_word(lexicon, pass)->name, base);
            return "map";
        }
        if (times > 1 || (times == 0 && lexicon_word(lexicon, pass)->is_essential)) {
            error_set(why, "it must have the pass \"%s\" just once",
                      lexicon_word(lexicon, pass)->name);
            return "map";
        }
    }
    return NULL;
}

static const char *unused_in_set_piece(const struct content *content,
                                       const struct set_piece_def *piece, struct error *why)
{
    struct point size = blueprint_size(piece);
    const struct terrain_def *gate = &content_def(content, piece->gate)->terrain;

    if (piece->gate && gate->blocks & BIT(BLOCK_WALKING) && !gate->opens_to)
        return blame("gate", "nobody could open it; give that terrain \"opens_to\"", why);
    if (piece->gate && gate->natures & BIT(NATURE_PIT))
        return blame("gate", "nobody could walk over a pit", why);
    EACH_POINT (at, ((struct rect){0, 0, size.x, size.y})) {
        const char *row = piece->blueprint.items[at.y];
        const struct legend_entry *entry = blueprint_at(piece, at);

        if (at.x < (int)strlen(row) && !entry && !strchr(". ", row[at.x]))
            return blame("blueprint",
                         "it has a character that the legend lacks, or that is not ASCII", why);
        if (entry && entry->terrain && entry->things.count > 0 &&
            content_def(content, entry->terrain)->terrain.blocks & BIT(BLOCK_WALKING))
            return blame("legend", "nothing can be put on terrain that blocks walking", why);
    }
    return NULL;
}

const char *unused_field(const struct content *content, const struct def *def, struct error *why)
{
    if (def->kind == DEF_RULESET)
        return unused_pass(content, def->ruleset.map.passes, why)
                   ? "map"
                   : unused_system(content, &def->ruleset, why);
    if (def->kind == DEF_SET_PIECE)
        return unused_in_set_piece(content, &def->set_piece, why);
    if (def->kind == DEF_AFFIX && def->fits & ~(uint32_t)EQUIPMENT_KINDS)
        return blame("fits", "only a weapon, armor or ring takes an affix", why);

    const char *key = def->kind == DEF_ITEM      ? unused_in_item(def, why)
                      : def->kind == DEF_TERRAIN ? unused_in_terrain(content, def, why)
                                                 : NULL;
    key = key ? key : unused_in_power(&def->power, why);
    key = key ? key : unused_trait(def, why);
    key = key ? key : unused_hook(def, why);
    return key ? key : unused_potency(def, why);
}
