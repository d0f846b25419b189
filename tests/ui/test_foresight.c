/* Warnings, previews and macros allow for what the ground and the foes will do: over real games. */
#include <string.h>

#include "support/game/table.h"
#include "support/test.h"
#include "ui/travel/macro.h"
#include "ui/travel/paths.h"

static const char MOD[] =
    "monsters:\n"
    "- {name: Dummy, token: D, color: red, hp: 99, strength: 0, speed: 0, weight: 0}\n"
    "- {name: Brute, token: U, color: red, hp: 99, damage: 1d1, attack: 30, weight: 0}\n"
    "- {name: Shover, like: Brute, scripts: [{on: hit, effects: [{do: push, amount: 2}]}]}\n"
    "- {name: Stinger, like: Brute, scripts: [{on: hit, effects: [{do: damage, amount: 5}]}]}\n"
    "- {name: Caster, like: Brute, carries: [Spark]}\n"
    "- {name: Turret, like: Brute, movement: stationary, attack_range: 2}\n"
    "items:\n"
    "- {name: Mallet, kind: weapon, damage: 1d1, attack: 30, weight: 0,\n"
    "   scripts: [{on: hit, effects: [{do: push, amount: 2}]}]}\n"
    "terrains:\n"
    "- {name: rapids, token: R, flows: east,\n"
    "   scripts: [{on: stand, effects: [{do: carry, amount: 3}]}]}\n"
    "- {name: trickle, token: I, flows: east,\n"
    "   scripts: [{on: stand, effects: [{do: carry, amount: 1}]}]}\n";

static struct scenario *s;
static struct table table;

static int load(void **state)
{
    (void)state;
    s = scenario_load(MOD);
    table = (struct table){.scenario = s};
    return 0;
}

static int leave(void **state)
{
    (void)state;
    table_close(&table);
    return 0;
}

static void sit_down(void)
{
    ui_free(table.ui);
    table = table_over(s, NULL);
    ui_resize(table.ui, 200, 50);
}

static entity hunter(const char *name, int x, int y)
{
    entity e = scenario_put(s, DEF_MONSTER, name, x, y);

    s->world->mind[slot(e)].alertness = ALERTNESS_HUNTING;
    return e;
}

/* What is foretold of a foe west of a player with 8 of 20 hit points, and what its turn then takes.
 */
static void check_threat(const char *map, const char *foe, const char *warning, int loss)
{
    scenario_draw(s, "quest", map);
    hunter(foe, 1, 1);
    scenario_body(s, s->player)->hp = 8;
    sit_down();
    assert_int_equal(table_shows(&table, "can kill you"), warning != NULL);
    assert_true(!warning || table_shows(&table, warning));
    for (int i = 0; i < 3 && loss > 0 && scenario_body(s, s->player)->hp == 8; i++)
        scenario_keys(s, "."); /* even a sure blow misses on a 1 */
    assert_int_equal(scenario_body(s, s->player)->hp, 8 - loss);
}

static void the_warning_counts_all_that_a_blow_sets_off(void **state)
{
    (void)state;
    check_threat("########\n#.@.□..#\n########\n", "Brute", NULL, 1);
    check_threat("########\n#.@.□..#\n########\n", "Shover", "can kill you in 1", 8);
    check_threat("########\n#.@..□.#\n########\n", "Shover", NULL, 1);
    check_threat("########\n#.@--□.#\n########\n", "Shover", "can kill you in 1", 8);
    check_threat("########\n#.@^...#\n########\n", "Shover", "can kill you in 1", 0);
    check_threat("########\n#.@....#\n#.□....#\n########\n", "Shover", NULL, 1);
    check_threat("########\n#...@..#\n#...□..#\n########\n", "Shover", "can kill you in 1", 0);
    check_threat("########\n#.@....#\n########\n", "Stinger", "can kill you in 2", 6);
    check_threat("########\n#...@..#\n########\n", "Caster", "can kill you in 2", 0);
}

static void a_shock_is_previewed_through_its_pool(void **state)
{
    (void)state;
    scenario_draw(s, "quest", "########\n#@~~~..#\n#....~.#\n#..~...#\n########\n");

    entity wet = hunter("Dummy", 5, 2), dry = hunter("Dummy", 6, 3);
    scenario_keys(s, "l");
    hunter("Turret", 3, 1);
    sit_down();
    table_press(&table, "ca");
    assert_true(table_shows(&table, "Reaches: Turret, YOU, Dummy."));
    table_press(&table, "\r");
    assert_true(scenario_body(s, wet)->hp < scenario_body(s, wet)->max_hp);
    assert_int_equal(scenario_body(s, dry)->hp, scenario_body(s, dry)->max_hp);
}

static void a_pet_in_the_pool_takes_a_second_key(void **state)
{
    (void)state;
    scenario_draw(s, "quest", "########\n#@..~..#\n#....~.#\n########\n");
    hunter("Dummy", 4, 1);
    world_put(s->world, scenario_companion(s), (struct point){5, 2});
    sit_down();
    table_press(&table, "ca\r");
    assert_true(table_shows(&table, "is in the way. Go ahead?"));
}

static entity knock_back_a_brute(void)
{
    scenario_draw(s, "quest", "##########\n#@.......#\n##########\n");

    entity mallet = scenario_give(s, s->player, DEF_ITEM, "Mallet");
    scenario_play(s, (struct command){COMMAND_EQUIP, .thing = mallet});

    entity brute = hunter("Brute", 2, 1);
    sit_down();
    for (int i = 0; i < 3 && scenario_body(s, brute)->hp == scenario_body(s, brute)->max_hp; i++)
        table_press(&table, "<Tab>");
    assert_at(s, brute, 3, 1);
    return brute;
}

static void tab_lets_a_foe_that_was_knocked_back_return(void **state)
{
    entity brute = knock_back_a_brute();

    (void)state;
    table_press(&table, "<Tab>");
    assert_at(s, s->player, 1, 1);
    assert_at(s, brute, 2, 1);
    assert_int_equal(scenario_events(s, EVENT_HIT) + scenario_events(s, EVENT_MISSED), 0);
}

static void tab_waits_only_once_for_one_that_does_not_come(void **state)
{
    (void)state;
    scenario_give(s, knock_back_a_brute(), DEF_STATUS, "Held");
    ui_refresh(table.ui, scenario_view(s));
    table_press(&table, "<Tab><Tab>");
    assert_at(s, s->player, 2, 1);
}

static void tab_keeps_after_a_foe_that_its_way_hides(void **state)
{
    struct macro macro = {0};
    struct command command;
    int blind_steps = 0;

    (void)state;
    scenario_draw(s, "quest", "#######\n#@:::.#\n#.###.#\n#.....#\n#######\n");
    memcpy(s->world->remembered, s->world->map.terrain,
           (size_t)s->world->map.width * s->world->map.height);

    entity dummy = hunter("Dummy", 5, 1);
    for (int i = 0; i < 12 && scenario_body(s, dummy)->hp == scenario_body(s, dummy)->max_hp; i++) {
        struct view view = *scenario_view(s);

        view.is_shaped = true;
        blind_steps += view.creatures.count == 0;
        macro_restart(&macro, MACRO_FIGHT, NOWHERE, &view);
        assert_true(macro_next(&macro, &view, &command));
        scenario_play(s, command);
    }
    assert_true(blind_steps > 0);
    assert_at(s, s->player, 5, 2);
}

static void walks_stop_short_of_a_turret(void **state)
{
    (void)state;
    scenario_draw(s, "quest",
                  "########################\n#@....................>#\n#.....................##\n"
                  "########################\n");
    hunter("Turret", 6, 2);
    sit_down();
    table_press(&table, "ooo");
    assert_int_equal(scenario_where(s, s->player).x, 3);
    assert_true(table_shows(&table, "Turret has the next step in range"));
    table_press(&table, "hhgl");
    assert_int_equal(scenario_where(s, s->player).x, 3);
    table_press(&table, "gl");
    assert_int_equal(scenario_where(s, s->player).x, 4);
}

static void a_current_carries_as_far_as_its_data_says(void **state)
{
    (void)state;
    scenario_draw(s, "quest", "#######\n#@RRR^#\n#.III^#\n#######\n");

    const struct view *view = scenario_view(s);
    assert_true(path_is_hazard(view, (struct point){2, 1}));
    assert_false(path_is_hazard(view, (struct point){3, 2}));
    assert_true(path_is_hazard(view, (struct point){4, 2}));
}

static void what_has_been_read_leaves_the_screen(void **state)
{
    (void)state;
    scenario_draw(s, "quest", "#####\n#@..#\n#####\n");
    sit_down();
    table_press(&table, "...<Tab>.");
    assert_true(table_shows(&table, "There is no foe in sight."));
    table_press(&table, ".....");
    assert_false(table_shows(&table, "There is no foe in sight."));
}

static void a_review_has_no_hint_of_verbs(void **state)
{
    (void)state;
    scenario_draw(s, "quest", "#####\n#@..#\n#####\n");
    scenario_keys(s, ".");
    for (int is_review = 0; is_review <= 1; is_review++) {
        sit_down();

        struct view view = *scenario_view(s);
        view.is_review = is_review;
        ui_show(table.ui, &view);
        assert_int_equal(table_shows(&table, "Git verbs"), !is_review);
    }
}

#define PLAYED(test) cmocka_unit_test_setup_teardown(test, load, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(the_warning_counts_all_that_a_blow_sets_off),
        PLAYED(a_shock_is_previewed_through_its_pool),
        PLAYED(a_pet_in_the_pool_takes_a_second_key),
        PLAYED(tab_lets_a_foe_that_was_knocked_back_return),
        PLAYED(tab_waits_only_once_for_one_that_does_not_come),
        PLAYED(tab_keeps_after_a_foe_that_its_way_hides),
        PLAYED(walks_stop_short_of_a_turret),
        PLAYED(a_current_carries_as_far_as_its_data_says),
        PLAYED(a_review_has_no_hint_of_verbs),
        PLAYED(what_has_been_read_leaves_the_screen),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
