/* The fields of scripts and their effects. */
#include "content/def.h"

const char *const HOOK_WORDS[HOOK_COUNT + 1] = {
    [HOOK_SPAWN] = "spawn",   [HOOK_TURN] = "turn",     [HOOK_WAKE] = "wake",
    [HOOK_MOVE] = "move",     [HOOK_HIT] = "hit",       [HOOK_CRITICAL] = "critical",
    [HOOK_MISS] = "miss",     [HOOK_STRUCK] = "struck", [HOOK_DODGE] = "dodge",
    [HOOK_HURT] = "hurt",     [HOOK_KILL] = "kill",     [HOOK_DEATH] = "death",
    [HOOK_STEP] = "step",     [HOOK_STAND] = "stand",   [HOOK_TICK] = "tick",
    [HOOK_EXPIRE] = "expire", [HOOK_USE] = "use",       [HOOK_CAST] = "cast",
    [HOOK_ARRIVE] = "arrive", [HOOK_LEVEL] = "level",   [HOOK_SPRING] = "spring",
    [HOOK_BUY] = "buy",       [HOOK_STEAL] = "steal",   [HOOK_PRAY] = "pray",
    [HOOK_PHASE] = "phase",
};

/* Descriptions open with these, so they must suit a monster, a bearer and a worshipper alike. */
const char *const HOOK_HELP[HOOK_COUNT] = {
    [HOOK_SPAWN] = "on appearing",
    [HOOK_TURN] = "each turn",
    [HOOK_WAKE] = "on spotting a foe",
    [HOOK_MOVE] = "on each step",
    [HOOK_HIT] = "on a hit",
    [HOOK_CRITICAL] = "on a critical hit",
    [HOOK_MISS] = "on a miss",
    [HOOK_STRUCK] = "when hit",
    [HOOK_DODGE] = "when missed",
    [HOOK_HURT] = "when damaged",
    [HOOK_KILL] = "on a kill",
    [HOOK_DEATH] = "on dying",
    [HOOK_STEP] = "when stepped on",
    [HOOK_STAND] = "each turn stood on",
    [HOOK_TICK] = "each turn it lasts",
    [HOOK_EXPIRE] = "when it runs out",
    [HOOK_USE] = "on using an item",
    [HOOK_CAST] = "on casting a spell",
    [HOOK_ARRIVE] = "on a new floor",
    [HOOK_LEVEL] = "on gaining a level",
    [HOOK_SPRING] = "on springing a trap",
    [HOOK_BUY] = "on buying",
    [HOOK_STEAL] = "on stealing",
    [HOOK_PRAY] = "on praying",
    [HOOK_PHASE] = "on entering a phase",
};

const char *const PARAMETER_WORDS[PARAMETER_COUNT + 1] = {"amount", "element", "status", "what",
                                                          "turns"};

static const char *const REACH_WORDS[REACH_COUNT + 1] = {"other", "self",   "near",
                                                         "foes",  "allies", "row"};
static const char *const BASIS_WORDS[BASIS_COUNT + 1] = {"none", "potency", "damage", "max_hp"};

#define AT(member) offsetof(struct effect, member)
static const struct field EFFECT_FIELDS[] = {
    {"do", AT(primitive), FIELD_WORD, "The primitive", .kinds = LEXICON_PRIMITIVES,
     .required = true},
    {"to", AT(to), FIELD_ENUM, "Whom it is done to", .words = REACH_WORDS},
    {"radius", AT(radius), FIELD_INT, "How far `near`, `foes` and `allies` reach", .min = 1,
     .max = 20, .initial = 1},
    {"amount", AT(amount), FIELD_DICE, "How much, or how many", .min = -9999, .max = 9999},
    {"per_floor", AT(per_floor), FIELD_INT, "Added to the amount for each floor below the first",
     .max = 99},
    {"of", AT(of), FIELD_ENUM, "Makes the amount a percentage of this", .words = BASIS_WORDS},
    {"element", AT(element), FIELD_ENUM, "The kind of damage", .words = ELEMENT_WORDS},
    {"status", AT(status), FIELD_REF, "The status given or taken", .kinds = BIT(DEF_STATUS)},
    {"what", AT(what), FIELD_REF, "The thing made, placed or taught",
     .kinds = BIT(DEF_MONSTER) | BIT(DEF_ITEM) | BIT(DEF_SPELL) | BIT(DEF_TRAP) | BIT(DEF_FEATURE) |
              BIT(DEF_LOOT) | BIT(DEF_TERRAIN)},
    {"turns", AT(turns), FIELD_INT, "How long it lasts, in place of the usual time", .max = 9999},
};
#undef AT

const struct shape EFFECT_SHAPE = SHAPE("effect", struct effect, EFFECT_FIELDS);

#define AT(member) offsetof(struct test, member)
static const struct field TEST_FIELDS[] = {
    {"is", AT(condition), FIELD_WORD, "The condition; one with no argument may stand alone",
     .kinds = LEXICON_CONDITIONS, .required = true},
    {"amount", AT(amount), FIELD_INT, "The number that it compares with", .min = -9999,
     .max = 9999},
    {"what", AT(what), FIELD_REF, "The thing that it asks about", .kinds = BIT(DEF_KIND_COUNT) - 1},
};
#undef AT

const struct shape TEST_SHAPE = {"condition", sizeof(struct test), TEST_FIELDS,
                                 COUNT_OF(TEST_FIELDS), .has_shorthand = true};

#define AT(member) offsetof(struct script, member)
static const struct field SCRIPT_FIELDS[] = {
    {"on", AT(on), FIELD_ENUM, "The event that it waits for", .words = HOOK_WORDS,
     .required = true},
    {"if", AT(when), FIELD_RECORD, "Conditions that must all hold", .shape = &TEST_SHAPE,
     .most = 8},
    {"unless", AT(unless), FIELD_RECORD, "Conditions of which none may hold", .shape = &TEST_SHAPE,
     .most = 8},
    {"chance", AT(chance), FIELD_INT, "In a hundred", .min = 1, .max = 100, .initial = 100},
    {"every", AT(every), FIELD_INT, "Only on each Nth turn of its owner's life", .min = 1,
     .max = 9999, .initial = 1},
    {"limit", AT(limit), FIELD_INT, "Only until it has run this often; 0 for always", .max = 9999},
    {"says", AT(says), FIELD_TEXT, "A message, in which {self} and {other} stand for names",
     .max = 120},
    {"effects", AT(effects), FIELD_RECORD, "What happens, in order", .shape = &EFFECT_SHAPE,
     .most = 16},
};
#undef AT

const struct shape SCRIPT_SHAPE = SHAPE("script", struct script, SCRIPT_FIELDS);
