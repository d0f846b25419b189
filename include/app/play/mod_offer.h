/* Whether to offer the player the repo's own mods. A refusal holds until their files change. */
#ifndef APP_PLAY_MOD_OFFER_H
#define APP_PLAY_MOD_OFFER_H

#include "app/play/sitting.h"

/* For when a new run begins: the repo has mods, and they are neither loaded nor declined. */
bool mod_offer_is_due(struct sitting *sitting);

/* Remembers the refusal in the state folder, and leaves a notice. */
void mod_offer_decline(struct sitting *sitting);

#endif
