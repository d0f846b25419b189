/* Saves store these names: never rename a field, and give a new one a fitting initial value. */
#include "tables.h"

#include "content/def.h"

/* clang-format off */
#define NUMBER(name, member, low, high) {name, AT(member), FIELD_INT, .min = (low), .max = (high)}
#define OF_TYPE(name, member, of) {name, AT(member), .type = (of)}
#define REF(name, member, of_kinds) {name, AT(member), FIELD_REF, .kinds = (of_kinds)}
#define WORD(name, member, list) {name, AT(member), FIELD_ENUM, .words = (list)}
#define POINT(prefix, x_member, y_member) \
    {prefix "x", AT(x_member), FIELD_INT, .min = -1, .max = GRID_MAX_WIDTH - 1, .initial = -1}, \
    {prefix "y", AT(y_member), FIELD_INT, .min = -1, .max = GRID_MAX_HEIGHT - 1, .initial = -1}
/* clang-format on */

#define ANY_KIND (BIT(DEF_KIND_COUNT) - 1)
#define ENTITY_KINDS (ANY_KIND & ~(BIT(DEF_LOOT) | BIT(DEF_RULESET)))

const char *const OUTCOME_WORDS[] = {"playing", "won", "dead", NULL};
static const char *const SIDE_WORDS[] = {"hostile", "player", "peaceful", NULL};
static const char *const ALERTNESS_WORDS[] = {"wandering", "asleep", "hunting", "fleeing", NULL};
static const char *const ORDER_WORDS[] = {"follow", "stay", "attack", "fetch", NULL};

#define AT(member) offsetof(struct setup, member)
static const struct field SETUP_FIELDS[] = {
    REF("rules", rules, BIT(DEF_RULESET)),
    OF_TYPE("seed", seed, FIELD_U64),
    {"nummon", AT(nummon), FIELD_INT, .min = NUMMON_UNSET, .max = GRID_MAX_CELLS,
     .initial = NUMMON_UNSET},
    POINT("pc_", pc.x, pc.y),
    OF_TYPE("solo", solo, FIELD_BOOL),
    OF_TYPE("merge", merge, FIELD_BOOL),
    OF_TYPE("wizard", wizard, FIELD_BOOL),
    OF_TYPE("unranked", unranked, FIELD_BOOL),
    REF("talent", talent, BIT(DEF_STATUS)),
};
#undef AT

#define AT(member) offsetof(struct run, member)
static const struct field RUN_FIELDS[] = {
    WORD("outcome", outcome, OUTCOME_WORDS),
    NUMBER("floor", floor, 1, COUNTER_MAX),
    NUMBER("turn", turn, 0, COUNTER_MAX),
    NUMBER("time", time, 0, COUNTER_MAX),
    NUMBER("next_order", next_order, 0, COUNTER_MAX),
    OF_TYPE("rng", rng.state, FIELD_U64),
    OF_TYPE("player", player, FIELD_ENTITY),
    OF_TYPE("companion", companion, FIELD_ENTITY),
    NUMBER("xp", xp, 0, TALLY_MAX),
    NUMBER("kills", kills, 0, TALLY_MAX),
    NUMBER("food", food, 0, AMOUNT_MAX),
    NUMBER("favor", favor, -FAVOR_MAX, FAVOR_MAX),
    OF_TYPE("invulnerable", invulnerable, FIELD_BOOL),
    REF("killer", killer, ANY_KIND),
    OF_TYPE("red_walls", red_walls, FIELD_BOOL),
    NUMBER("hint_x", stairs_hint.x, 0, GRID_MAX_WIDTH),
    NUMBER("hint_y", stairs_hint.y, 0, GRID_MAX_HEIGHT),
    NUMBER("hint_width", stairs_hint.width, 0, GRID_MAX_WIDTH),
    NUMBER("hint_height", stairs_hint.height, 0, GRID_MAX_HEIGHT),
};
#undef AT

#define AT(member) offsetof(struct footprint, member)
static const struct field FOOTPRINT_FIELDS[] = {
    POINT("", at.x, at.y),
    NUMBER("hp", hp, 1, AMOUNT_MAX),
    NUMBER("mana", mana, 0, AMOUNT_MAX),
};
#undef AT

#define AT(member) offsetof(struct rect, member)
static const struct field RECT_FIELDS[] = {
    NUMBER("x", x, 0, GRID_MAX_WIDTH),
    NUMBER("y", y, 0, GRID_MAX_HEIGHT),
    NUMBER("width", width, 0, GRID_MAX_WIDTH),
    NUMBER("height", height, 0, GRID_MAX_HEIGHT),
};
#undef AT

#define AT(member) offsetof(struct identity, member)
static const struct field IDENTITY_FIELDS[] = {
    REF("def", def, ENTITY_KINDS),           OF_TYPE("parent", parent, FIELD_ENTITY),
    NUMBER("marker", marker, 0, AMOUNT_MAX), NUMBER("age", age, 0, COUNTER_MAX),
    NUMBER("fired", fired, 0, AMOUNT_MAX),
};
#undef AT

#define AT(member) offsetof(struct place, member)
static const struct field PLACE_FIELDS[] = {
    POINT("", at.x, at.y),
    OF_TYPE("holder", holder, FIELD_ENTITY),
    OF_TYPE("known", known, FIELD_BOOL),
    OF_TYPE("hidden", hidden, FIELD_BOOL),
};
#undef AT

#define AT(member) offsetof(struct creature, member)
static const struct field CREATURE_FIELDS[] = {
    WORD("side", side, SIDE_WORDS),
    NUMBER("hp", hp, 0, AMOUNT_MAX),
    NUMBER("max_hp", max_hp, 1, AMOUNT_MAX),
    NUMBER("mana", mana, 0, AMOUNT_MAX),
    NUMBER("max_mana", max_mana, 0, AMOUNT_MAX),
    NUMBER("speed", speed, 0, 1000),
    {"level", AT(level), FIELD_INT, .min = 1, .max = LEVEL_MAX, .initial = 1},
    NUMBER("power", power, 0, AMOUNT_MAX),
    NUMBER("worth", worth, 0, AMOUNT_MAX),
    NUMBER("gold", gold, 0, TALLY_MAX),
};
#undef AT

#define AT(member) offsetof(struct mind, member)
static const struct field MIND_FIELDS[] = {
    WORD("alertness", alertness, ALERTNESS_WORDS),
    POINT("goal_", goal.x, goal.y),
    OF_TYPE("casting", casting, FIELD_ENTITY),
    POINT("casting_", casting_at.x, casting_at.y),
    WORD("order", order, ORDER_WORDS),
    OF_TYPE("quarry", quarry, FIELD_ENTITY),
};
#undef AT

#define AT(member) offsetof(struct item, member)
static const struct field ITEM_FIELDS[] = {
    NUMBER("count", count, 0, AMOUNT_MAX),
    NUMBER("enchantment", enchantment, 0, ENCHANTMENT_MAX),
    NUMBER("slot", pack_index, 0, PACK_SIZE - 1),
    OF_TYPE("equipped", equipped, FIELD_BOOL),
};
#undef AT

#define AT(member) offsetof(struct lasting, member)
static const struct field LASTING_FIELDS[] = {
    NUMBER("turns", turns, 0, AMOUNT_MAX),
    NUMBER("potency", potency, 0, AMOUNT_MAX),
};
#undef AT

#define AT(member) offsetof(struct skill, member)
static const struct field SKILL_FIELDS[] = {
    NUMBER("ready_at", ready_at, 0, COUNTER_MAX),
    NUMBER("rank", rank, 0, AMOUNT_MAX),
};
#undef AT

#define AT(member) offsetof(struct schedule, member)
static const struct field SCHEDULE_FIELDS[] = {
    NUMBER("time", time, 0, COUNTER_MAX),
    NUMBER("order", order, 0, COUNTER_MAX),
};
#undef AT

const struct shape SETUP_SHAPE = SHAPE("setup", struct setup, SETUP_FIELDS);
const struct shape RUN_SHAPE = SHAPE("run", struct run, RUN_FIELDS);
const struct shape FOOTPRINT_SHAPE = SHAPE("footprint", struct footprint, FOOTPRINT_FIELDS);
const struct shape RECT_SHAPE = SHAPE("rect", struct rect, RECT_FIELDS);

/* A component's struct and its array in the world have the same name. */
/* clang-format off */
#define TABLE(name, fields) \
    {&(const struct shape)SHAPE(#name, struct name, fields), offsetof(struct world, name)}
/* clang-format on */

const struct table COMPONENT_TABLES[COMPONENT_COUNT] = {
    [COMPONENT_IDENTITY] = TABLE(identity, IDENTITY_FIELDS),
    [COMPONENT_PLACE] = TABLE(place, PLACE_FIELDS),
    [COMPONENT_CREATURE] = TABLE(creature, CREATURE_FIELDS),
    [COMPONENT_MIND] = TABLE(mind, MIND_FIELDS),
    [COMPONENT_ITEM] = TABLE(item, ITEM_FIELDS),
    [COMPONENT_LASTING] = TABLE(lasting, LASTING_FIELDS),
    [COMPONENT_SKILL] = TABLE(skill, SKILL_FIELDS),
    [COMPONENT_SCHEDULE] = TABLE(schedule, SCHEDULE_FIELDS),
};
