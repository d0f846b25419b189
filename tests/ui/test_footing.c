/* The macros on terrain: hazards, pits, water, currents, gates and prizes. */
#include <string.h>

#include "bridge/lookup.h"
#include "support/game/scenario.h"
#include "support/game/tableau.h"
#include "support/test.h"
#include "ui/travel/macro.h"

#define AT(x, y) ((struct point){x, y})
#define HALL(top, middle) "#########\n" top "\n" middle "\n#########\n"
#define TUNNEL(middle) "#########\n" middle "\n#########\n"

enum { SEEDS = 30, MOST_KEYS = 1000, MOST_STEPS = 1500 };

struct walk {
    struct macro macro;
    struct point end;
    terrain_set trodden;
};

/* Walks until the macro stops. Currents carry, and gates open. */
static struct walk walk_in(struct tableau *t, enum macro_kind kind, struct point goal)
{
    struct walk walk = {.macro = macro_begin(kind, goal, &t->view)};
    struct point *at = &t->view.player.body.at;
    struct command command;

    while (macro_next(&walk.macro, &t->view, &command)) {
        walk.trodden |= (terrain_set)1 << view_terrain(&t->view, command.at);
        if (view_ground_is(&t->view, command.at, NATURE_GATE))
            t->cells[grid_index(t->view.terrain, command.at)] = TERRAIN_OPEN_DOOR;
        else
            *at = command.at;
        for (int i = 0; i < 2; i++)
            *at = point_add(*at, t->view.kinds->kinds[view_terrain(&t->view, *at)].flow);
    }
    walk.end = *at;
    assert_in_range(walk.macro.steps, 0, 20);
    return walk;
}

/* `nature` is trodden on or not, and the walk ends in the column `end` for the reason `why`. */
static void check(const char *map, enum macro_kind kind, struct point goal, int end,
                  const char *why, enum nature nature, bool is_trodden)
{
    struct tableau *t = tableau_new(map, NULL);
    struct walk walk = walk_in(t, kind, goal);

    assert_int_equal(walk.end.x, end);
    assert_contains(!walk.macro.why        ? "silent"
                    : *walk.macro.sentence ? walk.macro.sentence
                                           : walk.macro.why,
                    why);
    assert_int_equal((walk.trodden & t->view.kinds->natures[nature]) != 0, is_trodden);
    tableau_free(t);
}

static void pits_and_hazards_are_kept_off_and_water_is_slow(void **state)
{
    (void)state;
    check(HALL("#.......#", "#@.___.>#"), MACRO_DESCEND, NOWHERE, 7, "silent", NATURE_PIT, false);
    check(HALL("#.......#", "#@.xxx.>#"), MACRO_DESCEND, NOWHERE, 7, "silent", NATURE_HAZARD,
          false);
    check(HALL("#.......#", "#@.~~~.>#"), MACRO_DESCEND, NOWHERE, 7, "silent", NATURE_WET, false);
    check(TUNNEL("#@.~~~.>#"), MACRO_DESCEND, NOWHERE, 7, "silent", NATURE_WET, true);
    check(TUNNEL("#@.._..>#"), MACRO_DESCEND, NOWHERE, 1, "no way", NATURE_PIT, false);
    check(TUNNEL("#@.._..>#"), MACRO_TRAVEL, AT(4, 1), 1, "no way", NATURE_PIT, false);
    check(TUNNEL("#@.._..>#"), MACRO_RUN, AT(1, 0), 3, "The chasm bars", NATURE_PIT, false);
}

static void a_current_is_crossed_but_never_fought_for_ever(void **state)
{
    (void)state;
    check(TUNNEL("#@.EE..>#"), MACRO_DESCEND, NOWHERE, 7, "silent", NATURE_WET, true);
    check(TUNNEL("#@.EE..>#"), MACRO_TRAVEL, AT(3, 1), 5, "silent", NATURE_WET, true);
    check(TUNNEL("#@.WW..>#"), MACRO_DESCEND, NOWHERE, 2, "carrying you back", NATURE_WET, true);
    check(HALL("#.~~~~~.#", "#@WWWWW>#"), MACRO_DESCEND, NOWHERE, 7, "silent", NATURE_PIT, false);
    check(TUNNEL("#@..E..>#"), MACRO_RUN, AT(1, 0), 3, "silent", NATURE_WET, false);
    check(HALL("#..#x#..#", "#@..N..>#"), MACRO_DESCEND, NOWHERE, 1, "bars", NATURE_WET, false);
}

static void a_gate_is_opened_only_when_asked(void **state)
{
    (void)state;
    check(TUNNEL("#@..&???#"), MACRO_EXPLORE, NOWHERE, 1, "behind the locked door", NATURE_GATE,
          false);
    check(TUNNEL("#@..&.!.#"), MACRO_EXPLORE, NOWHERE, 1, "behind the locked door", NATURE_GATE,
          false);
    check(TUNNEL("#@..&...#"), MACRO_TRAVEL, AT(7, 1), 1, "walk into it", NATURE_GATE, false);
    check(TUNNEL("#@..&...#"), MACRO_TRAVEL, AT(4, 1), 4, "silent", NATURE_GATE, true);
}

static void a_click_on_a_gate_goes_to_open_it(void **state)
{
    struct tableau *t = tableau_new(TUNNEL("#@.&....#"), NULL);
    struct point player = ui_draw(t->ui)->cursor;

    (void)state;
    t->view.player.body.at = tableau_click(t, point_add(player, AT(2, 0))).command.at;
    assert_true(point_equal(ui_tick(t->ui, 0).command.at, AT(3, 1)));
    tableau_free(t);
}

static void a_prize_is_left_alone_and_its_set_piece_stops_exploring(void **state)
{
    struct tableau *t = tableau_new(HALL("#.......#", "#@.^...!#"), NULL);
    struct macro macro = macro_begin(MACRO_EXPLORE, NOWHERE, &t->view);
    struct command command;

    (void)state;
    assert_true(macro_next(&macro, &t->view, &command));
    t->view.set_piece.def = 1;
    assert_false(macro_next(&macro, &t->view, &command));
    t->features[0] = (struct view_feature){t->features[0].label, AT(7, 2), .prize = true};
    assert_int_equal(walk_in(t, MACRO_EXPLORE, NOWHERE).end.x, 1);
    assert_int_equal(walk_in(t, MACRO_RUN, AT(1, 0)).end.x, 6);
    assert_int_equal(walk_in(t, MACRO_TRAVEL, AT(7, 2)).end.x, 7);
    tableau_free(t);
}

static void a_foe_that_strays_far_off_does_not_hold_exploring_up(void **state)
{
    struct tableau *t = tableau_new(HALL("#b......#", "#.....@.?"), NULL);

    (void)state;
    t->view.is_shaped = true;
    assert_int_equal(tableau_press(t, "o").kind, REQUEST_NONE);
    t->creatures[0].alertness = ALERTNESS_WANDERING;
    assert_int_equal(tableau_press(t, "o").kind, REQUEST_PLAY);
    t->creatures[0].at.x++;
    assert_int_equal(tableau_press(t, "o").kind, REQUEST_NONE);
    tableau_free(t);
}

static void play_safely(struct scenario *s, struct command command)
{
    const struct view *view = scenario_view(s);
    const struct view_feature *feature = feature_at(view, command.at);

    if (command.kind == COMMAND_MOVE && !creature_at(view, command.at)) {
        assert_false(view_ground_is(view, command.at, NATURE_HAZARD));
        assert_false(view_ground_is(view, command.at, NATURE_PIT));
        assert_false(view_ground_is(view, command.at, NATURE_GATE));
        assert_false(feature && feature->prize);
    }
    game_play(s->game, command);
}

/* Presses the key for a macro. Returns whether it has done all that it can, and said so. */
static bool press(struct scenario *s, enum macro_kind kind, int *steps)
{
    struct macro macro = macro_begin(kind, NOWHERE, scenario_view(s));
    struct command command;

    while (macro_next(&macro, scenario_view(s), &command))
        play_safely(s, command);
    assert_in_range(macro.steps, 0, MOST_STEPS);
    *steps = macro.steps;
    return macro.why && (strstr(macro.why, "explored") || strstr(macro.why, "yourself"));
}

static void exploring_real_floors_comes_to_an_end_without_a_false_step(void **state)
{
    struct scenario *s = scenario_load(NULL);
    int unfinished = 0;

    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) {
        int keys = 0, steps;

        scenario_start(s, scenario_setup(s, "quest", seed));
        game_play(s->game, (struct command){.kind = COMMAND_CHEAT});
        for (; keys < MOST_KEYS && !press(s, MACRO_EXPLORE, &steps); keys++) {
            if (steps == 0 && press(s, MACRO_FIGHT, &steps))
                break;
            if (steps == 0)
                game_play(s->game, (struct command){.kind = COMMAND_WAIT});
        }
        unfinished += keys == MOST_KEYS;
    }
    /* On the odd floor, foes come as fast as this weak fighter kills them. */
    assert_in_range(unfinished, 0, SEEDS / 10);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pits_and_hazards_are_kept_off_and_water_is_slow),
        cmocka_unit_test(a_current_is_crossed_but_never_fought_for_ever),
        cmocka_unit_test(a_gate_is_opened_only_when_asked),
        cmocka_unit_test(a_click_on_a_gate_goes_to_open_it),
        cmocka_unit_test(a_prize_is_left_alone_and_its_set_piece_stops_exploring),
        cmocka_unit_test(a_foe_that_strays_far_off_does_not_hold_exploring_up),
        cmocka_unit_test(exploring_real_floors_comes_to_an_end_without_a_false_step),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
