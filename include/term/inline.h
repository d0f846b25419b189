/* A canvas printed like any command's output, so that it stays among the terminal's lines. */
#ifndef TERM_INLINE_H
#define TERM_INLINE_H

#include "ui/draw/canvas.h"

/* The terminal's width and height, as x and y; 80x24 if it does not say. */
struct point inline_size(void);

void inline_print(const struct canvas *canvas);

/*
 * Waits, then prints over the last canvas, which was as tall. False, with nothing printed, if that
 * has scrolled away or the user has entered a line meanwhile.
 */
bool inline_replace(const struct canvas *canvas, int delay_ms);

#endif
