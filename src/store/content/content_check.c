#include "content_check.h"

#include <stdlib.h>

#include "content/unused.h"

enum { MAX_LOOT_DEPTH = 8 };

/* `unset` is the set of references that name nothing. */
static void check_parameters(const struct shape_reader *reader, const char *noun,
                             const struct word *word, uint32_t unset, const struct node *map)
{
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const char *key = PARAMETER_WORDS[i];
        const struct node *value = node_get(map, key);
        uint32_t parameter = BIT(i);

        if (word->needs & parameter && (!value || unset & parameter))
            READER_FAIL(reader, map, "the %s \"%s\" needs the key \"%s\"", noun, word->name, key);
        else if (value && !((word->needs | word->takes) & parameter))
            READER_FAIL(reader, value - 1, "the %s \"%s\" takes no \"%s\"", noun, word->name, key);
    }
}

static void check_condition(const struct shape_reader *reader, const struct test *test,
                            const struct node *map)
{
    check_parameters(
        reader, "condition",
        lexicon_word(&reader->vocabulary->lexicons[LEXICON_CONDITIONS], test->condition),
        !test->what << PARAMETER_WHAT, map);
}

static void check_effect(const struct shape_reader *reader, const struct effect *effect,
                         const struct node *map)
{
    check_parameters(
        reader, "effect",
        lexicon_word(&reader->vocabulary->lexicons[LEXICON_PRIMITIVES], effect->primitive),
        !effect->status << PARAMETER_STATUS | !effect->what << PARAMETER_WHAT, map);
    if (node_get(map, "radius") && (!reach_is_group(effect->to) || effect->to == REACH_ROW))
        READER_FAIL(reader, node_get(map, "radius") - 1,
                    "\"radius\" needs \"to\": near, foes or allies");
    if (effect->per_floor > 0 && !node_get(map, "amount"))
        READER_FAIL(reader, node_get(map, "per_floor") - 1, "\"per_floor\" needs an \"amount\"");
    if (effect->of != BASIS_NONE && !node_get(map, "amount"))
        READER_FAIL(reader, node_get(map, "of") - 1, "\"of\" needs an \"amount\": the percentage");
}

static bool check_floors(struct problems *problems, struct file_place place, struct rarity rarity)
{
    return rarity.first_floor <= rarity.last_floor ||
           problems_add(problems, place, "first_floor (%d) is above last_floor (%d)",
                        rarity.first_floor, rarity.last_floor);
}

static void check_loot_entry(const struct shape_reader *reader, const struct loot_entry *entry,
                             const struct node *map)
{
    if ((entry->what != 0) == (entry->any != 0))
        READER_FAIL(reader, map, "a loot entry needs either \"what\" or \"any\"%s",
                    entry->what ? ", not both" : "");
    check_floors(reader->problems, node_place(reader->path, map), entry->rarity);
}

void content_check_record(const struct shape_reader *reader, const struct shape *shape,
                          const void *record, const struct node *map)
{
    const struct script *script = record;

    if (shape == &EFFECT_SHAPE)
        check_effect(reader, record, map);
    else if (shape == &TEST_SHAPE)
        check_condition(reader, record, map);
    else if (shape == &SCRIPT_SHAPE && script->effects.count == 0 && !script->says[0])
        READER_FAIL(reader, map, "this script does nothing; give it \"effects\" or \"says\"");
    else if (shape == shape_find(DEF_SHAPES[DEF_LOOT], "entries")->shape)
        check_loot_entry(reader, record, map);
}

/* The fields' ranges already make the smallest room fit the smallest map. */
static void check_layout(struct problems *problems, struct file_place place,
                         const struct layout *map)
{
    if (map->room_min_width > map->room_max_width)
        problems_add(problems, place, "room_min_width (%d) is above room_max_width (%d)",
                     map->room_min_width, map->room_max_width);
    if (map->room_min_height > map->room_max_height)
        problems_add(problems, place, "room_min_height (%d) is above room_max_height (%d)",
                     map->room_min_height, map->room_max_height);
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

static bool exists_to_be_used(const struct def *def)
{
    const uint32_t usable = BIT(ITEM_POTION) | BIT(ITEM_SCROLL) | BIT(ITEM_FOOD) | BIT(ITEM_WAND);

    return def->kind == DEF_SPELL || def->kind == DEF_VERB ||
           (def->kind == DEF_ITEM && usable & BIT(def->item.kind));
}

static void check_def(struct problems *problems, const struct entry *entry, const struct def *def)
{
    if (def->rarity.first_floor > def->rarity.last_floor)
        check_floors(problems, entry_place(entry, WORDS("last_floor", "first_floor")), def->rarity);
    if (exists_to_be_used(def) && def->power.effects.count == 0 && def->scripts.count == 0)
        problems_add(problems, entry_place(entry, WORDS("effects")),
                     "using \"%s\" would do nothing; give it \"effects\"", def->name);
    if ((def->kind == DEF_TRAP || def->kind == DEF_FEATURE) && !is_ascii(def->lasting.frames))
        problems_add(problems, entry_place(entry, WORDS("frames")),
                     "frames must be ASCII; any other character can be the token");
    if (def->kind == DEF_RULESET)
        check_layout(problems, entry_place(entry, WORDS("map")), &def->ruleset.map);
}

/* Floors are built from the basic kinds by number, and must come out connected and sealed. */
static void check_terrain(struct problems *problems, const struct entry *entry,
                          const struct def *def)
{
    int number = TERRAIN_ROCK + entry->rank;
    bool is_solid = def->terrain.blocks & BIT(BLOCK_WALKING);

    if (number == TERRAIN_MAX)
        problems_add(problems, entry_place(entry, WORDS("name")),
                     "more than the limit of %d terrains", TERRAIN_MAX - TERRAIN_ROCK);
    if (number < TERRAIN_BASIC_COUNT && is_solid != (number < TERRAIN_FLOOR))
        problems_add(problems, entry_place(entry, WORDS("blocks")),
                     "floors are built of \"%s\", so it must %s walking; add a terrain like it",
                     def->name, is_solid ? "not block" : "block");
}

static void check_unused(struct problems *problems, const struct content *content,
                         const struct entry *entry)
{
    const struct def *def = content_def(content, entry->id);
    struct error why;
    const char *key = unused_field(content, def, &why);

    if (key)
        problems_add(problems, entry_place(entry, WORDS(key)), "the %s of \"%s\" cannot work: %s",
                     key, def->name, why.message);
}

enum { DEPTH_UNKNOWN, DEPTH_IN_PROGRESS = -1, DEPTH_REPORTED = -2 };

/*
 * How many tables deep a draw from this one can go, or DEPTH_REPORTED if it or one inside it is
 * wrong. `depths` remembers the answers by id; `entries` finds the place of each.
 */
static int loot_depth(const struct content *content, const struct catalog *catalog,
                      const struct entry *const *entries, int *depths, def_id id, int above)
{
    const struct def *table = content_def(content, id);
    int depth = 1;

    if (!id || table->kind != DEF_LOOT)
        return 0;
    if (depths[id] != DEPTH_UNKNOWN)
        return depths[id];
    if (above > MAX_LOOT_DEPTH)
        return above;
    depths[id] = DEPTH_IN_PROGRESS;
    for (int i = 0; i < table->loot.count && depth > 0; i++) {
        int inner =
            loot_depth(content, catalog, entries, depths, table->loot.items[i].what, above + 1);

        depth = inner < 0 ? inner : max_int(depth, inner + 1);
    }
    if (depth == DEPTH_IN_PROGRESS)
        problems_add(catalog->problems, entry_place(entries[id], WORDS("entries")),
                     "the loot table \"%s\" contains itself", table->name);
    if (depth > MAX_LOOT_DEPTH)
        problems_add(catalog->problems, entry_place(entries[id], WORDS("entries")),
                     "loot tables are nested deeper than the limit of %d", MAX_LOOT_DEPTH);
    depths[id] = depth < 0 || depth > MAX_LOOT_DEPTH ? DEPTH_REPORTED : depth;
    return depths[id];
}

void content_check(const struct content *content, const struct catalog *catalog)
{
    const struct entry **entries = memory_new(content->count, sizeof(const struct entry *));
    int *depths = memory_new(content->count, sizeof *depths);

    for (const struct entry *entry = catalog->first; entry; entry = entry->next) {
        entries[entry->id] = entry;
        if (entry->is_faulty)
            continue;
        check_def(catalog->problems, entry, content_def(content, entry->id));
        check_unused(catalog->problems, content, entry);
        if (entry->section == DEF_TERRAIN)
            check_terrain(catalog->problems, entry, content_def(content, entry->id));
    }
    if (catalog->counts[DEF_TERRAIN] < TERRAIN_BASIC_COUNT - TERRAIN_ROCK)
        problems_add(catalog->problems, (struct file_place){"data/terrain.yaml", 1, 1},
                     "the basic terrains are missing");
    for (def_id id = 1; id < content->count; id++)
        loot_depth(content, catalog, entries, depths, id, 0);
    free(depths);
    free(entries);
}
