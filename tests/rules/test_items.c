/* The pack, equipment, using things, and shops. */
#include "support/game/gym.h"
#include "support/test.h"

#define WARES                                                                                    \
    "items:\n"                                                                                   \
    "- {name: Salve, kind: potion, price: 30, effects: [{do: heal, amount: 5}]}\n"               \
    "- {name: Stick, kind: wand, count: 2, aim: bolt, range: 5, effects: [{do: damage, amount: " \
    "4}]}\n"                                                                                     \
    "- {name: Club, kind: weapon, damage: 5}\n"                                                  \
    "- {name: Sword, kind: weapon, damage: 7, attack: 2}\n"                                      \
    "- {name: Purse, kind: gold, count: 40}\n"                                                   \
    "affixes: [{name: Spite, fits: weapon, scripts: [{on: hit, effects: [{do: damage, amount: "  \
    "1}]}]}]\n"                                                                                  \
    "spells:\n"                                                                                  \
    "- {name: Ray, cost: 4, aim: beam, range: 5, effects: [{do: damage, amount: 3}]}\n"          \
    "- {name: Ball, cost: 4, aim: bolt, radius: 1, effects: [{do: damage, amount: 3}]}\n"        \
    "monsters: [{name: Trader, like: Brute, traits: peaceful, carries: [Salve, Club]}]\n"

static void test_walking_gathers_and_stacks_but_not_what_was_dropped(void **state)
{
    struct scenario *s = gym_new(GYM, WARES);

    (void)state;
    scenario_put(s, DEF_ITEM, "Salve", 4, 4);
    scenario_put(s, DEF_ITEM, "Salve", 5, 4);
    scenario_put(s, DEF_ITEM, "Purse", 5, 4);
    scenario_keys(s, "ll");
    assert_int_equal(scenario_view(s)->player.pack.count, 1);
    assert_int_equal(scenario_view(s)->player.pack.items[0].count, 2);
    assert_int_equal(scenario_view(s)->player.gold, 40);

    assert_int_equal(gym_do(s, COMMAND_DROP, scenario_view(s)->player.pack.items[0].label.id, 0),
                     REFUSAL_NONE);
    scenario_keys(s, "lh");
    assert_true(scenario_view(s)->items.items[0].discarded);
    assert_int_equal(gym_do(s, COMMAND_PICK_UP, 0, 0), REFUSAL_NONE);
    assert_int_equal(gym_do(s, COMMAND_PICK_UP, 0, 0), REFUSAL_NOTHING_HERE);
    scenario_free(s);
}

static void test_a_full_pack_takes_no_more(void **state)
{
    struct scenario *s = gym_new(GYM, WARES);

    (void)state;
    for (int i = 0; i < PACK_SIZE; i++)
        scenario_give(s, s->player, DEF_ITEM, "Club");
    scenario_put(s, DEF_ITEM, "Sword", 4, 4);
    scenario_keys(s, "l");
    assert_int_equal(gym_do(s, COMMAND_PICK_UP, 0, 0), REFUSAL_PACK_FULL);
    assert_int_equal(scenario_view(s)->items.count, 1);
    scenario_free(s);
}

static void test_equipment_and_its_affix_count_only_while_worn(void **state)
{
    struct scenario *s = gym_new(GYM, WARES);
    entity club = scenario_give(s, s->player, DEF_ITEM, "Club");
    entity sword = scenario_give(s, s->player, DEF_ITEM, "Sword");
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);

    (void)state;
    scenario_give(s, sword, DEF_AFFIX, "Spite");
    s->world->item[slot(sword)].enchantment = 1;
    gym_do(s, COMMAND_EQUIP, club, 0);
    gym_load_die(s, 15);
    scenario_keys(s, "l");
    assert_int_equal(gym_hp(s, dummy), 45);

    gym_do(s, COMMAND_EQUIP, sword, 0);
    assert_string_equal(scenario_view(s)->reports.items[0].what, "+1 Sword of Spite");
    assert_false(s->world->item[slot(club)].equipped);
    gym_load_die(s, 7);
    scenario_keys(s, "l");
    assert_int_equal(gym_hp(s, dummy), 45 - 7 - 1 - 1);

    gym_do(s, COMMAND_EQUIP, sword, 0);
    assert_string_equal(dice_format(scenario_view(s)->player.damage).text, "2");
    scenario_free(s);
}

static void test_a_use_that_would_do_nothing_costs_nothing(void **state)
{
    struct scenario *s = gym_new(GYM, WARES);
    entity salve = scenario_give(s, s->player, DEF_ITEM, "Salve");
    entity stick = scenario_give(s, s->player, DEF_ITEM, "Stick");
    entity ray = scenario_give(s, s->player, DEF_SPELL, "Ray");
    entity scroll = scenario_give(s, s->player, DEF_ITEM, "Scroll of Test Coverage");
    uint64_t before = game_hash(s->game);

    (void)state;
    assert_int_equal(scenario_use(s, salve, 0, 0), REFUSAL_NO_EFFECT);
    assert_int_equal(scenario_use(s, scroll, 0, 0), REFUSAL_NO_EFFECT);
    assert_int_equal(scenario_use(s, stick, 6, 4), REFUSAL_NO_EFFECT);
    assert_int_equal(scenario_use(s, stick, 9, 4), REFUSAL_NO_TARGET);
    assert_int_equal(scenario_use(s, ray, -5, 900), REFUSAL_NO_TARGET);
    assert_int_equal(scenario_use(s, s->player, 6, 4), REFUSAL_IMPOSSIBLE);
    assert_int_equal(scenario_use(s, UINT32_MAX, 6, 4), REFUSAL_IMPOSSIBLE);
    assert_int_equal(game_hash(s->game), before);
    assert_int_equal(scenario_view(s)->reports.count, 0);
    scenario_free(s);
}

static void test_a_bolt_stops_at_the_first_and_a_wand_runs_dry(void **state)
{
    struct scenario *s = gym_new(GYM, WARES);
    entity stick = scenario_give(s, s->player, DEF_ITEM, "Stick");
    entity near = scenario_put(s, DEF_MONSTER, "Dummy", 5, 4);
    entity far = scenario_put(s, DEF_MONSTER, "Dummy", 7, 4);

    (void)state;
    assert_int_equal(scenario_use(s, stick, 7, 4), REFUSAL_NONE);
    assert_int_equal(scenario_use(s, stick, 7, 4), REFUSAL_NONE);
    assert_int_equal(scenario_use(s, stick, 7, 4), REFUSAL_NO_CHARGES);
    assert_int_equal(gym_hp(s, near), 42);
    assert_int_equal(gym_hp(s, far), 50);
    scenario_free(s);
}

static void test_a_beam_takes_the_row_and_a_ball_the_area_for_mana(void **state)
{
    struct scenario *s = gym_new(GYM, WARES);
    entity ray = scenario_give(s, s->player, DEF_SPELL, "Ray");
    entity ball = scenario_give(s, s->player, DEF_SPELL, "Ball");
    entity near = scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);
    entity far = scenario_put(s, DEF_MONSTER, "Dummy", 8, 4);
    entity aside = scenario_put(s, DEF_MONSTER, "Dummy", 5, 5);

    (void)state;
    scenario_use(s, ray, 4, 4);
    scenario_use(s, ball, 8, 4);
    assert_int_equal(gym_hp(s, near), 44);
    assert_int_equal(gym_hp(s, far), 47);
    assert_int_equal(gym_hp(s, aside), 47);
    assert_int_equal(gym_hp(s, s->player), 17);
    assert_int_equal(scenario_use(s, ray, 4, 4), REFUSAL_NO_MANA);
    scenario_give(s, s->player, DEF_STATUS, "Silence");
    assert_int_equal(scenario_use(s, ray, 4, 4), REFUSAL_SILENCED);
    scenario_free(s);
}

static void test_a_shopkeeper_buys_and_sells(void **state)
{
    struct scenario *s = gym_new(GYM, WARES);

    (void)state;
    scenario_put(s, DEF_MONSTER, "Trader", 5, 4);
    assert_int_equal(gym_do(s, COMMAND_BUY, 0, 0), REFUSAL_NO_TARGET);
    scenario_keys(s, "l");
    assert_int_equal(scenario_play(s, (struct command){.kind = COMMAND_MOVE, .at = {5, 4}}),
                     REFUSAL_BLOCKED);

    entity salve = 0;
    for (int i = 0; i < scenario_view(s)->wares.count; i++)
        if (scenario_view(s)->wares.items[i].kind == ITEM_POTION)
            salve = scenario_view(s)->wares.items[i].label.id;
    scenario_body(s, s->player)->gold = 29;
    assert_int_equal(gym_do(s, COMMAND_BUY, salve, 0), REFUSAL_NO_GOLD);
    scenario_body(s, s->player)->gold = 31;
    assert_int_equal(gym_do(s, COMMAND_BUY, salve, 0), REFUSAL_NONE);
    assert_int_equal(scenario_view(s)->player.gold, 1);
    assert_int_equal(gym_do(s, COMMAND_SELL, salve, 0), REFUSAL_NONE);
    assert_int_equal(scenario_view(s)->player.gold, 16);
    assert_int_equal(scenario_view(s)->wares.count, 2);
    assert_int_equal(gym_hp(s, s->player), 20);
    scenario_free(s);
}

static void test_theft_angers_the_shopkeeper_and_a_deity(void **state)
{
    struct scenario *s = gym_new(GYM, WARES);
    entity trader = scenario_put(s, DEF_MONSTER, "Trader", 4, 4);

    (void)state;
    scenario_give(s, s->player, DEF_DEITY, "Uptime");
    assert_int_equal(gym_do(s, COMMAND_STEAL, scenario_view(s)->wares.items[0].label.id, 0),
                     REFUSAL_NONE);
    assert_int_equal(scenario_view(s)->player.pack.count, 1);
    assert_int_equal(scenario_body(s, trader)->side, SIDE_HOSTILE);
    assert_int_equal(scenario_view(s)->shopkeeper, 0);
    assert_true(s->world->run.favor < 0);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_walking_gathers_and_stacks_but_not_what_was_dropped),
        cmocka_unit_test(test_a_full_pack_takes_no_more),
        cmocka_unit_test(test_equipment_and_its_affix_count_only_while_worn),
        cmocka_unit_test(test_a_use_that_would_do_nothing_costs_nothing),
        cmocka_unit_test(test_a_bolt_stops_at_the_first_and_a_wand_runs_dry),
        cmocka_unit_test(test_a_beam_takes_the_row_and_a_ball_the_area_for_mana),
        cmocka_unit_test(test_a_shopkeeper_buys_and_sells),
        cmocka_unit_test(test_theft_angers_the_shopkeeper_and_a_deity),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
