/* Quest on a bare floor, with plain test content, so that tuning data/ changes no outcome here. */
#ifndef SUPPORT_GAME_GYM_H
#define SUPPORT_GAME_GYM_H

#include "support/game/scenario.h"

/* 14x7 inside, with the player at 3,4. */
#define GYM              \
    "################\n" \
    "#..............#\n" \
    "#..............#\n" \
    "#..............#\n" \
    "#..@...........#\n" \
    "#..............#\n" \
    "#..............#\n" \
    "#..............#\n" \
    "################\n"

/*
 * The player has 20 HP, 10 mana, an empty pack, a fist of exactly 2 damage and no healing to speak
 * of. A Dummy (`D`) has 50 HP and never acts; a Brute (`B`) has 50 HP and hits for exactly 3, but
 * on a natural 1 or 20. `mod` adds to these, and may be NULL.
 */
struct scenario *gym_new(const char *drawing, const char *mod);

/* The same, with a second mod on top of the first. */
struct scenario *gym_new_with(const char *drawing, const char *mod, const char *later_mod);

static inline int gym_hp(struct scenario *s, entity e)
{
    return scenario_body(s, e)->hp;
}

/* Sets the play stream so that the next d20 comes up `roll`. */
void gym_load_die(struct scenario *s, int roll);

enum refusal gym_do(struct scenario *s, enum command_kind kind, entity thing, int choice);

#endif
