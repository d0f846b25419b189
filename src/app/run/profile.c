#include "app/run/profile.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "sys/clock.h"

enum { MAX_DEPTH = 16 };

struct account {
    const char *system;
    int64_t calls, ns;
};

struct profile {
    struct profiler hooks;
    int count;
    struct account *accounts;
    int depth;
    int running[MAX_DEPTH]; /* indexes of accounts, the innermost last */
    int64_t since_ns;
};

static int account_of(struct profile *profile, const char *system)
{
    for (int i = 0; i < profile->count; i++)
        if (strcmp(profile->accounts[i].system, system) == 0)
            return i;
    profile->accounts = memory_grow(profile->accounts, profile->count, sizeof *profile->accounts);
    profile->accounts[profile->count] = (struct account){.system = system};
    return profile->count++;
}

static void charge_running(struct profile *profile)
{
    if (profile->depth > 0)
        profile->accounts[profile->running[min_int(profile->depth, MAX_DEPTH) - 1]].ns +=
            clock_monotonic_ns() - profile->since_ns;
}

static void enter(void *context, const char *system)
{
    struct profile *profile = context;

    charge_running(profile);

    int account = account_of(profile, system);
    profile->accounts[account].calls++;
    if (profile->depth < MAX_DEPTH)
        profile->running[profile->depth] = account;
    profile->depth++;
    profile->since_ns = clock_monotonic_ns();
}

static void leave(void *context)
{
    struct profile *profile = context;

    charge_running(profile);
    profile->depth--;
    profile->since_ns = clock_monotonic_ns();
}

struct profile *profile_new(void)
{
    struct profile *profile = memory_new(1, sizeof *profile);

    profile->hooks = (struct profiler){enter, leave, profile};
    return profile;
}

void profile_free(struct profile *profile)
{
    if (profile)
        free(profile->accounts);
    free(profile);
}

const struct profiler *profile_hooks(struct profile *profile)
{
    return profile ? &profile->hooks : NULL;
}

void profile_add(struct profile *profile, const struct profile *other)
{
    for (int i = 0; profile && other && i < other->count; i++) {
        int account = account_of(profile, other->accounts[i].system);

        profile->accounts[account].calls += other->accounts[i].calls;
        profile->accounts[account].ns += other->accounts[i].ns;
    }
}

static int costlier_first(const void *a, const void *b)
{
    const struct account *first = a, *second = b;

    return (first->ns < second->ns) - (first->ns > second->ns);
}

void profile_print(struct profile *profile)
{
    int64_t total_ns = 1;

    if (!profile)
        return;
    if (profile->count > 0)
        qsort(profile->accounts, profile->count, sizeof *profile->accounts, costlier_first);
    for (int i = 0; i < profile->count; i++)
        total_ns += profile->accounts[i].ns;
    fflush(stdout);
    fprintf(stderr, "%-24s %12s %12s %10s %6s\n", "system", "calls", "total ms", "us/call",
            "share");
    for (int i = 0; i < profile->count; i++) {
        const struct account *account = &profile->accounts[i];
        double ns = (double)account->ns;

        fprintf(stderr, "%-24s %12" PRId64 " %12.3f %10.2f %5.1f%%\n", account->system,
                account->calls, ns / NS_PER_MS, ns / 1000 / (double)account->calls,
                100 * ns / (double)total_ns);
    }
}
