/* Each theme's rule on a drawn map, and how themes are dealt. */
#include "support/game/code_floor.h"
#include "support/game/yard.h"
#include "support/test.h"

static const struct def *theme_named(struct scenario *s, const char *name)
{
    return content_def(&s->content, scenario_def(s, DEF_THEME, name));
}

static struct scenario *under(const char *theme, const char *drawing)
{
    struct scenario *s = yard_new(drawing, NULL);

    scenario_give(s, s->player, DEF_STATUS,
                  content_def(&s->content, theme_named(s, theme)->theme.rule)->name);
    return s;
}

static void grass_grows_back_in_the_working_tree(void **state)
{
    struct scenario *s = under("Working Tree", "########\n#@.,,,\"#\n########\n");

    (void)state;
    yard_wait(s, 9);
    assert_int_equal(yard_count_ground(s, "ash"), 0);
    assert_int_equal(yard_count_ground(s, "grass"), 4);
    scenario_free(s);
}

static void water_rises_in_the_staging_area(void **state)
{
    struct scenario *s = under("Staging Area", "########\n#@....~#\n########\n");

    (void)state;
    yard_wait(s, 9);
    assert_int_equal(yard_count_ground(s, "water"), 4);
    scenario_free(s);
}

static void a_current_hastens_in_the_pipeline(void **state)
{
    struct scenario *s = under("Pipeline", "#########\n#@→→→→→.#\n#########\n");

    (void)state;
    yard_wait(s, 1);
    assert_false(scenario_has(s, s->player, DEF_STATUS, "Haste"));
    scenario_keys(s, "l");
    assert_true(scenario_has(s, s->player, DEF_STATUS, "Haste"));
    scenario_free(s);
}

static void legacy_code_crumbles_but_never_cuts_the_way(void **state)
{
    struct scenario *s = under("Legacy Code", "##########\n"
                                              "#........#\n"
                                              "#@..::..>#\n"
                                              "#........#\n"
                                              "##########\n");

    (void)state;
    yard_wait(s, 400);
    assert_true(yard_count_ground(s, "chasm") > 4);
    assert_int_equal(s->world->run.floor, 1);
    code_floor_check_ways(s);
    scenario_free(s);
}

static void production_catches_fire_but_not_at_your_feet(void **state)
{
    struct scenario *s = under("Production", "########\n#@\"...\"#\n########\n");

    (void)state;
    yard_wait(s, 60);
    assert_string_equal(yard_ground(s, 6, 1), "ash");
    assert_string_equal(yard_ground(s, 2, 1), "grass");
    scenario_free(s);
}

static void water_freezes_round_you_in_cold_storage(void **state)
{
    struct scenario *s = under("Cold Storage", "######\n#@~~.#\n######\n");

    (void)state;
    scenario_keys(s, "l");
    assert_string_equal(yard_ground(s, 2, 1), "ice");
    assert_string_equal(yard_ground(s, 3, 1), "water");
    scenario_free(s);
}

static void each_floor_of_a_run_has_its_own_theme_and_only_that_rule(void **state)
{
    struct scenario *s = yard_new(GYM, "rulesets: [{name: gym, map: {themed: true}}]");

    (void)state;
    for (int seed = 1; seed <= 10; seed++) {
        def_id met[5];

        scenario_start(s, scenario_setup(s, "gym", seed));
        for (int floor = 0; floor < COUNT_OF(met); floor++) {
            if (floor > 0)
                game_skip_floor(s->game);
            met[floor] = s->world->run.theme;
            for (int i = 0; i < floor; i++)
                assert_int_not_equal(met[i], met[floor]);
            EACH_DEF (theme, &s->content, DEF_THEME)
                assert_int_equal(world_find_held(s->world, s->player, theme->theme.rule) != 0,
                                 theme->id == met[floor]);
            assert_int_equal(s->world->map.rooms[0].is_lit,
                             met[floor] != theme_named(s, "Legacy Code")->id);
        }
    }
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grass_grows_back_in_the_working_tree),
        cmocka_unit_test(water_rises_in_the_staging_area),
        cmocka_unit_test(a_current_hastens_in_the_pipeline),
        cmocka_unit_test(legacy_code_crumbles_but_never_cuts_the_way),
        cmocka_unit_test(production_catches_fire_but_not_at_your_feet),
        cmocka_unit_test(water_freezes_round_you_in_cold_storage),
        cmocka_unit_test(each_floor_of_a_run_has_its_own_theme_and_only_that_rule),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
