/* What the view tells the player, and what it keeps from them. */
#include "support/game/gym.h"
#include "support/test.h"

static void assert_described(struct scenario *s, struct label label, const char *expected)
{
    struct buffer text = {0};

    view_describe(scenario_view(s), &label, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void test_a_cell_is_lit_remembered_or_unknown(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    struct point corner = {1, 4};

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dummy", 1, 4);
    scenario_put(s, DEF_ITEM, "Keyboard", 1, 3);
    assert_int_equal(view_terrain(scenario_view(s), (struct point){11, 4}), TERRAIN_UNKNOWN);
    assert_true(view_is_lit(scenario_view(s), (struct point){10, 4}));
    assert_int_equal(scenario_view(s)->creatures.count, 1);

    scenario_keys(s, "llllll");
    assert_false(view_is_lit(scenario_view(s), corner));
    assert_int_equal(view_terrain(scenario_view(s), corner), TERRAIN_FLOOR);
    assert_int_equal(scenario_view(s)->creatures.count, 0);
    assert_int_equal(scenario_view(s)->items.count, 1);
    scenario_free(s);
}

static void test_what_happens_out_of_sight_is_not_reported(void **state)
{
    struct scenario *s = gym_new("#######\n#@#..D#\n#######\n", NULL);
    entity dummy = scenario_at(s, 5, 1);

    (void)state;
    scenario_give(s, dummy, DEF_STATUS, "Poison");
    scenario_keys(s, ".");
    assert_int_equal(scenario_events(s, EVENT_DAMAGED), 1);
    assert_int_equal(scenario_view(s)->reports.count, 0);
    scenario_free(s);
}

static void test_a_script_speaks_with_names(void **state)
{
    struct scenario *s = gym_new(GYM, "monsters: [{name: Dummy, scripts: [{on: struck, says: "
                                      "'{self} glares at {other} {x}.'}]}]");

    (void)state;
    scenario_put(s, DEF_MONSTER, "Dummy", 4, 4);
    gym_load_die(s, 15);
    scenario_keys(s, "l");
    assert_string_equal(scenario_view(s)->reports.items[1].says, "The Dummy glares at you {x}.");
    scenario_free(s);
}

static void test_descriptions_give_the_data_s_own_numbers(void **state)
{
    struct scenario *s = gym_new(
        GYM,
        "statuses: [{name: Itch, turns: 4, harmful: true, attack: -2}]\n"
        "spells: [{name: Nettle, description: Ow., cost: 3, cooldown: 2, aim: bolt, range: 5, "
        "radius: 1,\n"
        "  effects: [{do: damage, amount: 2d6+1, element: fire}, {do: status, status: Itch}]}]\n"
        "monsters: [{name: Brute, movement: diagonal, defense: 1, immune: cold, scripts:\n"
        "  [{on: struck, if: adjacent, chance: 30, limit: 2, effects: [{do: heal, to: self, "
        "amount: 50, of: damage}]}]}]");

    (void)state;
    scenario_give(s, s->player, DEF_SPELL, "Nettle");
    scenario_put(s, DEF_MONSTER, "Brute", 6, 4);
    assert_described(s, scenario_view(s)->player.spells.items[0].label,
                     "Ow.\n"
                     "A bolt, range 5, radius 1: deals 2d6+1 fire damage to all there, and puts "
                     "Itch on them for 4 turns.\n"
                     "Costs 3 mana.\nReady again after 2 turns.\nItch: -2 to hit.\n");
    assert_described(
        s, scenario_view(s)->creatures.items[0].label,
        "Damage 3, +30 to hit. Armour class 10. Defence 1. Speed 100%, only diagonally.\n"
        "Immune to cold.\n"
        "When hit, if adjacent (30%), up to 2 times: heals itself for 50% of the "
        "damage.\n");
    scenario_free(s);
}

static void test_a_private_view_has_nothing_from_the_repo(void **state)
{
    static struct code_line line = {.number = 1, "secret()", (const uint8_t *)"\0\0\0\0\0\0\0\0"};
    static struct passage passage = {.name = "secret()", 1, &line};
    static struct marker marker = {.kind = MARKER_TODO, "src/secret.c", 1, "secret"};
    struct scenario *s = gym_new(GYM, "monsters: [{name: Dummy, traits: boss, weight: 0}]");
    entity boss = scenario_put(s, DEF_MONSTER, "Dummy", 5, 4);

    (void)state;
    s->atlas.floor_count = 1;
    s->atlas.floors[0] = (struct atlas_floor){"src/secret.c", 1, &passage, 1, &marker, 1};
    s->atlas.hot_file = "src/secret.c";
    s->world->identity[slot(boss)].marker = 1;
    assert_string_equal(scenario_view(s)->creatures.items[0].label.name, "secret.c the Dummy");
    assert_ptr_equal(scenario_view(s)->creatures.items[0].marker, &marker);
    assert_ptr_equal(scenario_view(s)->rooms.items[0].passage, &passage);

    viewer_free(s->viewer);
    s->viewer = viewer_new((struct viewpoint){.is_private = true});
    assert_string_equal(scenario_view(s)->creatures.items[0].label.name, "Dummy");
    assert_null(scenario_view(s)->creatures.items[0].marker);
    assert_null(scenario_view(s)->rooms.items[0].passage);
    assert_string_equal(scenario_view(s)->path, "");
    scenario_free(s);
}

static void test_spells_stay_in_the_order_learned(void **state)
{
    struct scenario *s = scenario_new("quest", "#####\n#@..#\n#####\n", NULL);
    entity litter = scenario_put(s, DEF_ITEM, "Cold Pizza", 3, 1);

    (void)state;
    scenario_give(s, s->player, DEF_SPELL, "Fireball");
    world_remove(s->world, litter);
    world_sweep(s->world);
    assert_int_equal(slot(scenario_give(s, s->player, DEF_SPELL, "Heal")), slot(litter));

    const struct view_player *player = &scenario_view(s)->player;
    assert_string_equal(player->spells.items[player->spells.count - 2].label.name, "Fireball");
    assert_string_equal(player->spells.items[player->spells.count - 1].label.name, "Heal");
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_cell_is_lit_remembered_or_unknown),
        cmocka_unit_test(test_what_happens_out_of_sight_is_not_reported),
        cmocka_unit_test(test_a_script_speaks_with_names),
        cmocka_unit_test(test_descriptions_give_the_data_s_own_numbers),
        cmocka_unit_test(test_a_private_view_has_nothing_from_the_repo),
        cmocka_unit_test(test_spells_stay_in_the_order_learned),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
