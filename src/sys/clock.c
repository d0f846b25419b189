#include "sys/clock.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"

int64_t clock_monotonic_ns(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

int64_t clock_wall_seconds(void)
{
    return time(NULL);
}

uint64_t clock_random_seed(void)
{
    uint64_t seed = 0;
    int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);

    if (source < 0 || read(source, &seed, sizeof seed) != sizeof seed)
        seed = hash_add(hash_add(clock_wall_seconds(), getpid()), clock_monotonic_ns());
    if (source >= 0)
        close(source);
    return seed;
}
