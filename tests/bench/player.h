/* Plays `dungeon` or NetHack on an 80x24 pseudo-terminal, knowing only what the screen shows. */
#ifndef BENCH_PLAYER_H
#define BENCH_PLAYER_H

#include "support/console.h"

struct player {
    struct console *console;
    double start_ns; /* from its execution to the last byte of the frame that shows the map */

    /* The rest is private. */
    int heading;
    int right_turns; /* in a row; too many, and it has lost the wall */
};

/* Each returns once the map has shown. player_close ends the game, and frees. */

/* In `repo`, with default settings. `seed` may be NULL. It takes "Continue" if that is offered. */
struct player player_start_dungeon(const char *repo, const char *seed);

/* Straight into a new game, in a playground of its own. */
struct player player_start_nethack(void);

/* Hangs up, so that the game saves and its children end. */
void player_close(struct player *player);

struct move {
    double time_ns; /* from the key to the last byte of the frame that answers it */
    double bytes;   /* of that frame and of any animation after it */
};

/* Follows the wall on its right until a key changes the map. False if it is stuck, or dead. */
bool player_move(struct player *player, struct move *move);

/* Waits until the game has no thread but its first: ours has then checked in on the pet. */
void player_await_calm(struct player *player);

#endif
