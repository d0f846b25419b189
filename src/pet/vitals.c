#include "pet/vitals.h"

#include <stddef.h>

#include "base/macros.h"

enum {
    FED_FOR = 2 * PET_HOUR,
    STARVED_AFTER = 7 * PET_DAY,
    STALE_BRANCH_COST = 15,
    UNPUSHED_COST = 10,
    UNCOVERED_HEALTH = 70,
    FAILED_COMMIT_COST = 25,
    FAILED_COMMITS_COUNTED = 3,
    FAILING_COST = 15,
    DECAY_PER_DAY = 3,
    DECAY_DAYS_COUNTED = 5,
};

const char *const VITAL_WORDS[VITAL_COUNT + 1] = {"hunger", "hygiene", "social", "health"};
const char *const MOOD_WORDS[MOOD_COUNT + 1] = {"thriving", "content", "hungry",  "grubby",
                                                "lonely",   "sick",    "critical"};

static int within_range(int64_t value)
{
    if (value < 0)
        return 0;
    return value > VITAL_FULL ? VITAL_FULL : (int)value;
}

/* Halves round up. Neither number may be negative. */
static int64_t divide_rounding(int64_t dividend, int64_t divisor)
{
    return (2 * dividend + divisor) / (2 * divisor);
}

int vital_hunger(int64_t since_commit)
{
    if (since_commit <= FED_FOR)
        return VITAL_FULL;
    if (since_commit >= STARVED_AFTER)
        return 0;
    return (int)divide_rounding(VITAL_FULL * (STARVED_AFTER - since_commit),
                                STARVED_AFTER - FED_FOR);
}

int vital_hygiene(const int counts[MARKER_KIND_COUNT], const int baseline[MARKER_KIND_COUNT])
{
    static const int64_t COSTS[MARKER_KIND_COUNT] = {
        [MARKER_TODO] = 2, [MARKER_FIXME] = 5, [MARKER_HACK] = 8};
    int64_t hygiene = VITAL_FULL;

    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
        hygiene -= COSTS[kind] * max_int(counts[kind] - baseline[kind], 0);
    return within_range(hygiene);
}

int vital_social(int stale_branches, int ahead)
{
    int64_t cost = (int64_t)STALE_BRANCH_COST * max_int(stale_branches, 0);

    return within_range(VITAL_FULL - cost - (ahead > 0 ? UNPUSHED_COST : 0));
}

int vital_health(struct vitals vitals, struct coverage coverage, int fail_streak)
{
    int others = vitals.of[VITAL_HUNGER] + vitals.of[VITAL_HYGIENE] + vitals.of[VITAL_SOCIAL];
    int64_t health = divide_rounding(others, VITAL_COUNT - 1);

    if (coverage.total > 0) {
        int64_t at_stake = VITAL_FULL - UNCOVERED_HEALTH;

        health = UNCOVERED_HEALTH + divide_rounding(at_stake * coverage.covered, coverage.total);
    }
    if (fail_streak > 0)
        health -= FAILING_COST + FAILED_COMMIT_COST * min_int(fail_streak, FAILED_COMMITS_COUNTED);
    return within_range(health);
}

struct vitals vitals_decay(struct vitals vitals, int64_t away)
{
    int loss = DECAY_PER_DAY * min_int(within_range(away / PET_DAY), DECAY_DAYS_COUNTED);

    vitals.of[VITAL_HUNGER] = within_range(vitals.of[VITAL_HUNGER] - loss);
    vitals.of[VITAL_SOCIAL] = within_range(vitals.of[VITAL_SOCIAL] - loss);
    return vitals;
}

enum vital vitals_lowest(struct vitals vitals)
{
    enum vital lowest = VITAL_HEALTH;

    for (enum vital vital = 0; vital < VITAL_HEALTH; vital++)
        if (vitals.of[vital] < vitals.of[lowest])
            lowest = vital;
    return lowest;
}

enum mood vitals_mood(struct vitals vitals)
{
    static const enum mood WHEN_LOWEST[VITAL_COUNT] = {
        [VITAL_HUNGER] = MOOD_HUNGRY,
        [VITAL_HYGIENE] = MOOD_GRUBBY,
        [VITAL_SOCIAL] = MOOD_LONELY,
        [VITAL_HEALTH] = MOOD_SICK,
    };
    enum vital lowest = vitals_lowest(vitals);

    if (vitals.of[lowest] <= VITAL_CRITICAL)
        return MOOD_CRITICAL;
    if (vitals.of[lowest] >= VITAL_THRIVING)
        return MOOD_THRIVING;
    return vitals.of[lowest] >= VITAL_CONTENT ? MOOD_CONTENT : WHEN_LOWEST[lowest];
}
