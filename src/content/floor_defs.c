#include "content/floor_defs.h"

#include <string.h>

bool origin_matches(enum origin origin, enum syntax syntax)
{
    static const enum origin ORIGINS[SYNTAX_COUNT] = {
        [SYNTAX_COMMENT] = ORIGIN_COMMENT, [SYNTAX_STRING] = ORIGIN_STRING,
        [SYNTAX_NUMBER] = ORIGIN_NUMBER,   [SYNTAX_BLOCK] = ORIGIN_BLOCK,
        [SYNTAX_BRANCH] = ORIGIN_BRANCH,   [SYNTAX_LOOP] = ORIGIN_LOOP,
        [SYNTAX_RETURN] = ORIGIN_RETURN,   [SYNTAX_THROW] = ORIGIN_THROW,
        [SYNTAX_CALL] = ORIGIN_CALL,
    };

    return origin != ORIGIN_NONE && ORIGINS[syntax] == origin;
}

struct point blueprint_size(const struct set_piece_def *piece)
{
    struct point size = {0, piece->blueprint.count};

    for (int y = 0; y < size.y; y++)
        size.x = max_int(size.x, (int)strlen(piece->blueprint.items[y]));
    return size;
}

const struct legend_entry *blueprint_at(const struct set_piece_def *piece, struct point at)
{
    const char *row = piece->blueprint.items[at.y];

    for (int i = 0; i < piece->legend.count && at.x < (int)strlen(row); i++)
        if (piece->legend.items[i].token == (uint32_t)row[at.x])
            return &piece->legend.items[i];
    return NULL;
}
