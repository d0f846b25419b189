/* The d20, damage, death and experience. */
#include "support/game/gym.h"
#include "support/test.h"

static void test_the_roll_decides_the_blow(void **state)
{
    static const struct {
        const char *target;
        int roll, damage;
    } CASES[] = {
        {"Dummy", 9, 0},   {"Dummy", 10, 2},  {"Dummy", 20, 4},  {"Naked", 1, 0},
        {"Naked", 2, 2},   {"Plated", 19, 0}, {"Plated", 20, 4}, {"Padded", 15, 1},
        {"Padded", 20, 1}, {"Ghost", 15, 0},  {"Glass", 15, 4},
    };
    struct scenario *s = gym_new(GYM, "monsters:\n"
                                      "- {name: Naked, like: Dummy, armor: -20}\n"
                                      "- {name: Plated, like: Dummy, armor: 40}\n"
                                      "- {name: Padded, like: Dummy, defense: 3}\n"
                                      "- {name: Ghost, like: Dummy, immune: physical}\n"
                                      "- {name: Glass, like: Dummy, vulnerable: physical}\n");

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scenario_draw(s, "gym", GYM);

        entity target = scenario_put(s, DEF_MONSTER, CASES[i].target, 4, 4);
        gym_load_die(s, CASES[i].roll);
        scenario_keys(s, "l");
        assert_int_equal(50 - gym_hp(s, target), CASES[i].damage);
    }
    scenario_free(s);
}

static void test_the_odds_shown_are_the_odds_rolled(void **state)
{
    struct scenario *s = gym_new(GYM, "monsters: [{name: Dummy, armor: 3, hp: 9999}]");
    int hits = 0;

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);
    for (int roll = 1; roll <= 20; roll++) {
        gym_load_die(s, roll);
        scenario_keys(s, "l");
        hits += scenario_events(s, EVENT_MISSED) == 0;
    }
    assert_int_equal(hits, 8);
    assert_int_equal(scenario_view(s)->creatures.items[0].yours.chance, 5 * hits);
    scenario_free(s);
}

static void test_a_sleeper_is_critted_and_wakes(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 4, 4);

    (void)state;
    s->world->mind[slot(brute)].alertness = ALERTNESS_ASLEEP;
    gym_load_die(s, 1);
    scenario_keys(s, "l");
    assert_int_equal(gym_hp(s, brute), 46);
    assert_int_equal(s->world->mind[slot(brute)].alertness, ALERTNESS_HUNTING);
    scenario_free(s);
}

static void test_a_kill_gives_xp_levels_and_what_it_carried(void **state)
{
    struct scenario *s = gym_new(
        GYM, "monsters: [{name: Dummy, hp: 1, experience_value: 250, carries: [Keyboard]}]");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);
    gym_load_die(s, 15);
    scenario_keys(s, "l");
    assert_int_equal(scenario_events(s, EVENT_LEVELED), 2);

    const struct view *view = scenario_view(s);
    assert_int_equal(view->player.level, 3);
    assert_int_equal(view->player.body.max_hp, 30);
    assert_int_equal(view->player.max_mana, 14);
    assert_int_equal(view->player.attack, 2);
    assert_string_equal(dice_format(view->player.damage).text, "3");
    assert_string_equal(view->items.items[0].label.name, "Keyboard");
    scenario_free(s);
}

static void test_abilities_inflict_their_statuses(void **state)
{
    struct scenario *s =
        gym_new(GYM, "monsters: [{name: Brute, abilities: [poison], ability_chance: 100}]");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Brute", 4, 4);
    gym_load_die(s, 10);
    scenario_keys(s, ".");
    assert_true(scenario_has(s, s->player, DEF_STATUS, "Poison"));
    scenario_free(s);
}

static void test_a_regression_rises_once(void **state)
{
    struct scenario *s =
        gym_new(GYM, "monsters: [{name: Regression, hp: 2, speed: 0, armor: 0, defense: 0}]");
    entity regression = scenario_put(s, DEF_MONSTER, "Regression", 4, 4);

    (void)state;
    gym_load_die(s, 15);
    scenario_keys(s, "l");
    assert_int_equal(gym_hp(s, regression), 2);
    assert_int_equal(s->world->run.kills, 0);
    gym_load_die(s, 15);
    scenario_keys(s, "l");
    assert_int_equal(s->world->run.kills, 1);
    scenario_free(s);
}

static void test_a_fork_bomb_shares_its_hp_and_its_worth(void **state)
{
    struct scenario *s = gym_new(GYM, "monsters: [{name: Fork Bomb, hp: 13, speed: 0, armor: 0, "
                                      "defense: 0, experience_value: 21}]");
    int hp = 0;
    int worth = 0;

    (void)state;
    scenario_put(s, DEF_MONSTER, "Fork Bomb", 4, 4);
    gym_load_die(s, 15);
    scenario_keys(s, "l");
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Fork Bomb"), 2);
    EACH_ENTITY (e, s->world, COMPONENT_MIND) {
        hp += gym_hp(s, e);
        worth += scenario_body(s, e)->worth;
    }
    assert_int_equal(hp, 11);
    assert_int_equal(worth, 21);
    scenario_free(s);
}

static void test_the_killer_is_the_poison_or_the_caster(void **state)
{
    struct scenario *s =
        gym_new(GYM, "spells: [{name: Zap, aim: bolt, effects: [{do: damage, amount: 99}]}]\n"
                     "monsters: [{name: Mage, like: Brute, movement: stationary, carries: Zap}]");

    (void)state;
    scenario_body(s, s->player)->hp = 1;
    scenario_give(s, s->player, DEF_STATUS, "Poison");
    scenario_keys(s, ".");
    assert_string_equal(scenario_view(s)->killer, "Poison");

    scenario_draw(s, "gym", GYM);
    scenario_put(s, DEF_MONSTER, "Mage", 7, 4);
    while (s->world->run.outcome == OUTCOME_PLAYING && s->world->run.turn < 50)
        scenario_keys(s, ".");
    assert_string_equal(scenario_view(s)->killer, "Mage");
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_roll_decides_the_blow),
        cmocka_unit_test(test_the_odds_shown_are_the_odds_rolled),
        cmocka_unit_test(test_a_sleeper_is_critted_and_wakes),
        cmocka_unit_test(test_a_kill_gives_xp_levels_and_what_it_carried),
        cmocka_unit_test(test_abilities_inflict_their_statuses),
        cmocka_unit_test(test_a_regression_rises_once),
        cmocka_unit_test(test_a_fork_bomb_shares_its_hp_and_its_worth),
        cmocka_unit_test(test_the_killer_is_the_poison_or_the_caster),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
