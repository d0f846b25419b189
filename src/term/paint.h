/* Puts a canvas on the curses screen. */
#ifndef TERM_PAINT_H
#define TERM_PAINT_H

#include "ui/draw/canvas.h"

/* Fits curses to the way that we paint. Call it once for each screen. */
void paint_prepare(void);

/* Paints what differs from `shown`, which it brings up to date. An empty one paints everything. */
void paint_canvas(const struct canvas *canvas, struct canvas *shown);

#endif
