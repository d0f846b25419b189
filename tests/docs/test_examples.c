/* Plays the examples of the manual as they are printed, and the mod that ships. */
#include <string.h>

#include "app/options/config.h"
#include "rules/acts/acts.h"
#include "rules/rulebook.h"
#include "store/content/content_file.h"
#include "support/game/scenario.h"
#include "support/sandbox.h"
#include "support/test.h"

#define HALL "##########\n#@.......#\n#........#\n##########\n"

/* The page's fenced block number `index` in `language`, or NULL if it has fewer. */
static const char *example(const char *page, const char *language, int index)
{
    const char *fence = sandbox_text("```%s\n", language);
    const char *start = sandbox_read(page);

    for (int i = 0; i <= index; i++) {
        start = strstr(start, fence);
        if (!start)
            return NULL;
        start += strlen(fence);
    }
    return sandbox_text("%.*s", (int)(strstr(start, "```") - start), start);
}

static const char *mod_example(int index)
{
    return example("docs/modding.md", "yaml", index);
}

static int count_over_seeds(struct scenario *s, const char *rules, const char *monster)
{
    int count = 0;

    for (uint64_t seed = 1; seed <= 5; seed++) {
        scenario_start(s, scenario_setup(s, rules, seed));
        count += scenario_count(s, DEF_MONSTER, monster);
    }
    return count;
}

static void the_monster_roams_and_bites(void **state)
{
    struct scenario *s = scenario_new("arcade", HALL, mod_example(0));
    entity gremlin = scenario_put(s, DEF_MONSTER, "Gremlin", 2, 1);

    (void)state;
    scenario_keys(s, "..");
    assert_int_equal(scenario_body(s, gremlin)->hp, 4);
    assert_int_equal(scenario_body(s, s->player)->hp, 20 - 4 * 2); /* at 0, 66, 132 and 198 ticks */
    assert_true(count_over_seeds(s, "arcade", "Gremlin") > 0);
    assert_true(count_over_seeds(s, "quest", "Gremlin") > 0);
    assert_int_equal(count_over_seeds(s, "classic", "Gremlin"), 0);
    scenario_free(s);
}

static void the_wand_blows_up_what_it_kills(void **state)
{
    struct scenario *s = scenario_new(
        "quest", HALL,
        sandbox_text("%s---\nmonsters: {name: Post, hp: 50, speed: 0}\n", mod_example(1)));
    entity wand = scenario_give(s, s->player, DEF_ITEM, "Wand of Core Dump");
    entity near = scenario_put(s, DEF_MONSTER, "Post", 7, 1);
    entity far = scenario_put(s, DEF_MONSTER, "Post", 8, 1);

    (void)state;
    scenario_put(s, DEF_MONSTER, "Bug", 5, 1);
    assert_int_equal(scenario_use(s, wand, 5, 1), REFUSAL_NONE);
    assert_int_equal(scenario_count(s, DEF_MONSTER, "Bug"), 0);
    assert_int_equal(scenario_events(s, EVENT_SAID), 1);
    assert_int_equal(scenario_body(s, near)->hp, 50 - 6);
    assert_int_equal(scenario_body(s, far)->hp, 50);
    scenario_free(s);
}

void system_interest(struct game *game, entity player);

/* Gold earns 5% every ten turns. */
void system_interest(struct game *game, entity player)
{
    struct creature *body = creature_of(game, player);

    if (world_of(game)->identity[slot(player)].age % 10 == 0)
        body->gold = min_int(TALLY_MAX, body->gold + body->gold / 20);
}

static void the_terrain_is_scattered(void **state)
{
    struct scenario *s = scenario_load(mod_example(2));
    enum terrain glass = content_terrain_number(&s->content, scenario_def(s, DEF_TERRAIN, "glass"));

    (void)state;
    scenario_start(s, scenario_setup(s, "greenhouse", 1));
    assert_false(map_is_open(&s->world->map, map_find(&s->world->map, glass)));
    assert_true(map_find(&s->world->map, glass).x > 0);
    scenario_free(s);
}

static void the_theme_and_the_set_piece_turn_up(void **state)
{
    struct scenario *s = scenario_load(mod_example(3));
    bool has_theme = false, has_piece = false;

    (void)state;
    for (uint64_t seed = 1; seed <= 200 && !(has_theme && has_piece); seed++) {
        scenario_start(s, scenario_setup(s, "quest", seed));
        has_theme |= s->world->run.theme == scenario_def(s, DEF_THEME, "Old Growth");
        has_piece |= s->world->map.set_piece.def == scenario_def(s, DEF_SET_PIECE, "Moat");
    }
    assert_true(has_theme && has_piece);
    scenario_free(s);
}

static int gold_after_ten_turns(const struct rulebook *rulebook, const struct content *content,
                                const char *rules)
{
    struct atlas atlas = {0};
    struct game *game = game_new(rulebook, content, &atlas);
    struct setup setup = setup_plain(content_find(content, BIT(DEF_RULESET), rules), 1);
    struct error error;

    setup.nummon = 0;
    setup.solo = true;
    assert_true(game_start(game, &setup, NULL, &error));
    creature_of(game, player_of(game))->gold = 100;
    for (int turn = 0; turn < 10; turn++)
        assert_int_equal(game_play(game, (struct command){.kind = COMMAND_WAIT}), REFUSAL_NONE);

    int gold = creature_of(game, player_of(game))->gold;
    game_free(game);
    return gold;
}

static void the_system_runs_where_it_is_listed(void **state)
{
    struct rulebook rulebook = RULEBOOK;
    struct lexicon *cleanup = &rulebook.vocabulary.lexicons[PHASE_CLEANUP];
    struct system systems[32];
    struct source_file mod = {"banker.yaml", mod_example(4), strlen(mod_example(4))};
    struct problems problems = {0};
    struct content content;

    (void)state;
    assert_contains(sandbox_read(__FILE__), example("docs/modding.md", "c", 0));
    memcpy(systems, cleanup->entries, cleanup->count * sizeof *systems);
    systems[cleanup->count++] =
        (struct system){{.name = "interest"}, system_interest, .actors = BIT(ACTOR_PLAYER)};
    cleanup->entries = systems;
    assert_true(content_load(&content, &rulebook.vocabulary, &mod, 1, &problems));
    assert_int_equal(gold_after_ten_turns(&rulebook, &content, "banker"), 105);
    assert_int_equal(gold_after_ten_turns(&rulebook, &content, "quest"), 100);
    content_free(&content);
    assert_null(mod_example(5));
}

static void the_shipped_mod_plays(void **state)
{
    struct scenario *s = scenario_new("quest", HALL, sandbox_read("data/mods/rubber-duck.yaml"));

    (void)state;
    assert_int_equal(scenario_use(s, scenario_give(s, s->player, DEF_ITEM, "Duck Call"), 1, 1),
                     REFUSAL_NONE);
    assert_true(scenario_has(s, s->player, DEF_STATUS, "Insight"));
    assert_true(count_over_seeds(s, "sprint", "Rubber Duck") > 0);
    assert_in_range(s->world->map.width, 30, 64);
    scenario_free(s);

    s = scenario_load(NULL);
    assert_int_equal(content_find(&s->content, BIT(DEF_MONSTER), "Rubber Duck"), 0);
    scenario_free(s);
}

static void the_config_is_read(void **state)
{
    const char *text = example("docs/configuration.md", "yaml", 0);
    struct problems problems = {0};
    struct config config = config_read(&(struct source_file){"c", text, strlen(text)}, &problems);

    (void)state;
    assert_int_equal(problems.count, 0);
    assert_int_equal(config.theme, THEME_HIGH_CONTRAST);
    assert_int_equal(config.keymap.keys[ACTION_EXPLORE][0], 'X');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_monster_roams_and_bites),
        cmocka_unit_test(the_wand_blows_up_what_it_kills),
        cmocka_unit_test(the_terrain_is_scattered),
        cmocka_unit_test(the_theme_and_the_set_piece_turn_up),
        cmocka_unit_test(the_system_runs_where_it_is_listed),
        cmocka_unit_test(the_shipped_mod_plays),
        cmocka_unit_test(the_config_is_read),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
