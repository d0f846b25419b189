/* Danger is announced, and what is announced can be escaped. */
#include "rules/acts/acts.h"
#include "support/game/gym.h"
#include "support/test.h"

#define CASTER                                                                           \
    "monsters: [{name: Caster, hp: 50, movement: stationary, attack_range: 0, carries: " \
    "[Blast]}]\n"                                                                        \
    "spells: [{name: Blast, aim: place, radius: 1, windup: true, weight: 0, "            \
    "effects: [{do: damage, amount: 15}]}]\n"

static void wait_for_warning(struct scenario *s)
{
    for (int turn = 0; turn < 30 && scenario_view(s)->danger.count == 0; turn++)
        scenario_keys(s, ".");
}

static void one_step_escapes_a_burst_that_is_wound_up(void **state)
{
    struct scenario *s = gym_new(GYM, CASTER);

    (void)state;
    scenario_put(s, DEF_MONSTER, "Caster", 8, 4);
    wait_for_warning(s);
    assert_true(is_under_threat(s->game, scenario_where(s, s->player)));

    struct point step = step_to_safety(s->game, s->player, NULL);
    assert_int_equal(scenario_play(s, (struct command){COMMAND_MOVE, .at = step}), REFUSAL_NONE);
    assert_int_equal(gym_hp(s, s->player), 20);
    scenario_free(s);
}

static void nothing_is_wound_up_at_one_who_cannot_move(void **state)
{
    struct scenario *s = gym_new(GYM, CASTER "statuses: [{name: Glued, traits: [rooted]}]");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Caster", 8, 4);
    scenario_give(s, s->player, DEF_STATUS, "Glued");
    wait_for_warning(s);
    assert_int_equal(scenario_view(s)->danger.count, 0);
    scenario_free(s);
}

static void only_an_announced_blow_takes_more_than_the_worst(void **state)
{
    struct scenario *s = gym_new(GYM, CASTER "---\nmonsters: [{name: Brute, damage: 99}]\n"
                                             "rulesets: [{name: gym, worst_blow: 40}]");
    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 4, 4);

    (void)state;
    assert_int_equal(scenario_view(s)->creatures.items->theirs.max_damage, 8);
    gym_load_die(s, 20);
    scenario_keys(s, ".");
    assert_int_equal(scenario_events(s, EVENT_CRITICAL), 0);
    assert_int_equal(gym_hp(s, s->player), 12);
    world_remove(s->world, brute);
    scenario_body(s, s->player)->hp = 20;
    scenario_put(s, DEF_MONSTER, "Caster", 8, 4);
    wait_for_warning(s);
    scenario_keys(s, ".");
    assert_int_equal(gym_hp(s, s->player), 5);
    scenario_free(s);
}

static void the_pet_steps_off_marked_cells(void **state)
{
    struct scenario *s = gym_new(GYM, "monsters: [{name: Caster, hp: 50, movement: stationary, "
                                      "attack_range: 0, carries: [Wipe]}]\n"
                                      "spells: [{name: Wipe, windup: true, weight: 0, effects: "
                                      "[{do: damage, to: row, amount: 5}]}]");
    entity caster = scenario_put(s, DEF_MONSTER, "Caster", 9, 4), pet = scenario_companion(s);

    (void)state;
    world_put(s->world, pet, (struct point){2, 4});
    gym_do(s, COMMAND_ORDER, 0, ORDER_STAY);
    wait_for_warning(s);
    scenario_keys(s, "k");
    assert_int_equal(gym_hp(s, pet), 9);
    assert_int_equal(gym_hp(s, caster), 50);
    assert_int_not_equal(scenario_where(s, pet).y, 4);
    scenario_free(s);
}

#define TURRET                                                                             \
    "monsters: [{name: Turret, hp: 50, damage: 1, attack: 30, attack_range: 6, movement: " \
    "stationary}]"

static void a_pet_told_to_stay_fights_back_when_it_is_shot(void **state)
{
    struct scenario *s = gym_new(GYM, TURRET);
    entity turret = scenario_put(s, DEF_MONSTER, "Turret", 9, 4), pet = scenario_companion(s);

    (void)state;
    world_put(s->world, pet, (struct point){6, 4});
    gym_do(s, COMMAND_ORDER, 0, ORDER_STAY);
    scenario_keys(s, "......");
    assert_true(gym_hp(s, turret) < 50);
    scenario_free(s);
}

static void a_caster_is_not_hurt_by_its_own_burst(void **state)
{
    struct scenario *s = gym_new(GYM, CASTER);
    entity caster = scenario_put(s, DEF_MONSTER, "Caster", 4, 4);

    (void)state;
    wait_for_warning(s);
    assert_true(is_under_threat(s->game, scenario_where(s, caster)));
    scenario_keys(s, ".");
    assert_int_equal(gym_hp(s, s->player), 5);
    assert_int_equal(gym_hp(s, caster), 50);
    scenario_free(s);
}

static void an_afraid_turret_stops_shooting(void **state)
{
    struct scenario *s = gym_new(GYM, TURRET);
    entity turret = scenario_put(s, DEF_MONSTER, "Turret", 7, 4);
    struct point beside = point_add(scenario_where(s, s->player), (struct point){1, 0});

    (void)state;
    scenario_give(s, turret, DEF_STATUS, "Fear");
    scenario_give(s, scenario_put(s, DEF_MONSTER, "Turret", beside.x, beside.y), DEF_STATUS,
                  "Fear");
    scenario_keys(s, ".....");
    assert_int_equal(gym_hp(s, s->player), 20);
    scenario_free(s);
}

static void a_blow_on_one_put_to_sleep_is_critical(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    entity brute = scenario_put(s, DEF_MONSTER, "Brute", 4, 4);

    (void)state;
    scenario_give(s, brute, DEF_STATUS, "Sleep");
    scenario_keys(s, "l");
    assert_int_equal(gym_hp(s, brute), 46);
    scenario_free(s);
}

static void fire_is_no_hazard_to_the_fireproof(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);

    (void)state;
    scenario_put(s, DEF_FEATURE, "Fire", 4, 4);
    assert_true(scenario_view(s)->features.items->hazard);
    scenario_give(s, s->player, DEF_STATUS, "Fireproof");
    assert_false(scenario_view(s)->features.items->hazard);
    scenario_free(s);
}

static void a_shop_is_remembered_out_of_sight(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dev Shop", 1, 1);
    scenario_keys(s, "lllllllll");
    assert_int_equal(scenario_view(s)->creatures.count, 0);
    assert_int_equal(scenario_view(s)->features.count, 1);
    assert_true(scenario_view(s)->features.items->shop);
    scenario_free(s);
}

static void a_healer_runs_out(void **state)
{
    struct scenario *s = gym_new(
        GYM,
        "monsters: [{name: Nurse, movement: stationary, attack_range: 0, hp: 9, carries: [Mend]}]\n"
        "spells: [{name: Mend, aim: place, casts: 2, weight: 0, effects: [{do: heal, amount: "
        "1}]}]");
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 7, 4);

    (void)state;
    scenario_put(s, DEF_MONSTER, "Nurse", 6, 5);
    scenario_body(s, dummy)->hp = 1;
    scenario_keys(s, "....................");
    assert_int_equal(gym_hp(s, dummy), 3);
    scenario_free(s);
}

static void the_unaware_notice_at_the_distance_that_is_shown(void **state)
{
    static const struct {
        enum alertness alertness;
        const char *status;
        int within;
    } CASES[] = {{ALERTNESS_WANDERING, "Shield", 6},
                 {ALERTNESS_WANDERING, "Soft", 3},
                 {ALERTNESS_ASLEEP, "Shield", 2},
                 {ALERTNESS_ASLEEP, "Soft", 0}};

    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct scenario *s =
            gym_new(GYM, "rulesets: [{name: gym, notice: 6, notice_asleep: 2}]\n"
                         "monsters: [{name: Guard, hp: 9, movement: stationary}]\nstatuses: "
                         "[{name: Soft, traits: [stealthy]}]");
        entity guard = scenario_put(s, DEF_MONSTER, "Guard", 10, 4);

        s->world->mind[slot(guard)].alertness = CASES[i].alertness;
        scenario_give(s, s->player, DEF_STATUS, CASES[i].status);
        assert_int_equal(scenario_view(s)->creatures.items->notices_within, CASES[i].within);
        for (int distance = 6; distance >= 1; distance--) {
            scenario_keys(s, "l");
            assert_int_equal(s->world->mind[slot(guard)].alertness == ALERTNESS_HUNTING,
                             distance <= CASES[i].within);
        }
        scenario_free(s);
    }
}

static void waves_come_when_the_timer_says_and_pay_nothing(void **state)
{
    struct scenario *s =
        scenario_load("rulesets: [{name: quest, timer: 5, wave_turns: 3, wave: Wave}]\n"
                      "monsters: [{name: Wave, speed: 0, weight: 0, experience_value: 9}]");

    (void)state;
    scenario_start(s, scenario_setup(s, "quest", 1));
    scenario_keys(s, "....");
    assert_int_equal(scenario_view(s)->timer, 1);
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Wave"), 0);
    scenario_keys(s, "....");
    assert_true(scenario_view(s)->timed_out);
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Wave"), 2);
    EACH_ENTITY (e, s->world, COMPONENT_MIND)
        if (def_of(s->game, e)->id == scenario_def(s, DEF_MONSTER, "Wave"))
            assert_int_equal(scenario_body(s, e)->worth, 0);
    game_skip_floor(s->game);
    assert_int_equal(scenario_view(s)->timer, 5);
    assert_false(scenario_view(s)->timed_out);
    scenario_free(s);
}

static void an_arcade_monster_that_steps_up_strikes_at_once(void **state)
{
    struct scenario *s = scenario_new("arcade", "######\n#@.b.#\n######\n", NULL);

    (void)state;
    scenario_keys(s, ".");
    assert_int_equal(scenario_body(s, s->player)->hp, 19);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_step_escapes_a_burst_that_is_wound_up),
        cmocka_unit_test(nothing_is_wound_up_at_one_who_cannot_move),
        cmocka_unit_test(only_an_announced_blow_takes_more_than_the_worst),
        cmocka_unit_test(the_pet_steps_off_marked_cells),
        cmocka_unit_test(a_pet_told_to_stay_fights_back_when_it_is_shot),
        cmocka_unit_test(a_caster_is_not_hurt_by_its_own_burst),
        cmocka_unit_test(an_afraid_turret_stops_shooting),
        cmocka_unit_test(a_blow_on_one_put_to_sleep_is_critical),
        cmocka_unit_test(fire_is_no_hazard_to_the_fireproof),
        cmocka_unit_test(a_shop_is_remembered_out_of_sight),
        cmocka_unit_test(a_healer_runs_out),
        cmocka_unit_test(the_unaware_notice_at_the_distance_that_is_shown),
        cmocka_unit_test(waves_come_when_the_timer_says_and_pay_nothing),
        cmocka_unit_test(an_arcade_monster_that_steps_up_strikes_at_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
