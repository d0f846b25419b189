/* What the bot does in one situation after another. */
#include "support/game/autoplay.h"
#include "support/game/gym.h"
#include "support/test.h"

static struct command first_choice(struct scenario *s, enum bot_style style)
{
    struct bot *bot = bot_new(style);
    struct command command = autoplay_step(s, bot);

    bot_free(bot);
    return command;
}

static void play(struct scenario *s, int commands)
{
    struct bot *bot = bot_new(BOT_TACTICAL);

    while (commands-- > 0)
        autoplay_step(s, bot);
    bot_free(bot);
}

static void test_it_heals_at_the_brink_with_a_potion_that_a_mod_added(void **state)
{
    struct scenario *s =
        gym_new("#####\n#@B.#\n#####\n",
                "items: [{name: Tonic, kind: potion, effects: [{do: heal, amount: 12}]}]");
    entity tonic = scenario_give(s, s->player, DEF_ITEM, "Tonic");

    (void)state;
    assert_int_equal(first_choice(s, BOT_TACTICAL).kind, COMMAND_MOVE);
    scenario_body(s, s->player)->hp = 4;
    assert_int_equal(first_choice(s, BOT_TACTICAL).thing, tonic);
    scenario_free(s);
}

static void test_the_reckless_only_bump(void **state)
{
    struct scenario *s = gym_new("#####\n#@B.#\n#####\n", NULL);

    (void)state;
    scenario_give(s, s->player, DEF_ITEM, "Potion of Healing");
    scenario_body(s, s->player)->hp = 4;

    struct command command = first_choice(s, BOT_RECKLESS);
    assert_int_equal(command.kind, COMMAND_MOVE);
    assert_int_equal(command.at.x, 2);
    scenario_free(s);
}

static void test_it_steps_out_of_a_spell_that_is_wound_up(void **state)
{
    struct scenario *s = gym_new(
        GYM,
        "spells: [{name: Slam, aim: place, windup: true, effects: [{do: damage, amount: 7}]}]\n"
        "monsters: [{name: Mage, like: Brute, movement: stationary, carries: Slam}]");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Mage", 8, 4);
    while (scenario_view(s)->danger.count == 0)
        scenario_keys(s, ".");
    play(s, 1);
    assert_int_equal(scenario_events(s, EVENT_CAST), 1);
    assert_int_equal(gym_hp(s, s->player), 20);
    scenario_free(s);
}

static void test_it_walks_round_a_known_hazard(void **state)
{
    struct scenario *s = gym_new("#######\n#@...>#\n#.....#\n#######\n",
                                 "traps: [{name: Tack, traits: hazard, weight: 0,\n"
                                 "  scripts: [{on: step, effects: [{do: damage, amount: 5}]}]}]");

    (void)state;
    scenario_put(s, DEF_TRAP, "Tack", 3, 1);
    scenario_keys(s, ".");
    play(s, 4);
    assert_at(s, s->player, 5, 1);
    assert_int_equal(gym_hp(s, s->player), 20);
    scenario_free(s);
}

static void test_it_meets_a_crowd_in_a_corridor(void **state)
{
    struct scenario *s = gym_new("############\n"
                                 "####......B#\n"
                                 "#....@....B#\n"
                                 "####......B#\n"
                                 "############\n",
                                 NULL);

    (void)state;
    play(s, 6);
    assert_at(s, s->player, 2, 2);
    scenario_free(s);
}

static void test_it_kills_the_frail_before_the_sturdy(void **state)
{
    struct scenario *s = gym_new("#####\n#B@B#\n#####\n", NULL);

    (void)state;
    scenario_body(s, scenario_at(s, 3, 1))->hp = 2;
    assert_int_equal(first_choice(s, BOT_TACTICAL).at.x, 3);
    scenario_free(s);
}

static void test_it_leaves_a_sleeper_that_it_cannot_beat(void **state)
{
    struct scenario *s = gym_new("#######\n#>@..B#\n#######\n", NULL);

    (void)state;
    s->world->mind[slot(scenario_at(s, 5, 1))].alertness = ALERTNESS_ASLEEP;
    assert_int_equal(first_choice(s, BOT_TACTICAL).at.x, 1);
    scenario_free(s);
}

static void test_it_eats_when_hungry_and_wears_what_is_better(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    entity keyboard = scenario_give(s, s->player, DEF_ITEM, "Keyboard");
    entity razor = scenario_give(s, s->player, DEF_ITEM, "Occam's Razor");

    (void)state;
    scenario_give(s, s->player, DEF_ITEM, "Cold Pizza");
    s->world->run.food = 100;
    play(s, 2);
    assert_false(scenario_has(s, s->player, DEF_ITEM, "Cold Pizza"));
    assert_true(s->world->item[slot(razor)].equipped);
    assert_false(s->world->item[slot(keyboard)].equipped);
    scenario_free(s);
}

static void test_it_takes_a_deity_and_prays_in_need(void **state)
{
    struct scenario *s = gym_new("######\n#@...#\n######\n", NULL);

    (void)state;
    scenario_put(s, DEF_FEATURE, "Altar", 2, 1);
    scenario_keys(s, ".");
    play(s, 2);
    assert_true(scenario_has(s, s->player, DEF_DEITY, "Uptime"));
    scenario_put(s, DEF_MONSTER, "Brute", 3, 1);
    scenario_body(s, s->player)->hp = 4;
    assert_int_equal(first_choice(s, BOT_TACTICAL).kind, COMMAND_PRAY);
    scenario_free(s);
}

static const char SHOPKEEPER[] =
    "items: [{name: Tonic, kind: potion, price: 10, effects: [{do: heal, amount: 12}]}]\n"
    "monsters: [{name: Clerk, like: Dummy, hp: 4, traits: peaceful, carries: Tonic}]";

static void test_it_sells_what_it_has_outgrown_and_buys_healing(void **state)
{
    struct scenario *s = gym_new(GYM, SHOPKEEPER);

    (void)state;
    scenario_put(s, DEF_MONSTER, "Clerk", 6, 4);
    scenario_give(s, s->player, DEF_ITEM, "Footgun");
    scenario_give(s, s->player, DEF_ITEM, "Cable Whip");
    play(s, 5);
    assert_true(scenario_has(s, s->player, DEF_ITEM, "Tonic"));
    assert_true(scenario_has(s, s->player, DEF_ITEM, "Footgun"));
    assert_false(scenario_has(s, s->player, DEF_ITEM, "Cable Whip"));
    scenario_free(s);
}

static void test_it_goes_round_a_shopkeeper_or_if_it_must_through(void **state)
{
    static const char *const MAPS[] = {"#######\n#@...>#\n#.###.#\n#.....#\n#######\n",
                                       "#######\n#@...>#\n#######\n"};

    (void)state;
    for (int i = 0; i < 2 * BOT_STYLE_COUNT; i++) {
        struct scenario *s = gym_new(MAPS[i % 2], SHOPKEEPER);

        scenario_put(s, DEF_MONSTER, "Clerk", 3, 1);
        autoplay_floor(s, (enum bot_style)(i / 2), 40);
        assert_int_equal(s->world->run.floor, 2);
        assert_int_equal(s->world->run.kills, i % 2);
        scenario_free(s);
    }
}

static void test_a_full_pack_of_useless_things_does_not_hold_it_up(void **state)
{
    struct scenario *s = gym_new("#######\n#@...>#\n#######\n", NULL);

    (void)state;
    scenario_give(s, s->player, DEF_ITEM, "Scroll of Recharging");
    for (int i = 1; i < PACK_SIZE; i++)
        scenario_give(s, s->player, DEF_ITEM, "Keyboard");
    scenario_put(s, DEF_ITEM, "Keyboard", 2, 1);
    scenario_put(s, DEF_ITEM, "Potion of Healing", 3, 1);
    autoplay_floor(s, BOT_TACTICAL, 20);
    assert_true(scenario_has(s, s->player, DEF_ITEM, "Potion of Healing"));
    scenario_free(s);
}

static void test_it_gives_up_on_a_foe_that_it_cannot_catch_or_hurt(void **state)
{
    struct scenario *s =
        gym_new(GYM, "monsters: [{name: Hare, like: Brute, speed: 3, traits: afraid, damage: 0,\n"
                     "            strength: 0, defense: 50, hp: 9000}]");

    (void)state;
    map_carve(&s->world->map, (struct point){14, 7}, TERRAIN_STAIRS_DOWN);
    scenario_put(s, DEF_MONSTER, "Hare", 7, 4);
    autoplay_floor(s, BOT_TACTICAL, 200);
    assert_int_equal(s->world->run.floor, 2);
    scenario_free(s);
}

static void test_in_classic_it_lets_a_slow_monster_take_the_last_step(void **state)
{
    struct scenario *s = scenario_new("classic", "########\n#@....3#\n########\n",
                                      "monsters: [{name: Stalker, speed: 1.0, top_speed: 1.0}]");

    (void)state;
    autoplay_floor(s, BOT_TACTICAL, 10);
    assert_int_equal(s->world->run.outcome, OUTCOME_WON);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_heals_at_the_brink_with_a_potion_that_a_mod_added),
        cmocka_unit_test(test_the_reckless_only_bump),
        cmocka_unit_test(test_it_steps_out_of_a_spell_that_is_wound_up),
        cmocka_unit_test(test_it_walks_round_a_known_hazard),
        cmocka_unit_test(test_it_meets_a_crowd_in_a_corridor),
        cmocka_unit_test(test_it_kills_the_frail_before_the_sturdy),
        cmocka_unit_test(test_it_leaves_a_sleeper_that_it_cannot_beat),
        cmocka_unit_test(test_it_eats_when_hungry_and_wears_what_is_better),
        cmocka_unit_test(test_it_takes_a_deity_and_prays_in_need),
        cmocka_unit_test(test_it_sells_what_it_has_outgrown_and_buys_healing),
        cmocka_unit_test(test_it_goes_round_a_shopkeeper_or_if_it_must_through),
        cmocka_unit_test(test_a_full_pack_of_useless_things_does_not_hold_it_up),
        cmocka_unit_test(test_it_gives_up_on_a_foe_that_it_cannot_catch_or_hurt),
        cmocka_unit_test(test_in_classic_it_lets_a_slow_monster_take_the_last_step),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
