/* Plays each set piece to its prize, on generated floors: with its guards, and with none. */
#include "support/game/yard.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { SEEDS = 6, MOST_STEPS = 1500 };

static struct scenario *s;

/* A floor with nothing on it but this piece, and a hero whom no guard can stop. */
static void load_only(const char *piece)
{
    struct scenario *all = scenario_load(NULL);
    const char *mod = "monsters: [{name: Athlete, hp: 9000, damage: 90, attack: 30}]\n"
                      "set_pieces:\n";

    EACH_DEF (def, &all->content, DEF_SET_PIECE)
        mod = sandbox_text("%s- {name: %s, first_floor: 1, weight: %d}\n", mod, def->name,
                           def->id == scenario_def(all, DEF_SET_PIECE, piece));
    scenario_free(all);
    s = yard_new(GYM, mod);
}

static entity find(enum def_kind kind, const char *name)
{
    def_id def = scenario_def(s, kind, name);

    EACH_ENTITY (e, s->world, COMPONENT_PLACE)
        if (s->world->identity[slot(e)].def == def)
            return e;
    return 0;
}

/* The cell of a character of the blueprint. */
static struct point cell_drawn(uint32_t token)
{
    const struct set_piece *site = &s->world->map.set_piece;
    const struct set_piece_def *piece = &content_def(&s->content, site->def)->set_piece;
    struct point size = blueprint_size(piece);
    struct rect picture = {0, 0, size.x, size.y};

    EACH_POINT (at, picture)
        if (blueprint_at(piece, at) && blueprint_at(piece, at)->token == token)
            return point_add(site->at, at);
    return NOWHERE;
}

static int items_at(struct point at)
{
    int count = 0;

    EACH_AT (e, s->world, at)
        count += world_has(s->world, e, COMPONENT_ITEM);
    return count;
}

/* One step of a way that touches no hazard, and fights whatever stands in it. */
static void step_toward(struct point goal)
{
    const struct terrain_table *kinds = &s->content.terrain;
    const struct map *map = &s->world->map;
    struct point here = scenario_where(s, s->player), best = here;
    uint16_t distances[GRID_MAX_CELLS];
    uint8_t costs[TERRAIN_MAX];

    for (int i = 0; i < TERRAIN_MAX; i++)
        costs[i] = terrain_has(kinds, (enum terrain)i, NATURE_GATE)     ? 5
                   : terrain_has(kinds, (enum terrain)i, NATURE_HAZARD) ? 0
                   : kinds->kinds[i].flow.x || kinds->kinds[i].flow.y
                       ? 20
                       : kinds->costs[TRAVEL_WALK][i];
    distance_fill(&(struct distance_query){map_grid(map), costs, .origin = goal}, distances);
    for (int i = 0, least = DISTANCE_NONE; i < DIRECTION_COUNT; i++) {
        struct point next = point_add(here, DIRECTIONS[i]);
        int cost = costs[map_terrain(map, next)], total = distances[map_index(map, next)] + cost;

        if (cost > 0 && total < least) {
            best = next;
            least = total;
        }
    }
    if (scenario_play(s, (struct command){COMMAND_MOVE, best, 0, 0}) != REFUSAL_NONE)
        yard_wait(s, 1);
}

static void walk_to(struct point goal)
{
    for (int i = 0; i < MOST_STEPS && !point_equal(scenario_where(s, s->player), goal); i++)
        step_toward(goal);
    assert_int_equal(s->world->run.floor, 1);
    if (!point_equal(scenario_where(s, s->player), goal))
        fail_msg("%s, seed %d: stuck at %d,%d on the way to %d,%d",
                 content_def(&s->content, s->world->map.set_piece.def)->name,
                 (int)s->world->setup.seed, scenario_where(s, s->player).x,
                 scenario_where(s, s->player).y, goal.x, goal.y);
}

static int items_held(void)
{
    int count = 0;

    EACH_HELD (e, s->world, s->player)
        count += world_has(s->world, e, COMPONENT_ITEM) &&
                 stage_def(&s->game->stage, e)->item.kind != ITEM_KEY;
    return count;
}

static void take(uint32_t token)
{
    int before = items_held();

    walk_to(cell_drawn(token));
    gym_do(s, COMMAND_PICK_UP, 0, 0);
    if (items_held() <= before)
        fail_msg("%s, seed %d: nothing was taken",
                 content_def(&s->content, s->world->map.set_piece.def)->name,
                 (int)s->world->setup.seed);
}

/* Leaves the piece's room, the player, and the key with whoever holds it. */
static void clear_the_rest(void)
{
    entity key = find(DEF_ITEM, "Access Token");
    entity keeper = key ? world_bearer(s->world, key) : 0;

    EACH_ENTITY (e, s->world, COMPONENT_PLACE)
        if (e != s->player && e != keeper && !s->world->place[slot(e)].holder &&
            !map_is_set_apart(&s->world->map, scenario_where(s, e)))
            world_remove(s->world, e);
    s->world->run.companion = 0;
    world_sweep(s->world);
}

static void play(const char *piece, void (*win)(bool is_guarded))
{
    load_only(piece);
    for (int i = 0; i < 2 * SEEDS; i++) {
        struct setup setup = scenario_setup(s, "gym", 1 + i / 2);

        setup.nummon = i % 2 ? NUMMON_UNSET : 0;
        scenario_start(s, setup);
        assert_int_equal(s->world->map.set_piece.def, scenario_def(s, DEF_SET_PIECE, piece));
        clear_the_rest();
        win(i % 2);
        assert_true(i % 2 || !yard_is_hurt(s, s->player));
        walk_to(map_find(&s->world->map, TERRAIN_STAIRS_DOWN));
    }
    scenario_free(s);
}

static void win_with_key(bool is_guarded)
{
    entity key = find(DEF_ITEM, "Access Token");

    assert_int_equal(s->world->place[slot(key)].holder != 0, is_guarded);
    for (int i = 0; i < MOST_STEPS && !scenario_has(s, s->player, DEF_ITEM, "Access Token"); i++) {
        step_toward(scenario_where(s, key));
        if (point_equal(scenario_where(s, key), scenario_where(s, s->player)))
            gym_do(s, COMMAND_PICK_UP, 0, 0);
    }
    take('*');
    assert_int_equal(yard_count_ground(s, "locked door"), 0);
}

static void win_one_of_three(bool is_guarded)
{
    (void)is_guarded;
    assert_int_equal(items_at(cell_drawn('a')) + items_at(cell_drawn('c')), 2);
    for (int i = 0; i < MOST_STEPS && find(DEF_FEATURE, "Pedestal"); i++)
        step_toward(cell_drawn('b'));
    gym_do(s, COMMAND_PICK_UP, 0, 0);
    assert_int_equal(items_held(), 1);
    assert_int_equal(
        items_at(cell_drawn('a')) + items_at(cell_drawn('b')) + items_at(cell_drawn('c')), 0);
}

static void win_by_digging(bool is_guarded)
{
    (void)is_guarded;
    assert_int_equal(yard_count_ground(s, "rubble"), 1);
    take('*');
    assert_int_equal(yard_count_ground(s, "rubble"), 0);
}

static void win_before_the_flood(bool is_guarded)
{
    int water = yard_count_ground(s, "water");

    (void)is_guarded;
    take('*');
    yard_wait(s, 10);
    assert_true(yard_count_ground(s, "water") > water + 20);
}

static void win_an_ally(bool is_guarded)
{
    (void)is_guarded;
    walk_to(cell_drawn('i'));
    assert_int_equal(s->world->run.ally, find(DEF_MONSTER, "Intern"));
    assert_int_equal(scenario_body(s, s->world->run.ally)->side, SIDE_PLAYER);
}

static void win_the_race(bool is_guarded)
{
    struct rect around = rect_around(cell_drawn('*'), 2);
    int prizes = 0;

    (void)is_guarded;
    walk_to(cell_drawn('*'));
    assert_int_equal(find(DEF_FEATURE, "Fuse"), 0);
    EACH_POINT (at, around)
        prizes += items_at(at);
    assert_true(prizes + items_held() >= 2);
}

static void win_by_walking(bool is_guarded)
{
    (void)is_guarded;
    take('*');
}

static void win_a_loan(bool is_guarded)
{
    assert_int_equal(items_at(cell_drawn('*')), 2);
    take('*');
    assert_true(!is_guarded || find(DEF_MONSTER, "Compound Interest"));
    /* What is summoned is the price, and no guard. */
    scenario_body(s, s->player)->hp = scenario_body(s, s->player)->max_hp;
}

static void every_set_piece_can_be_won(void **state)
{
    static const struct {
        const char *name;
        void (*win)(bool is_guarded);
    } PIECES[] = {
        {"Private Function", win_with_key},    {"Three Options", win_one_of_three},
        {"Dead Code", win_by_digging},         {"Buffer Overflow", win_before_the_flood},
        {"Blocked Intern", win_an_ally},       {"Deadline", win_the_race},
        {"Exception Handler", win_by_walking}, {"Singleton", win_by_walking},
        {"Technical Loan", win_a_loan},
    };
    struct scenario *all = scenario_load(NULL);
    int count = 0;

    (void)state;
    EACH_DEF (def, &all->content, DEF_SET_PIECE)
        count++;
    assert_int_equal(count, COUNT_OF(PIECES));
    scenario_free(all);
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        play(PIECES[i].name, PIECES[i].win);
    }
}

static void the_deadline_is_lost_by_dawdling(void **state)
{
    (void)state;
    load_only("Deadline");
    scenario_start(s, scenario_setup(s, "gym", 1));
    for (int i = 0; i < MOST_STEPS && find(DEF_FEATURE, "Fuse"); i++)
        step_toward(cell_drawn('*'));
    assert_true(find(DEF_FEATURE, "Deliverable"));
    yard_wait(s, 40);
    assert_int_equal(find(DEF_FEATURE, "Deliverable"), 0);
    assert_int_equal(items_at(cell_drawn('*')), 0);
    scenario_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_set_piece_can_be_won),
        cmocka_unit_test(the_deadline_is_lost_by_dawdling),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
