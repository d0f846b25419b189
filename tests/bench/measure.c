#include "measure.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/sandbox.h"
#include "support/test.h"
#include "sys/clock.h"

static bool has_missed;

void samples_add(struct samples *samples, double value)
{
    assert_true(samples->count < MAX_SAMPLES);
    samples->values[samples->count++] = value;
}

static int by_value(const void *left, const void *right)
{
    const double *a = left, *b = right;

    return (*a > *b) - (*a < *b);
}

double samples_percentile(const struct samples *samples, int percent)
{
    struct samples sorted = *samples;

    assert_true(sorted.count > 0);
    qsort(sorted.values, sorted.count, sizeof *sorted.values, by_value);
    return sorted.values[(sorted.count * percent - 1) / 100];
}

double samples_median(const struct samples *samples)
{
    return samples_percentile(samples, 50);
}

static const char *figure(enum unit unit, double value)
{
    if (unit == UNIT_KIBIBYTES)
        return sandbox_text("%.1f MiB", value / 1024);
    if (unit != UNIT_NANOSECONDS)
        return sandbox_text("%.0f%s", value, unit == UNIT_BYTES ? " B" : "");
    if (value < NS_PER_MS)
        return sandbox_text("%.0f us", value / 1000);
    return sandbox_text("%.*f ms", value < 100.0 * NS_PER_MS ? 2 : 0, value / NS_PER_MS);
}

static void print_target(const char *target, bool is_met)
{
    printf("  %-17s %s", target, is_met ? "met" : "MISSED");
    has_missed |= !is_met;
}

void row_print(struct row row)
{
    printf("%-44s %10s", row.work, figure(row.unit, row.ours));
    if (row.baseline)
        printf(" %10s %-12s %6.*fx", figure(row.unit, row.theirs), row.baseline,
               row.ours < row.theirs / 5 ? 3 : 2, row.ours / row.theirs);
    else if (row.most > 0)
        printf("%32s", "");

    if (row.most > 0)
        print_target(sandbox_text("at most %s", figure(row.unit, row.most)), row.ours <= row.most);
    else if (row.most_ratio > 0)
        print_target(sandbox_text("at most %gx", row.most_ratio),
                     row.ours <= row.most_ratio * row.theirs);
    putchar('\n');
    fflush(stdout);
}

int rows_status(void)
{
    return has_missed;
}

const char *measure_repo(void)
{
    const char *path = getenv("BENCH_REPO");

    assert_non_null(path);
    return path;
}

/* Not through sys/process.h, whose pipe would slow a baseline that prints much. */
struct cost measure_run(const char *const *argv)
{
    int64_t start = clock_monotonic_ns();
    pid_t child = fork();
    struct rusage usage = {0};
    int status = -1;

    if (child == 0) {
        char *const *words;

        memcpy(&words, &argv, sizeof words); /* execvp's type is older than const */
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execvp(words[0], words);
        _exit(127);
    }
    assert_true(child > 0 && wait4(child, &status, 0, &usage) == child);
    if (status != 0)
        fail_msg("%s failed, with wait status %d", argv[0], status);
    return (struct cost){(double)(clock_monotonic_ns() - start), (double)usage.ru_maxrss};
}

double measure_status(pid_t pid, const char *name)
{
    const char *status = sandbox_read(sandbox_text("/proc/%d/status", (int)pid));
    const char *line = strstr(status, sandbox_text("\n%s:", name));

    assert_non_null(line);
    return strtod(strchr(line, ':') + 1, NULL);
}
