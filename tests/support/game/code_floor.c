#include "support/game/code_floor.h"

#include <inttypes.h>
#include <string.h>

#include "repo/repo.h"
#include "rules/acts/acts.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { FLOORS = 5, CRUMBLES = 400 };

static const char *repeated(const char *text, int times)
{
    struct buffer all = {0};

    while (times-- > 0)
        buffer_add_text(&all, text);

    const char *kept = sandbox_text("%s", buffer_text(&all));
    buffer_free(&all);
    return kept;
}

/* Numbered copies, so that no two functions have one name. */
static const char *numbered(const char *before, const char *after, int count)
{
    const char *all = "";

    for (int i = 0; i < count; i++)
        all = sandbox_text("%s%s%d%s", all, before, i, after);
    return all;
}

const char *awkward_repo(int number)
{
    const char *sum = repeated("alpha + beta * ", 14), *repo = sandbox_repo();
    const char *const FILES[AWKWARD_REPO_COUNT][2] = {
        {"short.c", "int main(void)\n{\n    return 0;\n}\n"},
        {"comments.py", numbered("# Remark ", " is all that this line has to offer.\n", 200)},
        {"bare.c",
         numbered("int sum",
                  sandbox_text("(int a)\n{\n%s}\n", repeated("    a += a * a - total;\n", 12)),
                  20)},
        {"long.js",
         numbered("function wide",
                  sandbox_text("(alpha) {\n%s}\n",
                               repeated(sandbox_text("  alpha = %s'%s';\n", sum, sum), 9)),
                  20)},
        {"wide.py", numbered("def 計算",
                             sandbox_text("(値):\n    # 合計を数える\n%s    return 値\n\n",
                                          repeated(sandbox_text("    if 値:\n        値 = \"%s\"\n",
                                                                repeated("文字列です", 5)),
                                                   4)),
                             20)},
        {"book.md", numbered("## Chapter ",
                             sandbox_text("\n\n%s\n", repeated("It rained on the hills all week, "
                                                               "and nobody went out.\n",
                                                               7)),
                             20)},
        {"table.c", sandbox_text("int table[] = {\n%s};\n",
                                 numbered("    ", ", 0x10, 0x2f, 0x33, 0x48, 0x5a,\n", 300))},
    };

    sandbox_write(repo, FILES[number][0], FILES[number][1]);
    sandbox_commit(repo);
    return repo;
}

static void require(const struct scenario *s, bool holds, const char *what, int number)
{
    const struct world *world = s->world;

    if (!holds)
        fail_msg("seed %" PRIu64 ", floor %d, %s: %s %d", world->setup.seed, world->run.floor,
                 s->atlas.floor_count > 0 ? stage_atlas_floor(&s->game->stage)->path : "no repo",
                 what, number);
}

static bool is_safe(const struct stage *stage, struct point at)
{
    return map_is_open(&stage->world.map, at) && !stage_ground_is(stage, at, NATURE_HAZARD);
}

static bool is_safe_or_gate(const struct stage *stage, struct point at)
{
    return is_safe(stage, at) || stage_ground_is(stage, at, NATURE_GATE);
}

static bool is_rock(const struct stage *stage, struct point at)
{
    return grid_contains(map_grid(&stage->world.map), at) &&
           map_terrain(&stage->world.map, at) < TERRAIN_FLOOR;
}

/* Marks what can be reached from `from`. A step into a current ends two cells downstream. */
static void flood(const struct stage *stage, struct point from,
                  bool (*accepts)(const struct stage *stage, struct point at), bool *is_reached)
{
    static struct point queue[GRID_MAX_CELLS];
    const struct map *map = &stage->world.map;
    int count = 0;

    queue[count++] = from;
    is_reached[map_index(map, from)] = true;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            struct point at = point_add(queue[next], DIRECTIONS[i]);

            if (!accepts(stage, at))
                continue;
            for (int carried = 0; carried < 2; carried++)
                at = point_add(at, stage->content->terrain.kinds[map_terrain(map, at)].flow);
            if (accepts(stage, at) && !is_reached[map_index(map, at)]) {
                is_reached[map_index(map, at)] = true;
                queue[count++] = at;
            }
        }
    }
}

void code_floor_check_ways(struct scenario *s)
{
    const struct stage *stage = &s->game->stage;
    const struct map *map = &s->world->map;
    bool before_gate[GRID_MAX_CELLS] = {0}, past_gate[GRID_MAX_CELLS] = {0};
    struct point stairs = map_find(map, TERRAIN_STAIRS_DOWN);
    struct rect interior = map_interior(map);
    def_id key = stage_ground(stage, map->set_piece.gate)->terrain.key;
    int keys = 0;

    flood(stage, scenario_where(s, s->player), is_safe, before_gate);
    flood(stage, scenario_where(s, s->player), is_safe_or_gate, past_gate);
    require(s, stairs.x >= 0 && before_gate[map_index(map, stairs)], "no way to the stairs in row",
            stairs.y);
    EACH_POINT (at, interior)
        if (is_safe(stage, at) && !stage_ground(stage, at)->terrain.flows)
            require(s, past_gate[map_index(map, at)], "a cell is cut off in row", at.y);
    EACH_ENTITY (e, s->world, COMPONENT_ITEM) {
        struct point at = scenario_where(s, e);
        bool is_key = s->world->identity[slot(e)].def == key;

        keys += is_key && before_gate[map_index(map, at)];
        if (!s->world->place[slot(e)].holder)
            require(s, past_gate[map_index(map, at)], "an item is out of reach in row", at.y);
    }
    require(s, !key || keys > 0, "keys within reach:", keys);
}

/* Each island of rock is something to run round. */
static void check_loops(struct scenario *s)
{
    const struct map *map = &s->world->map;
    bool is_counted[GRID_MAX_CELLS] = {0};
    struct rect interior = map_interior(map);
    int islands = 0;

    flood(&s->game->stage, (struct point){0, 0}, is_rock, is_counted);
    EACH_POINT (at, interior) {
        if (is_rock(&s->game->stage, at) && !is_counted[map_index(map, at)]) {
            flood(&s->game->stage, at, is_rock, is_counted);
            islands++;
        }
    }
    require(s, islands > 0, "loops:", islands);
}

static void check_rooms(struct scenario *s)
{
    const struct map *map = &s->world->map;

    require(s, map->room_count >= 6 && map->room_count <= 9, "rooms:", map->room_count);
    for (int i = 0; i < map->room_count; i++) {
        struct rect walled = rect_grow(map->rooms[i].area, 1);

        require(s, walled.width <= 58 && walled.height <= 20, "too large for the screen: room", i);
    }
}

/* Only what code makes counts as a kind: not a gate, ash, or a ring's other sides. */
static void check_budget(struct scenario *s)
{
    const struct map *map = &s->world->map;
    int cells[TERRAIN_MAX] = {0}, open = 0, covered = 0, kinds = 0;

    for (int i = 0; i < map->width * map->height; i++) {
        cells[map->terrain[i]]++;
        open += map->terrain[i] >= TERRAIN_FLOOR;
    }
    for (int terrain = TERRAIN_BASIC_COUNT; terrain < s->content.terrain.count; terrain++) {
        covered += cells[terrain];
        kinds += cells[terrain] > 0 &&
                 content_terrain(&s->content, (enum terrain)terrain)->terrain.from != ORIGIN_NONE;
    }
    require(s, kinds >= 4, "kinds of terrain:", kinds);
    require(s, covered * 100 >= open * 10 && covered * 100 <= open * 35,
            "terrain in a hundred cells:", covered * 100 / max_int(1, open));
}

static void check_set_piece(struct scenario *s)
{
    const struct map *map = &s->world->map;
    int prizes = 0;

    require(s, map->set_piece.def != 0, "set pieces:", 0);
    EACH_ENTITY (e, s->world, COMPONENT_PLACE)
        prizes +=
            !s->world->place[slot(e)].holder && map_is_set_apart(map, scenario_where(s, e)) &&
            (world_has(s->world, e, COMPONENT_ITEM) || def_has(def_of(s->game, e), TRAIT_PRIZE));
    require(s, prizes > 0, "prizes:", prizes);
}

/* Far more than a theme's rule would in the time that a floor takes. */
static void crumble(struct scenario *s)
{
    const struct map *map = &s->world->map;
    struct rng rng = rng_stream(s->world->setup.seed, "crumbling", s->world->run.floor);
    def_id chasm = scenario_def(s, DEF_TERRAIN, "chasm");

    for (int i = 0; i < CRUMBLES; i++) {
        struct point at = rng_point(&rng, map->rooms[i % map->room_count].area);

        if (map_terrain(map, at) == TERRAIN_FLOOR && !map_is_set_apart(map, at))
            lay_terrain(s->game, at, chasm);
    }
}

static void check_run(struct scenario *s, uint64_t seed)
{
    static uint8_t earlier[FLOORS][GRID_MAX_CELLS];
    struct error error;

    scenario_start(s, scenario_setup(s, "quest", seed));
    for (int floor = 0; floor < FLOORS; floor++) {
        if (floor > 0)
            game_skip_floor(s->game);
        if (!world_check(s->world, &s->content, &error))
            require(s, false, error.message, 0);
        for (int i = 0; i < floor; i++)
            require(s, memcmp(earlier[i], s->world->map.terrain, GRID_MAX_CELLS) != 0,
                    "the same as floor", i + 1);
        memcpy(earlier[floor], s->world->map.terrain, GRID_MAX_CELLS);
        check_rooms(s);
        check_loops(s);
        check_budget(s);
        check_set_piece(s);
        code_floor_check_ways(s);
        crumble(s);
        code_floor_check_ways(s);
    }
}

void code_floor_check_runs(const char *folder, int seeds)
{
    struct scenario *s = scenario_load(NULL);
    struct repo repo = {0};
    struct error error;

    if (folder && !repo_open(&repo, &(struct repo_request){.directory = folder}, &error))
        fail_msg("%s", error.message);
    for (int seed = 1; seed <= seeds; seed++) {
        if (folder) {
            arena_free(&s->atlas.arena);
            s->atlas = survey_draw(&repo.survey, &repo.atlas, FILES_CENTRAL, (uint64_t)seed);
            assert_true(s->atlas.floor_count > 0);
        }
        check_run(s, (uint64_t)seed);
    }
    scenario_free(s);
    if (folder)
        repo_close(&repo);
}
