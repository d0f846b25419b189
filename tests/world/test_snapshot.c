#include <string.h>

#include "../../src/world/tables.h"
#include "rules/rulebook.h"
#include "support/game/runs.h"
#include "support/test.h"
#include "world/snapshot.h"

/* A few turns in, so that it has a trail. */
static struct game *new_quest(void)
{
    struct game *game = game_new(&RULEBOOK, runs_content(), runs_atlas());
    struct setup setup = setup_plain(content_find(runs_content(), BIT(DEF_RULESET), "quest"), 11);
    struct error error;

    assert_true(game_start(game, &setup, NULL, &error));
    for (int i = 0; i < 3; i++)
        assert_int_equal(game_play(game, (struct command){.kind = COMMAND_WAIT}), REFUSAL_NONE);
    return game;
}

static struct buffer bytes_of(const struct game *game)
{
    struct buffer bytes = {0};

    snapshot_write(&bytes, game->stage.content, &game->stage.world);
    return bytes;
}

static uint64_t hash_of(const struct game *game)
{
    return world_hash(&game->stage.world, game->stage.content);
}

static void assert_hash_sees(struct game *game, const struct shape *shape, void *record)
{
    uint64_t before = hash_of(game);

    for (int i = 0; i < shape->field_count; i++) {
        int64_t value = field_get(&shape->fields[i], record);

        field_set(&shape->fields[i], record, !value);
        if ((hash_of(game) == before) != (shape->fields[i].hashing == HASH_NEVER))
            fail_msg("the hash misses %s.%s", shape->name, shape->fields[i].name);
        field_set(&shape->fields[i], record, value);
    }
}

static void the_hash_covers_all_of_the_state(void **state)
{
    struct game *game = new_quest();
    struct world *world = &game->stage.world;
    entity all = world_create(world, 1);

    (void)state;
    assert_hash_sees(game, &SETUP_SHAPE, &world->setup);
    assert_hash_sees(game, &RUN_SHAPE, &world->run);
    assert_hash_sees(game, &FOOTPRINT_SHAPE, &world->trail[world->trail_length - 1]);
    assert_hash_sees(game, &ROOM_SHAPE, &world->map.rooms[world->map.room_count - 1]);
    for (enum component component = 0; component < COMPONENT_COUNT; component++) {
        const struct table *table = &COMPONENT_TABLES[component];

        world_attach(world, all, component);
        assert_hash_sees(game, table->shape, (char *)world + table_offset(table, slot(all)));
    }
    world->components[slot(all)] = 0;

    int last = world->map.width * world->map.height - 1;
    void *const OTHERS[] = {&world->map.terrain[last], &world->map.hardness[last],
                            &world->remembered[last], &world->map.start.y,
                            &world->generation[slot(all)]};
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        uint64_t before = hash_of(game);

        *(uint8_t *)OTHERS[i] ^= 1;
        assert_int_not_equal(hash_of(game), before);
    }
    game_free(game);
}

/* A member that its table leaves out would be neither saved nor hashed. */
static void assert_table_is_complete(const struct shape *shape)
{
    bool is_covered[256] = {0};

    for (int i = 0; i < shape->field_count; i++)
        memset(is_covered + shape->fields[i].offset, true, field_value_size(&shape->fields[i]));
    /* Padding follows a bool, or comes before a 64-bit number or the struct's end. */
    for (size_t at = 0; at < shape->size; at += sizeof(int)) {
        bool is_padding = at % 8 == 4 && at + 4 == shape->size;

        for (int i = 0; i < shape->field_count; i++)
            is_padding |= shape->fields[i].type == FIELD_U64 && shape->fields[i].offset == at + 4;
        if (!is_covered[at] && !is_padding)
            fail_msg("struct %s has a member at offset %zu that its table lacks", shape->name, at);
    }
}

static void the_tables_cover_their_structs(void **state)
{
    (void)state;
    assert_table_is_complete(&SETUP_SHAPE);
    assert_table_is_complete(&RUN_SHAPE);
    assert_table_is_complete(&FOOTPRINT_SHAPE);
    for (enum component component = 0; component < COMPONENT_COUNT; component++)
        assert_table_is_complete(COMPONENT_TABLES[component].shape);
}

static void definitions_go_by_name(void **state)
{
    const struct content *content = runs_content();
    def_id last = content->first_terrain;
    struct content reversed = {
        .vocabulary = content->vocabulary, .count = content->count, .first_terrain = last};
    struct game *game = new_quest();
    struct buffer bytes = bytes_of(game);
    struct world *world = memory_new(1, sizeof *world);
    struct reader in = reader_over(bytes.bytes, bytes.size);
    struct error error;

    (void)state;
    reversed.defs = arena_new(&reversed.arena, content->count, sizeof *reversed.defs);
    for (def_id id = 1; id < content->count; id++)
        reversed.defs[id] = content->defs[id < last ? last - id : id];
    content_finish(&reversed);
    assert_true(snapshot_read(&in, SNAPSHOT_VERSION, &reversed, world, &error));
    assert_int_equal(world->setup.rules, last - game->stage.world.setup.rules);
    assert_int_equal(world_hash(world, &reversed), hash_of(game));
    free(world);
    content_free(&reversed);
    buffer_free(&bytes);
    game_free(game);
}

static void an_old_table_gets_initial_values_and_a_newer_is_refused(void **state)
{
    struct shape older = SETUP_SHAPE;
    struct setup setup = {.seed = UINT64_MAX, .nummon = 7}, read;
    struct buffer bytes = {0};
    struct error error;

    (void)state;
    older.field_count = 2;
    record_write(&bytes, runs_content(), &older, &setup);

    struct reader in = reader_over(bytes.bytes, bytes.size);
    assert_true(record_read(&in, runs_content(), &SETUP_SHAPE, &read, &error));
    assert_true(read.seed == UINT64_MAX && read.nummon == NUMMON_UNSET && read.pc.x == -1);

    buffer_truncate(&bytes, 0);
    record_write(&bytes, runs_content(), &SETUP_SHAPE, &setup);
    in = reader_over(bytes.bytes, bytes.size);
    assert_false(record_read(&in, runs_content(), &older, &read, &error));
    assert_string_equal(error.message, "its setup.nummon is from a newer version of dungeon");
    buffer_free(&bytes);
}

static int first_with(const struct world *world, enum component component)
{
    return slot(world_next(world, 0, component));
}

/* Each of these breaks one invariant and names it. They return NULL past their last. */

static const char *spoil_map(struct world *world, int which)
{
    struct map *map = &world->map;

    switch (which) {
    case 0:
        map->height = 2;
        return "the map cannot be";
    case 1:
        map->terrain[0] = TERRAIN_UNKNOWN;
        return "unknown kind of terrain";
    case 2:
        world->remembered[500] = TERRAIN_MAX;
        return "unknown kind of terrain";
    case 3:
        map->hardness[map_index(map, rect_center(map->rooms[0].area))] = 9;
        return "hardness does not match";
    case 4:
        map->hardness[2 * map->width - 1] = 254;
        return "border is not closed";
    case 5:
        map->rooms[1].area.width = map->width;
        return "room 2 is not inside the map";
    case 6:
        map->start.x = map->width;
        return "the start is off the map";
    case 7:
        world->trail[0].at = (struct point){0, 0};
        return "trail runs through rock";
    case 8:
        world->run.stairs_hint = (struct rect){map->width - 1, 0, 2, 2};
        return "hint is off the map";
    default:
        return NULL;
    }
}

static const char *spoil_run(struct world *world, int which)
{
    struct run *run = &world->run;

    switch (which) {
    case 0:
        world->setup.rules = 0;
        return "there is no ruleset";
    case 1:
        world->setup.rules = world->identity[slot(run->player)].def;
        return "setup.rules is the wrong kind of thing";
    case 2:
        run->floor = 6;
        return "past the last";
    case 3:
        run->player += 1 << 16;
        return "there is no player";
    case 4:
        world->creature[slot(run->player)].hp = 0;
        return "dead, and yet playing";
    case 5:
        run->time--;
        return "not the player's turn";
    case 6:
        world->schedule[slot(run->companion)].time = run->time - 1;
        return "is due before the player";
    case 7:
        run->next_order = 0;
        return "was queued in the future";
    case 8:
        run->companion = run->player;
        return "the companion is no creature";
    default:
        return NULL;
    }
}

static const char *spoil_entities(struct world *world, int which)
{
    int monster = first_with(world, COMPONENT_MIND), item = first_with(world, COMPONENT_ITEM);

    switch (which) {
    case 0:
        world->creature[monster].speed = -1;
        return "creature.speed cannot be -1";
    case 1:
        world->identity[item].def = world->identity[monster].def;
        return "has the parts of another kind";
    case 2:
        world->identity[item].def = 0;
        return "has no definition";
    case 3:
        world->place[item] = (struct place){NOWHERE, .holder = world_entity(world, item)};
        return "cannot hold it";
    case 4:
        world->place[item] = (struct place){NOWHERE, .holder = 9999};
        return "does not exist";
    case 5:
        world->place[monster].at = (struct point){0, 0};
        return "is not on an open cell";
    case 6:
        world->place[monster].at = world_where(world, world->run.player);
        return "shares a cell";
    case 7:
        world->creature[monster].hp = world->creature[monster].max_hp + 1;
        return "too many hit points";
    case 8:
        world->mind[monster].goal = (struct point){world->map.width, 1};
        return "a cell off the map";
    case 9:
        world->mind[monster].casting = world_entity(world, item);
        return "casting what is no spell";
    case 10:
        EACH_ENTITY (e, world, COMPONENT_ITEM)
            world->place[slot(e)] = (struct place){NOWHERE, .holder = world->run.player};
        return "shares a place in the pack";
    default:
        return NULL;
    }
}

static void impossible_worlds_are_refused(void **state)
{
    const char *(*const SPOILERS[])(struct world *, int) = {spoil_map, spoil_run, spoil_entities};

    (void)state;
    for (int spoiler = 0, which = 0; spoiler < COUNT_OF(SPOILERS);) {
        struct game *game = new_quest();
        const char *reason = SPOILERS[spoiler](&game->stage.world, which++);
        struct buffer bytes = bytes_of(game);
        struct error error;

        if (reason) {
            assert_false(world_check(&game->stage.world, runs_content(), &error));
            assert_contains(error.message, reason);
            assert_null(runs_load_world(&bytes, &error));
            assert_contains(error.message, reason);
        } else {
            spoiler++;
            which = 0;
        }
        buffer_free(&bytes);
        game_free(game);
    }
}

static void a_stale_index_is_noticed(void **state)
{
    struct game *game = new_quest();
    struct world *world = &game->stage.world;
    struct error error;

    (void)state;
    world->index.first_held[slot(world->run.player)] = 0;
    assert_false(world_check(world, runs_content(), &error));
    assert_contains(error.message, "is missing from the index");
    world_reindex(world);
    assert_true(world_check(world, runs_content(), &error));
    world->index.heap_size--;
    assert_false(world_check(world, runs_content(), &error));
    game_free(game);
}

static void a_cut_snapshot_is_refused(void **state)
{
    struct game *game = new_quest();
    struct buffer bytes = bytes_of(game), cut = bytes;
    struct error error;

    (void)state;
    for (cut.size = 0; cut.size < bytes.size; cut.size += cut.size + 97 < bytes.size ? 97 : 1)
        assert_null(runs_load_world(&cut, &error));
    buffer_free(&bytes);
    game_free(game);
}

static void whatever_is_accepted_can_be_played(void **state)
{
    (void)state;
    EACH_RULESET(rules)
    runs_check_forging(rules->name, 1, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_covers_all_of_the_state),
        cmocka_unit_test(the_tables_cover_their_structs),
        cmocka_unit_test(definitions_go_by_name),
        cmocka_unit_test(an_old_table_gets_initial_values_and_a_newer_is_refused),
        cmocka_unit_test(impossible_worlds_are_refused),
        cmocka_unit_test(a_stale_index_is_noticed),
        cmocka_unit_test(a_cut_snapshot_is_refused),
        cmocka_unit_test(whatever_is_accepted_can_be_played),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
