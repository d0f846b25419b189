/* Every force against every terrain, as a table; then the meetings that take a longer story. */
#include <string.h>

#include "support/game/yard.h"
#include "support/test.h"

/* The terrain under test is at 4,2. The room's door is at 1,1, and a portal leads to 9,3. */
#define LANE        \
    "###########\n" \
    "#.........#\n" \
    "#@........#\n" \
    "#.........#\n" \
    "###########\n"

enum fate { PASSES, STOPS, SLAMS, HALTS, CAUGHT, SLIDES, FALLS, THROWN, SENT };

static const struct meeting {
    const char *terrain;
    const char *burnt, *frozen, *dug; /* what it becomes; NULL if it stays */
    bool conducts, is_solid;
    enum fate pushed;
} MEETINGS[] = {
    {"grass", .burnt = "ash", .pushed = PASSES},
    {"ash", .pushed = PASSES},
    {"water", .frozen = "ice", .conducts = true, .pushed = PASSES},
    {"ice", .burnt = "water", .pushed = SLIDES},
    {"pillar", .dug = "floor", .is_solid = true, .pushed = SLAMS},
    {"chasm", .pushed = FALLS},
    {"plate", .pushed = HALTS},
    {"current", .frozen = "ice", .conducts = true, .pushed = PASSES},
    {"spring", .pushed = THROWN},
    {"trap", .pushed = CAUGHT},
    {"portal", .pushed = SENT},
    {"locked door", .is_solid = true, .pushed = STOPS},
    {"rubble", .dug = "floor", .is_solid = true, .pushed = STOPS},
    {"bars", .is_solid = true, .pushed = STOPS},
};

#define EACH_MEETING(m) \
    for (const struct meeting *(m) = MEETINGS; (m) < MEETINGS + COUNT_OF(MEETINGS); (m)++)

static struct scenario *s;

static int load(void **state)
{
    (void)state;
    s = yard_new(LANE, "spells: [{name: Blast, like: Flame, radius: 1}]\n"
                       "monsters:\n"
                       "- {name: Eel, like: Brute, element: shock, immune: [shock]}\n"
                       "- {name: Imp, like: Brute, element: fire}\n"
                       "- {name: Yeti, like: Brute, element: cold}\n"
                       "- {name: Lord, like: Dummy, traits: [boss], weight: 0}\n"
                       "statuses: [{name: Claws, traits: [tunneling]}]\n");
    return 0;
}

static int unload(void **state)
{
    (void)state;
    scenario_free(s);
    return 0;
}

static void draw_lane(const char *terrain)
{
    scenario_draw(s, "gym", LANE);

    struct map *map = &s->world->map;
    map->rooms[0].door = (struct point){1, 1};
    map->portals[map->portal_count++] = (struct portal){{4, 2, 1, 1}, {9, 3}};
    yard_lay(s, terrain, 4, 2);
}

static void expect(bool holds, const struct meeting *m, const char *what)
{
    if (!holds)
        fail_msg("%s: wrong about %s", m->terrain, what);
}

static void expect_ground(const struct meeting *m, const char *becomes)
{
    assert_string_equal(yard_ground(s, 4, 2), becomes ? becomes : m->terrain);
}

static void the_table_has_every_terrain(void **state)
{
    enum { OTHER_SIDES_OF_A_RING = 3 };

    (void)state;
    assert_int_equal(COUNT_OF(MEETINGS) + OTHER_SIDES_OF_A_RING,
                     s->content.terrain.count - TERRAIN_BASIC_COUNT);
}

static void fire_and_cold_change_what_they_should_and_no_more(void **state)
{
    (void)state;
    EACH_MEETING(m)
    {
        draw_lane(m->terrain);
        yard_cast(s, "Blast", 3, 2);
        expect_ground(m, m->burnt);
        expect(scenario_count(s, DEF_FEATURE, "Fire") == !strcmp(m->terrain, "grass"), m, "flame");
        draw_lane(m->terrain);
        yard_cast(s, "Frost", 4, 2);
        expect_ground(m, m->frozen);
    }
}

static void shock_runs_through_what_is_wet_and_spares_fliers(void **state)
{
    (void)state;
    EACH_MEETING(m)
    {
        if (m->is_solid || m->pushed == FALLS)
            continue;
        draw_lane(m->terrain);
        for (int x = 5; x <= 8; x++)
            yard_lay(s, x == 7 ? "floor" : m->terrain, x, 2);

        entity moth = scenario_put(s, DEF_MONSTER, "Moth", 5, 2);
        entity near = scenario_put(s, DEF_MONSTER, "Dummy", 6, 2);
        entity apart = scenario_put(s, DEF_MONSTER, "Dummy", 8, 2);
        yard_cast(s, "Zap", 4, 2);
        expect(gym_hp(s, near) == (m->conducts ? 46 : 50), m, "shock");
        expect(!yard_is_hurt(s, moth) && !yard_is_hurt(s, apart), m, "who is spared");
        expect_ground(m, NULL);
    }
}

static void gas_and_webs_lie_on_anything_open_and_burn_there(void **state)
{
    static const char *const SPELLS[][2] = {{"Gas", "Code Smell"}, {"Snare", "Web"}};

    (void)state;
    EACH_MEETING(m)
    {
        for (int i = 0; i < COUNT_OF(SPELLS); i++) {
            bool holds_flame =
                !m->is_solid && !m->conducts && m->pushed != FALLS && m->pushed != SLIDES;

            draw_lane(m->terrain);
            yard_cast(s, SPELLS[i][0], 4, 2);
            expect(scenario_count(s, DEF_FEATURE, SPELLS[i][1]) == !m->is_solid, m, SPELLS[i][1]);
            yard_cast(s, "Flame", 4, 2);
            expect(scenario_count(s, DEF_FEATURE, SPELLS[i][1]) == 0, m, "burning it");
            expect(scenario_count(s, DEF_FEATURE, "Fire") == holds_flame, m, "its flame");
        }
    }
}

/* `victim` began next to the terrain, and was sent three cells in the direction `way`. */
static void expect_fate(const struct meeting *m, enum fate fate, entity victim, int way, int hp)
{
    const struct point ENDS[] = {
        [PASSES] = {4 + 2 * way, 2}, [STOPS] = {4 - way, 2},
        [SLAMS] = {4 - way, 2},      [HALTS] = {4, 2},
        [CAUGHT] = {4, 2},           [SLIDES] = {4 + 3 * way, 2},
        [THROWN] = {1, 1},           [SENT] = {9, 3},
    };

    if (fate == FALLS) {
        expect(victim == s->player ? s->world->run.floor == 2 : !world_is_alive(s->world, victim),
               m, "falling");
        return;
    }
    expect(point_equal(scenario_where(s, victim), ENDS[fate]), m, "where it ends");
    expect((gym_hp(s, victim) < hp) == (fate == SLAMS || fate == CAUGHT), m, "harm");
}

static void pushing_a_monster(void **state)
{
    (void)state;
    EACH_MEETING(m)
    {
        draw_lane(m->terrain);

        entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 3, 2);
        yard_cast(s, "Shove", 3, 2);
        expect_fate(m, m->pushed, dummy, 1, 50);
    }
}

static void pulling_a_monster(void **state)
{
    (void)state;
    EACH_MEETING(m)
    {
        draw_lane(m->terrain);
        world_put(s->world, s->player, (struct point){9, 2});

        entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 3, 2);
        yard_cast(s, "Haul", 3, 2);
        expect_fate(m, m->pushed, dummy, 1, 50);
    }
}

static void pushing_the_player(void **state)
{
    (void)state;
    EACH_MEETING(m)
    {
        draw_lane(m->terrain);
        world_put(s->world, s->player, (struct point){5, 2});
        scenario_put(s, DEF_MONSTER, "Bully", 6, 2);
        gym_load_die(s, 10);
        yard_wait(s, 1);
        /* Less the blow itself. A plate fires at the pusher. */
        expect_fate(m, m->pushed, s->player, -1, 17);
        if (m->pushed == HALTS)
            expect(yard_is_hurt(s, scenario_at(s, 6, 2)), m, "the pusher");
    }
}

static void a_flier_is_pushed_over_all_but_what_is_solid(void **state)
{
    (void)state;
    EACH_MEETING(m)
    {
        draw_lane(m->terrain);

        entity moth = scenario_put(s, DEF_MONSTER, "Moth", 3, 2);
        yard_cast(s, "Shove", 3, 2);
        expect_fate(m, m->is_solid ? m->pushed : PASSES, moth, 1, 50);
    }
}

static void fliers_cross_all_that_is_open_untouched(void **state)
{
    (void)state;
    EACH_MEETING(m)
    {
        scenario_draw(s, "gym", "########\n#@....H#\n########\n");
        yard_lay(s, m->terrain, 4, 1);

        entity hawk = scenario_at(s, 6, 1);
        yard_wait(s, 4);
        expect((scenario_where(s, hawk).x == 2) == !m->is_solid, m, "a flier's way");
        expect(!yard_is_hurt(s, hawk) && !yard_is_hurt(s, s->player), m, "a flier's harm");
        if (m->is_solid)
            continue;
        draw_lane(m->terrain);
        scenario_give(s, s->player, DEF_STATUS, "Wings");
        scenario_keys(s, "lll.l");
        expect(scenario_where(s, s->player).x == 5 && !yard_is_hurt(s, s->player), m, "wings");
    }
}

static void tunnellers_break_pillars_and_rubble_but_no_lock_or_bar(void **state)
{
    (void)state;
    EACH_MEETING(m)
    {
        scenario_draw(s, "gym", "#######\n#.....#\n#@...W#\n#.....#\n#######\n");
        for (int y = 1; y <= 3; y++)
            yard_lay(s, m->terrain, 4, y);
        yard_wait(s, 4);
        expect(yard_count_ground(s, m->terrain) == (m->dug ? 2 : 3), m, "digging");
        expect(yard_count_ground(s, "corridor") == 0, m, "what digging leaves");
        if (!m->dug)
            continue;
        draw_lane(m->terrain);
        scenario_give(s, s->player, DEF_STATUS, "Claws");
        scenario_keys(s, "lllll");
        expect_ground(m, m->dug);
    }
}

static void fire_runs_through_grass_and_gas_and_stops_at_water(void **state)
{
    (void)state;
    scenario_draw(s, "gym", "############\n#@.\"\"\".\"~\"\"#\n############\n");

    entity dummy = scenario_put(s, DEF_MONSTER, "Brute", 7, 1);
    scenario_give(s, dummy, DEF_STATUS, "Limp");
    scenario_put(s, DEF_FEATURE, "Web", 6, 1);
    yard_cast(s, "Flame", 3, 1);
    yard_wait(s, 20);
    assert_int_equal(yard_count_ground(s, "ash"), 4);
    assert_int_equal(yard_count_ground(s, "grass"), 2);
    assert_int_equal(scenario_count(s, DEF_FEATURE, "Fire"), 0);
    assert_true(yard_is_hurt(s, dummy));
}

static void whoever_burns_is_put_out_by_water_a_current_or_melting_ice(void **state)
{
    static const char *const WET[] = {"water", "current", "ice"};

    (void)state;
    for (int i = 0; i < COUNT_OF(WET); i++) {
        draw_lane(WET[i]);
        yard_lay(s, WET[i], 1, 2);

        entity brute = scenario_put(s, DEF_MONSTER, "Brute", 4, 2);
        scenario_give(s, brute, DEF_STATUS, "Limp");
        scenario_give(s, brute, DEF_STATUS, "Burn");
        scenario_give(s, s->player, DEF_STATUS, "Burn");
        yard_wait(s, 1);
        assert_false(scenario_has(s, brute, DEF_STATUS, "Burn"));
        assert_false(scenario_has(s, s->player, DEF_STATUS, "Burn"));
    }
}

static void cold_freezes_a_whole_pool_and_those_in_it(void **state)
{
    (void)state;
    scenario_draw(s, "gym", "#########\n#@.~~~.~#\n#########\n");

    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 5, 1);
    entity moth = scenario_put(s, DEF_MONSTER, "Moth", 4, 1);
    yard_cast(s, "Frost", 3, 1);
    assert_int_equal(yard_count_ground(s, "ice"), 3);
    assert_true(scenario_has(s, dummy, DEF_STATUS, "Freeze"));
    assert_false(scenario_has(s, moth, DEF_STATUS, "Freeze"));
}

static void a_monsters_blow_acts_on_the_ground_under_the_player(void **state)
{
    static const char *const CASES[][3] = {
        {"Imp", "grass", "ash"}, {"Imp", "ice", "water"}, {"Yeti", "water", "ice"}};

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        draw_lane("floor");
        yard_lay(s, CASES[i][1], 1, 2);
        scenario_put(s, DEF_MONSTER, CASES[i][0], 2, 2);
        gym_load_die(s, 10);
        yard_wait(s, 1);
        assert_string_equal(yard_ground(s, 1, 2), CASES[i][2]);
    }
}

static void a_shock_in_your_own_pool_reaches_you_whoever_deals_it(void **state)
{
    (void)state;
    scenario_draw(s, "gym", "#######\n#@~~~~#\n#.....#\n#######\n");
    scenario_keys(s, "l");
    yard_cast(s, "Zap", 5, 1);
    assert_int_equal(gym_hp(s, s->player), 16);

    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 5, 1);
    scenario_put(s, DEF_MONSTER, "Eel", 2, 2);
    gym_load_die(s, 10);
    yard_wait(s, 1);
    assert_int_equal(gym_hp(s, dummy), 47);
}

static void ice_slides_its_victim_into_what_lies_beyond(void **state)
{
    (void)state;
    scenario_draw(s, "gym", "############\n#@D-------:#\n#..........#\n############\n");
    yard_cast(s, "Shove", 2, 1);
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Dummy"), 0);
    scenario_draw(s, "gym", "############\n#@D-------□#\n#..........#\n############\n");
    yard_cast(s, "Shove", 2, 1);
    assert_true(yard_is_hurt(s, scenario_at(s, 9, 1)));
}

static void a_web_holds_against_a_current(void **state)
{
    (void)state;
    scenario_draw(s, "gym", "#######\n#@→→→.#\n#######\n");
    scenario_put(s, DEF_FEATURE, "Web", 2, 1);
    scenario_keys(s, "l");
    assert_at(s, s->player, 2, 1);
    yard_wait(s, 5);
    assert_at(s, s->player, 5, 1);
}

static void a_chasm_spares_a_boss_and_a_key_and_takes_a_flier_that_tires(void **state)
{
    (void)state;
    draw_lane("chasm");

    entity lord = scenario_put(s, DEF_MONSTER, "Lord", 3, 2);
    yard_cast(s, "Shove", 3, 2);
    assert_at(s, lord, 3, 2);
    draw_lane("chasm");
    scenario_give(s, scenario_put(s, DEF_MONSTER, "Dummy", 3, 2), DEF_ITEM, "Access Token");
    yard_cast(s, "Shove", 3, 2);
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Dummy"), 0);
    assert_int_equal(scenario_count(s, DEF_ITEM, "Access Token"), 1);

    entity wings = scenario_give(s, s->player, DEF_STATUS, "Wings");
    scenario_keys(s, "lll");
    world_remove(s->world, wings);
    world_sweep(s->world);
    yard_wait(s, 1);
    assert_int_equal(s->world->run.floor, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_has_every_terrain),
        cmocka_unit_test(fire_and_cold_change_what_they_should_and_no_more),
        cmocka_unit_test(shock_runs_through_what_is_wet_and_spares_fliers),
        cmocka_unit_test(gas_and_webs_lie_on_anything_open_and_burn_there),
        cmocka_unit_test(pushing_a_monster),
        cmocka_unit_test(pulling_a_monster),
        cmocka_unit_test(pushing_the_player),
        cmocka_unit_test(a_flier_is_pushed_over_all_but_what_is_solid),
        cmocka_unit_test(fliers_cross_all_that_is_open_untouched),
        cmocka_unit_test(tunnellers_break_pillars_and_rubble_but_no_lock_or_bar),
        cmocka_unit_test(fire_runs_through_grass_and_gas_and_stops_at_water),
        cmocka_unit_test(whoever_burns_is_put_out_by_water_a_current_or_melting_ice),
        cmocka_unit_test(cold_freezes_a_whole_pool_and_those_in_it),
        cmocka_unit_test(a_monsters_blow_acts_on_the_ground_under_the_player),
        cmocka_unit_test(a_shock_in_your_own_pool_reaches_you_whoever_deals_it),
        cmocka_unit_test(ice_slides_its_victim_into_what_lies_beyond),
        cmocka_unit_test(a_web_holds_against_a_current),
        cmocka_unit_test(a_chasm_spares_a_boss_and_a_key_and_takes_a_flier_that_tires),
    };

    return cmocka_run_group_tests(tests, load, unload);
}
