/*
 * Seeded random numbers (SplitMix64), in named streams that do not disturb each other.
 *
 * Never draw twice in one expression: compilers order the draws differently.
 */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

struct rng {
    uint64_t state;
};

/* `count` dice of `sides` sides, plus `bonus`: 2d6+1. A plain number has no dice. */
struct dice {
    int count;
    int sides;
    int bonus;
};

/* The stream of `seed` called `name`; `index` tells apart, say, one floor's from the next. */
struct rng rng_stream(uint64_t seed, const char *name, int index);

static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t bits = rng->state += UINT64_C(0x9e3779b97f4a7c15);

    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* From 0 to `bound` - 1; 0 if `bound` is not positive. */
static inline int rng_below(struct rng *rng, int bound)
{
    /* With 64 bits against at most 31, the modulo's bias is too small to observe. */
    return bound > 0 ? (int)(rng_next(rng) % (uint64_t)bound) : 0;
}

/* From `low` to `high`, both included. */
int rng_between(struct rng *rng, int low, int high);

/* From 1 to `sides`. */
int rng_die(struct rng *rng, int sides);

/* True `percent` times in a hundred. A certainty draws nothing. */
bool rng_chance(struct rng *rng, int percent);

/* A cell of `rect`, which is not empty. */
struct point rng_point(struct rng *rng, struct rect rect);

int dice_roll(struct rng *rng, struct dice dice);
int dice_min(struct dice dice);
int dice_max(struct dice dice);

/* The mean, rounded down. */
int dice_mean(struct dice dice);

/* Dice as they are written: "2d6+1", "1d4", "3". */
struct dice_text {
    char text[36];
};
struct dice_text dice_format(struct dice dice);

#endif
