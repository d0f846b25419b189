/* --text: the game as lines read from stdin and written to stdout. */
#ifndef APP_PLAY_TEXT_H
#define APP_PLAY_TEXT_H

#include "app/options.h"
#include "app/output.h"

enum status play_text(const struct options *options);

#endif
