/* Encounters and bosses. */
#include <string.h>

#include "rules/acts/acts.h"
#include "support/game/gym.h"
#include "support/test.h"

static struct scenario *on_floor(const char *mod, uint64_t seed, int floor)
{
    struct scenario *s = scenario_load(mod);

    scenario_start(s, scenario_setup(s, "quest", seed));
    while (s->world->run.floor < floor)
        game_skip_floor(s->game);
    return s;
}

static void every_floor_brings_a_monster_that_is_new_to_it(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        struct scenario *s = on_floor(NULL, seed, 1);

        for (int floor = 1; floor <= 5; floor++, game_skip_floor(s->game)) {
            int newcomers = 0;

            EACH_ENTITY (e, s->world, COMPONENT_MIND)
                newcomers +=
                    mind_of(s->game, e)->group && def_of(s->game, e)->rarity.first_floor == floor;
            assert_true(newcomers > 0);
        }
        scenario_free(s);
    }
}

static void an_encounter_keeps_its_posts_until_one_of_it_hunts(void **state)
{
    struct scenario *s = gym_new(GYM, "rulesets: [{name: gym, notice: 3}]");
    entity front = scenario_put(s, DEF_MONSTER, "Brute", 7, 4),
           back = scenario_put(s, DEF_MONSTER, "Brute", 13, 4);

    (void)state;
    mind_of(s->game, front)->group = mind_of(s->game, back)->group = 1;
    scenario_keys(s, "....");
    assert_at(s, front, 7, 4);
    assert_at(s, back, 13, 4);
    scenario_keys(s, "l.");
    assert_int_equal(mind_of(s->game, back)->alertness, ALERTNESS_HUNTING);
    assert_at(s, back, 12, 4);
    scenario_free(s);
}

static entity boss_of(struct scenario *s)
{
    entity boss = 0;

    EACH_ENTITY (e, s->world, COMPONENT_MIND) {
        if (def_has(def_of(s->game, e), TRAIT_BOSS)) {
            assert_int_equal(boss, 0);
            boss = e;
        }
    }
    assert_true(boss);
    return boss;
}

/* Returns whether the ground changed. */
static bool strike(struct scenario *s, entity target)
{
    static uint8_t before[GRID_MAX_CELLS];

    memcpy(before, s->world->map.terrain, sizeof before);
    world_put(s->world, s->player, cell_near(s->game, scenario_where(s, target), 0, cell_is_free));

    struct point at = scenario_where(s, target);
    assert_int_equal(
        scenario_use(s, world_find_held(s->world, s->player, scenario_def(s, DEF_SPELL, "Smite")),
                     at.x, at.y),
        REFUSAL_NONE);
    return memcmp(before, s->world->map.terrain, sizeof before) != 0;
}

#define SMITE "spells: [{name: Smite, aim: place, weight: 0, effects: [{do: damage, amount: 999}]}]"

static void each_boss_has_an_arena_and_three_phases_that_no_blow_skips(void **state)
{
    def_id first = 0;
    bool has_met_two = false;

    (void)state;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        struct scenario *s = on_floor(SMITE, seed, 5);
        entity boss = boss_of(s);
        const struct map *map = &s->world->map;
        struct rect arena = map->rooms[map_room_at(map, scenario_where(s, boss))].area;

        assert_true(arena.width >= 40 && arena.height >= 12);
        has_met_two |= first && def_of(s->game, boss)->id != first;
        first = first ? first : def_of(s->game, boss)->id;
        gym_do(s, COMMAND_CHEAT, 0, 0);
        scenario_give(s, s->player, DEF_SPELL, "Smite");
        for (int phase = 1; phase <= 2; phase++) {
            assert_true(strike(s, boss));
            assert_int_equal(s->world->identity[slot(boss)].phase, phase);
            if (!stats_has(&s->game->stage, boss, TRAIT_SHIELDED))
                continue;

            int hp = gym_hp(s, boss);
            strike(s, boss);
            assert_true(gym_hp(s, boss) >= hp);
            EACH_ENTITY (e, s->world, COMPONENT_MIND)
                if (s->world->identity[slot(e)].parent == boss &&
                    stats_has(&s->game->stage, boss, TRAIT_SHIELDED)) {
                    strike(s, e);
                    scenario_keys(s, "..");
                }
            assert_false(stats_has(&s->game->stage, boss, TRAIT_SHIELDED));
        }
        strike(s, boss);
        assert_false(stage_is_guarded(&s->game->stage));
        scenario_free(s);
    }
    assert_true(has_met_two);
}

static void no_wand_holds_a_boss_for_long(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    entity boss = scenario_put(s, DEF_MONSTER, "Monolith", 8, 4);

    (void)state;
    scenario_use(s, scenario_give(s, s->player, DEF_ITEM, "Wand of Caching"), 8, 4);
    scenario_keys(s, ".");
    assert_false(scenario_has(s, boss, DEF_STATUS, "Freeze"));

    struct point at = scenario_where(s, boss);
    assert_int_equal(scenario_use(s, scenario_give(s, s->player, DEF_VERB, "stash"), at.x, at.y),
                     REFUSAL_NO_EFFECT);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_brings_a_monster_that_is_new_to_it),
        cmocka_unit_test(an_encounter_keeps_its_posts_until_one_of_it_hunts),
        cmocka_unit_test(each_boss_has_an_arena_and_three_phases_that_no_blow_skips),
        cmocka_unit_test(no_wand_holds_a_boss_for_long),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
