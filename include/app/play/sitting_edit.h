/* Opens a line of the repo in the player's editor. */
#ifndef APP_PLAY_SITTING_EDIT_H
#define APP_PLAY_SITTING_EDIT_H

#include "app/play/sitting.h"

/* What the player earned in the editor: a COMMAND_FIX for each marker that is gone. */
struct fixes {
    int count;
    struct command commands[ATLAS_MAX_MARKERS];
};

/*
 * Runs the editor on a line of the file that the atlas calls `path`, and then looks for the markers
 * of this floor's monsters in the work tree. Play what it returns. A failure leaves a notice.
 */
struct fixes sitting_edit(struct sitting *sitting, const char *path, int line);

#endif
