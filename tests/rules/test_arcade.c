/* The arcade rules, scenario by scenario. */
#include "support/game/scenario.h"
#include "support/test.h"

#define HALL         \
    "############\n" \
    "#..........#\n" \
    "#..........#\n" \
    "#@.........#\n" \
    "#..........#\n" \
    "#..........#\n" \
    "############\n"

static int hp(struct scenario *s, entity e)
{
    return scenario_body(s, e)->hp;
}

static void test_bumping_always_hits_for_two(void **state)
{
    struct scenario *s = scenario_new("arcade", "####\n#@s#\n####\n", NULL);
    entity creep = scenario_at(s, 2, 1);

    (void)state;
    scenario_keys(s, "l");
    assert_int_equal(hp(s, creep), 1);
    assert_int_equal(hp(s, s->player), 18);
    scenario_keys(s, "l");
    assert_false(world_exists(s->world, creep));
    assert_at(s, s->player, 1, 1);
    assert_int_equal(scenario_view(s)->player.score, 10);
    assert_int_equal(scenario_view(s)->player.kills, 1);
    scenario_free(s);
}

static void test_a_step_strikes_every_adjacent_monster(void **state)
{
    struct scenario *s = scenario_new("arcade", "#####\n#..b#\n#@..#\n#..b#\n#####\n", NULL);

    (void)state;
    scenario_keys(s, "l");
    assert_int_equal(s->world->run.kills, 2);
    assert_int_equal(hp(s, s->player), 20);
    scenario_free(s);
}

static void test_a_wall_costs_no_turn(void **state)
{
    struct scenario *s = scenario_new("arcade", "####\n#@s#\n####\n", NULL);
    uint64_t before = game_hash(s->game);

    (void)state;
    assert_int_equal(scenario_play(s, (struct command){.kind = COMMAND_MOVE, .at = {0, 1}}),
                     REFUSAL_BLOCKED);
    assert_int_equal(game_hash(s->game), before);
    scenario_free(s);
}

static void test_stairs_descend_at_once_with_no_free_hit(void **state)
{
    struct scenario *s = scenario_new("arcade", "#####\n#@>s#\n#####\n", NULL);

    (void)state;
    scenario_keys(s, "l");
    assert_int_equal(s->world->run.floor, 2);
    assert_int_equal(hp(s, s->player), 20);
    assert_int_equal(scenario_events(s, EVENT_HIT), 0);
    scenario_free(s);
}

static void test_the_fifth_stairs_win(void **state)
{
    struct scenario *s = scenario_new("arcade", "####\n#@>#\n####\n", NULL);

    (void)state;
    s->world->run.floor = 5;
    scenario_keys(s, "l");
    assert_int_equal(s->world->run.outcome, OUTCOME_WON);
    assert_int_equal(scenario_play(s, (struct command){.kind = COMMAND_WAIT}), REFUSAL_GAME_OVER);
    scenario_free(s);
}

static void test_a_potion_heals_three_on_contact(void **state)
{
    struct scenario *s = scenario_new("arcade", HALL, NULL);

    (void)state;
    scenario_put(s, DEF_ITEM, "Health Potion", 2, 3);
    scenario_put(s, DEF_ITEM, "Health Potion", 3, 3);
    scenario_body(s, s->player)->hp = 16;
    scenario_keys(s, "l");
    assert_int_equal(hp(s, s->player), 19);
    scenario_keys(s, "l");
    assert_int_equal(hp(s, s->player), 20);
    assert_int_equal(scenario_count(s, DEF_ITEM, "Health Potion"), 0);
    scenario_free(s);
}

static void test_each_movement_keeps_to_its_pattern(void **state)
{
    static const struct {
        const char *name;
        struct point after_two_turns;
    } CASES[] = {{"Bug", {4, 3}},    {"Zombie", {5, 1}}, {"Hermit Crab", {4, 1}},
                 {"Bishop", {4, 3}}, {"Post", {6, 1}},   {"Statue", {6, 1}}};

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct scenario *s =
            scenario_new("arcade", HALL,
                         "monsters: [{name: Bishop, movement: diagonal},"
                         " {name: Post, movement: stationary}, {name: Statue, speed: 0}]");
        entity monster = scenario_put(s, DEF_MONSTER, CASES[i].name, 6, 1);

        scenario_keys(s, "..");
        assert_at(s, monster, CASES[i].after_two_turns.x, CASES[i].after_two_turns.y);
        scenario_free(s);
    }
}

static void test_monsters_chase_only_what_they_see(void **state)
{
    struct scenario *s = scenario_new("arcade", "########\n#@.#..b#\n#......#\n########\n", NULL);
    entity bug = scenario_at(s, 6, 1);

    (void)state;
    scenario_keys(s, "...");
    assert_at(s, bug, 6, 1);
    scenario_keys(s, "j");
    assert_int_equal(scenario_where(s, bug).x, 5);
    scenario_free(s);
}

static void test_a_shot_needs_range_and_a_clear_line(void **state)
{
    struct scenario *s = scenario_new(
        "arcade", "#######\n#@.P.a#\n#######\n",
        "monsters: [{name: Archer, token: a, attack_range: 4, strength: 3, movement: stationary},"
        " {name: Post, token: P, speed: 0}]");

    (void)state;
    scenario_keys(s, ".");
    assert_int_equal(hp(s, s->player), 20);
    scenario_keys(s, "l");
    assert_int_equal(scenario_events(s, EVENT_SHOT), 1);
    assert_int_equal(hp(s, s->player), 17);
    scenario_free(s);
}

static void test_the_merge_trap_warns_springs_spreads_and_burns(void **state)
{
    struct scenario *s =
        scenario_new("arcade", HALL, "monsters: [{name: Post, movement: stationary, hp: 9}]");

    (void)state;
    scenario_put(s, DEF_TRAP, "Merge Conflict", 4, 3);
    entity post = scenario_put(s, DEF_MONSTER, "Post", 6, 4);
    assert_false(scenario_view(s)->omens.count);
    scenario_keys(s, "l");
    assert_true(scenario_view(s)->omens.count);
    assert_int_equal(scenario_view(s)->features.count, 0);

    scenario_keys(s, "ll");
    assert_int_equal(hp(s, s->player), 19);
    assert_int_equal(scenario_view(s)->wall_color, COLOR_NAME_RED);
    assert_in_range(scenario_count(s, DEF_FEATURE, "Conflict Fire"), 15, 16);
    scenario_keys(s, ".");
    assert_int_equal(hp(s, s->player), 18);
    assert_int_equal(hp(s, post), 7);

    scenario_keys(s, "h..........");
    assert_int_equal(hp(s, s->player), 18);
    assert_int_equal(scenario_count(s, DEF_FEATURE, "Conflict Fire"), 15 + 7);
    assert_false(world_exists(s->world, post));
    scenario_free(s);
}

static void test_the_merge_marker_shows_through_fog_and_tears(void **state)
{
    struct scenario *s = scenario_new("arcade", HALL, NULL);

    (void)state;
    scenario_put(s, DEF_FEATURE, "Merge Marker", 9, 3);
    assert_int_equal(scenario_view(s)->features.items[0].label.glyph, 'X');
    assert_false(scenario_view(s)->merge.near);
    scenario_keys(s, "llllll");
    assert_true(scenario_view(s)->merge.near);
    scenario_keys(s, "ll");
    assert_int_equal(hp(s, s->player), 18);
    assert_true(scenario_view(s)->merge.torn);
    assert_int_equal(scenario_count(s, DEF_FEATURE, "Torn Code"), 9);
    scenario_free(s);
}

static void test_death_names_the_killer(void **state)
{
    struct scenario *s = scenario_new("arcade", "####\n#@H#\n####\n", NULL);

    (void)state;
    scenario_keys(s, "..........");
    assert_int_equal(scenario_view(s)->outcome, OUTCOME_DEAD);
    assert_string_equal(scenario_view(s)->killer, "Hermit Crab");
    assert_contains(scenario_view(s)->epitaph, "stepped up");
    scenario_free(s);
}

static void test_the_cheat_is_free_and_unranked(void **state)
{
    struct scenario *s = scenario_new("arcade", "####\n#@H#\n####\n", NULL);

    (void)state;
    assert_true(scenario_view(s)->ranked);
    assert_int_equal(scenario_play(s, (struct command){.kind = COMMAND_CHEAT}), REFUSAL_NONE);
    assert_int_equal(s->world->run.turn, 0);
    scenario_keys(s, "...........");
    assert_int_equal(hp(s, s->player), 20);
    assert_false(scenario_view(s)->ranked);
    scenario_free(s);
}

static void test_each_floor_has_its_counts(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        scenario_start(s, scenario_setup(s, "arcade", seed));
        for (int floor = 1; floor <= 5; floor++, game_skip_floor(s->game)) {
            int commons = scenario_count(s, DEF_MONSTER, "Bug") +
                          scenario_count(s, DEF_MONSTER, "Scope Creep") +
                          scenario_count(s, DEF_MONSTER, "Zombie");

            assert_int_equal(commons, 3 + 2 * floor);
            assert_int_equal(scenario_count(s, DEF_MONSTER, "Hermit Crab"), 1);
            assert_in_range(scenario_count(s, DEF_ITEM, "Health Potion"), 2 + floor, 3 + floor);
            assert_int_equal(scenario_count(s, DEF_TRAP, "Merge Conflict"), 1);
        }
    }
    scenario_free(s);
}

static void test_a_hermit_crab_leaves_no_quest_loot(void **state)
{
    struct scenario *s = scenario_new("arcade", "#####\n#@H.#\n#####\n", NULL);

    (void)state;
    scenario_keys(s, "l");
    assert_int_equal(s->world->run.kills, 1);
    assert_int_equal(scenario_view(s)->items.count, 0);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_bumping_always_hits_for_two),
        cmocka_unit_test(test_a_step_strikes_every_adjacent_monster),
        cmocka_unit_test(test_a_wall_costs_no_turn),
        cmocka_unit_test(test_stairs_descend_at_once_with_no_free_hit),
        cmocka_unit_test(test_the_fifth_stairs_win),
        cmocka_unit_test(test_a_potion_heals_three_on_contact),
        cmocka_unit_test(test_each_movement_keeps_to_its_pattern),
        cmocka_unit_test(test_monsters_chase_only_what_they_see),
        cmocka_unit_test(test_a_shot_needs_range_and_a_clear_line),
        cmocka_unit_test(test_the_merge_trap_warns_springs_spreads_and_burns),
        cmocka_unit_test(test_the_merge_marker_shows_through_fog_and_tears),
        cmocka_unit_test(test_death_names_the_killer),
        cmocka_unit_test(test_the_cheat_is_free_and_unranked),
        cmocka_unit_test(test_each_floor_has_its_counts),
        cmocka_unit_test(test_a_hermit_crab_leaves_no_quest_loot),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
