/* Deities and git verbs. */
#include "support/game/gym.h"
#include "support/test.h"

static void test_prayer_is_answered_by_favour(void **state)
{
    struct scenario *s = gym_new(
        GYM,
        "deities: [{name: Velocity, scripts: [\n"
        " {on: pray, if: favored, effects: [{do: heal, amount: 5}, {do: favor, amount: -30}]},\n"
        " {on: pray, unless: favored, effects: [{do: damage, amount: 2}]}]}]");

    (void)state;
    assert_int_equal(gym_do(s, COMMAND_PRAY, 0, 0), REFUSAL_NO_DEITY);
    assert_int_equal(gym_do(s, COMMAND_WORSHIP, 0, 0), REFUSAL_NOTHING_HERE);
    scenario_put(s, DEF_FEATURE, "Altar", 3, 4);
    assert_string_equal(scenario_view(s)->offers.items[0].name, "Velocity");
    assert_int_equal(gym_do(s, COMMAND_WORSHIP, 0, 0), REFUSAL_NONE);
    assert_int_equal(gym_do(s, COMMAND_WORSHIP, 0, 0), REFUSAL_NO_EFFECT);

    scenario_body(s, s->player)->hp = 10;
    assert_int_equal(gym_do(s, COMMAND_PRAY, 0, 0), REFUSAL_NONE);
    assert_int_equal(gym_hp(s, s->player), 15);
    assert_int_equal(s->world->run.favor, -20);
    assert_int_equal(gym_do(s, COMMAND_PRAY, 0, 0), REFUSAL_NOT_READY);
    scenario_keys(s, ".........");
    assert_int_equal(gym_do(s, COMMAND_PRAY, 0, 0), REFUSAL_NONE);
    assert_int_equal(gym_hp(s, s->player), 13);

    assert_int_equal(gym_do(s, COMMAND_WORSHIP, 0, 1), REFUSAL_NONE);
    assert_int_equal(s->world->run.favor, 0);
    assert_int_equal(gym_do(s, COMMAND_PRAY, 0, 0), REFUSAL_NOT_READY);
    scenario_free(s);
}

static void test_the_stairs_offer_three_verbs_and_give_one(void **state)
{
    struct scenario *s = gym_new("####\n#@>#\n####\n", NULL);

    (void)state;
    assert_int_equal(gym_do(s, COMMAND_STAIRS, 0, 0), REFUSAL_NO_STAIRS);
    scenario_keys(s, "l");
    assert_int_equal(scenario_view(s)->offers.count, 3);

    int second = scenario_view(s)->offers.items[1].def;
    assert_int_equal(gym_do(s, COMMAND_STAIRS, 0, 3), REFUSAL_IMPOSSIBLE);
    assert_int_equal(gym_do(s, COMMAND_STAIRS, 0, 1), REFUSAL_NONE);
    assert_int_equal(scenario_view(s)->floor, 2);
    assert_int_equal(scenario_view(s)->player.verbs.count, 1);
    assert_int_equal(scenario_view(s)->player.verbs.items[0].label.def, second);
    scenario_free(s);
}

static void test_stash_lifts_a_monster_out_for_a_while(void **state)
{
    struct scenario *s = gym_new(GYM, "features: [{name: Stash, turns: 4}]");
    entity stash = scenario_give(s, s->player, DEF_VERB, "stash");
    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 4, 4);

    (void)state;
    assert_int_equal(scenario_use(s, stash, 4, 4), REFUSAL_NONE);
    assert_int_equal(scenario_view(s)->creatures.count, 0);
    assert_int_equal(scenario_use(s, stash, 4, 4), REFUSAL_NOT_READY);
    scenario_keys(s, "l..");
    assert_int_equal(gym_hp(s, s->player), 20);
    assert_int_equal(point_distance(scenario_where(s, brute), (struct point){4, 4}), 1);
    assert_int_equal(scenario_view(s)->creatures.count, 1);
    scenario_free(s);
}

static void test_revert_goes_back_five_turns(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    entity revert = scenario_give(s, s->player, DEF_VERB, "revert");

    (void)state;
    scenario_keys(s, "llllll");
    scenario_body(s, s->player)->hp = 3;
    scenario_body(s, s->player)->mana = 0;
    scenario_keys(s, "l");
    assert_int_equal(scenario_use(s, revert, 0, 0), REFUSAL_NONE);
    assert_at(s, s->player, 5, 4);
    assert_int_equal(gym_hp(s, s->player), 20);
    assert_int_equal(scenario_body(s, s->player)->mana, 10);
    scenario_free(s);
}

static void test_bisect_halves_the_search_until_it_finds_the_stairs(void **state)
{
    struct scenario *s = gym_new("##################\n#@#.............>#\n##################\n",
                                 "verbs: [{name: bisect, cooldown: 0, effects: [{do: bisect}]}]");
    entity bisect = scenario_give(s, s->player, DEF_VERB, "bisect");

    (void)state;
    scenario_use(s, bisect, 0, 0);
    assert_int_equal(scenario_view(s)->stairs_hint.x, 9);
    assert_int_equal(scenario_view(s)->stairs_hint.width, 8);
    assert_int_equal(view_terrain(scenario_view(s), (struct point){16, 1}), TERRAIN_UNKNOWN);
    scenario_use(s, bisect, 0, 0);
    assert_int_equal(view_terrain(scenario_view(s), (struct point){16, 1}), TERRAIN_STAIRS_DOWN);
    assert_int_equal(scenario_use(s, bisect, 0, 0), REFUSAL_NO_EFFECT);
    scenario_free(s);
}

static void test_cherry_pick_steals_an_ability(void **state)
{
    struct scenario *s = gym_new(GYM, "verbs: [{name: cherry-pick, cooldown: 0}]");
    entity pick = scenario_give(s, s->player, DEF_VERB, "cherry-pick");
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 6, 4);

    (void)state;
    scenario_give(s, dummy, DEF_SPELL, "Flame");
    scenario_give(s, dummy, DEF_STATUS, "Spikes");
    assert_int_equal(scenario_use(s, pick, 6, 4), REFUSAL_NONE);
    assert_int_equal(scenario_use(s, pick, 6, 4), REFUSAL_NONE);
    assert_int_equal(scenario_use(s, pick, 6, 4), REFUSAL_NO_EFFECT);
    assert_true(scenario_has(s, s->player, DEF_SPELL, "Flame"));
    assert_true(scenario_has(s, s->player, DEF_STATUS, "Spikes"));
    assert_int_equal(world_first_held(s->world, dummy), 0);
    scenario_free(s);
}

static void test_a_push_slides_a_monster_onto_a_trap(void **state)
{
    struct scenario *s = gym_new(
        GYM, "verbs: [{name: shove, aim: bolt, effects: [{do: push, amount: 3}]}]\n"
             "traps: [{name: Snare, scripts: [{on: step, effects: [{do: damage, amount: 4}]}]}]");
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);

    (void)state;
    scenario_put(s, DEF_TRAP, "Snare", 7, 4);
    scenario_use(s, scenario_give(s, s->player, DEF_VERB, "shove"), 4, 4);
    assert_at(s, dummy, 7, 4);
    assert_int_equal(gym_hp(s, dummy), 46);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_prayer_is_answered_by_favour),
        cmocka_unit_test(test_the_stairs_offer_three_verbs_and_give_one),
        cmocka_unit_test(test_stash_lifts_a_monster_out_for_a_while),
        cmocka_unit_test(test_revert_goes_back_five_turns),
        cmocka_unit_test(test_bisect_halves_the_search_until_it_finds_the_stairs),
        cmocka_unit_test(test_cherry_pick_steals_an_ability),
        cmocka_unit_test(test_a_push_slides_a_monster_onto_a_trap),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
