/* The pet in the dungeon. */
#include "support/game/gym.h"
#include "support/test.h"

static enum refusal order(struct scenario *s, enum order what, int x, int y)
{
    return scenario_play(s, (struct command){COMMAND_ORDER, {x, y}, 0, (int)what});
}

static void test_it_follows_and_swaps_places(void **state)
{
    struct scenario *s = gym_new("##########\n#.@......#\n##########\n", NULL);
    entity pet = scenario_companion(s);

    (void)state;
    assert_at(s, pet, 3, 1);
    scenario_keys(s, "l");
    assert_at(s, pet, 2, 1);
    scenario_keys(s, "llll");
    assert_at(s, pet, 5, 1);
    scenario_free(s);
}

static void test_it_stays_when_told_and_orders_take_no_time(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);

    (void)state;
    assert_int_equal(order(s, ORDER_STAY, 0, 0), REFUSAL_NO_COMPANION);

    entity pet = scenario_companion(s);
    assert_int_equal(order(s, ORDER_STAY, 0, 0), REFUSAL_NONE);
    assert_int_equal(s->world->run.turn, 0);
    scenario_keys(s, "llllll");
    assert_at(s, pet, 3, 3);
    order(s, ORDER_FOLLOW, 0, 0);
    scenario_keys(s, "....");
    assert_int_equal(point_distance(scenario_where(s, pet), scenario_where(s, s->player)), 2);
    scenario_free(s);
}

static void test_it_lets_sleepers_lie_until_told_to_attack(void **state)
{
    struct scenario *s = gym_new(GYM, "monsters: [{name: Dummy, hp: 3}]");
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 6, 4);

    (void)state;
    scenario_companion(s);
    s->world->mind[slot(dummy)].alertness = ALERTNESS_ASLEEP;
    scenario_keys(s, "....");
    assert_int_equal(gym_hp(s, dummy), 3);
    assert_int_equal(order(s, ORDER_ATTACK, 6, 4), REFUSAL_NONE);
    scenario_keys(s, "........");
    assert_int_equal(s->world->run.kills, 1);
    assert_int_equal(scenario_view(s)->order, ORDER_FOLLOW);
    assert_int_equal(order(s, ORDER_ATTACK, 6, 4), REFUSAL_NO_TARGET);
    scenario_free(s);
}

static void test_it_fetches(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);

    (void)state;
    scenario_companion(s);
    assert_int_equal(order(s, ORDER_FETCH, 9, 4), REFUSAL_NO_TARGET);
    scenario_put(s, DEF_ITEM, "Keyboard", 9, 4);
    assert_int_equal(order(s, ORDER_FETCH, 9, 4), REFUSAL_NONE);
    scenario_keys(s, "............");
    assert_true(scenario_has(s, s->player, DEF_ITEM, "Keyboard"));
    scenario_free(s);
}

static void test_it_retreats_when_hurt(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    entity pet = scenario_companion(s);
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 4, 3);

    (void)state;
    scenario_body(s, pet)->hp = 3;
    scenario_keys(s, "..");
    assert_int_equal(gym_hp(s, dummy), 50);
    assert_int_equal(point_distance(scenario_where(s, pet), (struct point){4, 3}), 3);
    scenario_free(s);
}

static void test_knocked_out_it_is_back_on_the_next_floor_with_its_talent(void **state)
{
    struct scenario *s =
        gym_new("#####\n#>@.#\n#####\n",
                "verbs: [{name: oops, aim: bolt, effects: [{do: damage, amount: 99}]}]");

    (void)state;
    scenario_companion(s);
    s->world->setup.talent = scenario_def(s, DEF_STATUS, "Spikes");
    scenario_use(s, scenario_give(s, s->player, DEF_VERB, "oops"), 3, 1);
    assert_false(scenario_view(s)->has_companion);
    assert_int_equal(s->world->run.kills, 0);

    scenario_body(s, s->player)->level = 2;
    scenario_keys(s, "h");
    gym_do(s, COMMAND_STAIRS, 0, 0);
    assert_int_equal(gym_hp(s, s->world->run.companion), 9 + 5);
    assert_true(scenario_has(s, s->world->run.companion, DEF_STATUS, "Spikes"));
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_follows_and_swaps_places),
        cmocka_unit_test(test_it_stays_when_told_and_orders_take_no_time),
        cmocka_unit_test(test_it_lets_sleepers_lie_until_told_to_attack),
        cmocka_unit_test(test_it_fetches),
        cmocka_unit_test(test_it_retreats_when_hurt),
        cmocka_unit_test(test_knocked_out_it_is_back_on_the_next_floor_with_its_talent),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
