#include "world/lines.h"

#include <string.h>

#include "base/text.h"

/* Each version of Unicode adds wide pictures here, so a build's own table must not decide. */
enum { FIRST_PICTURE = 0x1f300, LAST_PICTURE = 0x1faff };

int line_glyph_width(uint32_t glyph)
{
    return glyph >= FIRST_PICTURE && glyph <= LAST_PICTURE ? 2 : text_glyph_width(glyph);
}

int line_width(const struct code_line *code)
{
    int width = 0;

    for (const char *cursor = code->text; *cursor;)
        width += line_glyph_width(text_next(&cursor));
    return width;
}

const struct code_line *line_code(const struct stage *stage, const struct map_line *line)
{
    const struct passage *passage = stage_passage(stage, &stage->world.map.rooms[line->room]);

    return passage && line->line < passage->line_count ? &passage->lines[line->line] : NULL;
}

struct point line_find_origin(const struct stage *stage, const struct map_line *line,
                              enum origin origin)
{
    const struct code_line *code = line_code(stage, line);
    int column = 0;

    for (const char *cursor = code && code->syntax ? code->text : "";
         *cursor && column < line->width;) {
        if (origin_matches(origin, code->syntax[cursor - code->text]))
            return (struct point){line->at.x + column, line->at.y};
        column += line_glyph_width(text_next(&cursor));
    }
    return NOWHERE;
}

struct point line_find_marker(const struct stage *stage, const struct marker *marker)
{
    const struct map *map = &stage->world.map;

    for (const struct map_line *line = map->lines; line < map->lines + map->line_count; line++) {
        const struct code_line *code = line_code(stage, line);

        if (!code || code->number != marker->line || !line_is_in_file(code))
            continue;

        const char *path = stage_passage(stage, &map->rooms[line->room])->path;
        /* Beside the words, not over them. */
        if (strcmp(marker->path, path ? path : stage_atlas_floor(stage)->path) == 0)
            return (struct point){line->at.x + line->width, line->at.y};
    }
    return NOWHERE;
}
