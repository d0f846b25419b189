/*
 * The gym, with what it takes to try terrain. The spells cost nothing: Flame, Frost and Zap do 4
 * damage at a place, Gas and Snare lay a cloud and a web, and Shove and Haul move whom they hit.
 * A Moth (`M`) is a Dummy that flies. These are Brutes: a Hawk (`H`) flies, a Worm (`W`) tunnels, a
 * Sage (`S`) is smart, and a Bully (`Y`) pushes. The status Wings flies, and Limp does nothing.
 */
#ifndef SUPPORT_GAME_YARD_H
#define SUPPORT_GAME_YARD_H

#include "support/game/gym.h"

/* `mod` may be NULL. Generated floors have no theme, and no foes but a set piece's. */
struct scenario *yard_new(const char *drawing, const char *mod);

void yard_cast(struct scenario *s, const char *spell, int x, int y);

/* The name of a cell's terrain. */
const char *yard_ground(const struct scenario *s, int x, int y);

int yard_count_ground(const struct scenario *s, const char *terrain);

void yard_lay(struct scenario *s, const char *terrain, int x, int y);

/* Whether it has lost any HP. */
bool yard_is_hurt(struct scenario *s, entity e);

void yard_wait(struct scenario *s, int turns);

#endif
