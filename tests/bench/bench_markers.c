/* The pet in Linux's work tree: a first count of markers against ripgrep, and a second check-in
 * against git. */
#include <stdlib.h>

#include "measure.h"
#include "repo/health/health.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/clock.h"

enum { ROUNDS = 11, THREADS = 2, PATIENCE_MS = 600000 };

static void time_first_count(void)
{
    static struct samples ours, theirs;
    struct health_request request = {measure_repo(), .timeout_ms = PATIENCE_MS, .threads = THREADS};

    /* Told to ignore nothing, ripgrep reads the tracked files, as long as there are no others. */
    const char *const *rg = WORDS("rg", "--no-config", sandbox_text("-j%d", THREADS), "-c", "-w",
                                  "-uu", "-g", "!.git", "TODO|FIXME|HACK", request.root);

    for (int round = 0; round < ROUNDS; round++) {
        program_new_home(); /* and so an empty cache */

        int64_t start = clock_monotonic_ns();
        struct marker_signals markers = health_markers(&request);

        samples_add(&ours, (double)(clock_monotonic_ns() - start));
        assert_true(markers_are_known(&markers));
        samples_add(&theirs, measure_run(rg).time_ns);
    }
    row_print((struct row){"Counting markers in Linux's work tree", UNIT_NANOSECONDS,
                           samples_median(&ours), "rg -c -w", samples_median(&theirs),
                           .most_ratio = 1});
}

/* The file is put back, with the bytes that git has. */
static void time_second_check_in(void)
{
    static struct samples ours, theirs;
    const char *repo = measure_repo(), *name = "kernel/fork.c";
    const char *original = sandbox_read(sandbox_text("%s/%s", repo, name));
    const char *const *pet = WORDS(getenv("DUNGEON_BIN"), "pet", "--json", "-C", repo);

    program_new_home();
    measure_run(pet);
    for (int round = 0; round < ROUNDS; round++) {
        sandbox_write(repo, name, sandbox_text("%s/* TODO round %d */\n", original, round));
        samples_add(&ours, measure_run(pet).time_ns);
        samples_add(&theirs, measure_run(WORDS("git", "-C", repo, "status")).time_ns);
    }
    sandbox_write(repo, name, original);
    row_print((struct row){"A second check-in, one file changed", UNIT_NANOSECONDS,
                           samples_median(&ours), "git status", samples_median(&theirs),
                           .most_ratio = 2});
}

int main(void)
{
    time_first_count();
    time_second_check_in();
    return rows_status();
}
