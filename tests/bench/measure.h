/* Samples, and the rows of the table that `make bench` prints from them. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "sys/process.h"

/* As --keys spells it. The player is then invulnerable, and so lasts as long as is wanted. */
#define KONAMI_CODE "<Up><Up><Down><Down><Left><Right><Left><Right>ba"

enum { MAX_SAMPLES = 2048 };

/* Starts zeroed. */
struct samples {
    int count;
    double values[MAX_SAMPLES];
};

void samples_add(struct samples *samples, double value);

/* The least value that `percent` of them do not exceed. There must be some. */
double samples_percentile(const struct samples *samples, int percent);
double samples_median(const struct samples *samples);

enum unit { UNIT_NANOSECONDS, UNIT_KIBIBYTES, UNIT_BYTES, UNIT_INSTRUCTIONS };

/* At most one of the last two is set; with none, the row only informs. */
struct row {
    const char *work;
    enum unit unit;
    double ours;
    const char *baseline; /* its name, or NULL */
    double theirs;
    double most;       /* of `ours` */
    double most_ratio; /* of `ours` to `theirs` */
};

void row_print(struct row row);

/* For main to return: 1 if a row has missed its target. */
int rows_status(void);

/* The path of the Linux repo. */
const char *measure_repo(void);

struct cost {
    double time_ns;
    double peak_kib; /* of the program, or of its largest child */
};

/* Runs a program with its output thrown away. It must succeed. */
struct cost measure_run(const char *const *argv);

/* A figure in KiB from /proc/PID/status, such as "VmHWM"; or a count, such as "Threads". */
double measure_status(pid_t pid, const char *name);

#endif
