/* Content and systems put together as no built-in ruleset does, but as a mod may. */
#include <string.h>

#include "support/game/gym.h"
#include "support/test.h"

#define FLAT "rulesets: {name: gym, effects: [wait, walk, flat_combat, pick_up, equip]}\n"

static entity wield(struct scenario *s, const char *name)
{
    entity weapon = scenario_give(s, s->player, DEF_ITEM, name);

    assert_int_equal(gym_do(s, COMMAND_EQUIP, weapon, 0), REFUSAL_NONE);
    return weapon;
}

static void assert_nearest_described(struct scenario *s, const char *text, bool is_said)
{
    const struct view *view = scenario_view(s);
    struct buffer out = {0};

    view_describe(view, &view->creatures.items[0].label, &out);
    assert_int_equal(strstr(buffer_text(&out), text) != NULL, is_said);
    buffer_free(&out);
}

static void test_a_bow_shoots_while_it_is_wielded_and_is_not_used_up(void **state)
{
    struct scenario *s = gym_new(
        GYM, "items: {name: Bow, kind: weapon, aim: bolt, effects: {do: damage, amount: 4}}");
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 7, 4);
    entity bow = wield(s, "Bow");

    (void)state;
    scenario_use(s, bow, 7, 4);
    scenario_use(s, bow, 7, 4);
    assert_int_equal(gym_hp(s, dummy), 42);
    /* With no damage of its own, it leaves its wielder's as it was. */
    assert_string_equal(dice_format(scenario_view(s)->player.damage).text, "2");
    gym_do(s, COMMAND_EQUIP, bow, 0);
    assert_int_equal(scenario_use(s, bow, 7, 4), REFUSAL_NOT_EQUIPPED);
    scenario_free(s);
}

static void test_a_weapon_does_its_mean_where_there_are_no_dice(void **state)
{
    struct scenario *s = gym_new(GYM, FLAT "items: {name: Axe, kind: weapon, damage: 2d6}");
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);

    (void)state;
    wield(s, "Axe");
    scenario_keys(s, "l");
    assert_int_equal(gym_hp(s, dummy), 43);
    scenario_free(s);
}

static void test_stepping_on_items_uses_only_those_that_need_no_hands(void **state)
{
    struct scenario *s =
        scenario_new("arcade", GYM,
                     "items:\n- {name: Coins, kind: gold, count: 7}\n"
                     "- {name: Bomb, kind: scroll, radius: 3, effects: {do: damage, amount: 5}}\n"
                     "monsters: {name: Post, hp: 9, speed: 0}");
    entity post = scenario_put(s, DEF_MONSTER, "Post", 7, 4);

    (void)state;
    scenario_put(s, DEF_ITEM, "Coins", 4, 4);
    scenario_put(s, DEF_ITEM, "Bomb", 4, 4);
    scenario_put(s, DEF_ITEM, "Wand of Flame", 4, 4);
    scenario_put(s, DEF_ITEM, "Keyboard", 4, 4);
    scenario_keys(s, "l");
    assert_int_equal(gym_hp(s, s->player), 20);
    assert_int_equal(gym_hp(s, post), 4);
    assert_int_equal(scenario_view(s)->player.gold, 7);
    assert_int_equal(scenario_view(s)->items.count, 2);
    assert_true(scenario_view(s)->items.items[0].discarded);
    scenario_free(s);
}

static void test_arcade_monsters_flee_and_lie_helpless(void **state)
{
    struct scenario *s = scenario_new(
        "arcade", GYM, "monsters: [{name: Hen, traits: afraid}, {name: Log, traits: helpless}]");
    entity hen = scenario_put(s, DEF_MONSTER, "Hen", 5, 4);

    (void)state;
    scenario_put(s, DEF_MONSTER, "Log", 2, 4);
    scenario_keys(s, ".");
    assert_int_equal(scenario_where(s, hen).x, 6);
    assert_int_equal(gym_hp(s, s->player), 20);
    scenario_free(s);
}

#define BITER                                                                           \
    "monsters: {name: Dummy, abilities: Rust, scripts: {on: hit, effects: {do: drain, " \
    "amount: 2}}}\nstatuses: {name: Rust, turns: 4, armor: -3}\n"

static void test_a_description_follows_the_systems_that_are_listed(void **state)
{
    struct scenario *s = gym_new(GYM, FLAT BITER);

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dummy", 5, 4);
    assert_nearest_described(s, "inflict Rust (50%) for 4 turns.\nRust: -3 armour class.\n", true);
    assert_nearest_described(s, "drains 2 mana", true);
    scenario_free(s);

    s = gym_new(GYM, "rulesets: {name: gym, triggers: [fade, death]}\n" BITER);
    scenario_put(s, DEF_MONSTER, "Dummy", 5, 4);
    assert_nearest_described(s, "Rust", false);
    assert_nearest_described(s, "mana", false);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_bow_shoots_while_it_is_wielded_and_is_not_used_up),
        cmocka_unit_test(test_a_weapon_does_its_mean_where_there_are_no_dice),
        cmocka_unit_test(test_stepping_on_items_uses_only_those_that_need_no_hands),
        cmocka_unit_test(test_arcade_monsters_flee_and_lie_helpless),
        cmocka_unit_test(test_a_description_follows_the_systems_that_are_listed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
