/* The monsters.yaml of gh-dungeons is a mod as it stands. */
#include <stdlib.h>

#include "support/game/scenario.h"
#include "support/sandbox.h"
#include "support/test.h"

static const char *monsters_yaml(void)
{
    return sandbox_read(sandbox_text("%s/corpus/gh-dungeons/monsters.yaml", getenv("CORPUS")));
}

static void its_monsters_appear_with_its_numbers(void **state)
{
    const char *const rulesets[] = {"arcade", "quest"}, *const names[] = {"Zombie", "Bug",
                                                                          "Scope Creep"};
    struct scenario *s = scenario_load(monsters_yaml());
    const struct def *zombie = content_def(&s->content, scenario_def(s, DEF_MONSTER, "Zombie"));

    (void)state;
    assert_string_equal(zombie->description,
                        "A shambling corpse that moves slowly in straight lines");
    assert_int_equal(zombie->monster.hp, 4);
    assert_int_equal(zombie->monster.speed, 50);
    assert_int_equal(zombie->monster.movement, MOVEMENT_STRAIGHT);
    for (int i = 0; i < COUNT_OF(rulesets); i++) {
        for (int j = 0; j < COUNT_OF(names); j++) {
            int count = 0;

            for (uint64_t seed = 1; seed <= 20; seed++) {
                scenario_start(s, scenario_setup(s, rulesets[i], seed));
                count += scenario_count(s, DEF_MONSTER, names[j]);
            }
            assert_true(count > 0);
        }
    }
    scenario_free(s);
}

static void the_values_in_its_comments_are_accepted(void **state)
{
    struct scenario *s = scenario_load(sandbox_text(
        "%s\n"
        "  - {name: A, movement: diagonal, attack_range: 3, abilities: [poison, freeze]}\n"
        "  - {name: B, movement: stationary, color: grey, unique: true}\n",
        monsters_yaml()));
    int_list abilities =
        content_def(&s->content, scenario_def(s, DEF_MONSTER, "A"))->monster.abilities;

    (void)state;
    assert_int_equal(abilities.count, 2);
    assert_int_equal(abilities.items[1], scenario_def(s, DEF_STATUS, "Freeze"));
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_monsters_appear_with_its_numbers),
        cmocka_unit_test(the_values_in_its_comments_are_accepted),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
