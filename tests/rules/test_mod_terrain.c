/* Terrain, counts and conditions that only data knows. */
#include "bot/bot.h"
#include "rules/acts/acts.h"
#include "support/game/scenario.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "ui/travel/macro.h"

#define GLASS "terrains: [{name: glass, token: '%', color: sky, blocks: [walking, shots]}]\n"
#define HALL      \
    "#########\n" \
    "#.......#\n" \
    "#@.....>#\n" \
    "#.......#\n" \
    "#.......#\n" \
    "#########\n"

/* A pane across the hall, with a gap at the bottom. */
static struct scenario *glazed_hall(const char *rules, const char *mod)
{
    struct scenario *s = scenario_new(rules, HALL, mod);

    for (int y = 1; y <= 3; y++)
        assert_true(
            lay_terrain(s->game, (struct point){4, y}, scenario_def(s, DEF_TERRAIN, "glass")));
    stage_remember(&s->game->stage);
    return s;
}

static void glass_blocks_walking_and_shots_but_not_sight(void **state)
{
    struct scenario *s = glazed_hall("quest", GLASS);
    entity dummy = scenario_put(s, DEF_MONSTER, "Dev Shop", 5, 2);
    entity spark = scenario_give(s, s->player, DEF_SPELL, "Spark");
    struct label glass = view_ground(scenario_view(s), (struct point){4, 2});
    struct buffer text = {0};

    (void)state;
    assert_true(view_is_lit(scenario_view(s), (struct point){7, 2}));
    view_describe(scenario_view(s), &glass, &text);
    assert_string_equal(buffer_text(&text), "Blocks walking and shots, but not sight.\n");
    scenario_use(s, spark, 5, 2);
    assert_int_equal(scenario_body(s, dummy)->hp, scenario_body(s, dummy)->max_hp);
    scenario_keys(s, "ll");
    assert_int_equal(scenario_play(s, (struct command){COMMAND_MOVE, .at = {4, 2}}),
                     REFUSAL_BLOCKED);
    buffer_free(&text);
    scenario_free(s);
}

static void terrain_never_cuts_the_last_way(void **state)
{
    struct scenario *s = glazed_hall("quest", GLASS);

    (void)state;
    assert_false(lay_terrain(s->game, (struct point){4, 4}, scenario_def(s, DEF_TERRAIN, "glass")));
    scenario_free(s);
}

static void a_monster_goes_round_glass(void **state)
{
    struct scenario *s = glazed_hall("quest", GLASS "monsters: [{name: Hound, traits: [smart]}]");
    entity hound = scenario_put(s, DEF_MONSTER, "Hound", 5, 2);

    (void)state;
    scenario_keys(s, "..");
    assert_at(s, hound, 4, 4);
    scenario_free(s);
}

static void travel_and_the_bot_go_round_glass(void **state)
{
    struct scenario *s = glazed_hall("quest", GLASS);
    struct macro macro = macro_begin(MACRO_DESCEND, NOWHERE, scenario_view(s));
    struct bot *bot = bot_new(BOT_RECKLESS);
    struct command command;

    (void)state;
    while (macro_next(&macro, scenario_view(s), &command))
        assert_int_equal(scenario_play(s, command), REFUSAL_NONE);
    assert_at(s, s->player, 7, 2);
    scenario_free(s);

    s = glazed_hall("quest", GLASS);
    for (int i = 0; i < 7; i++)
        assert_int_equal(scenario_play(s, bot_choose(bot, scenario_view(s))), REFUSAL_NONE);
    assert_int_equal(s->world->run.floor, 2);
    bot_free(bot);
    scenario_free(s);
}

static void scattered_glass_is_drawn_told_and_explored_around(void **state)
{
    const char *mod = sandbox_write(
        sandbox_folder(), "glass.yaml",
        GLASS "rulesets: [{name: arcade, scatter: [{what: glass, count: 30, patch: 1}]}]");

    (void)state;
#define GLAZED "--no-repo", "--mod", mod, "--rules", "arcade", "--seed", "3"
    assert_contains(program_run("map", GLAZED).out, "%%");
    assert_contains(program_run(GLAZED, "--nummon", "0", "--keys", "oo").out, "%");
    assert_contains(program_run(GLAZED, "--nummon", "0", "--keys", "oooooooooooo").out,
                    "floor is explored");
    assert_string_equal(
        program_field(program_run("bot", GLAZED, "--games", "20", "--json").out, "stuck"), "0");
}

static void terrain_slows_and_runs_its_scripts(void **state)
{
    struct scenario *s = scenario_new("quest", HALL,
                                      "terrains: [{name: thorns, walk_cost: 3, scripts: [{on: "
                                      "step, effects: [{do: damage, amount: 4}]}]}]");
    int hp = scenario_body(s, s->player)->hp;

    (void)state;
    lay_terrain(s->game, (struct point){2, 2}, scenario_def(s, DEF_TERRAIN, "thorns"));
    scenario_keys(s, "l");
    assert_int_equal(scenario_body(s, s->player)->hp, hp - 4);
    assert_int_equal(s->world->run.time, 3 * TICKS_PER_TURN);
    scenario_free(s);
}

static void each_script_keeps_its_own_count_in_a_ninth_component(void **state)
{
    struct scenario *s =
        scenario_new("quest", HALL,
                     "monsters: [{name: Twice, movement: stationary, scripts: ["
                     "{on: turn, limit: 1, effects: [{do: grow, amount: 1}]},"
                     "{on: turn, every: 3, limit: 1, effects: [{do: grow, amount: 10}]}]}]");
    entity twice = scenario_put(s, DEF_MONSTER, "Twice", 6, 4);
    struct world *copy = memory_new(1, sizeof *copy);
    struct buffer bytes = {0};
    struct error error;

    (void)state;
    scenario_keys(s, "........");
    assert_int_equal(scenario_body(s, twice)->max_hp, 1 + 1 + 10);
    assert_true(COMPONENT_SCRIPT_RUNS >= 8 && world_has(s->world, twice, COMPONENT_SCRIPT_RUNS));
    snapshot_write(&bytes, &s->content, s->world);

    struct reader in = reader_over(bytes.bytes, bytes.size);
    assert_true(snapshot_read(&in, SNAPSHOT_VERSION, &s->content, copy, &error));
    assert_int_equal(copy->script_runs[slot(twice)].fired[0], 1);
    assert_int_equal(world_hash(copy, &s->content), game_hash(s->game));
    free(copy);
    buffer_free(&bytes);
    scenario_free(s);
}

static void conditions_take_arguments(void **state)
{
    static const struct {
        const char *test;
        bool holds;
    } CASES[] = {
        {"{is: health, amount: 50}", true},     {"{is: health, amount: 49}", false},
        {"{is: has, what: Shield}", true},      {"{is: other_has, what: Haste}", false},
        {"{is: stands_on, what: floor}", true}, {"{is: stands_on, what: door}", false},
        {"{is: favor, amount: 0}", true},       {"[hostile, {is: favor, amount: 1}]", false},
        {"{is: within, amount: 0}", true},      {"{is: by, what: Spark}", false},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct scenario *s =
            scenario_new("quest", HALL,
                         sandbox_text("monsters: [{name: Asker, hp: 10, movement: stationary, "
                                      "carries: [Shield], scripts: "
                                      "[{on: turn, if: %s, effects: [{do: grow, amount: 1}]}]}]",
                                      CASES[i].test));
        entity asker = scenario_put(s, DEF_MONSTER, "Asker", 6, 4);

        scenario_body(s, asker)->hp = 5;
        scenario_keys(s, ".");
        assert_int_equal(scenario_body(s, asker)->max_hp, 10 + CASES[i].holds);
        scenario_free(s);
    }
}

static void mistakes_in_terrain_passes_and_conditions_are_named(void **state)
{
    static const char *const CASES[][2] = {
        {"terrains: [{name: floor, blocks: walking}]", "must not block walking"},
        {"terrains: [{name: gate, opens_to: wall}]", "walled up"},
        {"terrains: [{name: a, scripts: [{on: step, limit: 1, says: b}]}]", "keeps no count"},
        {"rulesets: [{name: arcade, map: {passes: [stairs]}}]", "must lay out the rooms"},
        {"rulesets: [{name: arcade, map: {passes: [rectangles]}}]", "the pass \"stairs\""},
        {"statuses: [{name: a, scripts: [{on: tick, if: health, says: b}]}]",
         "needs the key \"amount\""},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(
            program_run("check", sandbox_write(sandbox_folder(), "m.yaml", CASES[i][0])).err,
            CASES[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glass_blocks_walking_and_shots_but_not_sight),
        cmocka_unit_test(terrain_never_cuts_the_last_way),
        cmocka_unit_test(a_monster_goes_round_glass),
        cmocka_unit_test(travel_and_the_bot_go_round_glass),
        cmocka_unit_test(scattered_glass_is_drawn_told_and_explored_around),
        cmocka_unit_test(terrain_slows_and_runs_its_scripts),
        cmocka_unit_test(each_script_keeps_its_own_count_in_a_ninth_component),
        cmocka_unit_test(conditions_take_arguments),
        cmocka_unit_test(mistakes_in_terrain_passes_and_conditions_are_named),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
