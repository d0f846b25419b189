/*
 * The boss's room: the file's largest function, widened to a hall, with the way out at its far end.
 */
#include "draft.h"

enum { LEAST_ROW_WIDTH = 44, LEAST_ROWS = 14 };

int arena_passage(const struct atlas_floor *file)
{
    int largest = -1;

    for (int i = 0; file && i < file->passage_count; i++)
        if (largest < 0 || file->passages[i].line_count > file->passages[largest].line_count)
            largest = i;
    return largest;
}

void arena_make(struct chamber *chamber, const struct builder *builder, struct bounds bounds)
{
    int passage = arena_passage(builder->plan->file);

    if (passage >= 0)
        chamber_cut(chamber, builder->plan->file, passage, 0, bounds);
    else
        chamber_invent(chamber, builder->rng, bounds);
    for (; chamber->row_count < min_int(LEAST_ROWS, bounds.height); chamber->row_count++)
        chamber->rows[chamber->row_count] = (struct chamber_row){.line = -1, .text = 1};
    for (struct chamber_row *row = chamber->rows; row < chamber->rows + chamber->row_count; row++) {
        row->right = max_int(row->right, min_int(LEAST_ROW_WIDTH, bounds.width));
        chamber->width = max_int(chamber->width, row->right);
    }
}

/*
 * Takes the stairs from wherever `stairs` put them to the middle of the arena, where the boss
 * waits.
 */
void pass_arena(struct builder *builder)
{
    struct map *map = builder->map;
    struct point stairs = map_find(map, TERRAIN_STAIRS_DOWN);

    if (!builder->draft->has_arena || stairs.x < 0)
        return;

    struct rect hall = map->rooms[map->room_count - 1].area;
    map_carve(map, stairs, TERRAIN_FLOOR);
    map_carve(map, map_nearest_open(map, rect_center(hall)), TERRAIN_STAIRS_DOWN);
}
