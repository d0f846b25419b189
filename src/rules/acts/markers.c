/* Tells the repo's markers apart, though several floors may hold the same one. */
#include <string.h>

#include "rules/acts/acts.h"

enum { FIXABLE_MARKERS = 64 };

/* A marker is numbered by where the atlas first lists it. */
uint64_t marker_bit(const struct game *game, const struct marker *marker)
{
    const struct atlas *atlas = game->stage.atlas;
    int number = 0;

    for (int f = 0; f < atlas->floor_count && !marker->debt; f++) {
        for (int m = 0; m < atlas->floors[f].marker_count; m++, number++) {
            const struct marker *listed = &atlas->floors[f].markers[m];

            if (listed->line == marker->line && strcmp(listed->path, marker->path) == 0 &&
                strcmp(listed->text, marker->text) == 0)
                return number < FIXABLE_MARKERS ? UINT64_C(1) << number : 0;
        }
    }
    return 0;
}
