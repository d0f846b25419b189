#include "base/terms.h"

const char *const MARKER_WORDS[MARKER_KIND_COUNT] = {"TODO", "FIXME", "HACK"};

const char *const COLOR_WORDS[COLOR_NAME_COUNT + 1] = {
    "white",  "red",  "green", "blue", "yellow", "cyan",  "magenta", "orange",
    "purple", "gray", "pink",  "lime", "teal",   "brown", "sky",     "gold",
};
const char *const ITEM_KIND_WORDS[ITEM_KIND_COUNT + 1] = {
    "potion", "scroll", "food", "wand", "weapon", "armor", "ring", "gold", "key",
};
const char *const AIM_WORDS[AIM_COUNT + 1] = {"self", "bolt", "beam", "place"};
const char *const ELEMENT_WORDS[ELEMENT_COUNT + 1] = {"physical", "fire", "cold", "shock",
                                                      "poison"};
const char *const SCREEN_STYLE_WORDS[SCREEN_STYLE_COUNT + 1] = {"bar", "plain", "sidebar"};

const struct screen SCREENS[SCREEN_STYLE_COUNT] = {
    {SCREEN_BAR, .shows_code = true},
    {SCREEN_PLAIN, .is_bare = true, .look_pans = true},
    {SCREEN_SIDEBAR, .shows_code = true, .has_sidebar = true},
};
