/* How quest's monsters make up their minds. */
#include "support/game/gym.h"
#include "support/test.h"

static void wait_until(struct scenario *s, enum event_kind kind)
{
    for (int turn = 0; turn < 50; turn++) {
        scenario_keys(s, ".");
        if (scenario_events(s, kind) > 0)
            return;
    }
    fail_msg("event %d never came", (int)kind);
}

static void test_a_sleeper_wakes_only_when_it_can_see(void **state)
{
    struct scenario *s = gym_new("#######\n#@.#.B#\n#.....#\n#######\n",
                                 "monsters: [{name: Brute, traits: vigilant}]");
    entity brute = scenario_at(s, 5, 1);

    (void)state;
    s->world->mind[slot(brute)].alertness = ALERTNESS_ASLEEP;
    scenario_keys(s, ".....");
    assert_int_equal(s->world->mind[slot(brute)].alertness, ALERTNESS_ASLEEP);
    scenario_keys(s, "j");
    assert_int_equal(scenario_events(s, EVENT_WOKE), 1);
    assert_at(s, brute, 5, 1);
    scenario_free(s);
}

static void test_a_hunter_follows_round_a_corner_and_opens_doors(void **state)
{
    struct scenario *s = gym_new("########\n#B...@.#\n######+#\n#......#\n########\n", NULL);
    entity brute = scenario_at(s, 1, 1);

    (void)state;
    s->world->run.invulnerable = true;
    scenario_keys(s, ".nb......");
    assert_int_equal(map_terrain(&s->world->map, (struct point){6, 2}), TERRAIN_OPEN_DOOR);
    assert_at(s, brute, 6, 2);
    scenario_free(s);
}

static void test_a_coward_flees_until_it_is_cornered(void **state)
{
    struct scenario *s =
        gym_new("######\n#@B..#\n######\n", "monsters: [{name: Brute, traits: cowardly}]");
    entity brute = scenario_at(s, 2, 1);

    (void)state;
    scenario_body(s, brute)->hp = 25;
    scenario_keys(s, ".l");
    assert_at(s, brute, 4, 1);
    assert_int_equal(s->world->mind[slot(brute)].alertness, ALERTNESS_FLEEING);
    gym_load_die(s, 10);
    scenario_keys(s, "l");
    assert_int_equal(gym_hp(s, s->player), 17);
    scenario_free(s);
}

static void test_a_heisenbug_moves_only_unseen(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    entity bug = scenario_put(s, DEF_MONSTER, "Heisenbug", 13, 4);

    (void)state;
    scenario_keys(s, "........");
    assert_at(s, bug, 10, 4);
    scenario_free(s);
}

static void test_a_wind_up_is_shown_and_can_be_dodged_however_fast(void **state)
{
    struct scenario *s = gym_new(
        GYM,
        "spells: [{name: Slam, aim: place, windup: true, effects: [{do: damage, amount: 7}]}]\n"
        "monsters: [{name: Mage, like: Brute, speed: 5, movement: stationary, carries: Slam}]");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Mage", 8, 4);
    wait_until(s, EVENT_WOUND_UP);
    assert_int_equal(gym_hp(s, s->player), 20);
    assert_int_equal(scenario_view(s)->danger.count, 1);
    assert_true(point_equal(scenario_view(s)->danger.items[0], (struct point){3, 4}));
    assert_string_equal(scenario_view(s)->creatures.items[0].casting, "Slam");
    scenario_keys(s, "k");
    assert_int_equal(scenario_events(s, EVENT_CAST), 1);
    assert_int_equal(gym_hp(s, s->player), 20);

    if (scenario_view(s)->danger.count == 0)
        wait_until(s, EVENT_WOUND_UP);
    scenario_keys(s, ".");
    assert_int_equal(gym_hp(s, s->player), 13);
    scenario_free(s);
}

static void test_a_stun_breaks_a_wind_up(void **state)
{
    struct scenario *s = gym_new(
        GYM,
        "spells: [{name: Slam, aim: place, windup: true, effects: [{do: damage, amount: 7}]}]\n"
        "monsters: [{name: Mage, like: Brute, movement: stationary, carries: Slam}]");
    entity mage = scenario_put(s, DEF_MONSTER, "Mage", 8, 4);

    (void)state;
    wait_until(s, EVENT_WOUND_UP);
    scenario_give(s, mage, DEF_STATUS, "Freeze");
    scenario_keys(s, ".");
    assert_int_equal(gym_hp(s, s->player), 20);
    assert_int_equal(scenario_view(s)->danger.count, 0);
    scenario_free(s);
}

static void test_a_spawner_keeps_a_few_alive_up_to_a_total(void **state)
{
    struct scenario *s =
        gym_new(GYM, "monsters: [{name: Nest, like: Brute, movement: stationary, brood: 2,\n"
                     "  scripts: [{on: turn, limit: 3, effects: [{do: summon, what: Dummy}]}]}]");
    entity nest = scenario_put(s, DEF_MONSTER, "Nest", 9, 4);

    (void)state;
    for (int round = 0; round < 3; round++) {
        scenario_keys(s, ".....");
        assert_int_equal(scenario_count(s, DEF_MONSTER, "Dummy"), 2 - round);
        EACH_ENTITY (e, s->world, COMPONENT_MIND)
            if (e != nest)
                world_remove(s->world, e);
        world_sweep(s->world);
    }
    scenario_free(s);
}

static void test_a_deadlock_holds_only_while_its_twin_lives(void **state)
{
    struct scenario *s = gym_new(GYM, "monsters: [{name: Deadlock, attack: 30, damage: 1}]");
    entity first = scenario_put(s, DEF_MONSTER, "Deadlock", 4, 4);

    (void)state;
    gym_load_die(s, 10);
    scenario_keys(s, ".");
    assert_false(scenario_view(s)->player.rooted);
    s->world->identity[slot(first)].parent = scenario_put(s, DEF_MONSTER, "Dummy", 9, 1);
    gym_load_die(s, 10);
    scenario_keys(s, ".");
    assert_int_equal(scenario_play(s, (struct command){.kind = COMMAND_MOVE, .at = {2, 4}}),
                     REFUSAL_ROOTED);
    scenario_free(s);
}

static void test_the_invisible_show_only_next_to_the_player(void **state)
{
    struct scenario *s = gym_new(GYM, "monsters: [{name: Brute, traits: invisible}]");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Brute", 6, 4);
    scenario_keys(s, ".");
    assert_int_equal(scenario_view(s)->creatures.count, 0);
    scenario_keys(s, ".");
    assert_int_equal(scenario_view(s)->creatures.count, 1);
    scenario_free(s);
}

static void test_the_boss_bars_the_way_out(void **state)
{
    struct scenario *s = gym_new("#####\n#@>.#\n#####\n",
                                 "monsters: [{name: Dummy, traits: boss, hp: 1, weight: 0}]");

    (void)state;
    s->world->run.floor = 5;
    scenario_put(s, DEF_MONSTER, "Dummy", 3, 1);
    scenario_keys(s, "l");
    assert_int_equal(gym_do(s, COMMAND_STAIRS, 0, 0), REFUSAL_GUARDED);
    gym_load_die(s, 15);
    scenario_keys(s, "l");
    assert_int_equal(gym_do(s, COMMAND_STAIRS, 0, 0), REFUSAL_NONE);
    assert_int_equal(s->world->run.outcome, OUTCOME_WON);
    scenario_free(s);
}

static void test_a_boss_that_has_strayed_goes_back_to_the_stairs(void **state)
{
    struct scenario *s =
        gym_new("##########\n#@#B....>#\n##########\n", "monsters: [{name: Brute, traits: boss}]");
    entity boss = scenario_at(s, 3, 1);

    (void)state;
    scenario_keys(s, "........");
    assert_at(s, boss, 7, 1);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_sleeper_wakes_only_when_it_can_see),
        cmocka_unit_test(test_a_hunter_follows_round_a_corner_and_opens_doors),
        cmocka_unit_test(test_a_coward_flees_until_it_is_cornered),
        cmocka_unit_test(test_a_heisenbug_moves_only_unseen),
        cmocka_unit_test(test_a_wind_up_is_shown_and_can_be_dodged_however_fast),
        cmocka_unit_test(test_a_stun_breaks_a_wind_up),
        cmocka_unit_test(test_a_spawner_keeps_a_few_alive_up_to_a_total),
        cmocka_unit_test(test_a_deadlock_holds_only_while_its_twin_lives),
        cmocka_unit_test(test_the_invisible_show_only_next_to_the_player),
        cmocka_unit_test(test_the_boss_bars_the_way_out),
        cmocka_unit_test(test_a_boss_that_has_strayed_goes_back_to_the_stairs),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
