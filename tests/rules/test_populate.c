/* What floors start with: counts, the repo's markers, and what `--nummon` and `--pc` change. */
#include "base/hash.h"
#include "rules/rulebook.h"
#include "support/game/scenario.h"
#include "support/test.h"

static int hostile_sum(struct scenario *s, bool by_worth)
{
    int sum = 0;

    EACH_ENTITY (e, s->world, COMPONENT_MIND)
        if (scenario_body(s, e)->side == SIDE_HOSTILE)
            sum += by_worth ? scenario_body(s, e)->worth : 1;
    return sum;
}

static void add_markers(struct scenario *s)
{
    static struct marker markers[ATLAS_MAX_MARKERS];

    for (int i = 0; i < ATLAS_MAX_MARKERS; i++)
        markers[i] = (struct marker){
            .kind = (enum marker_kind)(i % MARKER_KIND_COUNT), "a.c", i + 1, "later"};
    s->atlas.floor_count = 1;
    s->atlas.floors[0] = (struct atlas_floor){"a.c", .marker_count = ATLAS_MAX_MARKERS,
                                              .markers = markers, .depth = 1};
}

static void test_nummon_is_exact_on_every_floor_of_every_ruleset(void **state)
{
    static const int COUNTS[] = {0, 1, 2, 7, 150};
    struct scenario *s = scenario_load(NULL);

    (void)state;
    add_markers(s);
    s->atlas.conflict = (struct conflict){"a.c", 3, "ours", "theirs"};
    EACH_DEF (rules, &s->content, DEF_RULESET) {
        for (int i = 0; i < COUNT_OF(COUNTS); i++) {
            struct setup setup = setup_plain(rules->id, (uint64_t)i);

            setup.nummon = COUNTS[i];
            setup.merge = true;
            scenario_start(s, setup);
            for (int floor = 1; floor <= 5; floor++, game_skip_floor(s->game))
                assert_int_equal(hostile_sum(s, false), COUNTS[i]);
        }
    }
    scenario_free(s);
}

static void test_the_boss_comes_first_and_with_none_the_way_is_open(void **state)
{
    struct scenario *s = scenario_load(NULL);
    struct setup setup = scenario_setup(s, "quest", 5);

    (void)state;
    for (setup.nummon = 0; setup.nummon <= 1; setup.nummon++) {
        scenario_start(s, setup);
        while (s->world->run.floor < 5)
            game_skip_floor(s->game);
        assert_int_equal(scenario_view(s)->guarded, setup.nummon == 1);
    }
    scenario_free(s);
}

static void test_the_impossible_is_refused_with_its_cause(void **state)
{
    struct scenario *s = scenario_load(NULL);
    struct setup crowded = scenario_setup(s, "arcade", 5);
    struct setup astray = crowded;
    struct error error;

    (void)state;
    crowded.nummon = 2000;
    astray.pc = (struct point){80, 3};
    s->game = game_new(&RULEBOOK, &s->content, &s->atlas);
    assert_false(game_start(s->game, &crowded, NULL, &error));
    assert_contains(error.message, "more monsters than there are floor cells");
    assert_false(game_start(s->game, &astray, NULL, &error));
    assert_contains(error.message, "80x21");
    scenario_free(s);
}

static void test_markers_spend_the_budget_and_never_add_to_it(void **state)
{
    struct scenario *s = scenario_load(NULL);
    int totals[2] = {0};

    (void)state;
    for (int with_markers = 0; with_markers <= 1; with_markers++, add_markers(s)) {
        for (uint64_t seed = 0; seed < 60; seed++) {
            scenario_start(s, scenario_setup(s, "quest", seed));
            totals[with_markers] += hostile_sum(s, true);
            assert_int_equal(scenario_count(s, DEF_MONSTER, "TODO") > 0, with_markers);
        }
    }
    assert_in_range(totals[1], totals[0] * 95 / 100, totals[0] * 105 / 100);
    EACH_ENTITY (e, s->world, COMPONENT_MIND) {
        const struct marker *marker = stage_marker(&s->game->stage, e);

        if (marker)
            assert_string_equal(stage_def(&s->game->stage, e)->name, MARKER_WORDS[marker->kind]);
    }
    scenario_free(s);
}

static void test_a_real_conflict_brings_ours_and_theirs(void **state)
{
    struct scenario *s = scenario_load(NULL);
    struct setup setup = scenario_setup(s, "quest", 9);

    (void)state;
    setup.merge = true;
    scenario_start(s, setup);
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Ours"), 0);
    assert_false(scenario_view(s)->merge.real);

    s->atlas.conflict = (struct conflict){"a.c", 3, "left", "right"};
    scenario_start(s, setup);
    assert_int_equal(
        scenario_count(s, DEF_MONSTER, "Ours") + scenario_count(s, DEF_MONSTER, "Theirs"), 2);
    assert_string_equal(scenario_view(s)->merge.theirs, "right");
    scenario_free(s);
}

static void test_a_diff_dungeon_ends_early_with_the_boss(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    add_markers(s);
    s->atlas.is_diff = true;
    scenario_start(s, scenario_setup(s, "quest", 9));
    assert_int_equal(scenario_view(s)->floor_count, 1);
    assert_true(scenario_view(s)->guarded);
    scenario_free(s);
}

static uint64_t hash_of_placements(struct scenario *s)
{
    def_id grave = scenario_def(s, DEF_FEATURE, "Grave");
    uint64_t sum = 0;

    EACH_ENTITY (e, s->world, COMPONENT_PLACE) {
        const struct def *def = stage_def(&s->game->stage, e);

        if (def->id != grave)
            sum += hash_add(def->name_hash, map_index(&s->world->map, scenario_where(s, e)));
    }
    return sum;
}

static void test_graves_shift_nothing_on_their_own_floor(void **state)
{
    static struct marker graves[ATLAS_MAX_GRAVES];
    struct scenario *s = scenario_load(NULL);

    (void)state;
    s->atlas.graves = graves;
    for (uint64_t seed = 0; seed < 50; seed++) {
        s->atlas.grave_count = 0;
        scenario_start(s, scenario_setup(s, "quest", seed));

        uint64_t without = hash_of_placements(s);
        s->atlas.grave_count = ATLAS_MAX_GRAVES;
        scenario_start(s, scenario_setup(s, "quest", seed));
        assert_int_equal(scenario_count(s, DEF_FEATURE, "Grave"), ATLAS_MAX_GRAVES);
        assert_int_equal(hash_of_placements(s), without);
    }
    scenario_free(s);
}

static void test_two_floors_have_a_shop(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        int shops = 0;

        scenario_start(s, scenario_setup(s, "quest", seed));
        for (int floor = 1; floor <= 5; floor++, game_skip_floor(s->game))
            shops += scenario_count(s, DEF_MONSTER, "Dev Shop");
        assert_true(shops >= 2);
    }
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nummon_is_exact_on_every_floor_of_every_ruleset),
        cmocka_unit_test(test_the_boss_comes_first_and_with_none_the_way_is_open),
        cmocka_unit_test(test_the_impossible_is_refused_with_its_cause),
        cmocka_unit_test(test_markers_spend_the_budget_and_never_add_to_it),
        cmocka_unit_test(test_a_real_conflict_brings_ours_and_theirs),
        cmocka_unit_test(test_a_diff_dungeon_ends_early_with_the_boss),
        cmocka_unit_test(test_graves_shift_nothing_on_their_own_floor),
        cmocka_unit_test(test_two_floors_have_a_shop),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
