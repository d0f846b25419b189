/* The fields of the definitions that become entities, and of loot tables. */
#include "shapes.h"

const char *const DEF_SECTIONS[DEF_KIND_COUNT + 1] = {
    "monsters", "items", "affixes",  "spells",   "statuses", "traps",      "features", "deities",
    "verbs",    "loot",  "rulesets", "terrains", "themes",   "set_pieces", "roles",    "encounters",
};

const char *const TRAIT_WORDS[TRAIT_COUNT + 1] = {
    [TRAIT_SMART] = "smart",         [TRAIT_TELEPATHIC] = "telepathic",
    [TRAIT_TUNNELING] = "tunneling", [TRAIT_ERRATIC] = "erratic",
    [TRAIT_FLYING] = "flying",       [TRAIT_SHY] = "shy",
    [TRAIT_COWARDLY] = "cowardly",   [TRAIT_SKIRMISHER] = "skirmisher",
    [TRAIT_VIGILANT] = "vigilant",   [TRAIT_INVISIBLE] = "invisible",
    [TRAIT_HELPLESS] = "helpless",   [TRAIT_ROOTED] = "rooted",
    [TRAIT_AFRAID] = "afraid",       [TRAIT_SILENCED] = "silenced",
    [TRAIT_STEALTHY] = "stealthy",   [TRAIT_KEEN] = "keen",
    [TRAIT_PEACEFUL] = "peaceful",   [TRAIT_BOSS] = "boss",
    [TRAIT_FLAMMABLE] = "flammable", [TRAIT_HAZARD] = "hazard",
    [TRAIT_BEACON] = "beacon",       [TRAIT_OMINOUS] = "ominous",
    [TRAIT_ALTAR] = "altar",         [TRAIT_LURKING] = "lurking",
    [TRAIT_PRIZE] = "prize",         [TRAIT_REACH] = "reach",
    [TRAIT_SWEEP] = "sweep",         [TRAIT_LUNGE] = "lunge",
    [TRAIT_DOZING] = "dozing",       [TRAIT_SHIELDED] = "shielded",
};

const char *const TRAIT_HELP[TRAIT_COUNT] = {
    [TRAIT_SMART] = "takes the shortest path, and remembers",
    [TRAIT_TELEPATHIC] = "always knows where its foes are",
    [TRAIT_TUNNELING] = "digs through rock",
    [TRAIT_ERRATIC] = "half of all moves go astray",
    [TRAIT_FLYING] = "passes over traps",
    [TRAIT_SHY] = "moves only while unseen",
    [TRAIT_COWARDLY] = "flees at half health or less",
    [TRAIT_SKIRMISHER] = "backs away to shoot",
    [TRAIT_VIGILANT] = "wakes the moment that it sees a foe",
    [TRAIT_INVISIBLE] = "seen only from the next cell",
    [TRAIT_HELPLESS] = "cannot act, and every attack on it hits",
    [TRAIT_ROOTED] = "cannot move",
    [TRAIT_AFRAID] = "flees",
    [TRAIT_SILENCED] = "cannot cast spells",
    [TRAIT_STEALTHY] = "is noticed only from close by, and is not heard",
    [TRAIT_KEEN] = "notices every trap in sight",
    [TRAIT_PEACEFUL] = "trades until it is wronged",
    [TRAIT_BOSS] = "bars the way out while it lives",
    [TRAIT_FLAMMABLE] = "catches fire",
    [TRAIT_HAZARD] = "best walked around",
    [TRAIT_BEACON] = "shows through the fog",
    [TRAIT_OMINOUS] = "gives a warning within 2 cells",
    [TRAIT_ALTAR] = "a deity can be chosen here",
    [TRAIT_LURKING] = "waits in cover until a foe is within 2 cells",
    [TRAIT_PRIZE] = "never stepped on by exploring, or robbed by the pet",
    [TRAIT_REACH] = "a step at a foe 2 cells off strikes it from where you stand",
    [TRAIT_SWEEP] = "each blow also strikes the other foes next to you",
    [TRAIT_LUNGE] = "a step at a foe 2 cells off ends in a critical hit",
    [TRAIT_DOZING] = "every attack on it is critical",
    [TRAIT_SHIELDED] = "takes no damage",
};

static const char *const MOVEMENT_WORDS[MOVEMENT_COUNT + 1] = {"any", "straight", "diagonal",
                                                               "horizontal", "stationary"};

static const char *const LOOT_ANY_WORDS[LOOT_ANY_TRAP + 2] = {
    "potion", "scroll", "food", "wand", "weapon", "armor", "ring", "gold", "key", "trap",
};

#define AT(member) offsetof(struct def, member)

/* clang-format off */
#define LOOK_FIELDS \
    {"token", AT(token), FIELD_GLYPH, "Its character on the map", .initial = '?'}, \
    {"color", AT(color), FIELD_ENUM, "Its colour", .words = COLOR_WORDS}

#define POWER_FIELDS \
    {"aim", AT(power.aim), FIELD_ENUM, "How it finds its target", .words = AIM_WORDS}, \
    {"range", AT(power.range), FIELD_INT, "How far it can be aimed", \
     .min = 1, .max = 20, .initial = 7}, \
    {"radius", AT(power.radius), FIELD_INT, "How far it bursts from there", .max = 20}, \
    {"effects", AT(power.effects), FIELD_RECORD, "What using it does, in order", \
     .shape = &EFFECT_SHAPE, .most = 16}
/* clang-format on */

static const struct field NAMED_FIELDS[] = {
    {"name", AT(name), FIELD_TEXT, "Its id, and what the player calls it", .min = 1, .max = 40,
     .required = true},
    {"description", AT(description), FIELD_TEXT, "Flavour; the numbers are added for you",
     .max = 400},
};
const struct shape NAMED_SHAPE = SHAPE("definition", struct def, NAMED_FIELDS);

static const struct field BEARER_FIELDS[] = {
    {"attack", AT(stats.attack), FIELD_INT, "Added to the d20 to hit", .min = -20, .max = 40},
    {"armor", AT(stats.armor), FIELD_INT, "Added to the armour class of 10", .min = -20, .max = 40},
    {"defense", AT(stats.defense), FIELD_INT,
     "Taken off the damage of each hit, where there are dice", .min = -20, .max = 99},
    {"power", AT(stats.power), FIELD_INT, "Added to the damage of each hit", .min = -20, .max = 99},
    {"haste", AT(stats.haste), FIELD_INT, "Percent added to speed", .min = -90, .max = 400},
    {"traits", AT(stats.traits), FIELD_FLAGS, "Its traits, or those that it lends",
     .words = TRAIT_WORDS},
    {"immune", AT(stats.immune), FIELD_FLAGS, "Elements that do nothing", .words = ELEMENT_WORDS},
    {"vulnerable", AT(stats.vulnerable), FIELD_FLAGS, "Elements that do double damage",
     .words = ELEMENT_WORDS},
    EPITAPH_FIELD,
    SCRIPTS_FIELD,
};
static const struct shape BEARER_SHAPE = DEF_SHAPE("bearer", BEARER_FIELDS, NAMED_SHAPE);

static const struct field MONSTER_FIELDS[] = {
    LOOK_FIELDS,
    {"hp", AT(monster.hp), FIELD_INT, "Hit points", .min = 1, .max = 9999, .initial = 1},
    {"mana", AT(monster.mana), FIELD_INT, "Mana, for a hero; monsters cast for free", .max = 999},
    {"strength", AT(monster.strength), FIELD_INT, "Damage where there are no dice", .max = 999,
     .initial = 1},
    {"damage", AT(damage), FIELD_DICE,
     "Damage where there are; by default one die of twice the strength", .max = 999},
    {"element", AT(element), FIELD_ENUM, "The element of its attacks", .words = ELEMENT_WORDS},
    {"speed", AT(monster.speed), FIELD_SPEED, "1.0 is the player's; 0 never acts", .max = 1000,
     .initial = 100},
    {"top_speed", AT(monster.top_speed), FIELD_SPEED,
     "If above `speed`, each one's lies between the two", .max = 1000},
    {"movement", AT(monster.movement), FIELD_ENUM, "The steps that it can take; a hero takes any",
     .words = MOVEMENT_WORDS},
    {"attack_range", AT(monster.attack_range), FIELD_INT, "2 or more shoots along a clear line",
     .max = 20, .initial = 1},
    {"experience_value", AT(monster.experience), FIELD_INT,
     "XP for the kill, and its cost in threat", .max = 99999, .initial = 5},
    {"abilities", AT(monster.abilities), FIELD_REF, "Statuses that its hits inflict",
     .kinds = BIT(DEF_STATUS), .most = 8},
    {"ability_chance", AT(monster.ability_chance), FIELD_INT, "Hits in a hundred that do so",
     .min = 1, .max = 100, .initial = 50},
    {"unique", AT(monster.unique), FIELD_BOOL, .help = "Exactly one on each of its floors"},
    {"rulesets", AT(monster.rulesets), FIELD_REF,
     "The rosters that it is in; by default all that take guests", .kinds = BIT(DEF_RULESET),
     .most = 16},
    {"themes", AT(monster.themes), FIELD_REF, "If any are given, it is drawn only on their floors",
     .kinds = BIT(DEF_THEME), .most = 16},
    RARITY_FIELDS(struct def),
    {"pack", AT(monster.pack), FIELD_DICE, "How many a threat budget buys at once", .min = 1,
     .max = 12, .initial = 1},
    {"brood", AT(monster.brood), FIELD_INT, "The most that it keeps summoned at once", .min = 1,
     .max = 20, .initial = 3},
    {"phases", AT(monster.phases), FIELD_INT,
     "Its hit points are lost in this many equal parts, and no blow runs over into the next",
     .min = 1, .max = 9, .initial = 1},
    {"named_for_file", AT(monster.is_named_for_file), FIELD_BOOL,
     .help = "It takes the name of one of the run's files"},
    {"carries", AT(monster.carries), FIELD_REF,
     "What it starts with; items only where there is a pack, and it drops them",
     .kinds = BIT(DEF_ITEM) | BIT(DEF_SPELL) | BIT(DEF_STATUS) | BIT(DEF_LOOT) | BIT(DEF_VERB),
     .most = 16},
};

static const struct field ITEM_FIELDS[] = {
    {"kind", AT(item.kind), FIELD_ENUM, "How it is used", .words = ITEM_KIND_WORDS,
     .required = true},
    {"token", AT(token), FIELD_GLYPH, .help = "Its character on the map; by default its kind's"},
    {"color", AT(color), FIELD_ENUM, "Its colour", .words = COLOR_WORDS},
    {"price", AT(item.price), FIELD_INT, "In a shop", .max = 9999, .initial = 20},
    {"count", AT(item.count), FIELD_DICE,
     "A wand's charges, the coins in a heap, or the size of a stack", .min = 1, .max = 9999,
     .initial = 1},
    {"damage", AT(damage), FIELD_DICE, "A weapon's damage", .max = 999},
    {"element", AT(element), FIELD_ENUM, "A weapon's element", .words = ELEMENT_WORDS},
    POWER_FIELDS,
    RARITY_FIELDS(struct def),
};

static const struct field AFFIX_FIELDS[] = {
    {"fits", AT(fits), FIELD_FLAGS, "The kinds of equipment that take it", .words = ITEM_KIND_WORDS,
     .required = true},
    RARITY_FIELDS(struct def),
};

static const struct field VERB_FIELDS[] = {
    POWER_FIELDS,
    {"color", AT(color), FIELD_ENUM, "Its colour", .words = COLOR_WORDS},
    {"cooldown", AT(power.cooldown), FIELD_INT, "Turns until it can be used again", .max = 9999},
    {"upgrade", AT(power.upgrade), FIELD_REF, "The verb that the stairs may offer in its place",
     .kinds = BIT(DEF_VERB)},
    EPITAPH_FIELD,
    RARITY_FIELDS(struct def),
};
static const struct shape VERB_SHAPE = DEF_SHAPE("verb", VERB_FIELDS, NAMED_SHAPE);

static const struct field SPELL_FIELDS[] = {
    {"cost", AT(power.cost), FIELD_INT, "In mana", .max = 999},
    {"windup", AT(power.windup), FIELD_BOOL,
     .help = "A monster signals it, and casts it a turn later"},
    {"casts", AT(power.casts), FIELD_INT, "How often one monster can cast it; 0 for always",
     .max = 99},
    SCRIPTS_FIELD,
};

static const struct field STATUS_FIELDS[] = {
    {"color", AT(color), FIELD_ENUM, "Its colour", .words = COLOR_WORDS},
    {"turns", AT(lasting.turns), FIELD_INT, "How long it usually lasts; 0 for ever", .max = 9999},
    {"potency", AT(lasting.potency), FIELD_INT, "Its usual strength, for effects `of: potency`",
     .min = 1, .max = 999, .initial = 1},
    {"harmful", AT(lasting.harmful), FIELD_BOOL, .help = "Cures remove it"},
    {"adjective", AT(lasting.is_adjective), FIELD_BOOL,
     .help = "Its name follows \"you are\", as Held does"},
    {"element", AT(element), FIELD_ENUM, "Those immune to this, if not physical, never get it",
     .words = ELEMENT_WORDS},
};

static const struct field FEATURE_FIELDS[] = {
    LOOK_FIELDS,
    {"frames", AT(lasting.frames), FIELD_TEXT,
     "ASCII characters that it cycles through, in place of `token`", .max = 16},
    {"colors", AT(lasting.colors), FIELD_ENUM, "Colours that it cycles through",
     .words = COLOR_WORDS, .most = 8},
    {"turns", AT(lasting.turns), FIELD_INT, "How long it usually lasts; 0 for ever", .max = 9999},
    {"element", AT(element), FIELD_ENUM,
     "One of fire is never put on wet ground, and melts what it is put on", .words = ELEMENT_WORDS},
    {"scenery", AT(lasting.scenery), FIELD_BOOL, .help = "Too common to list in the sidebar"},
    {"hidden", AT(lasting.hidden), FIELD_BOOL, .help = "Unseen until it is noticed or sprung"},
    {"traits", AT(stats.traits), FIELD_FLAGS, "Its traits", .words = TRAIT_WORDS},
    {"warning", AT(lasting.warning), FIELD_TEXT,
     "What is said near one that is `ominous`; by default its name", .max = 60},
    EPITAPH_FIELD,
    SCRIPTS_FIELD,
};
static const struct shape FEATURE_SHAPE = DEF_SHAPE("feature", FEATURE_FIELDS, NAMED_SHAPE);

static const struct field TRAP_FIELDS[] = {RARITY_FIELDS(struct def)};

static const struct field DEITY_FIELDS[] = {
    {"color", AT(color), FIELD_ENUM, "Its colour", .words = COLOR_WORDS},
};

static const struct field ROLE_FIELDS[] = {
    LOOK_FIELDS,
    {"hp", AT(role.hp), FIELD_INT, "Added to the hero's hit points", .min = -99, .max = 999},
    {"mana", AT(role.mana), FIELD_INT, "Added to the hero's mana", .min = -99, .max = 999},
    {"carries", AT(role.carries), FIELD_REF,
     "What it adds to the hero's kit; its equipment is put on",
     .kinds = BIT(DEF_ITEM) | BIT(DEF_SPELL) | BIT(DEF_STATUS) | BIT(DEF_LOOT) | BIT(DEF_VERB),
     .most = 16},
};

static const char *const POST_WORDS[POST_COUNT + 1] = {"front", "back", "cover", "across"};

static const struct field MEMBER_FIELDS[] = {
    {"what", offsetof(struct member, what), FIELD_REF, "The monster", .kinds = BIT(DEF_MONSTER),
     .required = true},
    {"count", offsetof(struct member, count), FIELD_DICE, "How many", .max = 12, .initial = 1},
    {"post", offsetof(struct member, post), FIELD_ENUM,
     "Toward the door, behind the others, in cover, or across water or a pit from the door",
     .words = POST_WORDS},
};
static const struct shape MEMBER_SHAPE = SHAPE("member", struct member, MEMBER_FIELDS);

static const struct field ENCOUNTER_FIELDS[] = {
    {"members", AT(encounter.members), FIELD_RECORD,
     "They keep their posts in one room, and wake together", .shape = &MEMBER_SHAPE, .most = 8,
     .required = true},
    {"themes", AT(encounter.themes), FIELD_REF,
     "If any are given, it is drawn only on their floors", .kinds = BIT(DEF_THEME), .most = 16},
    RARITY_FIELDS(struct def),
};

static const struct field LOOT_ENTRY_FIELDS[] = {
    {"what", offsetof(struct loot_entry, what), FIELD_REF, "One thing, or another table",
     .kinds = BIT(DEF_ITEM) | BIT(DEF_TRAP) | BIT(DEF_LOOT)},
    {"any", offsetof(struct loot_entry, any), FIELD_FLAGS,
     "Or any thing of these kinds, by its own weight and floors", .words = LOOT_ANY_WORDS},
    RARITY_FIELDS(struct loot_entry),
};
static const struct shape LOOT_ENTRY_SHAPE =
    SHAPE("loot entry", struct loot_entry, LOOT_ENTRY_FIELDS);

static const struct field LOOT_FIELDS[] = {
    {"entries", AT(loot), FIELD_RECORD, "One is drawn", .shape = &LOOT_ENTRY_SHAPE, .most = 256,
     .required = true},
};

static const struct shape MONSTER_SHAPE = DEF_SHAPE("monster", MONSTER_FIELDS, BEARER_SHAPE);
static const struct shape ITEM_SHAPE = DEF_SHAPE("item", ITEM_FIELDS, BEARER_SHAPE);
static const struct shape AFFIX_SHAPE = DEF_SHAPE("affix", AFFIX_FIELDS, BEARER_SHAPE);
static const struct shape SPELL_SHAPE = DEF_SHAPE("spell", SPELL_FIELDS, VERB_SHAPE);
static const struct shape STATUS_SHAPE = DEF_SHAPE("status", STATUS_FIELDS, BEARER_SHAPE);
static const struct shape TRAP_SHAPE = DEF_SHAPE("trap", TRAP_FIELDS, FEATURE_SHAPE);
static const struct shape DEITY_SHAPE = DEF_SHAPE("deity", DEITY_FIELDS, BEARER_SHAPE);
static const struct shape ROLE_SHAPE = DEF_SHAPE("role", ROLE_FIELDS, BEARER_SHAPE);
static const struct shape ENCOUNTER_SHAPE = DEF_SHAPE("encounter", ENCOUNTER_FIELDS, NAMED_SHAPE);
static const struct shape LOOT_SHAPE = DEF_SHAPE("loot table", LOOT_FIELDS, NAMED_SHAPE);

const struct shape *const DEF_SHAPES[DEF_KIND_COUNT] = {
    [DEF_MONSTER] = &MONSTER_SHAPE,     [DEF_ITEM] = &ITEM_SHAPE,
    [DEF_AFFIX] = &AFFIX_SHAPE,         [DEF_SPELL] = &SPELL_SHAPE,
    [DEF_STATUS] = &STATUS_SHAPE,       [DEF_TRAP] = &TRAP_SHAPE,
    [DEF_FEATURE] = &FEATURE_SHAPE,     [DEF_DEITY] = &DEITY_SHAPE,
    [DEF_VERB] = &VERB_SHAPE,           [DEF_LOOT] = &LOOT_SHAPE,
    [DEF_RULESET] = &RULESET_SHAPE,     [DEF_TERRAIN] = &TERRAIN_SHAPE,
    [DEF_THEME] = &THEME_SHAPE,         [DEF_ROLE] = &ROLE_SHAPE,
    [DEF_ENCOUNTER] = &ENCOUNTER_SHAPE, [DEF_SET_PIECE] = &SET_PIECE_SHAPE,
};
