/* Terminfo entries that the game brings with it, for terminals that the machine's do not suit. */
#ifndef TERM_BUILTIN_H
#define TERM_BUILTIN_H

enum builtin { BUILTIN_256, BUILTIN_RGB, BUILTIN_COUNT };

/* Lets curses find the entry, and returns its name. It may grow the environment: mind threads. */
const char *builtin_offer(enum builtin kind);

/* Puts the environment back, for the programs that we run. */
void builtin_withdraw(void);

#endif
