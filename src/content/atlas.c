#include "content/atlas.h"

#include <string.h>

bool atlas_has_work_tree_lines(const struct atlas *atlas, const char *path)
{
    for (int i = 0; i < atlas->review.entry_count; i++)
        if (atlas->review.entries[i].is_conflict &&
            strcmp(atlas->review.entries[i].path, path) == 0)
            return true;
    return false;
}

/* The index of the first floor at `depth`, in an atlas that has floors. */
static int first_at(const struct atlas *atlas, int depth)
{
    int deepest = atlas->floors[atlas->floor_count - 1].depth;
    int index = 0;

    while (atlas->floors[index].depth <= (depth - 1) % deepest)
        index++;
    return index;
}

/* How many files there are to choose from at `depth`. Past the deepest, the depths begin again. */
static int atlas_ways_at(const struct atlas *atlas, int depth)
{
    int first = atlas->floor_count > 0 ? first_at(atlas, depth) : 0;
    int end = first;

    while (end < atlas->floor_count && atlas->floors[end].depth == atlas->floors[first].depth)
        end++;
    return end - first;
}

const struct atlas_floor *atlas_floor_at(const struct atlas *atlas, int depth, int way)
{
    int ways = atlas_ways_at(atlas, depth);

    return ways > 0 ? &atlas->floors[first_at(atlas, depth) + (way < ways ? way : 0)] : NULL;
}
