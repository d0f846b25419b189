/* Every system, effect primitive and condition that the game has. */
#ifndef RULES_RULEBOOK_H
#define RULES_RULEBOOK_H

#include "engine/rulebook.h"

/* Load content with `&RULEBOOK.vocabulary`, and make games with `&RULEBOOK`. */
extern const struct rulebook RULEBOOK;

#endif
