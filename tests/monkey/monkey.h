/*
 * Random keys, clicks and resizes for the real play loop, sitting and scenes. monkey_terminal.c is
 * linked in place of the terminal and the clock, so nothing waits and a seed repeats its keys.
 */
#ifndef MONKEY_MONKEY_H
#define MONKEY_MONKEY_H

#include "base/rng.h"
#include "ui/scenes/scene.h"

struct monkey {
    struct rng rng;
    _Atomic int64_t now_ns, seeds_drawn;
    long keys_left; /* in this sitting; the terminal then closes */
    long keys, clicks, resizes, frames;
    long keys_over_code; /* those pressed in a game that shows a repo */
    long keys_in[SCENE_COUNT];
};

extern struct monkey monkey;

/* Sittings of every ruleset, replays and the pet, until `keys` keys have been pressed in all. */
void monkey_play(uint64_t seed, long keys, int keys_per_sitting);

#endif
