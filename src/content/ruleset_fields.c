/* The fields of a ruleset. */
#include "base/geometry.h"
#include "base/sight.h"
#include "shapes.h"

#define AT(member) offsetof(struct layout, member)
static const struct field LAYOUT_FIELDS[] = {
    {"width", AT(width), FIELD_INT, "In cells", .min = 30, .max = GRID_MAX_WIDTH, .initial = 80},
    {"height", AT(height), FIELD_INT, "In cells", .min = 16, .max = GRID_MAX_HEIGHT, .initial = 21},
    {"depth", AT(depth), FIELD_INT, "How many times the map is halved; each part gets a room",
     .min = 1, .max = 8, .initial = 4},
    {"room_min_width", AT(room_min_width), FIELD_INT, "Of a room's floor", .min = 3, .max = 24,
     .initial = 6},
    {"room_max_width", AT(room_max_width), FIELD_INT, "Of a room's floor", .min = 3, .max = 60,
     .initial = 15},
    {"room_min_height", AT(room_min_height), FIELD_INT, "Of a room's floor", .min = 3, .max = 12,
     .initial = 6},
    {"room_max_height", AT(room_max_height), FIELD_INT, "Of a room's floor", .min = 3, .max = 60,
     .initial = 15},
    {"loops", AT(loops), FIELD_INT, "Corridors beyond those that connect the floor", .max = 30},
    {"doors", AT(doors), FIELD_INT, "Doorways in a hundred that have a door", .max = 100},
    {"walls", AT(walls), FIELD_BOOL, "Rooms have walls, not bare rock", .initial = true},
    {"up_stairs", AT(up_stairs), FIELD_BOOL, .help = "There is a way up as well"},
    {"themed", AT(is_themed), FIELD_BOOL, .help = "Each floor has a theme"},
    {"passes", AT(passes), FIELD_WORD,
     "The steps that build a floor; by default rectangles, loops, doors, stairs and code",
     .kinds = LEXICON_PASSES, .most = RULESET_MAX_SYSTEMS},
};
#undef AT
static const struct shape LAYOUT_SHAPE = SHAPE("map", struct layout, LAYOUT_FIELDS);

#define AT(member) offsetof(struct placement, member)
static const struct field PLACEMENT_FIELDS[] = {
    {"what", AT(what), FIELD_REF, "The thing, or a table to draw each from", .required = true,
     .kinds = BIT(DEF_MONSTER) | BIT(DEF_ITEM) | BIT(DEF_TRAP) | BIT(DEF_FEATURE) | BIT(DEF_LOOT) |
              BIT(DEF_TERRAIN)},
    {"count", AT(count), FIELD_DICE, "How many", .max = 200, .initial = 1},
    {"per_floor", AT(per_floor), FIELD_INT, "How many more, times the floor's number", .max = 20},
    {"floors", AT(floors), FIELD_INT, "Only on these", .min = 1, .max = LAST_FLOOR, .most = 64},
    {"patch", AT(patch), FIELD_INT, "Each is a ragged patch of this radius", .max = 6},
    {"on", AT(on), FIELD_ENUM, "The code that it lies on, while the floor has some to spare",
     .words = ORIGIN_WORDS},
};
#undef AT
const struct shape PLACEMENT_SHAPE = SHAPE("placement", struct placement, PLACEMENT_FIELDS);

static const struct field HUNGER_FIELDS[] = {
    {"below", offsetof(struct hunger_level, below), FIELD_INT, "Turns of food left", .min = 1,
     .max = 99999, .required = true},
    {"status", offsetof(struct hunger_level, status), FIELD_REF,
     "Held while this is the lowest stage reached", .kinds = BIT(DEF_STATUS), .required = true},
};
static const struct shape HUNGER_SHAPE = SHAPE("hunger stage", struct hunger_level, HUNGER_FIELDS);

#define AT(member) offsetof(struct route_def, member)
static const struct field ROUTE_FIELDS[] = {
    {"danger", AT(danger), FIELD_TEXT, "What the stairs say of it", .min = 1, .max = 30,
     .required = true},
    {"threat", AT(threat), FIELD_INT, "Its floor's budget, in hundredths of the usual", .max = 1000,
     .initial = 100},
    {"prize", AT(prize), FIELD_REF, "What lies on its floor; the stairs name it",
     .kinds = BIT(DEF_ITEM) | BIT(DEF_LOOT)},
};
#undef AT
static const struct shape ROUTE_SHAPE = SHAPE("route", struct route_def, ROUTE_FIELDS);

#define AT(member) offsetof(struct difficulty, member)
static const struct field DIFFICULTY_FIELDS[] = {
    {"name", AT(name), FIELD_TEXT, "What the player calls it", .min = 1, .max = 20,
     .required = true},
    {"description", AT(description), FIELD_TEXT, "Its rule, in a sentence", .max = 120},
    {"foes", AT(foes), FIELD_REF, "A status that every foe starts with", .kinds = BIT(DEF_STATUS)},
    {"hero", AT(hero), FIELD_REF, "A status that the player starts with", .kinds = BIT(DEF_STATUS)},
    {"timer", AT(timer), FIELD_INT, "Added to the ruleset's", .min = -9999, .max = 9999},
    {"scatter", AT(scatter), FIELD_RECORD, "What else is put on floors", .shape = &PLACEMENT_SHAPE,
     .most = 16},
};
#undef AT
static const struct shape DIFFICULTY_SHAPE =
    SHAPE("difficulty", struct difficulty, DIFFICULTY_FIELDS);

#define AT(member) offsetof(struct review_rules, member)
static const struct field REVIEW_FIELDS[] = {
    {"goal", AT(goal), FIELD_TEXT, "In place of the ruleset's", .max = 120},
    {"foes", AT(foes), FIELD_REF, "What `sleepers` draws from", .kinds = BIT(DEF_MONSTER),
     .most = 16},
    {"rooms_per_foe", AT(rooms_per_foe), FIELD_INT, "Rooms for each of them", .min = 1, .max = 99,
     .initial = 3},
    {"stake", AT(stake), FIELD_INT, "The score that a review starts with", .max = 99999},
    {"death_cost", AT(death_cost), FIELD_INT, "What each `respawn` takes from the score",
     .max = 9999},
    {"floor", AT(systems[PHASE_FLOOR]), FIELD_WORD, "In place of the ruleset's",
     .kinds = PHASE_FLOOR, .most = RULESET_MAX_SYSTEMS},
    {"cleanup", AT(systems[PHASE_CLEANUP]), FIELD_WORD, "In place of the ruleset's",
     .kinds = PHASE_CLEANUP, .most = RULESET_MAX_SYSTEMS},
    {"triggers", AT(systems[PHASE_TRIGGERS]), FIELD_WORD, "In place of the ruleset's",
     .kinds = PHASE_TRIGGERS, .most = RULESET_MAX_SYSTEMS},
};
#undef AT
static const struct shape REVIEW_SHAPE = SHAPE("review", struct review_rules, REVIEW_FIELDS);

static const char *const FILE_CHOICE_WORDS[FILE_CHOICE_COUNT + 1] = {"longest", "central"};

#define AT(member) offsetof(struct def, ruleset.member)
static const struct field RULESET_FIELDS[] = {
    {"hero", AT(hero), FIELD_REF, "The monster that the player plays", .kinds = BIT(DEF_MONSTER),
     .required = true},
    {"companion", AT(companion), FIELD_REF, "The monster that the pet plays",
     .kinds = BIT(DEF_MONSTER)},
    {"roster", AT(roster), FIELD_REF, "A ruleset whose monsters it uses, besides its own",
     .kinds = BIT(DEF_RULESET)},
    {"guests", AT(guests), FIELD_BOOL, "Monsters that name no ruleset appear too", .initial = true},
    {"screen", AT(screen), FIELD_ENUM, "The screen's layout", .words = SCREEN_STYLE_WORDS},
    {"floors", AT(floors), FIELD_INT, "Leaving the last one wins; 0 for no end", .max = 99,
     .initial = 5},
    {"files", AT(files), FIELD_ENUM, "Which of the repo's files become floors",
     .words = FILE_CHOICE_WORDS},
    {"sight", AT(sight), FIELD_INT, "The radius of sight", .min = 1, .max = SIGHT_MAX_RADIUS,
     .initial = 7},
    {"map", AT(map), FIELD_RECORD, "The shape of floors", .shape = &LAYOUT_SHAPE},
    {"monsters", AT(monsters), FIELD_INT, "Common monsters on a floor, for `headcount`",
     .max = 200},
    {"monsters_per_floor", AT(monsters_per_floor), FIELD_INT,
     "How many more, times the floor's number", .max = 50},
    {"threat", AT(threat), FIELD_INT, "Each floor's budget in XP, for `threat`; the last repeats",
     .max = 99999, .most = 99},
    {"marker_monsters", AT(marker_monsters), FIELD_REF, "What a TODO, a FIXME and a HACK become",
     .kinds = BIT(DEF_MONSTER), .most = MARKER_KIND_COUNT},
    {"asleep", AT(asleep), FIELD_INT, "Monsters in a hundred that start asleep", .max = 100},
    {"veterancy", AT(veterancy), FIELD_INT,
     "If above 0, a monster has a level for each floor from its first, each adding this percentage "
     "of HP and XP",
     .max = 200},
    {"scatter", AT(scatter), FIELD_RECORD, "What else is put on floors", .shape = &PLACEMENT_SHAPE,
     .most = 64},
    {"merge_marker", AT(merge_marker), FIELD_REF, "What `--merge` puts in the central room",
     .kinds = BIT(DEF_FEATURE)},
    {"merge_monsters", AT(merge_monsters), FIELD_REF, "Who stands by it if the conflict is real",
     .kinds = BIT(DEF_MONSTER), .most = 4},
    {"grave", AT(grave), FIELD_REF, "What a marker that was really fixed leaves",
     .kinds = BIT(DEF_FEATURE)},
    {"fix_reward", AT(fix_reward), FIELD_REF, "What a marker's monster leaves, for `fix`",
     .kinds = BIT(DEF_ITEM) | BIT(DEF_LOOT)},
    {"flame", AT(flame), FIELD_REF, "What fire damage leaves on ground that burns, for `elements`",
     .kinds = BIT(DEF_FEATURE)},
    {"affixed", AT(affixed), FIELD_INT, "Equipment in a hundred that is found with an affix",
     .max = 100},
    {"composed", AT(composed), FIELD_INT,
     "How much of the `threat` is spent on encounters, in a hundred", .max = 100},
    {"routes", AT(routes), FIELD_RECORD,
     "The ways down that the stairs offer, except to the last floor", .shape = &ROUTE_SHAPE,
     .most = WAYS_MAX},
    {"difficulties", AT(difficulties), FIELD_RECORD,
     "From level 1; each has the rules of those before it too", .shape = &DIFFICULTY_SHAPE,
     .most = DIFFICULTY_MAX},
    {"goal", AT(goal), FIELD_TEXT, "What the opening says that the player is to do", .max = 120},
    {"review", AT(review), FIELD_RECORD,
     "What differs on a walk through a diff or a conflict, which needs `files: central`",
     .shape = &REVIEW_SHAPE},
    {"timer", AT(timer), FIELD_INT, "Turns on a floor until the first `wave` comes, for `timer`",
     .max = 9999},
    {"wave", AT(wave), FIELD_REF, "What then comes hunting; it is worth no XP",
     .kinds = BIT(DEF_MONSTER)},
    {"wave_turns", AT(wave_turns), FIELD_INT, "Turns from one wave to the next", .min = 1,
     .max = 9999, .initial = 30},
    {"fair", AT(is_fair), FIELD_BOOL,
     .help = "Monsters make no critical hits, wind up only what one step escapes and are not hurt "
             "by their own spells; a boss is never helpless for long"},
    {"worst_blow", AT(worst_blow), FIELD_INT,
     "The most of the player's max HP, in a hundred, that a blow takes unannounced", .min = 1,
     .max = 100, .initial = 100},
    {"notice", AT(notice), FIELD_INT,
     "How near an unaware monster sees the player, for `watch`; half that if stealthy", .min = 1,
     .max = SIGHT_MAX_RADIUS, .initial = 6},
    {"notice_asleep", AT(notice_asleep), FIELD_INT,
     "The same for a sleeper, which the stealthy never wake", .max = SIGHT_MAX_RADIUS,
     .initial = 2},
    {"awakening", AT(awakening), FIELD_INT,
     "Equipment that `improve` brings to this enchantment gains an affix; 0 for never", .max = 99},
    {"critical", AT(critical), FIELD_INT, "What a natural 20 multiplies damage by", .min = 1,
     .max = 10, .initial = 2},
    {"levels", AT(levels), FIELD_INT, "The XP for level 2, 3 and so on", .min = 1, .max = 9999999,
     .most = 99},
    {"level_hp", AT(level_hp), FIELD_INT, "Hit points gained with a level", .max = 99},
    {"level_mana", AT(level_mana), FIELD_INT, "Mana gained with a level", .max = 99},
    {"heal_turns", AT(heal_turns), FIELD_INT, "Turns to regain all hit points", .min = 1,
     .max = 9999, .initial = 200},
    {"mana_turns", AT(mana_turns), FIELD_INT, "Turns to regain all mana", .min = 1, .max = 9999,
     .initial = 100},
    {"food", AT(food), FIELD_INT, "Turns that a full stomach lasts", .max = 99999},
    {"hunger", AT(hunger), FIELD_RECORD, "The stages of hunger", .shape = &HUNGER_SHAPE, .most = 8},
    {"verbs", AT(verbs), FIELD_INT, "How many verbs each stairs offers", .max = 8},
    {"prayer_turns", AT(prayer_turns), FIELD_INT, "Turns between prayers", .max = 9999},
    {"resale", AT(resale), FIELD_INT, "The percentage of its price that a keeper pays", .max = 100,
     .initial = 40},
    {"win_bonus", AT(win_bonus), FIELD_INT, "Added to the score of a win", .max = 99999},
    {"floor", AT(systems[PHASE_FLOOR]), FIELD_WORD, "Systems that fill each new floor",
     .kinds = PHASE_FLOOR, .most = RULESET_MAX_SYSTEMS},
    {"intents", AT(systems[PHASE_INTENTS]), FIELD_WORD, "Systems that choose an actor's command",
     .kinds = PHASE_INTENTS, .most = RULESET_MAX_SYSTEMS},
    {"effects", AT(systems[PHASE_EFFECTS]), FIELD_WORD, "Systems that carry it out",
     .kinds = PHASE_EFFECTS, .most = RULESET_MAX_SYSTEMS},
    {"cleanup", AT(systems[PHASE_CLEANUP]), FIELD_WORD, "Systems run after each action",
     .kinds = PHASE_CLEANUP, .most = RULESET_MAX_SYSTEMS},
    {"triggers", AT(systems[PHASE_TRIGGERS]), FIELD_WORD, "Systems that hear events",
     .kinds = PHASE_TRIGGERS, .most = RULESET_MAX_SYSTEMS},
};
#undef AT

const struct shape RULESET_SHAPE = DEF_SHAPE("ruleset", RULESET_FIELDS, NAMED_SHAPE);
