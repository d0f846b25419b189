/* What keeps a death explicable and a run honest: warnings, no locks, no farms, no leaks. */
#include <string.h>

#include "support/game/gym.h"
#include "support/test.h"

#define ZAP "spells:\n- {name: Zap, aim: bolt, effects: {do: damage, amount: 1}}\n"

static int count_reports(struct scenario *s, enum event_kind kind)
{
    const struct view *view = scenario_view(s);
    int count = 0;

    for (int i = 0; i < view->reports.count; i++)
        count += view->reports.items[i].kind == kind;
    return count;
}

static void test_what_the_player_brings_forth_is_seen_before_it_strikes(void **state)
{
    struct scenario *s = gym_new(GYM, "verbs: {name: call, effects: {do: summon, what: Brute}}");

    (void)state;
    scenario_use(s, scenario_give(s, s->player, DEF_VERB, "call"), 3, 4);
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Brute"), 1);
    assert_int_equal(gym_hp(s, s->player), 20);
    gym_load_die(s, 10);
    scenario_keys(s, ".");
    assert_int_equal(gym_hp(s, s->player), 17);
    scenario_free(s);
}

static void test_the_player_has_a_turn_between_two_stuns(void **state)
{
    struct scenario *s = gym_new(GYM, "monsters: {name: Brute, abilities: Stun, "
                                      "ability_chance: 100}");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Brute", 4, 4);
    scenario_keys(s, ".");

    int turn = s->world->run.turn;
    scenario_body(s, s->player)->hp = 20;
    gym_load_die(s, 10);
    scenario_keys(s, ".");
    assert_int_equal(s->world->run.turn, turn + 2);
    assert_int_equal(s->world->run.outcome, OUTCOME_PLAYING);
    scenario_free(s);
}

static void test_a_spell_around_its_caster_is_cast_and_signalled(void **state)
{
    struct scenario *s = gym_new(
        GYM, "spells: {name: Nova, windup: true, effects: {do: damage, to: foes, radius: 2, "
             "amount: 7}}\nmonsters: {name: Brute, movement: stationary, carries: Nova}");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Brute", 5, 4);
    for (int i = 0; i < 20 && scenario_events(s, EVENT_WOUND_UP) == 0; i++)
        scenario_keys(s, ".");
    assert_int_equal(scenario_view(s)->danger.count, 21);
    scenario_keys(s, ".");
    assert_int_equal(gym_hp(s, s->player), 13);
    scenario_free(s);
}

static void test_a_forced_attack_is_no_cure_for_confusion(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);
    scenario_give(s, s->player, DEF_STATUS, "Confusion");
    for (struct rng next = s->world->run.rng; !rng_chance(&next, 50);)
        s->world->run.rng = next;
    scenario_play(s, (struct command){COMMAND_ATTACK, .at = {4, 4}});
    assert_int_equal(scenario_events(s, EVENT_MOVED), 1);
    scenario_free(s);
}

static void test_splitting_makes_no_more_loot(void **state)
{
    struct scenario *s = gym_new(GYM, "monsters: {name: Dummy, carries: Keyboard, scripts: "
                                      "{on: struck, effects: {do: split, to: self}}}");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);
    gym_load_die(s, 15);
    scenario_keys(s, "l");
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Dummy"), 2);
    assert_int_equal(scenario_count(s, DEF_ITEM, "Keyboard"), 1);
    scenario_free(s);
}

static void test_a_thief_keeps_the_gold_in_its_new_shape(void **state)
{
    struct scenario *s =
        gym_new(GYM, "verbs: {name: cast, aim: bolt, effects: {do: polymorph, what: Dummy}}");

    (void)state;
    scenario_body(s, scenario_put(s, DEF_MONSTER, "Brute", 6, 4))->gold = 12;
    scenario_use(s, scenario_give(s, s->player, DEF_VERB, "cast"), 6, 4);
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Brute"), 0);
    assert_int_equal(scenario_body(s, scenario_at(s, 6, 4))->gold, 12);
    scenario_free(s);
}

static void worship(struct scenario *s, const char *name)
{
    const struct view *view = scenario_view(s);
    int choice = 0;

    while (strcmp(view->offers.items[choice].name, name) != 0)
        choice++;
    assert_int_equal(gym_do(s, COMMAND_WORSHIP, 0, choice), REFUSAL_NONE);
}

static void test_changing_faith_renews_no_limited_gift(void **state)
{
    struct scenario *s = gym_new(GYM, "rulesets: {name: gym, prayer_turns: 0}\n"
                                      "deities: {name: Mammon, scripts: {on: pray, limit: 1, "
                                      "effects: {do: gold, amount: 9}}}");

    (void)state;
    scenario_put(s, DEF_FEATURE, "Altar", 3, 4);
    for (int i = 0; i < 2; i++) {
        worship(s, "Mammon");
        assert_int_equal(gym_do(s, COMMAND_PRAY, 0, 0), REFUSAL_NONE);
        worship(s, "Uptime");
    }
    assert_int_equal(scenario_view(s)->player.gold, 9);
    scenario_free(s);
}

static void test_a_new_order_makes_the_pet_drop_what_it_fetched(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    entity pet = scenario_companion(s);
    entity item = scenario_put(s, DEF_ITEM, "Keyboard", 9, 4);

    (void)state;
    scenario_keys(s, ".");
    gym_do(s, COMMAND_ORDER, 0, ORDER_FETCH);
    for (int i = 0; i < 20 && scenario_events(s, EVENT_PICKED_UP) == 0; i++)
        scenario_keys(s, ".");
    assert_int_equal(s->world->place[slot(item)].holder, pet);
    gym_do(s, COMMAND_ORDER, 0, ORDER_FOLLOW);
    assert_int_equal(s->world->place[slot(item)].holder, 0);
    assert_int_equal(scenario_view(s)->items.count, 1);
    scenario_free(s);
}

static void test_aiming_shows_nothing_that_is_unseen(void **state)
{
    struct scenario *s = gym_new(GYM, ZAP "- {name: Ray, like: Zap, aim: beam, range: 20}\n"
                                          "monsters: {name: Dummy, traits: invisible}");
    entity ghost = scenario_put(s, DEF_MONSTER, "Dummy", 6, 4);
    entity zap = scenario_give(s, s->player, DEF_SPELL, "Zap");
    entity ray = scenario_give(s, s->player, DEF_SPELL, "Ray");
    struct area area;

    (void)state;
    scenario_keys(s, ".");
    assert_true(view_aim(scenario_view(s), zap, (struct point){9, 4}, &area));
    assert_int_equal(area.impact.x, 9);
    assert_true(view_aim(scenario_view(s), ray, (struct point){9, 4}, &area));
    assert_int_equal(area.impact.x, 10);
    assert_int_equal(area.count, 7);

    scenario_use(s, zap, 9, 4);
    assert_int_equal(gym_hp(s, ghost), 49);
    assert_int_equal(count_reports(s, EVENT_DAMAGED), 1);
    scenario_free(s);
}

static void test_one_who_is_sent_away_is_seen_to_go_but_not_tracked(void **state)
{
    struct scenario *s = gym_new(GYM, "verbs: {name: exile, aim: bolt, effects: [{do: status, "
                                      "status: Poison}, {do: teleport}]}");
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 5, 4);

    (void)state;
    scenario_use(s, scenario_give(s, s->player, DEF_VERB, "exile"), 5, 4);
    assert_int_equal(count_reports(s, EVENT_TELEPORTED), 1);

    const struct view *view = scenario_view(s);
    for (int i = 0; i < view->reports.count; i++)
        assert_true(view_is_lit(view, view->reports.items[i].at));
    scenario_keys(s, ".");
    assert_int_equal(gym_hp(s, dummy), 48);
    assert_int_equal(count_reports(s, EVENT_DAMAGED), 0);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_what_the_player_brings_forth_is_seen_before_it_strikes),
        cmocka_unit_test(test_the_player_has_a_turn_between_two_stuns),
        cmocka_unit_test(test_a_spell_around_its_caster_is_cast_and_signalled),
        cmocka_unit_test(test_a_forced_attack_is_no_cure_for_confusion),
        cmocka_unit_test(test_splitting_makes_no_more_loot),
        cmocka_unit_test(test_a_thief_keeps_the_gold_in_its_new_shape),
        cmocka_unit_test(test_changing_faith_renews_no_limited_gift),
        cmocka_unit_test(test_a_new_order_makes_the_pet_drop_what_it_fetched),
        cmocka_unit_test(test_aiming_shows_nothing_that_is_unseen),
        cmocka_unit_test(test_one_who_is_sent_away_is_seen_to_go_but_not_tracked),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
