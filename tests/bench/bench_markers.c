/*
 * Counting markers, against ripgrep on as many threads. BENCH_REPO names the work tree, which
 * should have no untracked files, so that both read the same ones.
 */
#include <stdio.h>
#include <stdlib.h>

#include "repo/health.h"
#include "sys/clock.h"
#include "sys/process.h"

enum { ROUNDS = 11, PATIENCE_MS = 600000 };

static int compare_times(const void *left, const void *right)
{
    const int64_t *a = left, *b = right;

    return (*a > *b) - (*a < *b);
}

static double median_ms(int64_t times[ROUNDS])
{
    const int middle = ROUNDS / 2;

    qsort(times, ROUNDS, sizeof *times, compare_times);
    return (double)times[middle] / NS_PER_MS;
}

int main(void)
{
    const char *root = getenv("BENCH_REPO") ? getenv("BENCH_REPO") : ".";
    struct health_request request = {root, .timeout_ms = PATIENCE_MS, .threads = 2};
    struct process_spec rg = {WORDS("rg", "--no-config", "-j2", "-c", "-w", "-uu", "-g", "!.git",
                                    "TODO|FIXME|HACK", root),
                              .timeout_ms = PATIENCE_MS};
    int64_t ours[ROUNDS], theirs[ROUNDS];
    struct process process;
    struct error error = {"git cannot list its files"};

    for (int round = 0; round < ROUNDS; round++) {
        int64_t start = clock_monotonic_ns();
        struct marker_signals markers = health_markers(&request);

        ours[round] = clock_monotonic_ns() - start;
        if (!markers_are_known(&markers) || !process_run(&process, &rg, NULL, &error)) {
            fprintf(stderr, "cannot count the markers of %s: %s\n", root, error.message);
            return 1;
        }
        theirs[round] = clock_monotonic_ns() - start - ours[round];
    }
    printf("%-30s %8.1f ms   ripgrep %8.1f ms   %5.2fx its time\n", "Counting markers",
           median_ms(ours), median_ms(theirs), median_ms(ours) / median_ms(theirs));
    return 0;
}
