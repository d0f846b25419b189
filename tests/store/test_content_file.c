/* What the loader knows of the game's own content. test_yaml.c covers the format. */
#include <string.h>

#include "rules/rulebook.h"
#include "store/content/content_file.h"
#include "store/yaml/node.h"
#include "support/game/scenario.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "world/retune.h"

/* The one problem of a mod. */
static const char *problem_of(const char *text)
{
    struct problems problems = {0};
    struct content content;

    assert_false(content_load(&content, &RULEBOOK.vocabulary,
                              &(struct source_file){"m", text, strlen(text)}, 1, &problems));
    assert_int_equal(content.count, 0);

    const char *lines = sandbox_text("%s%s", problems.items[0].text,
                                     problems.count > 1 ? problems.items[1].text : "");
    problems_free(&problems);
    return lines;
}

#define EFFECT(fields) "verbs:\n- name: V\n  effects:\n  - {" fields "}"

static void mistakes_that_span_fields(void **state)
{
    const char *const cases[][2] = {
        {EFFECT("do: damage"), "m:4:5: the effect \"damage\" needs the key \"amount\""},
        {EFFECT("do: status, status: ~"), "m:4:5: the effect \"status\" needs the key \"status\""},
        {EFFECT("do: teleport, turns: 3"), "m:4:20: the effect \"teleport\" takes no \"turns\""},
        {EFFECT("do: summon, of: damage"), "m:4:18: \"of\" needs an \"amount\": the percentage"},
        {EFFECT("do: sumon, what: Bug"),
         "m:4:10: unknown effect \"sumon\"; did you mean \"summon\"?"},
        {EFFECT("do: []"), "m:4:10: do must be a name, not a list"},
        {EFFECT("do: learn, what: Zombie"),
         "m:4:23: unknown spell \"Zombie\"; only the monster has that name"},
        {"verbs: {name: V}", "m:1:8: using \"V\" would do nothing; give it \"effects\""},
        {"items: {name: Ink, kind: potion}",
         "m:1:8: using \"Ink\" would do nothing; give it \"effects\""},
        {"items: {name: Ink}", "m:1:8: the key \"kind\" is missing"},
        {"affixes: {name: A, fits: []}", "m:1:26: fits cannot be empty"},
        {"monsters: {name: M, scripts: {on: hit}}",
         "m:1:30: this script does nothing; give it \"effects\" or \"says\""},
        {"monsters: {name: M, scripts: {on: deth, says: x}}",
         "m:1:35: unknown event \"deth\"; did you mean \"death\"?"},
        {"monsters: {name: M, range: 2}",
         "m:1:21: unknown monster key \"range\"; did you mean \"attack_range\"?"},
        {"monsters: {name: M, carries: Qqqq}",
         "m:1:30: unknown item, spell, status, verb or loot table \"Qqqq\""},
        {"monsters: {name: M, first_floor: 3, last_floor: 2}",
         "m:1:34: first_floor (3) is above last_floor (2)"},
        {"traps: {name: T, frames: aé}",
         "m:1:26: frames must be ASCII; any other character can be the token"},
        {"rulesets: {name: arcade, map: {room_max_width: 3}}",
         "m:1:31: room_min_width (6) is above room_max_width (3)"},
        {"rulesets: {name: arcade, map: {room_max_height: 3}}",
         "m:1:31: room_min_height (6) is above room_max_height (3)"},
        {"rulesets: {name: arcade, cleanup: expir}",
         "m:1:35: unknown system \"expir\"; did you mean \"expire\"?"},
        {"loot: {name: L, entries: {weight: 1}}",
         "m:1:26: a loot entry needs either \"what\" or \"any\""},
        {"loot: {name: L, entries: {what: Gold, any: armour}}",
         "m:1:26: a loot entry needs either \"what\" or \"any\", not both"},
        {"loot:\n- {name: L, entries: {what: K}}\n- {name: K, entries: {what: L}}",
         "m:3:22: the loot table \"K\" contains itself"},
        {"monster: [&a {name: M}]",
         "m:1:1: unknown section \"monster\"; did you mean \"monsters\"?"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(problem_of(cases[i][0]), cases[i][1]);
}

#define POTION "items: {name: X, kind: potion, effects: {do: cure}, "
#define RULES "rulesets: {name: X, like: quest, "

static void what_could_never_act_is_a_mistake(void **state)
{
    const char *const cases[][3] = {
        {POTION "armor: 2}", "armor", "only equipment is worn; let it give a status"},
        {POTION "scripts: {on: use, says: x}}", "scripts",
         "only equipment is worn; let it give a status"},
        {POTION "damage: d6}", "damage", "only a weapon strikes; give it a \"damage\" effect"},
        {POTION "aim: beam, radius: 1}", "radius", "a beam does not burst"},
        {"items: {name: X, kind: ring, count: 3}", "count",
         "equipment has no charges, and does not stack"},
        {"items: {name: X, kind: weapon, aim: bolt}", "aim", "there are no \"effects\" to aim"},
        {"items: {name: X, kind: gold, effects: {do: cure}}", "effects",
         "gold goes straight to the purse"},
        {"affixes: {name: X, fits: wand}", "fits", "only a weapon, armor or ring takes an affix"},
        {"monsters: {name: X, traits: flammable}", "traits",
         "the trait \"flammable\" is only for traps and features"},
        {"statuses: {name: X, traits: peaceful}", "traits",
         "the trait \"peaceful\" is only for monsters"},
        {"traps: {name: X, traits: flying}", "traits",
         "the trait \"flying\" is only for creatures and what they bear"},
        {"monsters: {name: X, scripts: {on: tick, says: x}}", "scripts",
         "no monster has the event \"tick\"; try turn or death"},
        {"statuses: {name: X, scripts: {on: step, says: x}}", "scripts",
         "no status has the event \"step\"; try move or turn"},
        {"traps: {name: X, scripts: {on: hit, says: x}}", "scripts",
         "no trap has the event \"hit\"; try step, stand, tick or expire"},
        {"verbs: {name: X, effects: {do: heal, amount: 5, of: potency}}", "effects",
         "only a status has a potency"},
        {RULES "effects: [walk, dig]}", "effects", "\"dig\" must go before \"walk\""},
        {RULES "triggers: [fade]}", "triggers", "every ruleset needs \"death\""},
        {RULES "triggers: [death]}", "cleanup", "\"expire\" needs the system \"fade\" too"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            strstr(problem_of(cases[i][0]), "the "),
            sandbox_text("the %s of \"X\" cannot work: %s", cases[i][1], cases[i][2]));
    assert_string_equal(problem_of(EFFECT("do: cure, radius: 2")),
                        "m:4:16: \"radius\" needs \"to\": near, foes or allies");
}

static void loot_may_nest_only_so_deep(void **state)
{
    const char *text = "loot:\n- {name: L0, entries: {what: Gold}}\n";

    (void)state;
    for (int i = 1; i <= 8; i++) {
        scenario_free(scenario_load(text));
        text = sandbox_text("%s- {name: L%d, entries: {what: L%d}}\n", text, i, i - 1);
    }
    assert_string_equal(problem_of(text),
                        "m:10:23: loot tables are nested deeper than the limit of 8");
}

static void a_shared_name_means_the_first_kind_that_fits(void **state)
{
    struct scenario *s = scenario_load("monsters: {name: Echo, carries: echo}\n"
                                       "statuses: {name: Echo}\n"
                                       "spells: {name: Echo, effects: {do: learn, what: Echo}}\n");
    def_id spell = scenario_def(s, DEF_SPELL, "Echo");

    (void)state;
    assert_int_equal(content_def(&s->content, spell)->power.effects.items[0].what, spell);
    assert_int_equal(
        content_def(&s->content, scenario_def(s, DEF_MONSTER, "Echo"))->monster.carries.items[0],
        spell);
    scenario_free(s);
}

static void a_copied_ruleset_takes_monsters_of_its_own(void **state)
{
    struct scenario *s = scenario_load("rulesets: {name: mine, like: arcade}\n"
                                       "monsters: {name: M, unique: true, rulesets: mine}\n");

    (void)state;
    scenario_start(s, scenario_setup(s, "mine", 1));
    assert_int_equal(scenario_count(s, DEF_MONSTER, "M"), 1);
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Hermit Crab"), 1);
    scenario_start(s, scenario_setup(s, "arcade", 1));
    assert_int_equal(scenario_count(s, DEF_MONSTER, "M"), 0);
    scenario_free(s);
}

static void the_embedded_files_are_their_sources_parsed(void **state)
{
    (void)state;
    for (const struct source_file *file = EMBEDDED_FILES; file->path; file++) {
        const char *text = sandbox_read(file->path);
        struct node_pool pool = {0};
        struct problems problems = {0};
        struct buffer parsed = {0}, unpacked = {0};

        node_pack(node_parse(&pool, &(struct source_file){"", text, strlen(text)}, &problems),
                  &parsed);
        node_pack(node_unpack(&pool, file, &problems), &unpacked);
        assert_int_equal(unpacked.size, parsed.size);
        assert_memory_equal(unpacked.bytes, parsed.bytes, parsed.size);
        buffer_free(&parsed);
        buffer_free(&unpacked);
        arena_free(&pool.arena);
    }
}

/* Gives the scenario's world other content, with the same ids, as a reload does. */
static void reload(struct scenario *s, const struct scenario *other)
{
    struct stage *before = memory_new(1, sizeof *before);

    *before = s->game->stage;
    s->game->stage.content = &other->content;
    retune_world(&s->game->stage, before);
    free(before);
}

static void live_things_take_new_numbers_and_keep_their_wounds(void **state)
{
    struct scenario *s = scenario_new("arcade", "#######\n#@....#\n#######\n",
                                      "monsters: {name: M, hp: 10, speed: 0}\nfeatures: {name: F}");
    struct scenario *strong =
        scenario_load("monsters: {name: M, hp: 30, experience_value: 9}\n"
                      "features: {name: F, scripts: {on: tick, effects: {do: remove}}}");
    struct scenario *weak =
        scenario_load("monsters: {name: M, hp: 2, speed: 0}\nfeatures: {name: F}");
    entity m = scenario_put(s, DEF_MONSTER, "M", 5, 1);

    (void)state;
    scenario_put(s, DEF_FEATURE, "F", 2, 1);
    scenario_body(s, m)->hp = 7;
    reload(s, strong);
    assert_int_equal(scenario_body(s, m)->hp, 27);
    assert_int_equal(scenario_body(s, m)->max_hp, 30);
    assert_int_equal(scenario_body(s, m)->worth, 9);
    scenario_keys(s, "..");
    assert_at(s, m, 3, 1);
    assert_int_equal(scenario_count(s, DEF_FEATURE, "F"), 0);
    reload(s, weak);
    scenario_keys(s, "..");
    assert_at(s, m, 3, 1);
    assert_int_equal(scenario_body(s, m)->hp, 1);
    scenario_free(s);
    scenario_free(strong);
    scenario_free(weak);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_that_span_fields),
        cmocka_unit_test(what_could_never_act_is_a_mistake),
        cmocka_unit_test(loot_may_nest_only_so_deep),
        cmocka_unit_test(a_shared_name_means_the_first_kind_that_fits),
        cmocka_unit_test(a_copied_ruleset_takes_monsters_of_its_own),
        cmocka_unit_test(the_embedded_files_are_their_sources_parsed),
        cmocka_unit_test(live_things_take_new_numbers_and_keep_their_wounds),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
