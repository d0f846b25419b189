/* Quest under mods that change what its parts take for granted, and its first room. */
#include "bridge/lookup.h"
#include "support/game/gym.h"
#include "support/test.h"

enum { SEEDS = 40 };

static struct scenario *start(const char *mod, uint64_t seed)
{
    struct scenario *s = scenario_load(mod);

    scenario_start(s, scenario_setup(s, "quest", seed));
    return s;
}

static void a_timer_of_zero_never_runs_out(void **state)
{
    struct scenario *s = start("rulesets: [{name: quest, timer: 0}]", 7);

    (void)state;
    scenario_keys(s, "...");
    assert_int_equal(scenario_view(s)->timer, -1);
    assert_false(scenario_view(s)->timed_out);
    scenario_free(s);
}

static void the_narrowest_rooms_of_the_first_release_still_play(void **state)
{
    struct scenario *s = start("rulesets: [{name: quest, map: {room_max_width: 14}}]", 7);

    (void)state;
    assert_true(scenario_view(s)->room_count > 1);
    scenario_free(s);
}

static void no_set_piece_is_built_where_no_system_would_fill_it(void **state)
{
    struct scenario *s = start("rulesets: [{name: quest, floor: [boss, threat, scatter]}]", 5);

    (void)state;
    assert_int_equal(s->world->map.set_piece.def, 0);
    scenario_free(s);
}

static void terrains_that_lay_each_other_come_to_an_end(void **state)
{
    struct scenario *s = gym_new(
        GYM,
        "terrains:\n"
        "- {name: tick, token: a, scripts: [{on: spawn, effects: [{do: place, what: tock}]}]}\n"
        "- {name: tock, token: b, scripts: [{on: spawn, effects: [{do: place, what: tick}]}]}\n"
        "spells: [{name: Wind, aim: place, weight: 0, effects: [{do: place, what: tick}]}]\n");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dummy", 5, 4);
    assert_int_equal(scenario_use(s, scenario_give(s, s->player, DEF_SPELL, "Wind"), 5, 4),
                     REFUSAL_NONE);
    assert_contains(view_ground(scenario_view(s), (struct point){5, 4}).name, "ck");
    scenario_free(s);
}

static void a_boss_breaks_the_pillar_that_it_is_pushed_into(void **state)
{
    struct scenario *s = gym_new("#######\n#@..□.#\n#######\n",
                                 "monsters: [{name: Chief, hp: 90, traits: boss, weight: 0}]");
    entity chief = scenario_put(s, DEF_MONSTER, "Chief", 2, 1);

    (void)state;
    scenario_use(s, scenario_give(s, s->player, DEF_VERB, "push"), 2, 1);
    assert_true(gym_hp(s, chief) < 90);
    assert_true(map_is_open(&s->world->map, (struct point){4, 1}));
    scenario_free(s);
}

static void a_blow_and_its_slam_share_the_worst_blow(void **state)
{
    struct scenario *s = scenario_new(
        "quest", "#######\n#□@...#\n#######\n",
        "monsters: [{name: Shover, hp: 90, damage: 7, attack: 30, weight: 0, speed: 0.2,\n"
        "            scripts: [{on: hit, effects: [{do: push, amount: 2}]}]}]");
    int limit = 20 * s->game->stage.rules->worst_blow / 100;

    (void)state;
    s->world->mind[slot(scenario_put(s, DEF_MONSTER, "Shover", 3, 1))].alertness =
        ALERTNESS_HUNTING;
    while (gym_hp(s, s->player) == 20)
        scenario_keys(s, ".");
    assert_int_equal(gym_hp(s, s->player), 20 - limit);
    scenario_free(s);
}

static void every_role_stands_in_the_first_room(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        scenario_start(s, scenario_setup(s, "quest", seed));

        const struct view *view = scenario_view(s);
        int roles = 0;
        for (int i = 0; i < view->features.count; i++)
            roles += view->features.items[i].role && room_at(view, view->features.items[i].at) ==
                                                         room_at(view, view->player.body.at);
        assert_int_equal(roles, 4);
    }
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timer_of_zero_never_runs_out),
        cmocka_unit_test(the_narrowest_rooms_of_the_first_release_still_play),
        cmocka_unit_test(no_set_piece_is_built_where_no_system_would_fill_it),
        cmocka_unit_test(terrains_that_lay_each_other_come_to_an_end),
        cmocka_unit_test(a_boss_breaks_the_pillar_that_it_is_pushed_into),
        cmocka_unit_test(a_blow_and_its_slam_share_the_worst_blow),
        cmocka_unit_test(every_role_stands_in_the_first_room),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
