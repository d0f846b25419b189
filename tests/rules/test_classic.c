/* Classic's turns, collisions, digging, stairs and endings. */
#include "support/game/scenario.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "world/timeline.h"

static const struct command TAKE_STAIRS = {.kind = COMMAND_STAIRS};

/* The monster on a cell, at a speed on the scale where the player's is 10, and next to act. */
static entity pace(struct scenario *s, int x, int y, int speed)
{
    entity monster = scenario_at(s, x, y);

    scenario_body(s, monster)->speed = speed * 10;
    timeline_add(s->world, monster, 0);
    return monster;
}

static int count_monsters(const struct scenario *s)
{
    int count = 0;

    EACH_ENTITY (e, s->world, COMPONENT_MIND)
        count++;
    return count;
}

static void a_monster_acts_every_thousand_over_its_speed_ticks(void **state)
{
    static const struct {
        const char *speed;
        const char *steps; /* in each of the player's turns */
    } CASES[] = {
        {"2.0", "2222222222"},
        {"1.0", "1111111111"},
        {"0.5", "1010101010"},
        {"0.7", "1101101110"}, /* every 142 ticks */
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct scenario *s =
            scenario_new("classic",
                         "################################\n"
                         "#@............................2#\n"
                         "################################\n",
                         sandbox_text("monsters: [{name: Seeker, speed: %s, top_speed: %s}]",
                                      CASES[i].speed, CASES[i].speed));
        char steps[11] = {0};

        for (int turn = 0; turn < 10; turn++) {
            scenario_keys(s, ".");
            steps[turn] = (char)('0' + scenario_events(s, EVENT_MOVED));
        }
        assert_string_equal(steps, CASES[i].steps);
        scenario_free(s);
    }
}

static void a_tunneller_digs_85_a_turn_and_moves_in_at_0(void **state)
{
    struct scenario *s = scenario_new("classic", "#######\n#@..#6#\n#######\n", NULL);
    entity borer = pace(s, 5, 1, 10);
    uint8_t *hardness = &s->world->map.hardness[7 + 4];

    (void)state;
    *hardness = 171;
    scenario_keys(s, ".");
    assert_int_equal(*hardness, 86);
    scenario_keys(s, ".");
    assert_int_equal(*hardness, 1);
    assert_at(s, borer, 5, 1);
    scenario_keys(s, ".");
    assert_at(s, borer, 4, 1);
    assert_int_equal(map_terrain(&s->world->map, (struct point){4, 1}), TERRAIN_CORRIDOR);
    scenario_free(s);
}

static void immutable_rock_stops_tunnellers_and_all_rock_the_player(void **state)
{
    struct scenario *s = scenario_new("classic", "#######\n##@.#f#\n#######\n", NULL);

    (void)state;
    s->world->map.hardness[7 + 4] = HARDNESS_IMMUTABLE;
    scenario_keys(s, "....................");
    assert_true(scenario_at(s, 5, 1));
    assert_int_equal(scenario_play(s, (struct command){COMMAND_MOVE, {1, 1}, 0, 0}),
                     REFUSAL_BLOCKED);
    scenario_free(s);
}

static void monsters_kill_each_other_and_the_last_alive_wins(void **state)
{
    (void)state;
    for (int solo = 0; solo <= 1; solo++) {
        struct scenario *s = scenario_new("classic", "########\n#@...22#\n########\n", NULL);
        entity slow = pace(s, 5, 1, 5), fast = pace(s, 6, 1, 20);

        s->world->setup.solo = solo;
        scenario_keys(s, ".");
        assert_false(world_is_alive(s->world, slow));
        assert_at(s, fast, 4, 1);
        assert_int_equal(s->world->run.kills, 0);
        pace(s, 4, 1, 10);
        scenario_keys(s, "ll");
        assert_at(s, s->player, 3, 1);
        assert_int_equal(s->world->run.kills, 1);
        assert_int_equal(s->world->run.outcome, solo ? OUTCOME_PLAYING : OUTCOME_WON);
        scenario_free(s);
    }
}

static void either_stairs_make_a_fresh_level(void **state)
{
    (void)state;
    for (int up = 0; up <= 1; up++) {
        struct scenario *s = scenario_new("classic", "#####\n#<@>#\n#####\n", NULL);

        assert_int_equal(scenario_play(s, TAKE_STAIRS), REFUSAL_NO_STAIRS);
        scenario_keys(s, up ? "h" : "l");
        assert_int_equal(s->world->run.floor, 1);
        assert_int_equal(scenario_play(s, TAKE_STAIRS), REFUSAL_NONE);
        assert_int_equal(s->world->map.width, 160);
        assert_true(count_monsters(s) >= s->world->map.room_count);
        scenario_free(s);
    }
}

static void a_loaded_map_gets_stairs_that_can_be_reached(void **state)
{
    struct scenario *s = scenario_new("classic", "#########\n#@..#.<>#\n#########\n", NULL);

    (void)state;
    assert_in_range(map_find(&s->world->map, TERRAIN_STAIRS_DOWN).x, 2, 3);
    assert_in_range(map_find(&s->world->map, TERRAIN_STAIRS_UP).x, 2, 3);
    scenario_free(s);

    s = scenario_new("classic", "#####\n#@#.#\n#####\n", NULL);
    assert_int_equal(scenario_play(s, TAKE_STAIRS), REFUSAL_NONE);
    scenario_free(s);
}

static void floors_draw_evenly_from_all_types_and_speeds(void **state)
{
    struct scenario *s = scenario_load(NULL);
    int types[16] = {0}, speeds[16] = {0}, total = 0;
    uint32_t colors = 0;

    (void)state;
    for (int seed = 0; seed < 100; seed++) {
        scenario_start(s, scenario_setup(s, "classic", seed));
        assert_in_range(count_monsters(s), s->world->map.room_count, 2 * s->world->map.room_count);
        EACH_ENTITY (e, s->world, COMPONENT_MIND) {
            const struct def *def = stage_def(&s->game->stage, e);
            int speed = scenario_body(s, e)->speed;

            assert_in_range(def->stats.traits, 0, 15);
            assert_int_equal(def->token, "0123456789abcdef"[def->stats.traits]);
            assert_in_range(speed, 50, 200);
            assert_int_equal(speed % 10, 0);
            types[def->stats.traits]++;
            speeds[speed / 10 - 5]++;
            colors |= BIT(def->color);
            total++;
        }
    }
    for (int i = 0; i < 16; i++) {
        assert_in_range(types[i], total / 20, total / 13);
        assert_in_range(speeds[i], total / 20, total / 13);
    }
    assert_int_equal(colors, 0xffff);
    scenario_free(s);
}

static void terrain_is_remembered_as_last_seen(void **state)
{
    struct scenario *s =
        scenario_new("classic", "############\n#....@...#.#\n############\n", NULL);

    (void)state;
    scenario_keys(s, "hh");
    scenario_put(s, DEF_MONSTER, "Borer", 10, 1);
    s->world->map.hardness[12 + 9] = 1;
    pace(s, 10, 1, 10);
    scenario_keys(s, ".");
    assert_int_equal(s->world->map.terrain[12 + 9], TERRAIN_CORRIDOR);
    assert_int_equal(s->world->remembered[12 + 9], TERRAIN_WALL);
    assert_false(stage_shows(&s->game->stage, scenario_at(s, 9, 1)));
    scenario_keys(s, ".");
    assert_true(stage_shows(&s->game->stage, scenario_at(s, 8, 1)));
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_monster_acts_every_thousand_over_its_speed_ticks),
        cmocka_unit_test(a_tunneller_digs_85_a_turn_and_moves_in_at_0),
        cmocka_unit_test(immutable_rock_stops_tunnellers_and_all_rock_the_player),
        cmocka_unit_test(monsters_kill_each_other_and_the_last_alive_wins),
        cmocka_unit_test(either_stairs_make_a_fresh_level),
        cmocka_unit_test(a_loaded_map_gets_stairs_that_can_be_reached),
        cmocka_unit_test(floors_draw_evenly_from_all_types_and_speeds),
        cmocka_unit_test(terrain_is_remembered_as_last_seen),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
