/* The game on a screen, real or driven by --keys: joins the interface to a sitting's runs. */
#ifndef APP_PLAY_SCREEN_LOOP_H
#define APP_PLAY_SCREEN_LOOP_H

#include "app/options/options.h"
#include "app/options/output.h"

enum status play_screen(const struct options *options);

#endif
