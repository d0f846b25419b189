/* The bot at the controls of a scenario. Anything that goes wrong fails the test. */
#ifndef SUPPORT_GAME_AUTOPLAY_H
#define SUPPORT_GAME_AUTOPLAY_H

#include "bot/bot.h"
#include "support/game/scenario.h"

/* Plays the bot's next command, checks the world's invariants, and returns the command. */
struct command autoplay_step(struct scenario *s, struct bot *bot);

/* A new bot plays until the floor is left or the game ends, within `limit` commands. */
void autoplay_floor(struct scenario *s, enum bot_style style, int limit);

/* A whole game on generated floors, which must end. */
enum outcome autoplay_game(struct scenario *s, const char *rules, uint64_t seed,
                           enum bot_style style);

/* Checks that floor 5 is the same whether floors 1-4 are skipped or played, and by whom. */
void autoplay_check_last_floor(uint64_t seed);

#endif
