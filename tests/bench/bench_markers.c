/* The pet's count of the markers in Linux's work tree, against ripgrep on as many threads. */
#include "measure.h"
#include "repo/health/health.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "sys/clock.h"

enum { ROUNDS = 11, THREADS = 2, PATIENCE_MS = 600000 };

int main(void)
{
    static struct samples ours, theirs;
    struct health_request request = {measure_repo(), .timeout_ms = PATIENCE_MS, .threads = THREADS};

    /* Told to ignore nothing, ripgrep reads the tracked files, as long as there are no others. */
    const char *const *rg = WORDS("rg", "--no-config", sandbox_text("-j%d", THREADS), "-c", "-w",
                                  "-uu", "-g", "!.git", "TODO|FIXME|HACK", request.root);

    for (int round = 0; round < ROUNDS; round++) {
        int64_t start = clock_monotonic_ns();
        struct marker_signals markers = health_markers(&request);

        samples_add(&ours, (double)(clock_monotonic_ns() - start));
        assert_true(markers_are_known(&markers));
        samples_add(&theirs, measure_run(rg).time_ns);
    }
    row_print((struct row){"Counting markers in Linux's work tree", UNIT_NANOSECONDS,
                           samples_median(&ours), "rg -c -w", samples_median(&theirs),
                           .most_ratio = 1});
    return rows_status();
}
