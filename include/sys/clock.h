/* The time, and a seed that differs from run to run. */
#ifndef SYS_CLOCK_H
#define SYS_CLOCK_H

#include <stdint.h>

enum { NS_PER_MS = 1000000, NS_PER_SECOND = 1000000000, SECONDS_PER_DAY = 86400 };

/* Never runs backwards; for durations and deadlines. */
int64_t clock_monotonic_ns(void);

static inline int64_t clock_monotonic_ms(void)
{
    return clock_monotonic_ns() / NS_PER_MS;
}

/* Seconds since 1970 began, UTC. */
int64_t clock_wall_seconds(void);

/* From the system's random source, or failing that from the time and the process id. */
uint64_t clock_random_seed(void);

#endif
