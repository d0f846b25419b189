/* Roles, weapons, choices and routes. */
#include <string.h>

#include "rules/acts/acts.h"
#include "support/game/gym.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

static struct scenario *armed_with(const char *trait)
{
    struct scenario *s = gym_new(
        GYM, sandbox_text("items: [{name: Arm, kind: weapon, damage: 3, attack: 30, traits: [%s]}]",
                          trait));

    gym_do(s, COMMAND_EQUIP, scenario_give(s, s->player, DEF_ITEM, "Arm"), 0);
    gym_load_die(s, 10);
    return s;
}

static void reach_strikes_from_where_it_stands_and_a_lunge_closes_in(void **state)
{
    (void)state;
    for (int lunges = 0; lunges <= 1; lunges++) {
        struct scenario *s = armed_with(lunges ? "lunge" : "reach");
        entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 5, 4);

        scenario_keys(s, "l");
        assert_int_equal(gym_hp(s, dummy), lunges ? 44 : 47);
        assert_at(s, s->player, 3 + lunges, 4);
        scenario_free(s);
    }
}

static void a_sweep_strikes_every_foe_beside_the_player_and_no_friend(void **state)
{
    struct scenario *s = armed_with("sweep");
    entity ahead = scenario_put(s, DEF_MONSTER, "Dummy", 4, 4),
           behind = scenario_put(s, DEF_MONSTER, "Dummy", 2, 5);
    entity far = scenario_put(s, DEF_MONSTER, "Dummy", 5, 4), pet = scenario_companion(s);

    (void)state;
    scenario_give(s, ahead, DEF_STATUS, "Stun");
    scenario_give(s, behind, DEF_STATUS, "Stun");
    scenario_give(s, pet, DEF_STATUS, "Stun");
    scenario_keys(s, "l");
    assert_true(gym_hp(s, ahead) <= 47 && gym_hp(s, behind) <= 47);
    assert_int_equal(gym_hp(s, far), 50);
    assert_int_equal(gym_hp(s, pet), 9);
    scenario_free(s);
}

static void a_thrown_potion_acts_on_whoever_it_hits(void **state)
{
    struct scenario *s = gym_new(
        GYM, "items: [{name: Tonic, kind: potion, effects: [{do: status, status: Haste}]}]");
    entity dummy = scenario_put(s, DEF_MONSTER, "Dummy", 7, 4),
           tonic = scenario_give(s, s->player, DEF_ITEM, "Tonic");

    (void)state;
    assert_int_equal(scenario_play(s, (struct command){COMMAND_THROW, {13, 4}, tonic, 0}),
                     REFUSAL_NO_TARGET);
    assert_int_equal(scenario_play(s, (struct command){COMMAND_THROW, {8, 4}, tonic, 0}),
                     REFUSAL_NONE);
    assert_true(scenario_has(s, dummy, DEF_STATUS, "Haste"));
    assert_false(scenario_has(s, s->player, DEF_STATUS, "Haste"));
    assert_int_equal(scenario_view(s)->player.pack.count, 0);
    scenario_free(s);
}

static void a_new_spell_is_one_of_three(void **state)
{
    struct scenario *s = gym_new(GYM, NULL);
    entity scroll = scenario_give(s, s->player, DEF_ITEM, "Scroll of Study");
    const struct view_item *shown = scenario_view(s)->player.pack.items;

    (void)state;
    assert_int_equal(shown->choices.count, 3);

    int last = shown->choices.items[2].def;
    assert_int_equal(gym_do(s, COMMAND_USE, scroll, 3), REFUSAL_NO_EFFECT);
    assert_int_equal(gym_do(s, COMMAND_USE, scroll, 2), REFUSAL_NONE);
    assert_int_equal(scenario_view(s)->player.spells.count, 1);
    assert_int_equal(scenario_view(s)->player.spells.items->label.def, last);
    scenario_free(s);
}

static void enchantment_goes_on_what_is_picked_and_adds_up_to_an_affix(void **state)
{
    struct scenario *s = armed_with("");
    entity hoodie = scenario_give(s, s->player, DEF_ITEM, "Hoodie");

    (void)state;
    for (int i = 1; i <= 3; i++) {
        assert_int_equal(gym_do(s, COMMAND_USE,
                                scenario_give(s, s->player, DEF_ITEM, "Scroll of Refactoring"), 1),
                         REFUSAL_NONE);
        assert_int_equal(s->world->item[slot(hoodie)].enchantment, i);
        assert_int_equal(world_first_held(s->world, hoodie) != 0, i == 3);
    }
    assert_string_equal(scenario_view(s)->player.pack.items->label.name, "Arm");
    scenario_free(s);
}

static void every_role_is_taken_by_a_step_or_by_name(void **state)
{
    struct scenario *s = scenario_load(NULL);
    int roles = 0;

    (void)state;
    EACH_DEF (role, &s->content, DEF_ROLE) {
        struct point stand = NOWHERE;

        scenario_start(s, scenario_setup(s, "quest", 3));
        for (int i = 0; i < scenario_view(s)->features.count; i++)
            if (scenario_view(s)->features.items[i].label.def == role->id)
                stand = scenario_view(s)->features.items[i].at;
        assert_true(view_is_lit(scenario_view(s), stand));
        world_put(s->world, s->player, cell_near(s->game, stand, 1, cell_is_bare));
        scenario_play(s, (struct command){COMMAND_MOVE, .at = stand});
        assert_int_equal(scenario_view(s)->player.role.def, role->id);
        for (int i = 0; i < scenario_view(s)->features.count; i++)
            assert_false(scenario_view(s)->features.items[i].role);
        assert_string_equal(
            program_field(program_run("--no-repo", "--role", role->name, "--keys=", "--json").out,
                          "role"),
            role->name);
        roles++;
    }
    assert_true(roles >= 4);
    scenario_free(s);
}

static void a_wrong_role_or_difficulty_is_told_the_right_ones(void **state)
{
    struct printout run = program_run("--no-repo", "--role", "bard", "--keys=");

    (void)state;
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "choose from Hacker, Firefighter, Architect, Manager");
    assert_contains(program_run("--no-repo", "--rules=arcade", "--role=hacker", "--keys=").err,
                    "no roles");
    assert_contains(program_run("--no-repo", "--difficulty=5", "--keys=").err, "the highest is 4");
}

static void each_route_leads_to_what_it_names(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        scenario_start(s, scenario_setup(s, "quest", seed));
        for (int floor = 1; floor <= 4; floor++) {
            struct point stairs = map_find(&s->world->map, TERRAIN_STAIRS_DOWN);
            int way = (int)(seed >> floor % 3 & 1) * (floor < 4);

            world_remove(s->world, world_creature_at(s->world, stairs));
            world_put(s->world, s->player, stairs);

            const struct view *view = scenario_view(s);
            assert_int_equal(view->routes.count, floor < 4 ? 2 : 0);

            struct view_route route = floor < 4 ? view->routes.items[way] : (struct view_route){0};
            assert_true(floor == 4 || route.theme.def != view->routes.items[!way].theme.def);
            assert_int_equal(gym_do(s, COMMAND_STAIRS, 0, stairs_choice(way, 0)), REFUSAL_NONE);
            if (floor == 4)
                continue;
            assert_int_equal(s->world->run.theme, route.theme.def);
            assert_int_equal(s->world->map.set_piece.def, route.set_piece.def);
            assert_true(scenario_count(s, DEF_ITEM, route.prize.name) > 0);
        }
    }
    scenario_free(s);
}

static void the_stairs_offer_an_upgrade_that_replaces_its_verb(void **state)
{
    struct scenario *s = gym_new("####\n#@>#\n####\n", NULL);

    (void)state;
    scenario_give(s, s->player, DEF_VERB, "push");
    scenario_keys(s, "l");
    assert_string_equal(scenario_view(s)->offers.items[2].name, "push --force");
    assert_int_equal(gym_do(s, COMMAND_STAIRS, 0, stairs_choice(0, 2)), REFUSAL_NONE);
    assert_int_equal(scenario_view(s)->player.verbs.count, 1);
    assert_true(scenario_has(s, s->player, DEF_VERB, "push --force"));
    scenario_free(s);
}

static void a_difficulty_has_the_rules_of_those_below_it(void **state)
{
    struct scenario *s = scenario_load("rulesets: [{name: quest, timer: 100, difficulties: ["
                                       "{name: a, hero: Backup}, {name: b, foes: Spikes}, {name: "
                                       "c, timer: -40}, {name: d, scatter: {what: Grave}}]}]");
    struct setup setup = scenario_setup(s, "quest", 1);

    (void)state;
    for (; setup.difficulty <= 4; setup.difficulty++) {
        scenario_start(s, setup);
        assert_int_equal(scenario_has(s, s->player, DEF_STATUS, "Backup"), setup.difficulty >= 1);
        assert_int_equal(scenario_count(s, DEF_STATUS, "Spikes") > 3, setup.difficulty >= 2);
        assert_false(scenario_has(s, s->world->run.companion, DEF_STATUS, "Spikes"));
        assert_int_equal(scenario_view(s)->timer, setup.difficulty >= 3 ? 60 : 100);
        assert_int_equal(scenario_count(s, DEF_FEATURE, "Grave"), setup.difficulty == 4);
    }
    scenario_free(s);
}

/* A mod from 1.0.0 may replace any one of quest's lists with what it held then. */
static void quest_plays_with_any_list_of_the_first_release(void **state)
{
    const char *old = sandbox_read("data/1.0.0/rules/quest.yaml");

    (void)state;
    for (const char *const *key =
             WORDS("floor: [", "intents: [", "effects: [", "cleanup: [", "triggers: [");
         *key; key++) {
        const char *list = strstr(old, *key);
        const char *mod = sandbox_write(sandbox_folder(), "old.yaml",
                                        sandbox_text("rulesets: [{name: mine, like: quest, %.*s]}]",
                                                     (int)strcspn(list, "]"), list));
        struct printout run =
            program_run("bot", "--no-repo", "--mod", mod, "--rules=mine", "--games=4", "--json");

        assert_string_equal(run.err, "");
        assert_string_equal(program_field(run.out, "stuck"), "0");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reach_strikes_from_where_it_stands_and_a_lunge_closes_in),
        cmocka_unit_test(a_sweep_strikes_every_foe_beside_the_player_and_no_friend),
        cmocka_unit_test(a_thrown_potion_acts_on_whoever_it_hits),
        cmocka_unit_test(a_new_spell_is_one_of_three),
        cmocka_unit_test(enchantment_goes_on_what_is_picked_and_adds_up_to_an_affix),
        cmocka_unit_test(every_role_is_taken_by_a_step_or_by_name),
        cmocka_unit_test(a_wrong_role_or_difficulty_is_told_the_right_ones),
        cmocka_unit_test(each_route_leads_to_what_it_names),
        cmocka_unit_test(the_stairs_offer_an_upgrade_that_replaces_its_verb),
        cmocka_unit_test(a_difficulty_has_the_rules_of_those_below_it),
        cmocka_unit_test(quest_plays_with_any_list_of_the_first_release),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
