/* Each terrain by itself, for the player and for monsters. */
#include "support/game/yard.h"
#include "support/test.h"

static enum refusal step(struct scenario *s, enum command_kind kind, int x, int y)
{
    return scenario_play(s, (struct command){kind, {x, y}, 0, 0});
}

static void grass_hides_the_player_for_an_ambush(void **state)
{
    struct scenario *s = yard_new("########\n"
                                  "#@\"....#\n"
                                  "########\n",
                                  NULL);

    (void)state;
    scenario_keys(s, "l");

    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 6, 1);
    s->world->mind[slot(brute)].alertness = ALERTNESS_ASLEEP;
    yard_wait(s, 30);
    assert_int_equal(s->world->mind[slot(brute)].alertness, ALERTNESS_ASLEEP);

    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 3, 1);
    gym_load_die(s, 2);
    scenario_keys(s, "l");
    assert_int_equal(scenario_events(s, EVENT_CRITICAL), 1);
    assert_true(yard_is_hurt(s, dummy));
    scenario_free(s);
}

static void grass_hides_a_monster_unless_it_is_near_or_flies(void **state)
{
    struct scenario *s = yard_new("######\n"
                                  "#@..\"#\n"
                                  "#...\"#\n"
                                  "######\n",
                                  NULL);
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 4, 1);
    entity moth = scenario_put(s, DEF_MONSTER, "Moth", 4, 2);

    (void)state;
    assert_false(stage_shows(&s->game->stage, dummy));
    assert_true(stage_shows(&s->game->stage, moth));
    scenario_keys(s, "ll");
    assert_true(stage_shows(&s->game->stage, dummy));
    scenario_free(s);
}

static void water_slows_walkers_and_not_fliers(void **state)
{
    struct scenario *s = yard_new("#########\n"
                                  "#@~~~~~B#\n"
                                  "#########\n",
                                  NULL);
    entity brute = scenario_at(s, 7, 1);

    (void)state;
    yard_wait(s, 3);
    assert_at(s, brute, 5, 1);
    scenario_draw(s, "gym", "#########\n#@~~~~~H#\n#########\n");

    entity hawk = scenario_at(s, 7, 1);
    yard_wait(s, 3);
    assert_at(s, hawk, 4, 1);
    scenario_draw(s, "gym", "#########\n#@~....B#\n#########\n");
    brute = scenario_at(s, 7, 1);
    scenario_keys(s, "l");
    assert_at(s, brute, 5, 1);
    scenario_free(s);
}

static void a_pillar_stops_walking_and_shots_but_not_sight(void **state)
{
    struct scenario *s = yard_new("######\n"
                                  "#@□.D#\n"
                                  "######\n",
                                  "spells: [{name: Dart, like: Zap, aim: bolt}]");
    entity dummy = scenario_at(s, 4, 1);

    (void)state;
    assert_int_equal(step(s, COMMAND_MOVE, 2, 1), REFUSAL_BLOCKED);
    assert_true(stage_shows(&s->game->stage, dummy));
    yard_cast(s, "Dart", 4, 1);
    assert_false(yard_is_hurt(s, dummy));
    yard_lay(s, "floor", 2, 1);
    yard_cast(s, "Dart", 4, 1);
    assert_true(yard_is_hurt(s, dummy));
    scenario_free(s);
}

static void a_chasm_is_only_entered_by_diving_for_half_ones_hp(void **state)
{
    struct scenario *s = yard_new("#####\n"
                                  "#@:.#\n"
                                  "#####\n",
                                  NULL);

    (void)state;
    assert_int_equal(step(s, COMMAND_MOVE, 2, 1), REFUSAL_PIT);
    assert_int_equal(step(s, COMMAND_DIVE, 2, 1), REFUSAL_NONE);
    assert_int_equal(s->world->run.floor, 2);
    assert_int_equal(gym_hp(s, s->player), 10);
    scenario_free(s);
}

static void nobody_falls_out_of_the_last_floor(void **state)
{
    struct scenario *s = yard_new("######\n"
                                  "#Y@:.#\n"
                                  "######\n",
                                  "rulesets: [{name: gym, floors: 1}]");

    (void)state;
    assert_int_equal(step(s, COMMAND_DIVE, 3, 1), REFUSAL_NO_STAIRS);
    yard_wait(s, 3);
    assert_true(yard_is_hurt(s, s->player));
    assert_at(s, s->player, 2, 1);
    scenario_free(s);
}

static void every_walker_goes_round_a_chasm_or_a_pillar(void **state)
{
    static const char *const WALKERS[] = {"Brute", "Sage", "Worm"};

    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(WALKERS); i++) {
        struct scenario *s = yard_new("########\n"
                                      "#......#\n"
                                      "#...:..#\n"
                                      "#...:..#\n"
                                      "#@..:..#\n"
                                      "#...:..#\n"
                                      "########\n",
                                      NULL);
        entity walker = scenario_put(s, DEF_MONSTER, WALKERS[i / 2], 6, 4);

        for (int y = 2; y < 6 && i % 2; y++)
            yard_lay(s, "pillar", 4, y);
        yard_wait(s, 10);
        if (point_distance(scenario_where(s, walker), scenario_where(s, s->player)) != 1)
            fail_msg("a %s is stuck at a %s", WALKERS[i / 2], yard_ground(s, 4, 2));
        scenario_free(s);
    }
}

static void a_plate_fires_along_its_row_as_far_as_a_pillar(void **state)
{
    struct scenario *s = yard_new("##########\n"
                                  "#D.≡.M□.D#\n"
                                  "#..@.D...#\n"
                                  "##########\n",
                                  NULL);

    (void)state;
    scenario_keys(s, "k");
    assert_true(yard_is_hurt(s, scenario_at(s, 1, 1)));
    assert_true(yard_is_hurt(s, scenario_at(s, 5, 1)));
    assert_false(yard_is_hurt(s, scenario_at(s, 8, 1)));
    assert_false(yard_is_hurt(s, scenario_at(s, 5, 2)));
    assert_false(yard_is_hurt(s, s->player));
    scenario_draw(s, "gym", "#######\n#@..≡B#\n#######\n");
    yard_wait(s, 1);
    assert_true(yard_is_hurt(s, s->player));
    scenario_free(s);
}

static void a_current_carries_everyone_round_its_ring(void **state)
{
    struct scenario *s = yard_new("#######\n"
                                  "#@→→→↓#\n"
                                  "#.↑..↓#\n"
                                  "#.↑←←←#\n"
                                  "#######\n",
                                  NULL);
    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 5, 3);

    (void)state;
    scenario_give(s, brute, DEF_STATUS, "Limp");
    scenario_keys(s, "l");
    assert_at(s, s->player, 4, 1);
    assert_at(s, brute, 3, 3);
    yard_wait(s, 1);
    assert_at(s, s->player, 5, 2);
    assert_at(s, brute, 2, 2);
    yard_wait(s, 4);
    assert_at(s, s->player, 4, 1);
    scenario_free(s);
}

static void a_spring_throws_anyone_back_to_the_door(void **state)
{
    struct scenario *s = yard_new("#########\n"
                                  "#....@«.#\n"
                                  "#########\n",
                                  NULL);

    (void)state;
    s->world->map.rooms[0].door = (struct point){1, 1};
    scenario_keys(s, "l");
    assert_at(s, s->player, 1, 1);

    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 7, 1);
    yard_wait(s, 1);
    assert_at(s, brute, 2, 1);
    scenario_free(s);
}

static void a_trap_hurts_and_holds_all_but_those_with_the_wits_to_go_round(void **state)
{
    struct scenario *s = yard_new("#######\n"
                                  "#@^...#\n"
                                  "#######\n",
                                  NULL);

    (void)state;
    scenario_keys(s, "l");
    assert_true(yard_is_hurt(s, s->player));
    assert_int_equal(step(s, COMMAND_MOVE, 3, 1), REFUSAL_ROOTED);
    for (int is_smart = 0; is_smart < 2; is_smart++) {
        scenario_draw(s, "gym", "#######\n#..^..#\n#@.^..#\n#..^..#\n#.....#\n#######\n");

        entity walker = scenario_put(s, DEF_MONSTER, is_smart ? "Sage" : "Brute", 5, 2);
        yard_wait(s, 6);
        assert_int_equal(yard_is_hurt(s, walker), !is_smart);
    }
    scenario_free(s);
}

static void a_portal_leads_to_its_definition_and_the_smart_follow(void **state)
{
    struct scenario *s = yard_new("################\n"
                                  "#S..@¤#........#\n"
                                  "################\n",
                                  NULL);
    struct map *map = &s->world->map;
    entity sage = scenario_at(s, 1, 1);

    (void)state;
    map->portals[map->portal_count++] = (struct portal){{5, 1, 1, 1}, {13, 1}};
    assert_int_not_equal(gym_do(s, COMMAND_ENTER, 0, 0), REFUSAL_NONE);
    scenario_keys(s, "l");
    assert_at(s, s->player, 5, 1);
    assert_int_equal(gym_do(s, COMMAND_ENTER, 0, 0), REFUSAL_NONE);
    assert_at(s, s->player, 13, 1);
    yard_wait(s, 5);
    assert_true(scenario_where(s, sage).x > 6);
    scenario_free(s);
}

static void a_locked_door_takes_its_key(void **state)
{
    struct scenario *s = yard_new("#####\n"
                                  "#@§.#\n"
                                  "#####\n",
                                  NULL);

    (void)state;
    assert_int_equal(step(s, COMMAND_MOVE, 2, 1), REFUSAL_LOCKED);
    scenario_give(s, s->player, DEF_ITEM, "Access Token");
    scenario_keys(s, "lll");
    assert_at(s, s->player, 3, 1);
    assert_false(scenario_has(s, s->player, DEF_ITEM, "Access Token"));
    scenario_free(s);
}

static void rubble_and_bars_open_loudly_and_hold_monsters_till_then(void **state)
{
    static const char *const GATES[] = {"rubble", "bars"};

    (void)state;
    for (int i = 0; i < COUNT_OF(GATES); i++) {
        struct scenario *s = yard_new("############\n"
                                      "#@..S#....B#\n"
                                      "############\n",
                                      NULL);
        entity sleeper = scenario_at(s, 10, 1);

        yard_lay(s, GATES[i], 2, 1);
        s->world->mind[slot(sleeper)].alertness = ALERTNESS_ASLEEP;
        yard_wait(s, 5);
        assert_false(yard_is_hurt(s, s->player));
        assert_int_equal(s->world->mind[slot(sleeper)].alertness, ALERTNESS_ASLEEP);
        scenario_keys(s, "l");
        assert_true(map_is_open(&s->world->map, (struct point){2, 1}));
        assert_int_not_equal(s->world->mind[slot(sleeper)].alertness, ALERTNESS_ASLEEP);
        assert_true(yard_is_hurt(s, s->player));
        scenario_free(s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grass_hides_the_player_for_an_ambush),
        cmocka_unit_test(grass_hides_a_monster_unless_it_is_near_or_flies),
        cmocka_unit_test(water_slows_walkers_and_not_fliers),
        cmocka_unit_test(a_pillar_stops_walking_and_shots_but_not_sight),
        cmocka_unit_test(a_chasm_is_only_entered_by_diving_for_half_ones_hp),
        cmocka_unit_test(nobody_falls_out_of_the_last_floor),
        cmocka_unit_test(every_walker_goes_round_a_chasm_or_a_pillar),
        cmocka_unit_test(a_plate_fires_along_its_row_as_far_as_a_pillar),
        cmocka_unit_test(a_current_carries_everyone_round_its_ring),
        cmocka_unit_test(a_spring_throws_anyone_back_to_the_door),
        cmocka_unit_test(a_trap_hurts_and_holds_all_but_those_with_the_wits_to_go_round),
        cmocka_unit_test(a_portal_leads_to_its_definition_and_the_smart_follow),
        cmocka_unit_test(a_locked_door_takes_its_key),
        cmocka_unit_test(rubble_and_bars_open_loudly_and_hold_monsters_till_then),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
