/*
 * A floor of a review. Each passage is one plain room, with nothing between the reader and the
 * code: a column for each line's sign, a column to walk down, and then the text.
 */
#include "base/memory.h"
#include "draft.h"
#include "world/lines.h"

enum { TEXT_COLUMN = 2, MAX_INDENT = 12, LEAST_WIDTH = 24, LEAST_ROWS = 3 };

_Static_assert((int)REVIEW_FLOOR_ROOMS <= DRAFT_MAX_ROOMS &&
                   (int)REVIEW_ROOM_LINES <= ROOM_MAX_HEIGHT,
               "a draft holds a review's floor");

/* Indentation is halved, to leave room for the words. */
static struct chamber_row row_of_line(const struct passage *passage, int index, int margin)
{
    const struct code_line *line = &passage->lines[index];
    struct chamber_row row = {.line = index,
                              .text = TEXT_COLUMN +
                                      clamp_int((line->indent - margin + 1) / 2, 0, MAX_INDENT)};

    /* A blank line that changed is listed too, for the sake of its sign. */
    row.width = clamp_int(line_width(line), line->change != CHANGE_NONE, ROOM_MAX_WIDTH - row.text);
    return row;
}

static void cut_hunk(struct chamber *chamber, const struct atlas_floor *file, int index)
{
    const struct passage *passage = &file->passages[index];
    int margin = passage_margin(passage);

    *chamber =
        (struct chamber){.passage = index,
                         .is_first = true,
                         .row_count = clamp_int(passage->line_count, LEAST_ROWS, REVIEW_ROOM_LINES),
                         .width = LEAST_WIDTH};
    for (int y = 0; y < chamber->row_count; y++) {
        struct chamber_row *row = &chamber->rows[y];

        *row = y < passage->line_count ? row_of_line(passage, y, margin)
                                       : (struct chamber_row){.line = -1};
        chamber->width = clamp_int(row->text + row->width + 1, chamber->width, ROOM_MAX_WIDTH);
    }
    for (int y = 0; y < chamber->row_count; y++)
        chamber->rows[y].right = chamber->width;
}

void review_build(struct builder *builder)
{
    const struct atlas_floor *file = builder->plan->file;
    struct map *map = builder->map;

    builder->draft = memory_new(1, sizeof *builder->draft);
    builder->draft->count = file->passage_count;
    builder->draft->set_piece_room = -1;
    for (int i = 0; i < file->passage_count; i++)
        cut_hunk(&builder->draft->chambers[i], file, i);

    /* No room may give way. Two columns of three always fit, and each try may hit on that. */
    while (!draft_lay_out(builder))
        continue;
    pass_hallways(builder);

    struct rect last = map->rooms[map->room_count - 1].area;
    struct point stairs = {last.x + 1, last.y + last.height - 1};
    map->start = passage_focus(file->passages, map->rooms[0].area);
    stairs.y -= point_equal(stairs, map->start);
    map_carve(map, stairs, TERRAIN_STAIRS_DOWN);
}
