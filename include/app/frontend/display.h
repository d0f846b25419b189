/* Chooses between the terminal and scripted keys, and settles the interface's settings. */
#ifndef APP_FRONTEND_DISPLAY_H
#define APP_FRONTEND_DISPLAY_H

#include "app/options/options.h"
#include "app/options/output.h"
#include "term/term.h"

/* How the player has asked for the interface to be, and where it is to be shown. */
struct display {
    struct ui_settings settings;
    bool is_terminal; /* else the keys come from `script` */
    bool uses_mouse;
    struct buffer script;
    struct error config_mistake; /* or "" */
};

/* Reads config.yaml and --keys, and checks the terminal. Prints its own error. Free the script. */
enum status display_choose(struct display *display, const struct options *options);

#endif
