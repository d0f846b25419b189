#include "base/rng.h"

#include <stdio.h>

#include "base/hash.h"

struct rng rng_stream(uint64_t seed, const char *name, int index)
{
    /* Scrambling the seed first keeps the streams of neighbouring seeds far apart. */
    struct rng scrambler = {seed};

    return (struct rng){hash_add(hash_text(rng_next(&scrambler), name), (uint32_t)index)};
}

int rng_between(struct rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

int rng_die(struct rng *rng, int sides)
{
    return rng_between(rng, 1, sides);
}

bool rng_chance(struct rng *rng, int percent)
{
    return percent >= 100 || (percent > 0 && rng_below(rng, 100) < percent);
}

struct point rng_point(struct rng *rng, struct rect rect)
{
    int x = rect.x + rng_below(rng, rect.width);

    return (struct point){x, rect.y + rng_below(rng, rect.height)};
}

int dice_roll(struct rng *rng, struct dice dice)
{
    int total = dice.bonus;

    for (int i = 0; i < dice.count; i++)
        total += rng_die(rng, dice.sides);
    return total;
}

int dice_min(struct dice dice)
{
    return dice.count + dice.bonus;
}

int dice_max(struct dice dice)
{
    return dice.count * dice.sides + dice.bonus;
}

int dice_mean(struct dice dice)
{
    return (dice_min(dice) + dice_max(dice)) / 2;
}

struct dice_text dice_format(struct dice dice)
{
    struct dice_text out;

    if (dice.count == 0)
        snprintf(out.text, sizeof out.text, "%d", dice.bonus);
    else if (dice.bonus == 0)
        snprintf(out.text, sizeof out.text, "%dd%d", dice.count, dice.sides);
    else
        snprintf(out.text, sizeof out.text, "%dd%d%+d", dice.count, dice.sides, dice.bonus);
    return out;
}
