/* Ten times the monsters, files or markers: time and memory, each against a tenth of the work. */
#include <stdio.h>
#include <stdlib.h>

#include "app/run/session.h"
#include "measure.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/clock.h"

enum {
    ROUNDS = 5,
    FEW_MONSTERS = 100,
    TURNS = 200,
    FEW_FILES = 10000,
    FILES_IN_FOLDER = 100,
    FEW_MARKERS = 20000,
    MARKED_FILES = 100,
};

enum size { SMALL, LARGE, SIZE_COUNT };
static const int TIMES[SIZE_COUNT] = {1, 10};

struct growth {
    struct samples times[SIZE_COUNT], peaks[SIZE_COUNT];
};

static void print_growth(const char *work, const char *tenth, const struct growth *growth)
{
    row_print((struct row){work, UNIT_NANOSECONDS, samples_median(&growth->times[LARGE]), tenth,
                           samples_median(&growth->times[SMALL]), .most_ratio = 12});
    row_print((struct row){"  peak memory", UNIT_KIBIBYTES, samples_median(&growth->peaks[LARGE]),
                           tenth, samples_median(&growth->peaks[SMALL]), .most_ratio = 12});
}

/* A random step, or a wait if that is into rock; with the view and the replay's hash. */
static double time_turn(struct session *session, struct rng *rng)
{
    struct point at = session_view(session)->player.body.at;
    struct point to = point_add(at, DIRECTIONS[rng_below(rng, DIRECTION_COUNT)]);
    int64_t start = clock_monotonic_ns();

    if (session_play(session, (struct command){.kind = COMMAND_MOVE, .at = to}) != REFUSAL_NONE)
        session_play(session, (struct command){.kind = COMMAND_WAIT});
    session_view(session);
    session_settle(session);
    return (double)(clock_monotonic_ns() - start);
}

static void time_crowd(struct samples *times, const char *rules, int monsters, int seed)
{
    struct session_start start = {.rules = rules, .setup = setup_plain(0, seed)};
    struct rng rng = {seed};
    struct error error;

    start.setup.nummon = monsters;
    start.setup.solo = true;

    struct session_options options = {.record_path = "/dev/null"};
    struct session *session = session_start(&start, &options, &error);
    if (!session)
        fail_msg("%s", error.message);
    session_play(session, (struct command){.kind = COMMAND_CHEAT});
    for (int turn = 0; turn < TURNS; turn++)
        samples_add(times, time_turn(session, &rng));
    assert_int_equal(session_view(session)->outcome, OUTCOME_PLAYING);
    session_free(session);
}

static double weigh_crowd(const char *rules, int monsters, int seed)
{
    struct cost cost = measure_run(WORDS(
        getenv("DUNGEON_BIN"), "--no-repo", "--rules", rules, sandbox_text("--seed=%d", seed),
        sandbox_text("--nummon=%d", monsters), "--keys", (KONAMI_CODE "....................")));

    return cost.peak_kib;
}

static void grow_monsters(struct growth *growth, const char *rules, bool is_timed)
{
    for (int i = 0; i < ROUNDS * SIZE_COUNT; i++) {
        int size = i % SIZE_COUNT, seed = i / SIZE_COUNT, monsters = FEW_MONSTERS * TIMES[size];

        if (is_timed)
            time_crowd(&growth->times[size], rules, monsters, seed);
        else
            samples_add(&growth->peaks[size], weigh_crowd(rules, monsters, seed));
    }
}

/* A packed repo of distinct C files, each with a function that has `markers` lines of TODO. */
static const char *make_repo(int files, int markers)
{
    const char *repo = sandbox_repo();
    const char *path = sandbox_text("%s/stream", sandbox_folder());
    FILE *stream = fopen(path, "w");

    assert_non_null(stream);
    fputs("commit refs/heads/main\ncommitter bench <bench@example.invalid> 0 +0000\ndata 0\n",
          stream);
    for (int file = 0; file < files; file++) {
        fprintf(stream, "M 100644 inline part%d/file%d.c\ndata <<END\n", file / FILES_IN_FOLDER,
                file);
        fprintf(stream, "int count_%d(int total)\n{\n", file);
        for (int line = 0; line < markers; line++)
            fprintf(stream, "    total += next(total); /* TODO check step %d */\n", line);
        fputs("    return total;\n}\nEND\n", stream);
    }
    assert_int_equal(fclose(stream), 0);
    measure_run(
        WORDS("sh", "-c", "git -C \"$0\" fast-import --quiet --depth=0 <\"$1\"", repo, path));
    return repo;
}

static void grow_repo(const char *work, const char *tenth, const char *const repos[SIZE_COUNT])
{
    struct growth growth = {0};

    for (int i = 0; i < ROUNDS * SIZE_COUNT; i++) {
        int size = i % SIZE_COUNT;

        program_new_home();

        struct cost cost =
            measure_run(WORDS(getenv("DUNGEON_BIN"), "scan", "--markers", "-C", repos[size]));
        samples_add(&growth.times[size], cost.time_ns);
        samples_add(&growth.peaks[size], cost.peak_kib);
    }
    print_growth(work, tenth, &growth);
}

int main(void)
{
    static const char *const RULES[] = {"classic", "quest"};
    static struct growth crowds[COUNT_OF(RULES)];
    const char *by_files[SIZE_COUNT], *by_markers[SIZE_COUNT];

    for (int size = SMALL; size <= LARGE; size++) {
        by_files[size] = make_repo(FEW_FILES * TIMES[size], 0);
        by_markers[size] = make_repo(MARKED_FILES, FEW_MARKERS * TIMES[size] / MARKED_FILES);
    }
    grow_repo("A first scan of 100,000 files", "10,000", by_files);
    grow_repo("A first scan of 200,000 markers", "20,000", by_markers);

    /* A child's peak is at least its parent's size, so no game is played here until the last. */
    for (int i = 0; i < COUNT_OF(RULES); i++)
        grow_monsters(&crowds[i], RULES[i], false);
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        grow_monsters(&crowds[i], RULES[i], true);
        print_growth(sandbox_text("A turn of %s with --nummon 1000", RULES[i]), "100", &crowds[i]);
    }
    return rows_status();
}
