/* Floors of code: a sample of the soak, what stands where the code says, and mods' own floors. */
#include <string.h>

#include "repo/repo.h"
#include "support/game/code_floor.h"
#include "support/game/yard.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "world/lines.h"

enum { SEEDS = 8 };

static const char FUNCTION[] = "int step%d(int count)\n"
                               "{\n"
                               "    // %s the rest\n"
                               "    int total = 100;\n"
                               "\n"
                               "    for (int i = 0; i < count; i++) {\n"
                               "        total += step%d(i);\n"
                               "        report(total, \"so far\");\n"
                               "    }\n"
                               "    if (total > limit)\n"
                               "        report(total);\n"
                               "    total -= limit;\n"
                               "    goto fail;\n"
                               "    total += limit;\n"
                               "    return total;\n"
                               "}\n\n";

static struct repo repo;

static int open_repo(void **state)
{
    const char *folder = sandbox_repo(), *text = "";
    struct error error;

    (void)state;
    for (int i = 0; i < 8; i++)
        text = sandbox_text(
            "%s%s", text, sandbox_text(FUNCTION, i, i == 5 ? "TODO: count" : "Count", (i + 1) % 8));
    sandbox_write(folder, "steps.c", text);
    sandbox_commit(folder);
    return !repo_open(&repo, &(struct repo_request){.directory = folder}, &error);
}

static int close_repo(void **state)
{
    (void)state;
    repo_close(&repo);
    return 0;
}

static void start_in_repo(struct scenario *s, int seed)
{
    arena_free(&s->atlas.arena);
    s->atlas = survey_draw(&repo.survey, &repo.atlas, FILES_CENTRAL, (uint64_t)seed);
    scenario_start(s, scenario_setup(s, "gym", (uint64_t)seed));
}

/* The code from this cell on; "" past the end of its line, or on a row with none. */
static const char *code_at(const struct scenario *s, struct point at, bool from_start)
{
    const struct map *map = &s->world->map;

    for (const struct map_line *line = map->lines; line < map->lines + map->line_count; line++)
        if (line->at.y == at.y && line->room == map_room_at(map, at) &&
            (from_start || (at.x >= line->at.x && at.x < line->at.x + line->width)))
            return line_code(&s->game->stage, line)->text + (from_start ? 0 : at.x - line->at.x);
    return "";
}

static void floors_are_sound_in_any_repo_or_none(void **state)
{
    (void)state;
    code_floor_check_runs(NULL, 3 * SEEDS);
    code_floor_check_runs(repo.root, SEEDS);
    for (int i = 0; i < AWKWARD_REPO_COUNT; i++)
        code_floor_check_runs(awkward_repo(i), SEEDS);
}

static void a_marker_stands_on_its_own_line_and_gold_on_numbers(void **state)
{
    struct scenario *s =
        yard_new(GYM, "rulesets: [{name: gym, threat: 900, marker_monsters: [Moth, Moth, Moth],\n"
                      "            scatter: [{what: Gold, count: 2, on: number}]}]");
    int markers = 0, coins = 0;

    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) {
        start_in_repo(s, seed);
        EACH_ENTITY (e, s->world, COMPONENT_PLACE) {
            struct point at = scenario_where(s, e);
            def_id def = s->world->identity[slot(e)].def;

            if (def == scenario_def(s, DEF_MONSTER, "Moth")) {
                assert_contains(code_at(s, at, true), "TODO");
                assert_false(map_is_set_apart(&s->world->map, at));
                markers++;
            } else if (def == scenario_def(s, DEF_ITEM, "Gold") &&
                       !map_is_set_apart(&s->world->map, at)) {
                assert_in_range(*code_at(s, at, false), '0', '9');
                coins++;
            }
        }
    }
    assert_int_equal(markers, SEEDS);
    assert_int_equal(coins, 2 * SEEDS);
    scenario_free(s);
}

static void terrain_lies_on_the_whole_word_that_makes_it(void **state)
{
    static const char *const WORDS[][2] = {
        {"plate", "if"}, {"spring", "return"}, {"trap", "goto"}, {"portal", "step"}};
    struct scenario *s = yard_new(GYM, NULL);
    int found[COUNT_OF(WORDS)] = {0};

    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) {
        start_in_repo(s, seed);

        const struct map *map = &s->world->map;
        struct rect interior = map_interior(map);
        EACH_POINT (at, interior) {
            int room = map_room_at(map, at);

            if (room < 0 || room == map->set_piece.room || !map->rooms[room].passage)
                continue;
            for (int i = 0; i < COUNT_OF(WORDS); i++) {
                int length = (int)strlen(WORDS[i][1]);

                if (strcmp(yard_ground(s, at.x, at.y), WORDS[i][0]) != 0 ||
                    strcmp(yard_ground(s, at.x - 1, at.y), WORDS[i][0]) == 0)
                    continue;
                assert_memory_equal(code_at(s, at, false), WORDS[i][1], length);
                assert_string_equal(yard_ground(s, at.x + length - 1, at.y), WORDS[i][0]);
                found[i]++;
            }
        }
        for (const struct portal *p = map->portals; p < map->portals + map->portal_count; p++)
            assert_memory_equal(code_at(s, p->to, true) + strlen("int "),
                                code_at(s, (struct point){p->from.x, p->from.y}, false),
                                strlen("step0("));
    }
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        assert_true(found[i] > 0);
    scenario_free(s);
}

static void a_mod_adds_a_terrain_a_theme_and_a_set_piece(void **state)
{
    struct scenario *s = yard_new(
        GYM,
        "rulesets: [{name: gym, map: {themed: true}}]\n"
        "terrains: [{name: moss, token: m, from: number, share: 0}]\n"
        "themes: [{name: Forest, weight: 1000, rule: Wings, terrain: [{what: moss, share: 2}]}]\n"
        "set_pieces:\n"
        "- {name: Shrine, weight: 1000, gate: bars, blueprint: [.~t~.],\n"
        "   legend: [{token: '~', terrain: water}, {token: t, things: Moth}]}\n");
    int together = 0;

    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) {
        start_in_repo(s, seed);

        const struct map *map = &s->world->map;
        struct rect interior = map_interior(map);
        bool is_forest = s->world->run.theme == scenario_def(s, DEF_THEME, "Forest");
        assert_int_equal(yard_count_ground(s, "moss") > 0, is_forest);
        assert_int_equal(scenario_has(s, s->player, DEF_STATUS, "Wings"), is_forest);
        EACH_POINT (at, interior)
            if (strcmp(yard_ground(s, at.x, at.y), "moss") == 0)
                assert_in_range(*code_at(s, at, false), '0', '9');
        if (map->set_piece.def != scenario_def(s, DEF_SET_PIECE, "Shrine"))
            continue;
        assert_string_equal(yard_ground(s, map->set_piece.gate.x, map->set_piece.gate.y), "bars");
        assert_string_equal(yard_ground(s, map->set_piece.at.x + 1, map->set_piece.at.y), "water");
        assert_true(scenario_at(s, map->set_piece.at.x + 2, map->set_piece.at.y));
        together += is_forest;
    }
    assert_true(together > 0);
    scenario_free(s);
}

static int an_end_or_between(struct rng *rng, int least, int most)
{
    return rng_chance(rng, 40) ? rng_between(rng, least, most) : rng_chance(rng, 50) ? least : most;
}

static void any_map_that_a_mod_can_ask_for_is_connected(void **state)
{
    struct scenario *s = yard_new(GYM, NULL);
    struct layout *layout = &s->content.defs[scenario_def(s, DEF_RULESET, "gym")].ruleset.map;
    struct rng rng = rng_stream(1, "sizes", 0);

    (void)state;
    for (int seed = 1; seed <= 600; seed++) {
        layout->width = an_end_or_between(&rng, 30, GRID_MAX_WIDTH);
        layout->height = an_end_or_between(&rng, 16, GRID_MAX_HEIGHT);
        layout->depth = an_end_or_between(&rng, 1, 8);
        layout->room_min_width = an_end_or_between(&rng, 3, 24);
        layout->room_max_width = an_end_or_between(&rng, 3, 60);
        layout->room_min_height = an_end_or_between(&rng, 3, 12);
        layout->room_max_height = an_end_or_between(&rng, 3, 60);
        layout->loops = an_end_or_between(&rng, 0, 30);
        layout->walls = rng_chance(&rng, 70);
        layout->up_stairs = rng_chance(&rng, 30);
        if (seed <= 300)
            scenario_start(s, scenario_setup(s, "gym", (uint64_t)seed));
        else
            start_in_repo(s, seed);
        assert_true(s->world->map.width <= layout->width && s->world->map.height <= layout->height);
        code_floor_check_ways(s);
        yard_wait(s, 1);
    }
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floors_are_sound_in_any_repo_or_none),
        cmocka_unit_test(a_marker_stands_on_its_own_line_and_gold_on_numbers),
        cmocka_unit_test(terrain_lies_on_the_whole_word_that_makes_it),
        cmocka_unit_test(a_mod_adds_a_terrain_a_theme_and_a_set_piece),
        cmocka_unit_test(any_map_that_a_mod_can_ask_for_is_connected),
    };

    return cmocka_run_group_tests(tests, open_repo, close_repo);
}
