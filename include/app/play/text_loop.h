/* --text: the game as lines read from stdin and written to stdout. */
#ifndef APP_PLAY_TEXT_LOOP_H
#define APP_PLAY_TEXT_LOOP_H

#include "app/options/options.h"
#include "app/options/output.h"

enum status play_text(const struct options *options);

#endif
