/* What each talent is worth: the damage that it spares the player over many small fights. */

#include "store/content/pet_content_file.h"
#include "support/game/scenario.h"
#include "support/test.h"

enum { FIGHTS = 1000, FOES = 2, HERO_HP = 900, WOUND = 100, LEAST_SAVED = 8, MOST_SAVED = 28 };

static const char ROOM[] = "#######\n"
                           "#.....#\n"
                           "#.....#\n"
                           "#..@..#\n"
                           "#.....#\n"
                           "#.....#\n"
                           "#######\n";

/* Everyone's numbers are fixed here, so that tuning the game does not move the yardstick. */
static const char ARENA[] =
    "monsters:\n"
    "  - {name: Developer, hp: 900, damage: 1d6, attack: 3, carries: []}\n"
    "  - {name: Byte, hp: 15, damage: 1d3, attack: 1, armor: 2}\n"
    "  - {name: Partner, hp: 9, damage: 1d6, attack: 2, experience_value: 0, weight: 0}\n"
    "rulesets:\n"
    "  - {name: quest, cleanup: [expire]}\n";

static entity foe_beside_player(struct scenario *s, const entity *foes)
{
    for (int i = 0; i < FOES; i++)
        if (world_is_alive(s->world, foes[i]) &&
            point_distance(scenario_where(s, foes[i]), scenario_where(s, s->player)) == 1)
            return foes[i];
    return 0;
}

/* The player stands and trades blows. Returns the hit points lost. */
static int fight(struct scenario *s)
{
    entity pet = scenario_companion(s);
    entity foes[FOES] = {scenario_put(s, DEF_MONSTER, "Partner", 1, 1),
                         scenario_put(s, DEF_MONSTER, "Partner", 5, 1)};

    /* The pet lets the unaware be, and would then never be in the way of a blow. */
    for (int i = 0; i < FOES; i++)
        s->world->mind[slot(foes[i])].alertness = ALERTNESS_HUNTING;
    scenario_body(s, s->player)->hp = HERO_HP - WOUND;
    for (int turn = 0; scenario_count(s, DEF_MONSTER, "Partner") > 0; turn++) {
        entity foe = foe_beside_player(s, foes);
        struct command blow = {COMMAND_ATTACK, .at = scenario_where(s, foe ? foe : s->player)};

        assert_true(turn < 500);
        assert_int_equal(scenario_play(s, foe ? blow : (struct command){.kind = COMMAND_WAIT}),
                         REFUSAL_NONE);
    }
    if (world_exists(s->world, pet))
        world_remove(s->world, pet);
    return HERO_HP - WOUND - scenario_body(s, s->player)->hp;
}

static int damage_taken(const char *talent)
{
    struct scenario *s = scenario_new("quest", ROOM, ARENA);
    int lost = 0;

    s->world->setup.talent = talent ? scenario_def(s, DEF_STATUS, talent) : 0;
    for (int i = 0; i < FIGHTS; i++)
        lost += fight(s);
    scenario_free(s);
    return lost;
}

static void every_talent_helps_and_none_by_much_more(void **state)
{
    struct pet_content pet_content;
    struct error error;
    int unaided = damage_taken(NULL), unfair = 0;

    (void)state;
    assert_true(pet_content_load(&pet_content, NULL, 0, &error));
    for (int i = 0; i < 2 * pet_content.species.count; i++) {
        const struct species *species = &pet_content.species.items[i / 2];
        const char *talent = i % 2 ? species->neglected_talent : species->talent;
        int saved = 100 - 100 * damage_taken(talent) / unaided;

        assert_string_not_equal(species->talent, species->neglected_talent);
        print_message("%-14s spares %d%%\n", talent, saved);
        unfair += saved < LEAST_SAVED || saved > MOST_SAVED;
    }
    assert_int_equal(unfair, 0);
    arena_free(&pet_content.arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_talent_helps_and_none_by_much_more)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
