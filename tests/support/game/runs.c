#include "support/game/runs.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../../src/world/tables.h"
#include "app/run/playback.h"
#include "bot/bot.h"
#include "rules/rulebook.h"
#include "store/content/content_file.h"
#include "store/state/saved_runs.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/files.h"
#include "world/snapshot.h"

enum { FORGERY_STEPS = 25, WILDNESS = 10 };

const struct content *runs_content(void)
{
    static struct content content;
    struct problems problems = {0};

    if (content.count == 0)
        assert_true(content_load(&content, &RULEBOOK.vocabulary, NULL, 0, &problems));
    problems_free(&problems);
    return &content;
}

const struct atlas *runs_atlas(void)
{
    static const uint8_t SYNTAX[] = {1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    static struct code_line lines[] = {{.number = 7, "int parse()", SYNTAX},
                                       {.number = 9, "caf\u00e9();", SYNTAX}};
    static struct passage passages[] = {{.name = "parse()", COUNT_OF(lines), lines}};
    static struct marker markers[] = {{.kind = MARKER_TODO, "src/parse.c", 8, "handle CRLF"},
                                      {.kind = MARKER_FIXME, "src/parse.c", 30, "leaks"}};
    static const struct atlas ATLAS = {
        .head = SAMPLE_COMMIT,
        .floor_count = 1,
        .floors = {{"src/parse.c", COUNT_OF(passages), passages, COUNT_OF(markers), markers, 1}},
    };

    return &ATLAS;
}

struct session_start runs_plain(const char *rules, uint64_t seed)
{
    return (struct session_start){rules, .setup = setup_plain(0, seed), .atlas = runs_atlas()};
}

struct session *runs_start(const char *rules, uint64_t seed, struct session_options options)
{
    struct session_start start = runs_plain(rules, seed);
    struct error error;
    struct session *session = session_start(&start, &options, &error);

    if (!session)
        fail_msg("%s", error.message);
    return session;
}

struct session *runs_open(const char *path, struct session_options options)
{
    struct error error;
    struct session *session = session_open(path, &options, &error);

    if (!session)
        fail_msg("%s", error.message);
    return session;
}

void runs_leave(struct session *session)
{
    struct error error;

    if (!session_leave(session, &error))
        fail_msg("%s", error.message);
    session_free(session);
}

entity runs_marker_monster(const struct stage *stage)
{
    EACH_ENTITY (e, &stage->world, COMPONENT_MIND)
        if (stage_marker(stage, e))
            return e;
    return 0;
}

void runs_step_toward(struct session *session, entity e)
{
    static uint16_t distances[GRID_MAX_CELLS];
    const struct stage *stage = &session_game(session)->stage;
    const struct map *map = &stage->world.map;
    struct distance_query query = stage_query(stage, TRAVEL_WALK, world_where(&stage->world, e));
    struct point here = world_where(&stage->world, stage->world.run.player), best = here;

    distance_fill(&query, distances);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct point next = point_add(here, DIRECTIONS[i]);

        if (distances[map_index(map, next)] < distances[map_index(map, best)])
            best = next;
    }
    if (session_play(session, (struct command){COMMAND_MOVE, .at = best}))
        runs_wait(session, 1);
}

struct command runs_wild_command(struct rng *rng, const struct world *world)
{
    struct point player = world_where(world, world->run.player);
    struct command command = {.kind = rng_between(rng, COMMAND_WAIT, COMMAND_ORDER)};
    int reach = rng_chance(rng, 70) ? 1 : 6;

    command.at.x = player.x + rng_between(rng, -reach, reach);
    command.at.y = player.y + rng_between(rng, -reach, reach);
    command.thing = world_entity(world, rng_below(rng, world->slot_count));
    command.choice = rng_between(rng, -1, 4);
    EACH_HELD (held, world, world->run.player)
        if (rng_chance(rng, 30))
            command.thing = held;
    if (rng_chance(rng, 50))
        command.kind = COMMAND_MOVE;
    return command;
}

struct driver {
    struct bot *bot;
    struct rng rng;
    int wildness; /* in a hundred commands */
};

struct driver *driver_new(uint64_t seed)
{
    struct driver *driver = memory_new(1, sizeof *driver);

    driver->bot = bot_new(BOT_TACTICAL);
    driver->rng = rng_stream(seed, "driver", 0);
    driver->wildness = seed % 2 ? WILDNESS : 0;
    return driver;
}

void driver_free(struct driver *driver)
{
    bot_free(driver->bot);
    free(driver);
}

static struct command driver_choose(struct driver *driver, struct session *session)
{
    if (rng_chance(&driver->rng, driver->wildness))
        return runs_wild_command(&driver->rng, &session_game(session)->stage.world);
    return bot_choose(driver->bot, session_view(session));
}

bool driver_step(struct driver *driver, struct session *session)
{
    const struct world *world = &session_game(session)->stage.world;

    if (world->run.outcome != OUTCOME_PLAYING)
        return false;
    while (session_play(session, driver_choose(driver, session)))
        continue;
    session_settle(session);
    return true;
}

void runs_play(struct session *session, uint64_t seed, int steps)
{
    struct driver *driver = driver_new(seed);

    while (steps-- > 0 && driver_step(driver, session))
        continue;
    driver_free(driver);
}

void runs_wait(struct session *session, int turns)
{
    if (!session_game(session)->stage.world.run.invulnerable)
        session_play(session, (struct command){.kind = COMMAND_CHEAT});
    for (int i = 0; i < turns; i++) {
        assert_int_equal(session_play(session, (struct command){.kind = COMMAND_WAIT}), 0);
        session_settle(session);
    }
}

uint64_t runs_hash(struct session *session)
{
    return session_summary(session)->hash;
}

int runs_verify(const char *path)
{
    struct error error;
    struct playback *playback = playback_open(path, (struct viewpoint){0}, NULL, &error);

    if (!playback)
        fail_msg("%s", error.message);
    while (playback_step(playback))
        continue;

    int turn = playback_status(playback)->differs_at;
    playback_free(playback);
    return turn;
}

struct run_file *runs_unpack(const char *path)
{
    struct run_file *file = memory_new(1, sizeof *file);
    struct error error;

    assert_int_equal(run_file_read(path, file, &error), RUN_FILE_SOUND);
    return file;
}

void runs_repack(const char *path, struct run_file *file)
{
    struct buffer bytes = {0};
    struct error error;

    run_file_encode(&bytes, file, file->kind);
    assert_true(file_write(path, bytes.bytes, bytes.size, WRITE_UNSYNCED, &error));
    buffer_free(&bytes);
    run_file_free(file);
    free(file);
}

static void check_world(struct session *session)
{
    const struct stage *stage = &session_game(session)->stage;
    struct error error;

    if (!world_check(&stage->world, stage->content, &error))
        fail_msg("%s, seed %" PRIu64 ", turn %d: %s", session_summary(session)->rules,
                 stage->world.setup.seed, stage->world.run.turn, error.message);
}

struct game *runs_load_world(const struct buffer *bytes, struct error *error)
{
    struct game *game = game_new(&RULEBOOK, runs_content(), runs_atlas());
    struct reader in = reader_over(bytes->bytes, bytes->size);

    if (!snapshot_read(&in, SNAPSHOT_VERSION, runs_content(), &game->stage.world, error)) {
        game_free(game);
        return NULL;
    }
    game_resume(game);
    return game;
}

/* What a save and a load come to, without the disk. */
static struct game *reload(struct game *old)
{
    struct buffer bytes = {0};
    struct error error;

    snapshot_write(&bytes, old->stage.content, &old->stage.world);

    struct game *game = runs_load_world(&bytes, &error);
    if (!game)
        fail_msg("turn %d: %s", old->stage.world.run.turn, error.message);
    buffer_free(&bytes);
    game_free(old);
    return game;
}

static const char *record_game(const char *rules, uint64_t seed, int steps)
{
    static const char *path;

    if (!path)
        path = sandbox_text("%s/game.replay", sandbox_folder());

    struct session *session =
        runs_start(rules, seed, (struct session_options){.record_path = path});
    struct driver *driver = driver_new(seed);
    while (steps-- > 0 && driver_step(driver, session))
        check_world(session);
    driver_free(driver);
    runs_leave(session);
    return path;
}

void runs_check_reloading(const char *rules, uint64_t seed, int steps)
{
    struct run_file *file = runs_unpack(record_game(rules, seed, steps));
    const struct content *content = runs_content();
    struct setup setup = setup_plain(content_find(content, BIT(DEF_RULESET), rules), seed);
    struct game *game = game_new(&RULEBOOK, content, runs_atlas());
    struct error error;

    assert_true(game_start(game, &setup, NULL, &error));
    for (int i = 0; i < recording_count(&file->recording); i++) {
        struct step step = recording_step(&file->recording, i);

        game = reload(game);
        if (game_play(game, step.command) || world_hash(&game->stage.world, content) != step.hash)
            fail_msg("%s, seed %" PRIu64 ": command %d plays differently after a reload", rules,
                     seed, i + 1);
    }
    assert_int_equal(world_hash(&game->stage.world, content), file->summary.hash);
    game_free(game);
    run_file_free(file);
    free(file);
}

void runs_check_replaying(const char *rules, uint64_t seed, int steps)
{
    int turn = runs_verify(record_game(rules, seed, steps));

    if (turn >= 0)
        fail_msg("%s, seed %" PRIu64 ": the replay differs at turn %d", rules, seed, turn);
}

static int64_t forged_value(struct rng *rng, const struct world *world, const struct field *field,
                            int64_t value)
{
    switch (field->type) {
    case FIELD_ENTITY:
        return world_entity(world, rng_below(rng, world->slot_count));
    case FIELD_REF:
        return rng_below(rng, runs_content()->count);
    case FIELD_ENUM:
        return rng_below(rng, words_count(field->words));
    case FIELD_INT:
        if (rng_chance(rng, 50))
            return value + rng_between(rng, -3, 3);
        return rng_chance(rng, 50) ? field->min : field->max;
    default:
        return !value;
    }
}

static void forge_field(struct rng *rng, struct world *world)
{
    const struct shape *shape = rng_chance(rng, 70) ? &RUN_SHAPE : &SETUP_SHAPE;
    void *record = shape == &RUN_SHAPE ? (void *)&world->run : &world->setup;
    int index = rng_chance(rng, 30) ? slot(world->run.player) : rng_below(rng, world->slot_count);
    enum component component = rng_below(rng, COMPONENT_COUNT);

    if (world->components[index] & BIT(component) || rng_chance(rng, 60)) {
        shape = COMPONENT_TABLES[component].shape;
        record = (char *)world + table_offset(&COMPONENT_TABLES[component], index);
    }

    const struct field *field = &shape->fields[rng_below(rng, shape->field_count)];
    field_set(field, record, forged_value(rng, world, field, field_get(field, record)));
}

static void play_forgery(struct game *game, struct rng *rng)
{
    struct viewer *viewer = viewer_new((struct viewpoint){0});

    for (int i = 0; i < FORGERY_STEPS; i++) {
        const struct view *view = viewer_look(viewer, &game->stage);

        assert_true(grid_contains(view->terrain, view->player.body.at));
        game_play(game, runs_wild_command(rng, &game->stage.world));
    }
    viewer_free(viewer);
}

void runs_check_forging(const char *rules, uint64_t seed, int forgeries)
{
    struct session *session = runs_start(rules, seed, (struct session_options){0});
    struct rng rng = rng_stream(seed, "forgeries", 0);
    struct buffer sound = {0}, forged = {0};
    struct error error;
    int accepted = 0;

    runs_wait(session, 0);
    runs_play(session, seed, rng_below(&rng, 200));
    snapshot_write(&sound, session_game(session)->stage.content,
                   &session_game(session)->stage.world);
    session_free(session);
    for (int i = 0; i < forgeries; i++) {
        struct game *game = runs_load_world(&sound, &error);

        for (int changes = rng_die(&rng, 6); changes > 0; changes--)
            forge_field(&rng, &game->stage.world);
        buffer_truncate(&forged, 0);
        snapshot_write(&forged, runs_content(), &game->stage.world);
        game_free(game);
        if (i % 4 == 0)
            forged.bytes[rng_below(&rng, (int)forged.size)]++;
        game = runs_load_world(&forged, &error);
        accepted += game != NULL;
        if (game)
            play_forgery(game, &rng);
        game_free(game);
    }
    assert_in_range(accepted, 1, forgeries - 1);
    buffer_free(&sound);
    buffer_free(&forged);
}

/* Plays until it is killed, and tells `pipe` of each turn before it stores it. */
static void play_for_ever(const char *state_dir, const char *path, uint64_t seed, int pipe)
{
    struct session_options options = {state_dir, .autosaves = true};
    struct session *session = path ? runs_open(path, options) : runs_start("arcade", seed, options);

    runs_wait(session, 0);
    session_settle(session);
    for (;;) {
        session_play(session, (struct command){.kind = COMMAND_WAIT});

        int turn = session_game(session)->stage.world.run.turn;
        if (write(pipe, &turn, sizeof turn) != sizeof turn)
            _exit(1);
        session_settle(session);
    }
}

static int play_and_kill(const char *state_dir, const char *path, uint64_t seed, int delay_us)
{
    int ends[2], turn, status;

    assert_int_equal(pipe(ends), 0);

    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        play_for_ever(state_dir, path, seed, ends[1]);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &turn, sizeof turn), sizeof turn);
    usleep(delay_us);
    kill(child, SIGKILL);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (read(ends[0], &turn, sizeof turn) > 0)
        continue;
    close(ends[0]);
    return turn;
}

void runs_check_killing(const char *state_dir, uint64_t seed, int delay_us)
{
    struct saved_runs runs;

    saved_runs_list(state_dir, true, &runs);
    int turn = play_and_kill(state_dir, runs.count > 0 ? runs.runs[0].path : NULL, seed, delay_us);
    saved_runs_free(&runs);

    saved_runs_list(state_dir, true, &runs);
    assert_null(runs.notice);
    assert_int_equal(runs.count, 1);
    assert_false(runs.runs[0].is_open || runs.runs[0].is_fallback);

    struct session *session = runs_open(runs.runs[0].path, (struct session_options){0});
    assert_in_range(turn - session_summary(session)->turn, 0, AUTOSAVE_TURNS);
    session_free(session);
    saved_runs_free(&runs);
}
