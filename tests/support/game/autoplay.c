#include "support/game/autoplay.h"

#include <inttypes.h>

#include "support/test.h"

enum { LAST_FLOOR = 5 };

struct command autoplay_step(struct scenario *s, struct bot *bot)
{
    struct command command = bot_choose(bot, scenario_view(s));

    scenario_play(s, command);
    return command;
}

void autoplay_floor(struct scenario *s, enum bot_style style, int limit)
{
    const struct run *run = &s->world->run;
    struct bot *bot = bot_new(style);
    int floor = run->floor;

    for (int i = 0; run->outcome == OUTCOME_PLAYING && run->floor == floor; i++) {
        if (i == limit)
            fail_msg("seed %" PRIu64 " is stuck on floor %d", s->world->setup.seed, floor);
        autoplay_step(s, bot);
    }
    bot_free(bot);
}

enum outcome autoplay_game(struct scenario *s, const char *rules, uint64_t seed,
                           enum bot_style style)
{
    scenario_start(s, scenario_setup(s, rules, seed));
    for (int floors = 0; s->world->run.outcome == OUTCOME_PLAYING; floors++) {
        assert_true(floors < LAST_FLOOR);
        autoplay_floor(s, style, BOT_MAX_COMMANDS);
    }
    return s->world->run.outcome;
}

static int by_value(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;

    return (first > second) - (first < second);
}

/* The terrain, then each thing that is not of the player's side: what, where, and how much. */
static struct buffer describe_floor(const struct scenario *s)
{
    const struct world *world = s->world;
    uint64_t *things = memory_new(world->slot_count, sizeof *things);
    struct buffer out = {0};
    int count = 0;

    EACH_ENTITY (e, world, COMPONENT_IDENTITY) {
        entity bearer = world_bearer(world, e);
        bool is_creature = world_has(world, e, COMPONENT_CREATURE);
        uint64_t amount = is_creature                           ? world->creature[slot(e)].hp
                          : world_has(world, e, COMPONENT_ITEM) ? world->item[slot(e)].count
                                                                : 0;

        if (bearer != world->run.player && bearer != world->run.companion)
            things[count++] = (uint64_t)map_index(&world->map, world_where(world, e)) << 40 |
                              (uint64_t)world->identity[slot(e)].def << 20 | amount;
    }
    assert_true(count > 10);
    qsort(things, count, sizeof *things, by_value);
    buffer_add(&out, world->map.terrain, (size_t)world->map.width * world->map.height);
    buffer_add(&out, things, count * sizeof *things);
    free(things);
    return out;
}

static void play_to_last_floor(struct scenario *s, struct setup setup, enum bot_style style,
                               const struct buffer *expected)
{
    scenario_start(s, setup);
    s->world->run.invulnerable = true;
    while (s->world->run.floor < LAST_FLOOR)
        autoplay_floor(s, style, BOT_MAX_COMMANDS);

    struct buffer found = describe_floor(s);
    assert_int_equal(found.size, expected->size);
    assert_memory_equal(found.bytes, expected->bytes, found.size);
    buffer_free(&found);
}

void autoplay_check_last_floor(uint64_t seed)
{
    struct scenario *s = scenario_load("statuses: [{name: Knack, attack: 5, haste: 50}]");
    struct setup setup = scenario_setup(s, "quest", seed);
    struct marker grave = {.path = "a.c", .line = 1, .text = "TODO: fixed"};

    scenario_start(s, setup);
    while (s->world->run.floor < LAST_FLOOR)
        game_skip_floor(s->game);

    struct buffer expected = describe_floor(s);
    play_to_last_floor(s, setup, BOT_RECKLESS, &expected);
    setup.talent = scenario_def(s, DEF_STATUS, "Knack");
    s->atlas.graves = &grave;
    s->atlas.grave_count = 1;
    play_to_last_floor(s, setup, BOT_TACTICAL, &expected);
    buffer_free(&expected);
    scenario_free(s);
}
