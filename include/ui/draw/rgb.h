/* Colours by their red, green and blue, for terminals that can show any. */
#ifndef UI_DRAW_RGB_H
#define UI_DRAW_RGB_H

#include <stdint.h>

/* Added to 0xRRGGBB, to tell it from an index into the palette. */
enum { RGB_MARK = 1 << 24 };

/* As 0xRRGGBB: a marked colour, or an index of 16 or more, since the first vary by terminal. */
int32_t rgb_of(int32_t color);

/* The marked colour that lies `percent` of the way between two that rgb_of takes. */
int32_t rgb_mix(int32_t from, int32_t to, int percent);

#endif
