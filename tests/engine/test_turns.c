/* The timeline, the entity store, and the engine's guarantees. */
#include "support/game/gym.h"
#include "support/test.h"
#include "world/timeline.h"

static void test_the_timeline_gives_time_then_arrival_order(void **state)
{
    struct world *world = memory_new(1, sizeof *world);
    struct rng rng = rng_stream(1, "timeline", 0);
    entity all[300];

    (void)state;
    for (int i = 0; i < COUNT_OF(all); i++)
        timeline_add(world, all[i] = world_create(world, 1), rng_below(&rng, 20));
    for (int i = 0; i < 100; i++) {
        timeline_remove(world, all[i]);
        timeline_add(world, all[100 + i], rng_below(&rng, 20));
    }

    struct schedule last = {-1, -1};
    int count = 0;
    for (entity e = timeline_first(world); e; e = timeline_first(world), count++) {
        struct schedule now = world->schedule[slot(e)];

        assert_true(now.time > last.time || (now.time == last.time && now.order > last.order));
        last = now;
        timeline_remove(world, e);
    }
    assert_int_equal(count, 200);
    free(world);
}

static void test_a_reused_slot_is_a_new_entity(void **state)
{
    struct world *world = memory_new(1, sizeof *world);
    entity old = world_create(world, 1);
    entity held = world_create(world, 2);

    (void)state;
    world_give(world, held, old);
    world_remove(world, old);
    assert_false(world_exists(world, held));
    world_sweep(world);

    entity fresh = world_create(world, 3);
    assert_int_equal(slot(fresh), slot(old));
    assert_false(world_has(world, old, COMPONENT_IDENTITY));
    assert_int_equal(world_first_held(world, fresh), 0);
    free(world);
}

static void test_a_full_world_makes_nothing_more(void **state)
{
    struct world *world = memory_new(1, sizeof *world);
    int count = 0;

    (void)state;
    while (world_create(world, 1))
        count++;
    assert_int_equal(count, WORLD_MAX_ENTITIES - 1);
    free(world);
}

static void test_scripts_that_feed_each_other_are_stopped(void **state)
{
    struct scenario *s =
        gym_new(GYM, "monsters: [{name: Dummy, scripts: [{on: hurt, effects:\n"
                     "  [{do: heal, to: self, amount: 9}, {do: damage, to: self, amount: 1}]}]}]");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);
    gym_load_die(s, 15);
    scenario_keys(s, "l");
    assert_int_equal(scenario_events(s, EVENT_OVERRUN), 1);
    scenario_keys(s, "h");
    assert_int_equal(scenario_events(s, EVENT_OVERRUN), 0);
    scenario_free(s);
}

static struct command random_command(struct scenario *s, struct rng *rng)
{
    struct command command = {
        .kind = rng_chance(rng, 50) ? COMMAND_MOVE
                                    : (enum command_kind)rng_between(rng, -1, COMMAND_KIND_COUNT)};
    int reach = command.kind == COMMAND_MOVE ? 1 : 4;

    command.at = scenario_where(s, s->player);
    command.at.x += rng_between(rng, -reach, reach);
    command.at.y += rng_between(rng, -reach, reach);
    command.thing = world_entity(s->world, rng_below(rng, s->world->slot_count));
    command.choice = rng_between(rng, -1, command.kind == COMMAND_CONJURE ? s->content.count : 4);
    return command;
}

static void test_any_command_is_safe_and_a_refused_one_changes_nothing(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    EACH_DEF (rules, &s->content, DEF_RULESET) {
        struct rng rng = rng_stream(7, "commands", 0);
        struct setup setup = setup_plain(rules->id, 0);

        setup.wizard = true;
        for (int i = 0; i < 4000; i++) {
            if (i % 1000 == 0 || s->world->run.outcome != OUTCOME_PLAYING) {
                setup.seed++;
                scenario_start(s, setup);
            }

            uint64_t before = game_hash(s->game);
            if (scenario_play(s, random_command(s, &rng)))
                assert_int_equal(game_hash(s->game), before);
        }
    }
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_timeline_gives_time_then_arrival_order),
        cmocka_unit_test(test_a_reused_slot_is_a_new_entity),
        cmocka_unit_test(test_a_full_world_makes_nothing_more),
        cmocka_unit_test(test_scripts_that_feed_each_other_are_stopped),
        cmocka_unit_test(test_any_command_is_safe_and_a_refused_one_changes_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
