/* The fields of terrains, themes and set pieces. */
#include "shapes.h"

static const char *const BLOCK_WORDS[BLOCK_COUNT + 1] = {"walking", "sight", "shots"};

static const char *const FLOW_WORDS[FLOW_COUNT + 1] = {"nowhere", "east", "south", "west", "north"};
static const char *const SETTING_WORDS[SETTING_COUNT + 1] = {"any", "private", "uncalled"};

const char *const ORIGIN_WORDS[ORIGIN_COUNT + 1] = {"nothing", "comment", "string", "number",
                                                    "block",   "branch",  "loop",   "return",
                                                    "throw",   "call",    "blank"};

const char *const NATURE_WORDS[NATURE_GIVEN_COUNT + 1] = {"hazard", "cover", "wet",   "conductive",
                                                          "pit",    "slick", "portal"};

const char *const NATURE_HELP[NATURE_GIVEN_COUNT] = {
    [NATURE_HAZARD] = "routes keep off it",
    [NATURE_COVER] = "hides whoever stands in it, and your blow from hiding is critical",
    [NATURE_WET] = "nothing burns on it",
    [NATURE_CONDUCTIVE] = "a shock reaches everyone in the same stretch of it",
    [NATURE_PIT] = "what is pushed in is gone; you may dive to the next floor, for half your HP",
    [NATURE_SLICK] = "what is pushed slides right across it",
    [NATURE_PORTAL] = "entering it leads to the function that is called there",
};

#define AT(member) offsetof(struct def, member)
static const struct field TERRAIN_FIELDS[] = {
    {"token", AT(token), FIELD_GLYPH, "Its character on the map", .initial = '?'},
    {"color", AT(color), FIELD_ENUM, "Its colour", .words = COLOR_WORDS},
    {"blocks", AT(terrain.blocks), FIELD_FLAGS, "What cannot pass it", .words = BLOCK_WORDS},
    {"walk_cost", AT(terrain.walk_cost), FIELD_INT, "Turns that a step into it takes on foot",
     .min = 1, .max = 9, .initial = 1},
    {"fly_cost", AT(terrain.fly_cost), FIELD_INT, "The same on the wing", .min = 1, .max = 9,
     .initial = 1},
    {"hardness", AT(terrain.hardness), FIELD_INT,
     "If it blocks walking: a tunneller digs 85 of this a turn, and never digs 255", .min = 1,
     .max = 255, .initial = 255},
    {"traits", AT(terrain.natures), FIELD_FLAGS, "What else it does", .words = NATURE_WORDS},
    {"opens_to", AT(terrain.opens_to), FIELD_REF,
     "What it becomes when someone steps in. If it blocks walking, it is a gate that the player "
     "opens in `walk_cost` turns",
     .kinds = BIT(DEF_TERRAIN)},
    {"burns_to", AT(terrain.burns_to), FIELD_REF, "If given, fire spreads to it and leaves this",
     .kinds = BIT(DEF_TERRAIN)},
    {"key", AT(terrain.key), FIELD_REF, "The item that opening a gate uses up",
     .kinds = BIT(DEF_ITEM)},
    {"melts_to", AT(terrain.melts_to), FIELD_REF, "What fire turns it into, with no flame",
     .kinds = BIT(DEF_TERRAIN)},
    {"freezes_to", AT(terrain.freezes_to), FIELD_REF,
     "What cold turns the whole stretch of it into", .kinds = BIT(DEF_TERRAIN)},
    {"flows", AT(terrain.flows), FIELD_ENUM, "The way that the effect `carry` takes from it",
     .words = FLOW_WORDS},
    {"turns_to", AT(terrain.turns_to), FIELD_REF,
     "What a ring round a loop goes on as, after each corner", .kinds = BIT(DEF_TERRAIN)},
    {"from", AT(terrain.from), FIELD_ENUM, "The code that makes it, on a floor of functions",
     .words = ORIGIN_WORDS},
    {"share", AT(terrain.share), FIELD_INT,
     "The most of such a floor's open cells that it takes, in a hundred", .max = 30, .initial = 2},
    {"spill", AT(terrain.spill), FIELD_INT,
     "How much of that is kept for spreading past the code, in a hundred. If any, it takes its "
     "whole share",
     .max = 100},
    {"least", AT(terrain.least), FIELD_INT,
     "On a small floor it may take this many cells, or twice its share if that is less",
     .max = 200},
    {"wild", AT(terrain.wild), FIELD_INT,
     "The fewest patches of it; what the code does not give is put at random", .max = 50},
    EPITAPH_FIELD,
    SCRIPTS_FIELD,
};

const struct shape TERRAIN_SHAPE = DEF_SHAPE("terrain", TERRAIN_FIELDS, NAMED_SHAPE);

static const struct field BIAS_FIELDS[] = {
    {"what", offsetof(struct terrain_bias, what), FIELD_REF, "The terrain",
     .kinds = BIT(DEF_TERRAIN), .required = true},
    {"share", offsetof(struct terrain_bias, share), FIELD_INT, "In place of its own", .max = 30,
     .required = true},
    {"wild", offsetof(struct terrain_bias, wild), FIELD_INT, "In place of its own, if more",
     .max = 50},
};
static const struct shape BIAS_SHAPE = SHAPE("terrain bias", struct terrain_bias, BIAS_FIELDS);

static const struct field THEME_FIELDS[] = {
    {"color", AT(color), FIELD_ENUM, "The colour of its name and its floors", .words = COLOR_WORDS},
    {"walls", AT(theme.wall_color), FIELD_ENUM, "The colour of its walls", .words = COLOR_WORDS},
    {"rule", AT(theme.rule), FIELD_REF, "A status that the player has while there",
     .kinds = BIT(DEF_STATUS)},
    {"dark", AT(theme.is_dark), FIELD_BOOL,
     .help = "Its rooms show their ground, but creatures only within the radius of sight"},
    {"loops", AT(theme.loops), FIELD_INT, "Added to the ruleset's", .min = -30, .max = 30},
    {"doors", AT(theme.doors), FIELD_INT, "Added to the ruleset's", .min = -100, .max = 100},
    {"aspect", AT(theme.aspect), FIELD_INT,
     "The width that a floor aims at, in hundredths of its height", .min = 50, .max = 800,
     .initial = 240},
    {"terrain", AT(theme.terrain), FIELD_RECORD, "What it has more or less of",
     .shape = &BIAS_SHAPE, .most = 16},
    {"scatter", AT(theme.scatter), FIELD_RECORD, "What is put on it, besides the ruleset's",
     .shape = &PLACEMENT_SHAPE, .most = 16},
    RARITY_FIELDS(struct def),
};

const struct shape THEME_SHAPE = DEF_SHAPE("theme", THEME_FIELDS, NAMED_SHAPE);

static const struct field LEGEND_FIELDS[] = {
    {"token", offsetof(struct legend_entry, token), FIELD_GLYPH,
     "An ASCII character of the blueprint", .required = true},
    {"terrain", offsetof(struct legend_entry, terrain), FIELD_REF,
     "What those cells are made of; by default floor", .kinds = BIT(DEF_TERRAIN)},
    {"things", offsetof(struct legend_entry, things), FIELD_REF,
     "What is put on each. Monsters start asleep",
     .kinds = BIT(DEF_MONSTER) | BIT(DEF_ITEM) | BIT(DEF_TRAP) | BIT(DEF_FEATURE) | BIT(DEF_LOOT),
     .most = 4},
};
static const struct shape LEGEND_SHAPE = SHAPE("legend entry", struct legend_entry, LEGEND_FIELDS);

static const struct field SET_PIECE_FIELDS[] = {
    {"color", AT(color), FIELD_ENUM, "The colour of its name", .words = COLOR_WORDS},
    {"function", AT(set_piece.setting), FIELD_ENUM,
     "The kind that its room shows, if the file has one", .words = SETTING_WORDS},
    {"gate", AT(set_piece.gate), FIELD_REF, "If given, its room has one door, made of this",
     .kinds = BIT(DEF_TERRAIN)},
    {"key_holder", AT(set_piece.key_holder), FIELD_REF,
     "A monster that is put elsewhere on the floor", .kinds = BIT(DEF_MONSTER)},
    {"blueprint", AT(set_piece.blueprint), FIELD_TEXT,
     "A picture of it, set under the code; `.` is floor", .max = BLUEPRINT_MAX_WIDTH,
     .most = BLUEPRINT_MAX_HEIGHT, .required = true},
    {"legend", AT(set_piece.legend), FIELD_RECORD, "What the picture's characters stand for",
     .shape = &LEGEND_SHAPE, .most = 16},
    RARITY_FIELDS(struct def),
};

const struct shape SET_PIECE_SHAPE = DEF_SHAPE("set piece", SET_PIECE_FIELDS, NAMED_SHAPE);
