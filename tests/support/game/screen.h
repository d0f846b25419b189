/* What must hold of anything that is shown, whatever led to it. A breach fails the test. */
#ifndef SUPPORT_GAME_SCREEN_H
#define SUPPORT_GAME_SCREEN_H

#include "ui/draw/canvas.h"

/* No cell holds a control character or half of a wide one. */
void screen_check_canvas(const struct canvas *canvas);

/* It is lines of UTF-8, with no other control character. */
void screen_check_text(const char *text);

#endif
