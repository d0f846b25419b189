/* Instructions for each turn of quest in Linux with no terminal: all of a process's, over turns. */
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "measure.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"

enum { GAMES = 8, KEY_COUNT = 2000, MOST_INSTRUCTIONS = 100000 };

struct total {
    double instructions, turns;
};

/* Runs `dungeon` under callgrind. `turns` names the field of its JSON that counts them. */
static void count(struct total *total, const char *turns, const char *const *args)
{
    const char *profile = sandbox_text("%s/profile", sandbox_folder());
    const char *argv[16] = {"valgrind", "-q", "--tool=callgrind",
                            sandbox_text("--callgrind-out-file=%s", profile),
                            getenv("DUNGEON_BIN")};
    int size = 0;

    while (argv[size])
        size++;
    for (const char *const *arg = args; *arg; arg++)
        argv[size++] = *arg;

    /* This run also fills the cache, so that the survey is not counted. */
    total->turns += strtod(program_field(program_feed("", args).out, turns), NULL);
    measure_run(argv);

    const char *summary = strstr(sandbox_read(profile), "\nsummary:");
    assert_non_null(summary);
    total->instructions += strtod(strchr(summary, ':') + 1, NULL);
}

static struct row average(const char *work, struct total total, double most)
{
    return (struct row){work, UNIT_INSTRUCTIONS, total.instructions / total.turns, .most = most};
}

int main(void)
{
    const char *replay = sandbox_text("%s/replay", sandbox_folder());
    struct total bot = {0}, verified = {0}, typed = {0};
    struct buffer keys = {0};
    struct rng rng = {1};

    buffer_add_text(&keys, KONAMI_CODE);
    for (int i = 0; i < KEY_COUNT; i++)
        buffer_add(&keys, &"hjklyubn"[rng_below(&rng, 8)], 1);
    for (int game = 0; game < GAMES; game++) {
        const char *seed = sandbox_text("--seed=%d", game);

        count(&bot, "turns_median",
              WORDS("bot", "-C", measure_repo(), seed, "--games=1", "--json"));
        program_run("bot", "-C", measure_repo(), seed, "--record", replay);
        count(&verified, "turn", WORDS("replay", replay, "--verify", "--json"));
        count(&typed, "turn", WORDS("-C", measure_repo(), seed, "--json", "--keys", keys.bytes));
    }
    buffer_free(&keys);
    row_print(average("Instructions for a recorded quest turn", verified, MOST_INSTRUCTIONS));
    row_print(average("  for a turn of `bot`", bot, MOST_INSTRUCTIONS));
    row_print(average("  for a turn of `--keys`, on a random walk", typed, MOST_INSTRUCTIONS));
    return rows_status();
}
