/* What the player chooses, and is warned of, on the screen: over real games of quest. */
#include "bridge/lookup.h"
#include "support/game/table.h"
#include "support/test.h"

static const char HALL[] = "##############\n"
                           "#............#\n"
                           "#.@..........#\n"
                           "#............#\n"
                           "##############\n";

static const char DUMMIES[] =
    "monsters:\n"
    "- {name: Dummy, token: D, color: red, hp: 99, strength: 0, speed: 0, weight: 0}\n"
    "- {name: Brute, token: U, color: red, hp: 99, damage: 1d1+2, attack: 30, weight: 0}\n"
    "- {name: Trader, like: Dummy, traits: [peaceful], carries: [Potion of Healing]}\n";

static struct scenario *s;
static struct table table;

static void sit_down(const struct ui_settings *settings)
{
    table = table_over(s, settings);
    ui_resize(table.ui, 200, 50);
}

static int enter_hall(void **state)
{
    (void)state;
    s = scenario_new("quest", HALL, DUMMIES);
    return 0;
}

static int begin_run(void **state)
{
    (void)state;
    s = scenario_load(NULL);
    scenario_start(s, scenario_setup(s, "quest", 7));
    return 0;
}

static int leave(void **state)
{
    (void)state;
    table_close(&table);
    return 0;
}

static int hp_of(entity e)
{
    return scenario_body(s, e)->hp;
}

static void set_alertness(entity e, enum alertness alertness)
{
    s->world->mind[slot(e)].alertness = alertness;
}

static void the_opening_gives_the_goal_and_explore_compares_the_roles(void **state)
{
    (void)state;
    sit_down(NULL);
    assert_true(table_shows(&table, "Reach the last floor"));
    table_press(&table, "o");
    assert_true(table_shows(&table, "Who are you this time?"));
    assert_int_equal(scenario_view(s)->turn, 0);
    table_press(&table, "c");
    assert_string_equal(scenario_view(s)->player.role.name, "Architect");
}

static void one_who_only_explores_still_gets_a_role(void **state)
{
    (void)state;
    sit_down(NULL);
    table_press(&table, "oo");
    assert_int_not_equal(scenario_view(s)->player.role.def, 0);
}

static void the_stairs_ask_for_a_way_and_then_a_verb(void **state)
{
    struct setup setup = scenario_setup(s, "quest", 7);

    (void)state;
    setup.wizard = true;
    setup.nummon = 0;
    scenario_start(s, setup);
    sit_down(NULL);
    table_carry_out(&table, (struct request){REQUEST_PLAY, .command.kind = COMMAND_CHEAT});
    for (int i = 0; i < 20 && !table_shows(&table, "which way down?"); i++)
        table_press(&table, ">");
    assert_true(table_shows(&table, "Danger: the usual."));

    struct view_route harder = scenario_view(s)->routes.items[1];
    table_press(&table, "b");
    assert_true(table_shows(&table, "take one git verb"));
    table_press(&table, "a");
    assert_int_equal(scenario_view(s)->floor, 2);
    assert_int_equal(scenario_view(s)->theme.def, harder.theme.def);
}

static void tab_stops_at_low_health_which_is_announced(void **state)
{
    (void)state;
    scenario_put(s, DEF_MONSTER, "Brute", 3, 2);
    sit_down(NULL);
    for (int i = 0; i < 30 && !table_shows(&table, "LOW HEALTH"); i++)
        table_press(&table, "<Tab>");

    int turn = scenario_view(s)->turn;
    assert_in_range(hp_of(s->player), 1, 5);
    assert_true(table_shows(&table, "can kill you in"));
    table_press(&table, "<Tab><Tab>gh");
    assert_int_equal(scenario_view(s)->turn, turn);
    assert_true(table_shows(&table, "Your health is low"));
    table_press(&table, "l");
    assert_int_equal(scenario_view(s)->turn, turn + 1);
}

static void the_threshold_is_a_setting(void **state)
{
    struct ui_settings settings = ui_default_settings();

    (void)state;
    settings.low_health = 0;
    scenario_put(s, DEF_MONSTER, "Brute", 3, 2);
    sit_down(&settings);
    for (int i = 0; i < 30; i++)
        table_press(&table, "<Tab>");
    assert_int_equal(scenario_view(s)->outcome, OUTCOME_DEAD);
}

static void tab_strikes_the_attacker_on_either_side_of_a_sleeper(void **state)
{
    (void)state;
    entity first = scenario_put(s, DEF_MONSTER, "Dummy", 1, 2);
    entity attacker = scenario_put(s, DEF_MONSTER, "Dummy", 3, 3);
    entity last = scenario_put(s, DEF_MONSTER, "Dummy", 2, 1);

    set_alertness(first, ALERTNESS_ASLEEP);
    set_alertness(attacker, ALERTNESS_HUNTING);
    set_alertness(last, ALERTNESS_ASLEEP);
    sit_down(NULL);

    struct request request = ui_input(table.ui, (struct input){INPUT_KEY, .key = INPUT_TAB}, 0);
    assert_int_equal(scenario_at(s, request.command.at.x, request.command.at.y), attacker);
}

static void tab_uses_the_reach_of_a_weapon(void **state)
{
    (void)state;
    entity pointer = scenario_give(s, s->player, DEF_ITEM, "Pointer");

    scenario_play(s, (struct command){.kind = COMMAND_EQUIP, .thing = pointer});
    assert_true(scenario_view(s)->player.reaches);

    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 4, 2);
    sit_down(NULL);
    table_press(&table, "<Tab><Tab><Tab><Tab><Tab><Tab>");
    assert_at(s, s->player, 2, 2);
    assert_true(hp_of(dummy) < 99);
}

static entity pet_in_the_line(void)
{
    entity pet = scenario_companion(s);

    world_put(s->world, pet, (struct point){3, 2});
    scenario_put(s, DEF_MONSTER, "Dummy", 5, 2);
    return pet;
}

static void the_pet_is_hit_only_after_a_yes(void **state)
{
    (void)state;
    entity pet = pet_in_the_line();
    int hp = hp_of(pet);

    sit_down(NULL);
    table_press(&table, "c<Enter><Enter>");
    assert_true(table_shows(&table, "is in the way"));
    table_press(&table, "<Enter>");
    assert_int_equal(scenario_view(s)->turn, 0);
    table_press(&table, "c<Enter><Enter>y");
    assert_true(hp_of(pet) < hp);
}

static void the_default_aim_is_a_foe_with_no_pet_before_it(void **state)
{
    (void)state;
    entity pet = pet_in_the_line();
    entity clear = scenario_put(s, DEF_MONSTER, "Dummy", 1, 1);
    int hp = hp_of(pet);

    set_alertness(scenario_at(s, 5, 2), ALERTNESS_HUNTING);
    set_alertness(clear, ALERTNESS_ASLEEP);
    sit_down(NULL);
    table_press(&table, "c<Enter><Enter>");
    assert_true(hp_of(clear) < 99);
    assert_int_equal(hp_of(pet), hp);
}

static void what_touches_only_foes_asks_nothing_about_the_pet(void **state)
{
    (void)state;
    pet_in_the_line();
    scenario_give(s, s->player, DEF_ITEM, "Meeting Invite");
    sit_down(NULL);
    table_press(&table, "r<Enter>");
    assert_true(scenario_has(s, scenario_at(s, 5, 2), DEF_STATUS, "Sleep"));
}

static void a_potion_is_thrown_from_its_own_key(void **state)
{
    (void)state;
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 6, 2);

    scenario_body(s, dummy)->hp = 50;
    sit_down(NULL);
    table_press(&table, "F<Enter><Enter>");
    assert_true(hp_of(dummy) > 50);
}

static void a_scroll_asks_which_spell(void **state)
{
    (void)state;
    entity scroll = scenario_give(s, s->player, DEF_ITEM, "Scroll of Study");
    const struct view_item *item = carried_item(scenario_view(s), scroll);
    const char *third = item->choices.items[2].name;

    sit_down(NULL);
    table_press(&table, "r<Enter>");
    assert_true(table_shows(&table, "choose one"));
    table_press(&table, "c");
    assert_true(scenario_has(s, s->player, DEF_SPELL, third));
}

static void one_key_goes_to_a_shop_and_opens_it(void **state)
{
    (void)state;
    scenario_put(s, DEF_MONSTER, "Trader", 8, 2);
    sit_down(NULL);
    table_press(&table, "G");
    assert_true(table_shows(&table, "6 east"));
    table_press(&table, "a");
    assert_int_equal(scenario_where(s, s->player).x, 7);
    assert_true(table_shows(&table, "Shop: buy"));
}

static void stealth_and_the_timer_are_shown_and_rest_stops_in_good_time(void **state)
{
    (void)state;
    set_alertness(scenario_put(s, DEF_MONSTER, "Dummy", 8, 2), ALERTNESS_ASLEEP);
    scenario_body(s, s->player)->hp = 8;
    s->world->run.timer = 53;
    sit_down(NULL);
    assert_true(table_shows(&table, "notices you at 3"));
    assert_true(table_shows(&table, "Timeout in"));
    table_press(&table, "z");
    assert_int_equal(scenario_view(s)->timer, 50);
    assert_true(table_shows(&table, "times out in 50 turns"));
}

static void a_warning_says_which_way(void **state)
{
    (void)state;
    scenario_put(s, DEF_TRAP, "Merge Conflict", 4, 2);
    sit_down(NULL);
    assert_true(table_shows(&table, "nearby! It is to the east."));
}

static struct request press(uint32_t key)
{
    return ui_input(table.ui, (struct input){INPUT_KEY, .key = key}, 0);
}

static void the_end_offers_a_retry_a_new_dungeon_and_after_a_win_a_harder_one(void **state)
{
    (void)state;
    s->world->setup.difficulty = 1;
    s->world->run.outcome = OUTCOME_DEAD;
    sit_down(NULL);
    assert_int_equal(press('R').number, NEW_GAME_AGAIN);
    assert_int_equal(press('N').number, NEW_GAME_RANDOM);
    assert_int_equal(press('N').difficulty, 1);
    assert_int_equal(press('H').kind, REQUEST_NONE);
    s->world->run.outcome = OUTCOME_WON;
    ui_start(table.ui, scenario_view(s));
    assert_true(table_shows(&table, "-Wextra is open"));
    assert_int_equal(press('H').difficulty, 2);
}

#define IN_HALL(test) cmocka_unit_test_setup_teardown(test, enter_hall, leave)
#define IN_RUN(test) cmocka_unit_test_setup_teardown(test, begin_run, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_RUN(the_opening_gives_the_goal_and_explore_compares_the_roles),
        IN_RUN(one_who_only_explores_still_gets_a_role),
        IN_RUN(the_stairs_ask_for_a_way_and_then_a_verb),
        IN_HALL(tab_stops_at_low_health_which_is_announced),
        IN_HALL(the_threshold_is_a_setting),
        IN_HALL(tab_strikes_the_attacker_on_either_side_of_a_sleeper),
        IN_HALL(tab_uses_the_reach_of_a_weapon),
        IN_HALL(the_pet_is_hit_only_after_a_yes),
        IN_HALL(the_default_aim_is_a_foe_with_no_pet_before_it),
        IN_HALL(what_touches_only_foes_asks_nothing_about_the_pet),
        IN_HALL(a_potion_is_thrown_from_its_own_key),
        IN_HALL(a_scroll_asks_which_spell),
        IN_HALL(one_key_goes_to_a_shop_and_opens_it),
        IN_HALL(stealth_and_the_timer_are_shown_and_rest_stops_in_good_time),
        IN_HALL(a_warning_says_which_way),
        IN_HALL(the_end_offers_a_retry_a_new_dungeon_and_after_a_win_a_harder_one),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
