/* Saves store these names: never rename a field, and give a new one a fitting initial value. */
#include "tables.h"

#include "content/def.h"
#include "world/record.h"
#include "world/snapshot.h"

/* clang-format off */
#define NUMBER(low, high) FIELD_INT, .min = (low), .max = (high)
#define REF(of_kinds) FIELD_REF, .kinds = (of_kinds)
#define WORD(list) FIELD_ENUM, .words = (list)

#define X NUMBER(0, GRID_MAX_WIDTH)
#define Y NUMBER(0, GRID_MAX_HEIGHT)

/* Marks the columns that 1.0.0 had. A new one goes without, so that old replays still verify. */
#define V1 .hashing = HASH_ALWAYS
#define V1_POINT(prefix, x_member, y_member) \
    {prefix "x", AT(x_member), NUMBER(-1, GRID_MAX_WIDTH - 1), .initial = -1, V1}, \
    {prefix "y", AT(y_member), NUMBER(-1, GRID_MAX_HEIGHT - 1), .initial = -1, V1}
/* clang-format on */

#define ANY_KIND (BIT(DEF_KIND_COUNT) - 1)
#define ENTITY_KINDS                                                                     \
    (ANY_KIND & ~(BIT(DEF_LOOT) | BIT(DEF_RULESET) | BIT(DEF_TERRAIN) | BIT(DEF_THEME) | \
                  BIT(DEF_SET_PIECE) | BIT(DEF_ENCOUNTER)))

const char *const OUTCOME_WORDS[] = {"playing", "won", "dead", NULL};
static const char *const SIDE_WORDS[] = {"hostile", "player", "peaceful", NULL};
static const char *const ALERTNESS_WORDS[] = {"wandering", "asleep", "hunting", "fleeing", NULL};
static const char *const ORDER_WORDS[] = {"follow", "stay", "attack", "fetch", NULL};

#define AT(member) offsetof(struct setup, member)
static const struct field SETUP_FIELDS[] = {
    {"rules", AT(rules), REF(BIT(DEF_RULESET)), V1},
    {"seed", AT(seed), FIELD_U64, V1},
    {"nummon", AT(nummon), FIELD_INT, .min = NUMMON_UNSET, .max = GRID_MAX_CELLS,
     .initial = NUMMON_UNSET, V1},
    V1_POINT("pc_", pc.x, pc.y),
    {"solo", AT(solo), FIELD_BOOL, V1},
    {"merge", AT(merge), FIELD_BOOL, V1},
    {"wizard", AT(wizard), FIELD_BOOL, V1},
    {"unranked", AT(unranked), FIELD_BOOL, V1},
    {"talent", AT(talent), REF(BIT(DEF_STATUS)), V1},
    {"role", AT(role), REF(BIT(DEF_ROLE))},
    {"difficulty", AT(difficulty), NUMBER(0, DIFFICULTY_MAX)},
    {"shared", AT(shared), FIELD_BOOL, .hashing = HASH_NEVER},
    {"disqualified", AT(disqualified), FIELD_BOOL, .hashing = HASH_NEVER},
};
#undef AT

#define AT(member) offsetof(struct run, member)
static const struct field RUN_FIELDS[] = {
    {"outcome", AT(outcome), WORD(OUTCOME_WORDS), V1},
    {"floor", AT(floor), NUMBER(1, COUNTER_MAX), V1},
    {"way", AT(way), NUMBER(0, WAYS_MAX - 1)},
    {"theme", AT(theme), REF(BIT(DEF_THEME))},
    {"ally", AT(ally), .type = FIELD_ENTITY},
    {"ally_def", AT(ally_def), REF(BIT(DEF_MONSTER))},
    {"timer", AT(timer), NUMBER(0, AMOUNT_MAX)},
    {"waves", AT(waves), NUMBER(0, AMOUNT_MAX)},
    {"fixed", AT(fixed), .type = FIELD_U64},
    {"deaths", AT(deaths), NUMBER(0, TALLY_MAX)},
    {"turn", AT(turn), NUMBER(0, COUNTER_MAX), V1},
    {"time", AT(time), NUMBER(0, COUNTER_MAX), V1},
    {"next_order", AT(next_order), NUMBER(0, COUNTER_MAX), V1},
    {"rng", AT(rng.state), FIELD_U64, V1},
    {"player", AT(player), FIELD_ENTITY, V1},
    {"companion", AT(companion), FIELD_ENTITY, V1},
    {"xp", AT(xp), NUMBER(0, TALLY_MAX), V1},
    {"kills", AT(kills), NUMBER(0, TALLY_MAX), V1},
    {"food", AT(food), NUMBER(0, AMOUNT_MAX), V1},
    {"favor", AT(favor), NUMBER(-FAVOR_MAX, FAVOR_MAX), V1},
    {"invulnerable", AT(invulnerable), FIELD_BOOL, V1},
    {"killer", AT(killer), REF(ANY_KIND), V1},
    {"red_walls", AT(red_walls), FIELD_BOOL, V1},
    {"hint_x", AT(stairs_hint.x), NUMBER(0, GRID_MAX_WIDTH), V1},
    {"hint_y", AT(stairs_hint.y), NUMBER(0, GRID_MAX_HEIGHT), V1},
    {"hint_width", AT(stairs_hint.width), NUMBER(0, GRID_MAX_WIDTH), V1},
    {"hint_height", AT(stairs_hint.height), NUMBER(0, GRID_MAX_HEIGHT), V1},
};
#undef AT

#define AT(member) offsetof(struct footprint, member)
static const struct field FOOTPRINT_FIELDS[] = {
    V1_POINT("", at.x, at.y),
    {"hp", AT(hp), NUMBER(1, AMOUNT_MAX), V1},
    {"mana", AT(mana), NUMBER(0, AMOUNT_MAX), V1},
};
#undef AT

#define AT(member) offsetof(struct room, member)
static const struct field ROOM_FIELDS[] = {
    {"x", AT(area.x), NUMBER(0, GRID_MAX_WIDTH), V1},
    {"y", AT(area.y), NUMBER(0, GRID_MAX_HEIGHT), V1},
    {"width", AT(area.width), NUMBER(0, GRID_MAX_WIDTH), V1},
    {"height", AT(area.height), NUMBER(0, GRID_MAX_HEIGHT), V1},
    {"passage", AT(passage), NUMBER(0, MAP_MAX_ROOMS), .hashing = HASH_NEVER},
    {"door_x", AT(door.x), X},
    {"door_y", AT(door.y), Y},
    {"ragged", AT(is_ragged), .type = FIELD_BOOL},
    {"lit", AT(is_lit), .type = FIELD_BOOL},
    {"seen", AT(is_seen), .type = FIELD_BOOL},
};
#undef AT

#define AT(member) offsetof(struct map_line, member)
static const struct field LINE_FIELDS[] = {
    {"room", AT(room), NUMBER(0, MAP_MAX_ROOMS - 1)},
    {"line", AT(line), NUMBER(0, AMOUNT_MAX)},
    {"x", AT(at.x), X},
    {"y", AT(at.y), Y},
    {"width", AT(width), X},
};
#undef AT

#define AT(member) offsetof(struct portal, member)
static const struct field PORTAL_FIELDS[] = {
    {"x", AT(from.x), X},           {"y", AT(from.y), Y},  {"width", AT(from.width), X},
    {"height", AT(from.height), Y}, {"to_x", AT(to.x), X}, {"to_y", AT(to.y), Y},
};
#undef AT

#define AT(member) offsetof(struct set_piece, member)
static const struct field SET_PIECE_FIELDS[] = {
    {"def", AT(def), REF(BIT(DEF_SET_PIECE))},
    {"room", AT(room), NUMBER(0, MAP_MAX_ROOMS - 1)},
    {"x", AT(at.x), X},
    {"y", AT(at.y), Y},
    {"gate_x", AT(gate.x), X},
    {"gate_y", AT(gate.y), Y},
};
#undef AT

#define AT(member) offsetof(struct identity, member)
static const struct field IDENTITY_FIELDS[] = {
    {"def", AT(def), REF(ENTITY_KINDS), V1},           {"parent", AT(parent), FIELD_ENTITY, V1},
    {"marker", AT(marker), NUMBER(0, AMOUNT_MAX), V1}, {"age", AT(age), NUMBER(0, COUNTER_MAX), V1},
    {"fired", AT(fired), NUMBER(0, AMOUNT_MAX), V1},   {"phase", AT(phase), NUMBER(0, AMOUNT_MAX)},
};
#undef AT

#define AT(member) offsetof(struct place, member)
static const struct field PLACE_FIELDS[] = {
    V1_POINT("", at.x, at.y),
    {"holder", AT(holder), FIELD_ENTITY, V1},
    {"known", AT(known), FIELD_BOOL, V1},
    {"hidden", AT(hidden), FIELD_BOOL, V1},
};
#undef AT

#define AT(member) offsetof(struct creature, member)
static const struct field CREATURE_FIELDS[] = {
    {"side", AT(side), WORD(SIDE_WORDS), V1},
    {"hp", AT(hp), NUMBER(0, AMOUNT_MAX), V1},
    {"max_hp", AT(max_hp), NUMBER(1, AMOUNT_MAX), V1},
    {"mana", AT(mana), NUMBER(0, AMOUNT_MAX), V1},
    {"max_mana", AT(max_mana), NUMBER(0, AMOUNT_MAX), V1},
    {"speed", AT(speed), NUMBER(0, 1000), V1},
    {"level", AT(level), FIELD_INT, .min = 1, .max = LEVEL_MAX, .initial = 1, V1},
    {"power", AT(power), NUMBER(0, AMOUNT_MAX), V1},
    {"worth", AT(worth), NUMBER(0, AMOUNT_MAX), V1},
    {"gold", AT(gold), NUMBER(0, TALLY_MAX), V1},
};
#undef AT

#define AT(member) offsetof(struct mind, member)
static const struct field MIND_FIELDS[] = {
    {"alertness", AT(alertness), WORD(ALERTNESS_WORDS), V1},
    V1_POINT("goal_", goal.x, goal.y),
    {"casting", AT(casting), FIELD_ENTITY, V1},
    V1_POINT("casting_", casting_at.x, casting_at.y),
    {"order", AT(order), WORD(ORDER_WORDS), V1},
    {"quarry", AT(quarry), FIELD_ENTITY, V1},
    {"group", AT(group), NUMBER(0, AMOUNT_MAX)},
};
#undef AT

#define AT(member) offsetof(struct item, member)
static const struct field ITEM_FIELDS[] = {
    {"count", AT(count), NUMBER(0, AMOUNT_MAX), V1},
    {"enchantment", AT(enchantment), NUMBER(0, ENCHANTMENT_MAX), V1},
    {"slot", AT(pack_index), NUMBER(0, PACK_SIZE - 1), V1},
    {"equipped", AT(equipped), FIELD_BOOL, V1},
};
#undef AT

#define AT(member) offsetof(struct lasting, member)
static const struct field LASTING_FIELDS[] = {
    {"turns", AT(turns), NUMBER(0, AMOUNT_MAX), V1},
    {"potency", AT(potency), NUMBER(0, AMOUNT_MAX), V1},
};
#undef AT

#define AT(member) offsetof(struct skill, member)
static const struct field SKILL_FIELDS[] = {
    {"ready_at", AT(ready_at), NUMBER(0, COUNTER_MAX), V1},
    {"rank", AT(rank), NUMBER(0, AMOUNT_MAX), V1},
};
#undef AT

#define AT(member) offsetof(struct schedule, member)
static const struct field SCHEDULE_FIELDS[] = {
    {"time", AT(time), NUMBER(0, COUNTER_MAX), V1},
    {"order", AT(order), NUMBER(0, COUNTER_MAX), V1},
};
#undef AT

/* clang-format off */
#define FIRED(n) {"fired_" #n, offsetof(struct script_runs, fired[(n) - 2]), NUMBER(0, AMOUNT_MAX)}
/* clang-format on */
static const struct field SCRIPT_RUNS_FIELDS[] = {
    FIRED(2),  FIRED(3),  FIRED(4),  FIRED(5),  FIRED(6),  FIRED(7),  FIRED(8),  FIRED(9),
    FIRED(10), FIRED(11), FIRED(12), FIRED(13), FIRED(14), FIRED(15), FIRED(16),
};
_Static_assert(COUNT_OF(SCRIPT_RUNS_FIELDS) == SCRIPTS_MAX - 1, "each script needs its count");

const struct shape SETUP_SHAPE = SHAPE("setup", struct setup, SETUP_FIELDS);
const struct shape RUN_SHAPE = SHAPE("run", struct run, RUN_FIELDS);
const struct shape FOOTPRINT_SHAPE = SHAPE("footprint", struct footprint, FOOTPRINT_FIELDS);
const struct shape ROOM_SHAPE = SHAPE("room", struct room, ROOM_FIELDS);
const struct shape LINE_SHAPE = SHAPE("line", struct map_line, LINE_FIELDS);
const struct shape PORTAL_SHAPE = SHAPE("portal", struct portal, PORTAL_FIELDS);
const struct shape LAID_SET_PIECE_SHAPE = SHAPE("set piece", struct set_piece, SET_PIECE_FIELDS);

/* A component's struct and its array in the world have the same name. */
/* clang-format off */
#define TABLE(name, fields) \
    {&(const struct shape)SHAPE(#name, struct name, fields), offsetof(struct world, name)}
/* clang-format on */

const struct table COMPONENT_TABLES[] = {
    [COMPONENT_IDENTITY] = TABLE(identity, IDENTITY_FIELDS),
    [COMPONENT_PLACE] = TABLE(place, PLACE_FIELDS),
    [COMPONENT_CREATURE] = TABLE(creature, CREATURE_FIELDS),
    [COMPONENT_MIND] = TABLE(mind, MIND_FIELDS),
    [COMPONENT_ITEM] = TABLE(item, ITEM_FIELDS),
    [COMPONENT_LASTING] = TABLE(lasting, LASTING_FIELDS),
    [COMPONENT_SKILL] = TABLE(skill, SKILL_FIELDS),
    [COMPONENT_SCHEDULE] = TABLE(schedule, SCHEDULE_FIELDS),
    [COMPONENT_SCRIPT_RUNS] = TABLE(script_runs, SCRIPT_RUNS_FIELDS),
};
_Static_assert(COUNT_OF(COMPONENT_TABLES) == COMPONENT_COUNT, "each component needs a table");

/* The hash is taken here, where the tables are in sight, for the sake of record_hash. */
static uint64_t hash_map(uint64_t hash, const struct world *world, const struct content *content)
{
    const struct map *map = &world->map;
    size_t cells = (size_t)map->width * map->height;

    hash = hash_add(hash, map->room_count);
    for (int i = 0; i < map->room_count; i++)
        hash = record_hash(hash, content, &ROOM_SHAPE, &map->rooms[i]);
    hash = hash_add(hash_add(hash, map->width), map->height);
    hash = hash_add(hash_add(hash, map->start.x), map->start.y);
    hash = hash_bytes(hash, map->terrain, cells);
    hash = hash_bytes(hash, map->hardness, cells);
    hash = hash_bytes(hash, world->remembered, cells);
    hash = record_hash(hash, content, &LAID_SET_PIECE_SHAPE, &map->set_piece);
    for (int i = 0; i < map->portal_count; i++)
        hash = record_hash(hash, content, &PORTAL_SHAPE, &map->portals[i]);
    return hash;
}

static uint64_t hash_entity(uint64_t hash, const struct world *world, const struct content *content,
                            int index)
{
    uint64_t components = world->components[index];

    /* The first eight components sit below the id and the rest above it, as 1.0.0 left room for. */
    hash = hash_add(hash, components >> 8 << 40 | (uint64_t)world_entity(world, index) << 8 |
                              (components & 0xff));
#pragma GCC unroll 32
    for (int kind = 0; kind < COMPONENT_COUNT; kind++) {
        const struct table *table = &COMPONENT_TABLES[kind];

        if (components & BIT(kind))
            hash = record_hash(hash, content, table->shape,
                               (const char *)world + table_offset(table, index));
    }
    return hash;
}

uint64_t world_hash(const struct world *world, const struct content *content)
{
    uint64_t hash = record_hash(0, content, &SETUP_SHAPE, &world->setup);

    hash = record_hash(hash, content, &RUN_SHAPE, &world->run);
    hash = hash_add(hash, world->trail_length);
    for (int i = 0; i < world->trail_length; i++)
        hash = record_hash(hash, content, &FOOTPRINT_SHAPE, &world->trail[i]);
    hash = hash_map(hash, world, content);
    for (int index = 1; index < world->slot_count; index++)
        hash = hash_entity(hash, world, content, index);
    return hash;
}
