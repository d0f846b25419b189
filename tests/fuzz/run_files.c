/* Seeds and mutations for the fuzzers of saves and replays. */
#include <glob.h>
#include <string.h>

#include "../../src/store/runs/blocks.h"
#include "harness.h"
#include "repo/repo.h"
#include "store/rlg327/rlg327.h"
#include "support/game/runs.h"
#include "sys/files.h"

enum { MAX_BLOCKS = 16, WINDOW = 64, WORLD_HEAD = 1024, WORLD_TAIL = 4096 };

static void seed_run(const struct session_start *start, enum run_file_kind kind, int steps)
{
    const char *path = sandbox_text("%s/run", sandbox_folder());
    struct session_options save = {.saves = true, .save_path = path},
                           replay = {.record_path = path};
    struct error error;
    struct session *session = session_start(start, kind == RUN_SAVE ? &save : &replay, &error);

    assert_non_null(session);
    session_bookmark(session, (struct bookmark){"src/parse.c", 7, "int parse()", NULL});
    for (int i = 0; start->setup.wizard && i < steps; i++)
        session_play(session, (struct command){COMMAND_CONJURE, NOWHERE,
                                               .choice = i * 7 % runs_content()->count});
    runs_play(session, start->setup.seed, steps);
    runs_leave(session);
    fuzz_seed(sandbox_read(path), file_inspect(path).size);
}

static void seed_planned_run(enum run_file_kind kind)
{
    struct session_start start = runs_plain("classic", 1);
    struct session *session = runs_start("arcade", 1, (struct session_options){0});
    struct rlg327 *dungeon = rlg327_from_map(&session_game(session)->stage.world.map);
    struct buffer start_map = {0};

    rlg327_write(dungeon, &start_map);
    start.start_map = (struct source_file){"dungeon", start_map.bytes, start_map.size};
    seed_run(&start, kind, 3);
    buffer_free(&start_map);
    rlg327_free(dungeon);
    session_free(session);
}

/* A walk through a diff, less some files, fills the tables that other runs leave empty. */
static void seed_review(enum run_file_kind kind)
{
    const char *folder = sandbox_repo();
    struct repo_request request = {folder, .is_diff = true, .base = "HEAD~", .exclude_count = 1,
                                   .excludes = WORDS("b.c")};
    struct session_start start = runs_plain("quest", 1);
    struct repo repo;
    struct error error;

    sandbox_write(folder, "a.c", sandbox_code("a", 4));
    sandbox_commit(folder);
    sandbox_write(folder, "a.c", sandbox_code("b", 30));
    sandbox_commit(folder);
    assert_true(repo_open(&repo, &request, &error));
    start.atlas = &repo.atlas;
    start.survey = &repo.survey;
    seed_run(&start, kind, 10);
    repo_close(&repo);
}

/* Those that releases wrote have the older versions of each block. */
static void seed_released_runs(enum run_file_kind kind)
{
    glob_t found;

    assert_int_equal(glob(kind == RUN_SAVE ? "tests/release/*/*.save" : "tests/release/*/*.replay",
                          0, NULL, &found),
                     0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        fuzz_seed(sandbox_read(found.gl_pathv[i]), file_inspect(found.gl_pathv[i]).size);
    globfree(&found);
}

void fuzz_seed_runs(enum run_file_kind kind)
{
    const char *mod = sandbox_read("data/mods/rubber-duck.yaml");
    struct session_start start;

    EACH_RULESET(rules)
    {
        start = runs_plain(rules->name, 1);
        seed_run(&start, kind, 10);
        start.setup.wizard = start.setup.merge = true;
        seed_run(&start, kind, 30);
    }
    start = runs_plain("sprint", 2);
    start.mods = &(struct source_file){"duck.yaml", mod, strlen(mod)};
    start.mod_count = 1;
    seed_run(&start, kind, 10);
    seed_planned_run(kind);
    seed_review(kind);
    seed_released_runs(kind);
}

/* Most of a world is its map; the run comes before that, and the entities after. */
static size_t choose_offset(struct rng *rng, int size)
{
    switch (rng_below(rng, 4)) {
    case 0:
        return rng_below(rng, min_int(size, WORLD_HEAD) + 1);
    case 1:
        return rng_below(rng, size + 1);
    default:
        return size - rng_below(rng, min_int(size, WORLD_TAIL) + 1);
    }
}

/* A change of length is refused at once by most blocks, so most mutations keep it. */
static void add_mutated(struct buffer *out, struct reader payload, struct rng *rng)
{
    size_t offset = choose_offset(rng, (int)payload.size);
    size_t size = min_int(rng_die(rng, WINDOW), (int)(payload.size - offset));
    uint8_t window[2 * WINDOW] = {0};
    bool keeps_size = size > 0 && rng_chance(rng, 85);

    memcpy(window, payload.bytes + offset, size);

    size_t new_size = LLVMFuzzerMutate(window, size, keeps_size ? size : sizeof window);
    buffer_add(out, payload.bytes, offset);
    buffer_add(out, window, keeps_size ? size : new_size);
    buffer_add(out, payload.bytes + offset + size, payload.size - offset - size);
}

/* The world, or in a replay the commands, are chosen as often as all else together. */
static int choose_block(const struct block *blocks, int count, struct rng *rng)
{
    for (int i = count - 1; i >= 0; i--)
        if (strcmp(blocks[i].tag, "WRLD") == 0 || strcmp(blocks[i].tag, "STEP") == 0)
            return rng_chance(rng, 50) ? i : rng_below(rng, count);
    return rng_below(rng, count);
}

size_t fuzz_mutate_run(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    struct rng rng = rng_stream(seed, "mutation", 0);
    struct reader in = reader_over(bytes, size);
    struct block blocks[MAX_BLOCKS];
    struct buffer out = {0};
    int version, claimed, count = 0;

    if (blocks_read_header(&in, &version, &claimed))
        while (count < MAX_BLOCKS && block_read(&in, &blocks[count]))
            count++;
    if (count == 0 || rng_chance(&rng, 2))
        return LLVMFuzzerMutate(bytes, size, capacity);

    int chosen = choose_block(blocks, count, &rng);
    blocks_write_header(&out, (const char *)bytes, version, count);
    for (int i = 0; i < count; i++) {
        size_t start = block_begin(&out, blocks[i].tag, blocks[i].version);

        if (i == chosen)
            add_mutated(&out, blocks[i].payload, &rng);
        else
            buffer_add(&out, blocks[i].payload.bytes, blocks[i].payload.size);
        block_end(&out, start);
    }
    if (out.size <= capacity) {
        size = out.size;
        memcpy(bytes, out.bytes, size);
    }
    buffer_free(&out);
    return size;
}
