/* What the command line opens: a new run, a file, or the choice among unfinished runs. */
#ifndef APP_PLAY_SITTING_OPEN_H
#define APP_PLAY_SITTING_OPEN_H

#include "app/play/sitting.h"

/*
 * Opens the run that the options ask for; or none, if the player has unfinished ones to choose
 * from. Prints its own error. Whatever the status, close the sitting afterwards.
 */
enum status sitting_open(struct sitting *sitting, const struct options *options, bool is_personal);

/* Leaves a notice if --pc was given and the player is `at` another cell. */
void sitting_tell_start(struct sitting *sitting, struct point at);

/* Where there is no screen to show notices on or ask on, finishes those of the start on stderr. */
void sitting_print_opening(struct sitting *sitting);

#endif
