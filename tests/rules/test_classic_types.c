/* Each of classic's sixteen monster types, put in the same situations many times over. */
#include <string.h>

#include "support/game/scenario.h"
#include "support/test.h"
#include "world/timeline.h"

enum { SMART = 1, TELEPATHIC = 2, TUNNELING = 4, ERRATIC = 8, TRIALS = 200, MOST_CELLS = 160 };

/* The drawings have an `X` for the monster, which is as fast as the player. */
struct batch {
    struct scenario *s;
    entity monster;
    int type;
};

static struct batch set_up(int type, const char *drawing)
{
    char copy[MOST_CELLS];
    int width = (int)strcspn(drawing, "\n"), at = (int)strcspn(drawing, "X");

    memcpy(copy, drawing, strlen(drawing) + 1);
    copy[at] = "0123456789abcdef"[type];

    struct scenario *s = scenario_new("classic", copy, NULL);
    entity monster = scenario_at(s, at % (width + 1), at / (width + 1));
    scenario_body(s, monster)->speed = scenario_body(s, s->player)->speed;
    timeline_add(s->world, monster, 0);
    return (struct batch){s, monster, type};
}

/* How often its next act is to enter, dig or stay on `target`. Each act is undone after. */
static int count_acts_on(struct batch batch, struct point target)
{
    struct world *world = batch.s->world;
    struct point home = scenario_where(batch.s, batch.monster);
    struct mind mind = world->mind[slot(batch.monster)];
    uint8_t terrain[MOST_CELLS], hardness[MOST_CELLS];
    int count = 0, cell = map_index(&world->map, target);

    memcpy(terrain, world->map.terrain, MOST_CELLS);
    memcpy(hardness, world->map.hardness, MOST_CELLS);
    for (int i = 0; i < TRIALS; i++) {
        scenario_keys(batch.s, ".");
        if (memcmp(hardness, world->map.hardness, MOST_CELLS) == 0) {
            count += point_equal(scenario_where(batch.s, batch.monster), target);
        } else {
            assert_true(batch.type & TUNNELING);
            count += world->map.hardness[cell] != hardness[cell];
        }
        memcpy(world->map.terrain, terrain, MOST_CELLS);
        memcpy(world->map.hardness, hardness, MOST_CELLS);
        stage_terrain_changed(&batch.s->game->stage);
        world_put(world, batch.monster, home);
        world->mind[slot(batch.monster)] = mind;
    }
    scenario_free(batch.s);
    return count;
}

/* Every time; or, if it is erratic, half the time and when a random move happens to agree. */
static void assert_goes_for(struct batch batch, int x, int y)
{
    int count = count_acts_on(batch, (struct point){x, y});

    if (batch.type & ERRATIC)
        assert_in_range(count, TRIALS * 40 / 100, TRIALS * 75 / 100);
    else
        assert_int_equal(count, TRIALS);
}

/* The cell is just one of those that it picks at random. */
static void assert_wanders_past(struct batch batch, int x, int y)
{
    assert_in_range(count_acts_on(batch, (struct point){x, y}), 1, TRIALS * 35 / 100);
}

static void chases_a_player_in_sight(int type)
{
    assert_goes_for(set_up(type, "#########\n"
                                 "#.......#\n"
                                 "#@....X.#\n"
                                 "#.......#\n"
                                 "#########\n"),
                    5, 2);
}

static void finds_a_player_out_of_sight_only_by_telepathy(int type)
{
    struct batch batch = set_up(type, "##########\n"
                                      "#........#\n"
                                      "#@.....X.#\n"
                                      "#........#\n"
                                      "##########\n");

    (type & TELEPATHIC ? assert_goes_for : assert_wanders_past)(batch, 6, 2);
}

static void remembers_a_vanished_player_only_if_smart(int type)
{
    struct batch batch = set_up(type, "#################\n"
                                      "#...............#\n"
                                      "#@...X..........#\n"
                                      "#...............#\n"
                                      "#################\n");

    scenario_keys(batch.s, ".");
    world_put(batch.s->world, batch.monster, (struct point){5, 2});
    world_put(batch.s->world, batch.s->player, (struct point){15, 2});
    if (type & TELEPATHIC)
        assert_goes_for(batch, 6, 2);
    else
        (type & SMART ? assert_goes_for : assert_wanders_past)(batch, 4, 2);
}

/* The way round is cheaper even for a tunneller. */
static void goes_round_a_wall_only_if_smart(int type)
{
    struct batch batch = set_up(type, "##########\n"
                                      "#........#\n"
                                      "#.#####..#\n"
                                      "#@#####X.#\n"
                                      "#.#####..#\n"
                                      "##########\n");

    if (!(type & TELEPATHIC)) {
        assert_wanders_past(batch, 7, 2);
    } else if (type & SMART) {
        for (int x = 2; x <= 6; x++) {
            for (int y = 2; y <= 4; y++)
                batch.s->world->map.hardness[y * 10 + x] = 254;
        }
        assert_goes_for(batch, 7, 2);
    } else {
        assert_goes_for(batch, type & TUNNELING ? 6 : 7, 3);
    }
}

/* Soft rock costs no more than floor, so even the smart take it. */
static void cuts_a_corner_only_if_tunneling(int type, int hardness)
{
    struct batch batch = set_up(type, "########\n"
                                      "#@..#..#\n"
                                      "#....X.#\n"
                                      "#......#\n"
                                      "########\n");
    bool digs = type & TUNNELING && (!(type & SMART) || hardness < HARDNESS_PER_DIG);

    batch.s->world->map.hardness[8 + 4] = (uint8_t)hardness;
    assert_goes_for(batch, 4, digs ? 1 : 2);
}

static void kills_the_player_by_entering_the_cell(int type)
{
    struct batch batch = set_up(type, "####\n"
                                      "#@X#\n"
                                      "####\n");

    scenario_keys(batch.s, ".");
    assert_int_equal(batch.s->world->run.outcome, OUTCOME_DEAD);
    assert_int_equal(content_def(&batch.s->content, batch.s->world->run.killer)->token,
                     "0123456789abcdef"[type]);
    scenario_free(batch.s);
}

static void behaves_as_its_traits_say(void **state)
{
    int type = *(const int *)*state;

    chases_a_player_in_sight(type);
    finds_a_player_out_of_sight_only_by_telepathy(type);
    remembers_a_vanished_player_only_if_smart(type);
    goes_round_a_wall_only_if_smart(type);
    cuts_a_corner_only_if_tunneling(type, 84);
    cuts_a_corner_only_if_tunneling(type, 200);
    kills_the_player_by_entering_the_cell(type);
}

#define TYPE(digit)                                                        \
    {                                                                      \
        "type " #digit, behaves_as_its_traits_say, .initial_state = &(int) \
        {                                                                  \
            0x##digit                                                      \
        }                                                                  \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        TYPE(0), TYPE(1), TYPE(2), TYPE(3), TYPE(4), TYPE(5), TYPE(6), TYPE(7),
        TYPE(8), TYPE(9), TYPE(a), TYPE(b), TYPE(c), TYPE(d), TYPE(e), TYPE(f),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
