/* What the bot makes of terrain, and that the blind one makes nothing of it. */
#include "app/run/kills.h"
#include "support/game/autoplay.h"
#include "support/game/gym.h"
#include "support/test.h"

static const char TOOLS[] =
    "verbs: [{name: shove, cooldown: 5, aim: bolt, range: 1, effects: [{do: push, amount: 3}]}]\n"
    "spells:\n"
    "  - {name: Jolt, aim: bolt, range: 3, effects: [{do: damage, amount: 1, element: shock}]}\n"
    "  - {name: Match, aim: bolt, effects: [{do: damage, amount: 1, element: fire}]}\n"
    "items:\n"
    "  - {name: Pike, kind: weapon, damage: 2, attack: 30, traits: [reach]}\n"
    "  - {name: Bomb, kind: potion, aim: bolt, effects: [{do: damage, amount: 20}]}\n"
    "  - {name: Polish, kind: scroll, effects: [{do: improve, amount: 1}]}\n"
    "monsters: [{name: Post, token: P, like: Brute, movement: stationary, attack_range: 9}]";

static struct scenario *armed(const char *drawing, enum def_kind kind, const char *name)
{
    struct scenario *s = gym_new(drawing, TOOLS);

    scenario_give(s, s->player, kind, name);
    return s;
}

/* Returns how many kills were the terrain's. */
static int play(struct scenario *s, enum bot_style style, int commands)
{
    struct bot *bot = bot_new(style);
    struct kill_watch watch = {0};

    while (commands-- > 0 && s->world->run.outcome == OUTCOME_PLAYING) {
        autoplay_step(s, bot);
        kills_watch(&watch, &s->game->stage);
    }
    bot_free(bot);
    return watch.by_terrain;
}

static void test_it_pushes_a_foe_into_what_lies_behind_unless_it_is_blind(void **state)
{
    static const char *const MAPS[] = {"#######\n#@B.:.#\n#######\n", "#######\n#@B.□.#\n#######\n",
                                       "#######\n#@B.^.#\n#######\n"};

    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(MAPS); i++) {
        struct scenario *s = armed(MAPS[i / 2], DEF_VERB, "shove");
        bool is_blind = i % 2;

        scenario_body(s, scenario_at(s, 2, 1))->hp = 5;
        assert_int_equal(play(s, is_blind ? BOT_BLIND : BOT_TACTICAL, 1), !is_blind);
        assert_int_equal(s->world->run.kills, !is_blind);
        scenario_free(s);
    }
}

static void test_it_steps_round_a_foe_to_line_up_a_chasm(void **state)
{
    struct scenario *s = armed("#######\n#.....#\n#.@B..#\n#..:..#\n#######\n", DEF_VERB, "shove");

    (void)state;
    assert_int_equal(play(s, BOT_TACTICAL, 2), 1);
    scenario_free(s);
}

static void test_it_steps_on_a_plate_with_a_foe_in_the_row(void **state)
{
    (void)state;
    for (int is_blind = 0; is_blind <= 1; is_blind++) {
        struct scenario *s = gym_new("#########\n#≡.....P#\n#@......#\n#########\n", TOOLS);

        scenario_body(s, scenario_at(s, 7, 1))->hp = 3;
        assert_int_equal(play(s, is_blind ? BOT_BLIND : BOT_TACTICAL, 1), !is_blind);
        scenario_free(s);
    }
}

static void test_it_shocks_a_pool_but_not_its_own(void **state)
{
    (void)state;
    for (int is_wet = 0; is_wet <= 1; is_wet++) {
        struct scenario *s = armed("##########\n#@.P~~~P.#\n##########\n", DEF_SPELL, "Jolt");
        struct map *map = &s->world->map;
        enum terrain water = map_terrain(map, (struct point){4, 1});

        for (int x = is_wet ? 1 : 3; x <= 7; x++)
            map_lay(map, (struct point){x, 1}, &s->content, water);
        scenario_body(s, scenario_at(s, 7, 1))->hp = 1;
        scenario_keys(s, ".");
        assert_int_equal(play(s, BOT_TACTICAL, 1), !is_wet);
        assert_int_equal(scenario_events(s, EVENT_CAST), !is_wet);
        scenario_free(s);
    }
}

static void test_a_fire_counts_for_the_grass_that_carried_it(void **state)
{
    struct scenario *s = gym_new("##########\n#@.\"\"\"\"D.#\n##########\n", TOOLS);
    entity match = scenario_give(s, s->player, DEF_SPELL, "Match"), dummy = scenario_at(s, 7, 1);
    struct map *map = &s->world->map;
    struct kill_watch watch = {0};

    (void)state;
    map_lay(map, (struct point){7, 1}, &s->content, map_terrain(map, (struct point){6, 1}));
    world_remove(s->world, dummy);
    scenario_body(s, scenario_put(s, DEF_MONSTER, "Post", 7, 1))->hp = 1;
    s->world->run.invulnerable = true;
    scenario_use(s, match, 5, 1);
    for (int turn = 0; turn < 10; turn++) {
        scenario_keys(s, ".");
        kills_watch(&watch, &s->game->stage);
    }
    assert_int_equal(s->world->run.kills, 1);
    assert_int_equal(watch.by_terrain, 1);
    scenario_free(s);
}

static void test_it_waits_in_cover_and_strikes_first(void **state)
{
    struct scenario *s = gym_new("#########\n#\"@....B#\n#########\n", NULL);
    int criticals = 0;
    struct bot *bot = bot_new(BOT_TACTICAL);

    (void)state;
    scenario_keys(s, ".");
    for (int turn = 0; turn < 5; turn++) {
        autoplay_step(s, bot);
        criticals += scenario_events(s, EVENT_CRITICAL);
    }
    assert_at(s, s->player, 1, 1);
    assert_int_equal(criticals, 1);
    bot_free(bot);
    scenario_free(s);
}

static void test_it_strikes_from_two_cells_with_a_long_weapon(void **state)
{
    struct scenario *s = gym_new("######\n#@.P.#\n######\n", TOOLS);

    (void)state;
    s->world->item[slot(scenario_give(s, s->player, DEF_ITEM, "Pike"))].equipped = true;
    gym_load_die(s, 10);
    play(s, BOT_TACTICAL, 1);
    assert_at(s, s->player, 1, 1);
    assert_true(gym_hp(s, scenario_at(s, 3, 1)) < 50);
    scenario_free(s);
}

static void test_it_throws_a_flask_in_a_hard_fight(void **state)
{
    struct scenario *s = armed("#######\n#@..B.#\n#######\n", DEF_ITEM, "Bomb");

    (void)state;
    play(s, BOT_TACTICAL, 1);
    assert_int_equal(scenario_events(s, EVENT_THREW), 1);
    scenario_free(s);
}

static void test_it_improves_the_weapon_in_its_hand(void **state)
{
    struct scenario *s = armed(GYM, DEF_ITEM, "Hoodie");
    entity pike = scenario_give(s, s->player, DEF_ITEM, "Pike");

    (void)state;
    scenario_give(s, s->player, DEF_ITEM, "Polish");
    play(s, BOT_TACTICAL, 3);
    assert_int_equal(s->world->item[slot(pike)].enchantment, 1);
    scenario_free(s);
}

static void test_it_fetches_a_key_and_then_what_was_locked_away(void **state)
{
    struct scenario *s = gym_new("########\n#>.@.§.#\n########\n", TOOLS);

    (void)state;
    scenario_put(s, DEF_ITEM, "Access Token", 2, 1);
    scenario_put(s, DEF_ITEM, "Bomb", 6, 1);
    scenario_keys(s, ".");
    autoplay_floor(s, BOT_TACTICAL, 30);
    assert_true(scenario_has(s, s->player, DEF_ITEM, "Bomb"));
    scenario_free(s);
}

static void test_every_style_gets_past_currents_and_springs(void **state)
{
    (void)state;
    for (int style = 0; style < BOT_STYLE_COUNT; style++) {
        struct scenario *s = gym_new("###########\n"
                                     "#@.←←←←«.>#\n"
                                     "#..←←←←←..#\n"
                                     "#.#######.#\n"
                                     "#.........#\n"
                                     "###########\n",
                                     NULL);

        autoplay_floor(s, (enum bot_style)style, 100);
        assert_int_equal(s->world->run.floor, 2);
        scenario_free(s);
    }
}

static void test_when_time_is_up_it_leaves_distant_loot(void **state)
{
    (void)state;
    for (int is_late = 0; is_late <= 1; is_late++) {
        struct scenario *s =
            gym_new("################\n#>@............#\n################\n", TOOLS);

        s->world->place[slot(scenario_put(s, DEF_ITEM, "Bomb", 14, 1))].known = true;
        stage_remember(&s->game->stage);
        for (int x = 1; x <= 14; x++)
            s->world->remembered[map_index(&s->world->map, (struct point){x, 1})] =
                (uint8_t)map_terrain(&s->world->map, (struct point){x, 1});
        s->world->run.timer = 100;
        s->world->run.waves = is_late;
        autoplay_floor(s, BOT_TACTICAL, 40);
        assert_int_equal(scenario_has(s, s->player, DEF_ITEM, "Bomb"), !is_late);
        scenario_free(s);
    }
}

static void test_every_style_walks_onto_a_role(void **state)
{
    struct scenario *s = scenario_load(NULL);

    (void)state;
    for (int style = 0; style < BOT_STYLE_COUNT; style++) {
        scenario_start(s, scenario_setup(s, "quest", (uint64_t)style));
        play(s, (enum bot_style)style, 10);
        assert_int_not_equal(scenario_view(s)->player.role.def, 0);
    }
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_pushes_a_foe_into_what_lies_behind_unless_it_is_blind),
        cmocka_unit_test(test_it_steps_round_a_foe_to_line_up_a_chasm),
        cmocka_unit_test(test_it_steps_on_a_plate_with_a_foe_in_the_row),
        cmocka_unit_test(test_it_shocks_a_pool_but_not_its_own),
        cmocka_unit_test(test_a_fire_counts_for_the_grass_that_carried_it),
        cmocka_unit_test(test_it_waits_in_cover_and_strikes_first),
        cmocka_unit_test(test_it_strikes_from_two_cells_with_a_long_weapon),
        cmocka_unit_test(test_it_throws_a_flask_in_a_hard_fight),
        cmocka_unit_test(test_it_improves_the_weapon_in_its_hand),
        cmocka_unit_test(test_it_fetches_a_key_and_then_what_was_locked_away),
        cmocka_unit_test(test_every_style_gets_past_currents_and_springs),
        cmocka_unit_test(test_when_time_is_up_it_leaves_distant_loot),
        cmocka_unit_test(test_every_style_walks_onto_a_role),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
