/* What time does: statuses, hunger, healing, fire and traps. */
#include "support/game/gym.h"
#include "support/test.h"

static void test_a_status_ticks_for_its_turns_at_its_potency(void **state)
{
    struct scenario *s = gym_new(GYM, "statuses: [{name: Poison, turns: 3, potency: 2}]");

    (void)state;
    scenario_give(s, s->player, DEF_STATUS, "Poison");
    scenario_keys(s, "..");
    assert_int_equal(scenario_view(s)->player.body.statuses.items[0].turns, 1);
    scenario_keys(s, "....");
    assert_int_equal(gym_hp(s, s->player), 14);
    assert_int_equal(scenario_view(s)->player.body.statuses.count, 0);
    scenario_free(s);
}

static void test_a_stunned_player_loses_turns_but_never_for_ever(void **state)
{
    struct scenario *s = gym_new(
        GYM, "statuses: [{name: Nap, turns: 3, traits: helpless}, {name: Coma, traits: helpless}]\n"
             "items: [{name: Pill, kind: potion, effects: [{do: status, status: Nap}]}]");

    (void)state;
    scenario_use(s, scenario_give(s, s->player, DEF_ITEM, "Pill"), 0, 0);
    assert_int_equal(s->world->run.turn, 1 + 3);
    scenario_give(s, s->player, DEF_STATUS, "Coma");
    scenario_keys(s, ".");
    assert_int_equal(s->world->run.turn, 4 + 1 + 20);
    scenario_free(s);
}

static void test_haste_gives_two_moves_for_one(void **state)
{
    struct scenario *s = gym_new(GYM, "statuses: [{name: Haste, turns: 9, haste: 100}]");
    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 10, 4);

    (void)state;
    scenario_give(s, s->player, DEF_STATUS, "Haste");
    scenario_keys(s, ".....");
    assert_at(s, brute, 7, 4);
    scenario_free(s);
}

static void test_hunger_goes_through_its_stages_until_a_meal(void **state)
{
    struct scenario *s =
        gym_new(GYM, "items: [{name: Bun, kind: food, effects: [{do: feed, amount: 500}]}]");

    (void)state;
    s->world->run.food = 101;
    scenario_keys(s, ".");
    assert_false(scenario_has(s, s->player, DEF_STATUS, "Hungry"));
    scenario_keys(s, ".");
    assert_true(scenario_has(s, s->player, DEF_STATUS, "Hungry"));
    assert_true(scenario_view(s)->player.attack < 0);

    s->world->run.food = 1;
    scenario_keys(s, "....................");
    assert_false(scenario_has(s, s->player, DEF_STATUS, "Hungry"));
    assert_true(gym_hp(s, s->player) < 20);
    scenario_use(s, scenario_give(s, s->player, DEF_ITEM, "Bun"), 0, 0);
    assert_int_equal(s->world->run.food, 499);
    assert_int_equal(scenario_view(s)->player.body.statuses.count, 0);
    scenario_free(s);
}

static void test_hp_and_mana_come_back_evenly(void **state)
{
    struct scenario *s = gym_new(GYM, "rulesets: [{name: gym, heal_turns: 40, mana_turns: 50}]");

    (void)state;
    scenario_body(s, s->player)->hp = 1;
    scenario_body(s, s->player)->mana = 0;
    scenario_keys(s, "..........");
    assert_int_equal(gym_hp(s, s->player), 6);
    assert_int_equal(scenario_body(s, s->player)->mana, 2);
    scenario_free(s);
}

static void test_fire_spreads_along_cruft_burns_a_door_and_dies(void **state)
{
    struct scenario *s = gym_new("#########\n#@....+.#\n#########\n",
                                 "features: [{name: Fire, turns: 3, scripts: [{on: tick, effects: "
                                 "[{do: ignite, to: near, what: Fire}]}]}]");

    (void)state;
    scenario_put(s, DEF_FEATURE, "Fire", 3, 1);
    scenario_put(s, DEF_FEATURE, "Cruft", 4, 1);
    scenario_put(s, DEF_FEATURE, "Cruft", 5, 1);
    scenario_keys(s, "..");
    assert_int_equal(scenario_count(s, DEF_FEATURE, "Fire"), 3);
    scenario_keys(s, "......");
    assert_int_equal(
        scenario_count(s, DEF_FEATURE, "Fire") + scenario_count(s, DEF_FEATURE, "Cruft"), 0);
    assert_int_equal(map_terrain(&s->world->map, (struct point){6, 1}), TERRAIN_CORRIDOR);
    scenario_free(s);
}

#define SNARE                                                                                  \
    "traps: [{name: Snare, hidden: true, traits: hazard, scripts: [{on: step, effects: [{do: " \
    "damage, amount: 4}]}]}]\n"

static void test_monsters_spring_traps_unless_they_fly(void **state)
{
    struct scenario *s = gym_new(GYM, SNARE "monsters: [{name: Bat, like: Brute, traits: flying}]");
    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 9, 4);
    entity bat = scenario_put(s, DEF_MONSTER, "Bat", 10, 4);

    (void)state;
    scenario_put(s, DEF_TRAP, "Snare", 8, 4);
    assert_int_equal(scenario_view(s)->features.count, 0);
    scenario_keys(s, "..");
    assert_at(s, bat, 8, 4);
    assert_int_equal(gym_hp(s, brute), 46);
    assert_int_equal(gym_hp(s, bat), 50);
    assert_true(scenario_view(s)->features.items[0].hazard);
    scenario_free(s);
}

static void test_traps_are_noticed_from_near_or_by_the_keen(void **state)
{
    struct scenario *s = gym_new(GYM, SNARE "statuses: [{name: Alert, traits: keen}]");

    (void)state;
    scenario_put(s, DEF_TRAP, "Snare", 5, 4);
    scenario_put(s, DEF_TRAP, "Snare", 9, 4);
    scenario_keys(s, "..............................");
    assert_int_equal(scenario_view(s)->features.count, 1);
    scenario_give(s, s->player, DEF_STATUS, "Alert");
    scenario_keys(s, ".");
    assert_int_equal(scenario_events(s, EVENT_NOTICED), 1);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_status_ticks_for_its_turns_at_its_potency),
        cmocka_unit_test(test_a_stunned_player_loses_turns_but_never_for_ever),
        cmocka_unit_test(test_haste_gives_two_moves_for_one),
        cmocka_unit_test(test_hunger_goes_through_its_stages_until_a_meal),
        cmocka_unit_test(test_hp_and_mana_come_back_evenly),
        cmocka_unit_test(test_fire_spreads_along_cruft_burns_a_door_and_dies),
        cmocka_unit_test(test_monsters_spring_traps_unless_they_fly),
        cmocka_unit_test(test_traps_are_noticed_from_near_or_by_the_keen),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
