/* Explore, travel, run, rest and fight: where they go, and what stops them. */
#include "support/game/tableau.h"
#include "support/test.h"
#include "ui/travel/macro.h"

/* Walks the player until the macro stops, and checks where and why. */
static void check_walk(const char *map, enum macro_kind kind, struct point goal, struct point end,
                       const char *why)
{
    struct tableau *t = tableau_new(map, NULL);
    struct macro macro = macro_begin(kind, goal, &t->view);
    struct command command;

    while (macro_next(&macro, &t->view, &command)) {
        assert_int_equal(command.kind, COMMAND_MOVE);
        assert_int_equal(point_distance(command.at, t->view.player.body.at), 1);
        assert_false(point_equal(command.at, t->features[0].at));
        t->view.player.body.at = command.at;
        t->view.items.count -= t->view.items.count && point_equal(command.at, t->items[0].at);
    }
    assert_int_equal(t->view.player.body.at.x, end.x);
    assert_int_equal(t->view.player.body.at.y, end.y);
    assert_contains(macro.why ? macro.why : "silent", why);
    tableau_free(t);
}

#define AT(x, y) ((struct point){x, y})
#define HALL(middle) "#########\n#.......#\n" middle "\n#########\n"
#define TUNNEL(middle) "#########\n" middle "\n#########\n"

static void travel_goes_round_a_trap_and_never_over_one(void **state)
{
    (void)state;
    check_walk(HALL("#@..^..>#"), MACRO_DESCEND, NOWHERE, AT(7, 2), "silent");
    check_walk(TUNNEL("#@..^..>#"), MACRO_DESCEND, NOWHERE, AT(1, 1), "Spike Pit bars the way");
    check_walk(TUNNEL("#@..#...#"), MACRO_TRAVEL, AT(6, 1), AT(1, 1), "no way");
    check_walk(TUNNEL("#@.....>#"), MACRO_ASCEND, NOWHERE, AT(1, 1), "no way up");
}

static void a_threat_allows_one_step_of_travel_and_no_exploring(void **state)
{
    (void)state;
    check_walk(HALL("#b..@..>#"), MACRO_DESCEND, NOWHERE, AT(5, 2), "silent");
    check_walk(HALL("#s..@..>#"), MACRO_DESCEND, NOWHERE, AT(7, 2), "silent");
    check_walk(HALL("#b..@..!#"), MACRO_EXPLORE, NOWHERE, AT(4, 2), "foe in sight");
    check_walk(HALL("#b..@...#"), MACRO_REST, NOWHERE, AT(4, 2), "foe in sight");
    check_walk(HALL("#b..@...#"), MACRO_FIGHT, NOWHERE, AT(3, 2), "silent");
    check_walk(HALL("#K..@...#"), MACRO_FIGHT, NOWHERE, AT(4, 2), "no foe");
}

static void explore_collects_and_then_says_that_it_is_done(void **state)
{
    (void)state;
    check_walk(HALL("#@.....!#"), MACRO_EXPLORE, NOWHERE, AT(7, 2), "explored");
}

static void a_run_follows_bends_and_stops_at_forks_and_doors(void **state)
{
    (void)state;
    check_walk("         \n @::     \n   :  :  \n   ::::: \n         \n", MACRO_RUN, AT(1, 0),
               AT(6, 3), "silent");
    check_walk("#####+###\n#@......#\n#########\n", MACRO_RUN, AT(1, 0), AT(5, 1), "silent");
    check_walk(TUNNEL("#@......#"), MACRO_RUN, AT(1, 0), AT(7, 1), "silent");
    check_walk(TUNNEL("#@^.....#"), MACRO_RUN, AT(1, 0), AT(1, 1), "Spike Pit bars the way");
    check_walk(TUNNEL("#@..K..>#"), MACRO_DESCEND, NOWHERE, AT(1, 1), "Keeper bars the way");
}

static void any_surprise_stops_a_rest(void **state)
{
    static struct view_status hungry = {.harmful = true};

    (void)state;
    for (int surprise = 0; surprise <= 6; surprise++) {
        struct tableau *t = tableau_new(HALL("#s..@...#"), NULL);
        struct macro macro = macro_begin(MACRO_REST, NOWHERE, &t->view);
        struct command command;

        assert_true(macro_next(&macro, &t->view, &command));
        assert_int_equal(command.kind, COMMAND_WAIT);
        t->view.player.body.hp -= surprise == 1;
        t->view.omens.count = surprise == 2;
        t->creatures[0].label.id += surprise == 3;
        t->creatures[0].alertness += surprise == 4;
        t->view.player.body.at.x += surprise == 5;
        t->view.player.body.statuses.items = &hungry;
        t->view.player.body.statuses.count = surprise == 6;
        assert_int_equal(macro_next(&macro, &t->view, &command), surprise == 0);
        tableau_free(t);
    }
}

static void a_held_walker_waits_to_be_free(void **state)
{
    struct tableau *t = tableau_new(TUNNEL("#@.....>#"), NULL);

    (void)state;
    t->view.player.rooted = true;
    assert_int_equal(tableau_press(t, ">").command.kind, COMMAND_WAIT);
    t->creatures[0] =
        (struct view_creature){.label.name = "Byte", .at = AT(2, 1), .side = SIDE_PLAYER};
    t->view.creatures.count = 1;
    assert_int_equal(ui_tick(t->ui, 0).command.kind, COMMAND_WAIT);
    t->view.player.rooted = false;
    assert_int_equal(ui_tick(t->ui, 0).command.kind, COMMAND_MOVE);
    tableau_free(t);
}

static void a_key_stops_a_macro(void **state)
{
    struct tableau *t = tableau_new(HALL("#@......#"), NULL);

    (void)state;
    assert_int_equal(tableau_press(t, "z").command.kind, COMMAND_WAIT);
    assert_int_equal(ui_sleep(t->ui), 0);
    assert_int_equal(ui_tick(t->ui, 0).command.kind, COMMAND_WAIT);
    assert_int_equal(tableau_press(t, "<Esc>").kind, REQUEST_NONE);
    assert_false(ui_is_busy(t->ui));
    assert_int_equal(ui_sleep(t->ui), UI_FOREVER);
    assert_lacks(tableau_screen(t), "Menu");
    t->view.player.recovers = false;
    assert_int_equal(tableau_press(t, "z").kind, REQUEST_NONE);
    assert_contains(tableau_screen(t), "Rest will not heal you.");
    tableau_free(t);
}

static bool lets_player_rest(struct tableau *t)
{
    struct macro macro = macro_begin(MACRO_REST, NOWHERE, &t->view);
    struct command command;

    return macro_next(&macro, &t->view, &command);
}

static void a_foe_that_is_cut_off_or_fleeing_holds_nobody_up(void **state)
{
    struct tableau *t = tableau_new(TUNNEL("#b.^@...#"), NULL);
    struct view_creature *foe = &t->creatures[0];

    (void)state;
    assert_true(lets_player_rest(t));
    foe->range = 2;
    assert_false(lets_player_rest(t));
    foe->range = foe->theirs.hits_to_kill = 1;
    assert_false(lets_player_rest(t));
    foe->at = AT(7, 1);
    foe->alertness = ALERTNESS_FLEEING;
    assert_true(lets_player_rest(t));
    foe->at = AT(5, 1);
    assert_false(lets_player_rest(t));
    tableau_free(t);
}

static void a_halt_for_a_foe_is_explained(void **state)
{
    struct tableau *t = tableau_new(HALL("#b..@..>#"), NULL);

    (void)state;
    /* The first few halts bring an introduction and hints. */
    for (int i = 0; i < 6; i++) {
        tableau_press(t, ">");
        t->view.turn++;
        ui_tick(t->ui, 0);
        if (i == 0)
            assert_lacks(tableau_screen(t), "In sight");
    }
    assert_contains(tableau_screen(t), " In sight: Bug.");
    tableau_free(t);
}

static void a_fight_never_steps_into_certain_death(void **state)
{
    struct tableau *t = tableau_new(HALL("#b.@....#"), NULL);

    (void)state;
    t->creatures[0].theirs = (struct odds){.chance = 100, .hits_to_kill = 1};
    assert_int_equal(tableau_press(t, "<Tab>").kind, REQUEST_NONE);
    assert_contains(tableau_screen(t), "it kills you first");
    t->creatures[0].alertness = ALERTNESS_ASLEEP;
    assert_int_equal(tableau_press(t, "<Tab>").command.at.x, 2);
    t->creatures[0].alertness = ALERTNESS_HUNTING;
    t->view.player.body.at.x = 2;
    assert_true(point_equal(tableau_press(t, "<Tab>").command.at, t->creatures[0].at));
    tableau_free(t);
}

static void explore_stops_for_an_altar_and_for_a_shop(void **state)
{
    static const char *const NEWS[] = {"You find an altar", "You find a shop"};

    (void)state;
    for (int i = 0; i < COUNT_OF(NEWS); i++) {
        struct tableau *t = tableau_new(HALL("#K^.@..!#"), NULL);

        t->creatures[0].in_sight = false;
        assert_int_equal(tableau_press(t, "o").command.kind, COMMAND_MOVE);
        t->features[0].altar = i == 0;
        t->creatures[0].in_sight = i == 1;
        assert_int_equal(ui_tick(t->ui, 0).kind, REQUEST_NONE);
        assert_contains(tableau_screen(t), NEWS[i]);
        assert_int_equal(tableau_press(t, "o").command.kind, COMMAND_MOVE);
        tableau_free(t);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(travel_goes_round_a_trap_and_never_over_one),
        cmocka_unit_test(a_threat_allows_one_step_of_travel_and_no_exploring),
        cmocka_unit_test(explore_collects_and_then_says_that_it_is_done),
        cmocka_unit_test(a_run_follows_bends_and_stops_at_forks_and_doors),
        cmocka_unit_test(any_surprise_stops_a_rest),
        cmocka_unit_test(a_held_walker_waits_to_be_free),
        cmocka_unit_test(a_key_stops_a_macro),
        cmocka_unit_test(a_foe_that_is_cut_off_or_fleeing_holds_nobody_up),
        cmocka_unit_test(a_halt_for_a_foe_is_explained),
        cmocka_unit_test(a_fight_never_steps_into_certain_death),
        cmocka_unit_test(explore_stops_for_an_altar_and_for_a_shop),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
