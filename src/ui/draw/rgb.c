#include "ui/draw/rgb.h"

/*
 * Past its first sixteen, xterm's palette is a cube of six levels a side, and then a ramp of grays.
 */
enum { FIRST_OF_CUBE = 16, FIRST_GRAY = 232 };

int32_t rgb_of(int32_t color)
{
    static const int32_t LEVELS[] = {0, 95, 135, 175, 215, 255};
    int32_t place = color - FIRST_OF_CUBE;

    if (color >= RGB_MARK)
        return color - RGB_MARK;
    if (color >= FIRST_GRAY)
        return (8 + 10 * (color - FIRST_GRAY)) * 0x010101;
    return LEVELS[place / 36] << 16 | LEVELS[place / 6 % 6] << 8 | LEVELS[place % 6];
}

int32_t rgb_mix(int32_t from, int32_t to, int percent)
{
    int32_t first = rgb_of(from), second = rgb_of(to), mixed = RGB_MARK;

    for (int shift = 0; shift < 24; shift += 8) {
        int32_t one = first >> shift & 0xff, other = second >> shift & 0xff;

        mixed |= (one + (other - one) * percent / 100) << shift;
    }
    return mixed;
}
