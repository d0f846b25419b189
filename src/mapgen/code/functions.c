/*
 * Lays out a floor of functions by binary space partition, with the cuts where the rooms need them.
 * Cutting the map first, as for rectangles, would crop each function to whatever part it fell in.
 * So the list of rooms is cut instead: in two, each half again, and at each cut the halves lie side
 * by side or one above the other. A part is as large as its halves need, so every tree is a valid
 * floor. Of many such trees, the one that wastes least and is nearest the wanted shape is built,
 * and then one corridor across each cut connects the whole.
 */
#include <limits.h>

#include "base/memory.h"
#include "draft.h"

enum {
    FEWEST_ROOMS = 6,
    TREES_TRIED = 120,
    FRAME = 3,          /* a room's walls, and a lane of rock for corridors */
    BORDER = 3,         /* the map's edge, and a lane along its top and left */
    USUAL_ASPECT = 240, /* of width to height, in hundredths */
    SIDE_BY_SIDE_CHANCE = 40,
    CRAMPED_AREA = 26 * 8, /* below this, a room is left out rather than all made smaller */
};

/* The rooms from `first` up to `end`. A tree of them is an array whose root is first. */
struct part {
    int first, end;
    int halves[2]; /* indexes in the tree, if it has more than one room */
    bool is_side_by_side;
    struct point size;
};

struct tree {
    int count;
    struct part parts[2 * DRAFT_MAX_ROOMS];
};

static int grow_tree(struct tree *tree, const struct builder *builder, int first, int end)
{
    int index = tree->count++, count = end - first;
    struct part part = {first, end,
                        .size = {builder->draft->chambers[first].width + FRAME,
                                 builder->draft->chambers[first].row_count + FRAME}};

    if (count > 1) {
        int middle =
            first + rng_between(builder->rng, max_int(1, count / 3), count - max_int(1, count / 3));

        part.is_side_by_side = rng_chance(builder->rng, SIDE_BY_SIDE_CHANCE);
        part.halves[0] = grow_tree(tree, builder, first, middle);
        part.halves[1] = grow_tree(tree, builder, middle, end);

        struct point a = tree->parts[part.halves[0]].size, b = tree->parts[part.halves[1]].size;
        part.size = part.is_side_by_side ? (struct point){a.x + b.x, max_int(a.y, b.y)}
                                         : (struct point){max_int(a.x, b.x), a.y + b.y};
    }
    tree->parts[index] = part;
    return index;
}

/* Lower is better; INT_MAX if it does not fit the map. */
static int cost_of(struct point size, const struct floor_plan *plan)
{
    int aspect = plan->theme ? plan->theme->theme.aspect : USUAL_ASPECT;

    if (size.x + BORDER > plan->layout.width || size.y + BORDER > plan->layout.height)
        return INT_MAX;
    return size.x * size.y + abs(100 * size.x - aspect * size.y) / 4;
}

static bool find_tree(const struct builder *builder, struct tree *best)
{
    int least = INT_MAX;

    for (int i = 0; i < TREES_TRIED; i++) {
        struct tree tree = {0};

        grow_tree(&tree, builder, 0, builder->draft->count);

        int cost = cost_of(tree.parts->size, builder->plan);
        if (cost < least) {
            least = cost;
            *best = tree;
        }
    }
    return least < INT_MAX;
}

static void carve_row(struct map *map, struct rect row)
{
    struct rect walled = rect_grow(row, 1);

    EACH_POINT (at, walled) {
        if (rect_contains(row, at))
            map_carve(map, at, TERRAIN_FLOOR);
        else if (map_terrain(map, at) == TERRAIN_ROCK)
            map->terrain[map_index(map, at)] = TERRAIN_WALL;
    }
}

/* In a part with room to spare it keeps to the middle of the map, where corridors are shortest. */
static void build_room(struct builder *builder, struct rect space)
{
    struct map *map = builder->map;
    int index = map->room_count++;
    const struct chamber *chamber = &builder->draft->chambers[index];
    struct rect area = {clamp_int((map->width - chamber->width) / 2, space.x + 1,
                                  space.x + 1 + space.width - FRAME - chamber->width),
                        clamp_int((map->height - chamber->row_count) / 2, space.y + 1,
                                  space.y + 1 + space.height - FRAME - chamber->row_count),
                        chamber->width, chamber->row_count};

    map->rooms[index] =
        (struct room){area, chamber->passage + 1, .is_ragged = true,
                      .is_lit = !builder->plan->theme || !builder->plan->theme->theme.is_dark};
    for (int y = 0; y < chamber->row_count; y++) {
        const struct chamber_row *row = &chamber->rows[y];

        carve_row(map, (struct rect){area.x + row->left, area.y + y, row->right - row->left, 1});
        if (row->line >= 0 && row->width > 0)
            map->lines[map->line_count++] =
                (struct map_line){index, row->line, {area.x + row->text, area.y + y}, row->width};
    }
}

static void build_part(struct builder *builder, const struct tree *tree, int index,
                       struct rect space)
{
    const struct part *part = &tree->parts[index];
    struct point first = tree->parts[part->halves[0]].size;
    struct rect one = space, other = space;

    if (part->end - part->first == 1) {
        build_room(builder, space);
        return;
    }
    if (part->is_side_by_side) {
        one.width = first.x * space.width / part->size.x;
        other.x += one.width;
        other.width -= one.width;
    } else {
        one.height = first.y * space.height / part->size.y;
        other.y += one.height;
        other.height -= one.height;
    }
    build_part(builder, tree, part->halves[0], one);
    build_part(builder, tree, part->halves[1], other);
}

/* Only once every room stands, so that no corridor runs where a later one belongs. */
static void join_halves(struct builder *builder, const struct tree *tree)
{
    for (int i = tree->count - 1; i >= 0; i--) {
        const struct part *part = &tree->parts[i];
        int middle = tree->parts[part->halves[0]].end;

        if (part->end - part->first > 1)
            hallway_join(builder, (struct wing){part->first, middle},
                         (struct wing){middle, part->end});
    }
    hallway_join_gate(builder);
}

/* Past the end of the first room's shortest line, where the player hides none of it. */
static struct point choose_start(const struct builder *builder)
{
    const struct chamber *chamber = builder->draft->chambers;
    struct rect area = builder->map->rooms[0].area;
    int best = 0, most = -1;

    for (int y = 0; y < chamber->row_count; y++) {
        const struct chamber_row *row = &chamber->rows[y];
        int spare = row->width > 0 ? row->right - row->text - row->width : 0;

        if (spare > most) {
            best = y;
            most = spare;
        }
    }
    return (struct point){area.x + chamber->rows[best].right - 1 - most / 2, area.y + best};
}

bool draft_lay_out(struct builder *builder)
{
    struct tree tree;

    if (!find_tree(builder, &tree))
        return false;

    struct point size = tree.parts->size;
    builder_begin(builder, size.x + BORDER, size.y + BORDER);
    build_part(builder, &tree, 0, (struct rect){BORDER - 1, BORDER - 1, size.x, size.y});
    builder->map->start = choose_start(builder);
    join_halves(builder, &tree);
    return true;
}

void pass_functions(struct builder *builder)
{
    const struct layout *layout = &builder->plan->layout;
    struct bounds bounds = {
        clamp_int(min_int(layout->room_max_width, layout->width - BORDER - FRAME), 8,
                  ROOM_MAX_WIDTH),
        clamp_int(min_int(layout->room_max_height, layout->height - BORDER - FRAME), 3,
                  ROOM_MAX_HEIGHT),
        max_int(layout->room_min_width, 8), layout->room_min_height};
    int count =
        min_int(rng_between(builder->rng, FEWEST_ROOMS, DRAFT_MAX_ROOMS), 1 << layout->depth);

    builder->draft = memory_new(1, sizeof *builder->draft);
    /* On a small map the rooms give way first, and then their number. One always fits. */
    for (draft_choose(builder, count, bounds); !draft_lay_out(builder);
         draft_choose(builder, count, bounds)) {
        if (count > FEWEST_ROOMS || bounds.width * bounds.height < CRAMPED_AREA) {
            count--;
        } else {
            bounds.width = max_int(8, bounds.width * 5 / 6);
            bounds.height = max_int(3, bounds.height * 5 / 6);
        }
    }
}
