/* Changes a sitting's mods while it plays. Afterwards, fetch the view and the portrait anew. */
#ifndef APP_PLAY_SITTING_MODS_H
#define APP_PLAY_SITTING_MODS_H

#include "app/play/sitting.h"

/* Reads the mods again, and leaves a notice. */
void sitting_reload(struct sitting *sitting);

/* Adds the repo's mods and starts the run over. Leaves a notice, and returns whether it did. */
bool sitting_take_repo_mods(struct sitting *sitting);

#endif
