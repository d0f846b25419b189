/* Opens a line of the repo in the player's editor. */
#ifndef APP_PLAY_SITTING_EDIT_H
#define APP_PLAY_SITTING_EDIT_H

#include "app/play/sitting.h"

/* Runs the editor on a line of the file that the atlas calls `path`. A failure leaves a notice. */
void sitting_edit(struct sitting *sitting, const char *path, int line);

#endif
