/*
 * Rectangular rooms, by binary space partition. The map is cut in two, and each half again, until
 * the depth is reached or a part could not hold two rooms; each part that is left gets one room.
 * Rooms cannot overlap, since parts do not. On the way back up, one corridor joins the two halves
 * of each cut, and since each half is connected by then, so is the whole. Scattering rooms and
 * throwing away those that collide would need retries, and a search to connect them.
 */
#include "mapgen/builder.h"

enum {
    WALLS = 2, /* what a room's walls add to its width or height */
    LANE = 1,  /* the rock that a cut leaves between its halves */
};

/* The sizes that a room's floor may have along one axis. */
struct extent {
    int least, most;
};

static struct extent across(const struct builder *builder)
{
    const struct layout *layout = &builder->plan->layout;

    return (struct extent){layout->room_min_width,
                           max_int(layout->room_min_width, layout->room_max_width)};
}

static struct extent down(const struct builder *builder)
{
    const struct layout *layout = &builder->plan->layout;

    return (struct extent){layout->room_min_height,
                           max_int(layout->room_min_height, layout->room_max_height)};
}

static void add_room(struct builder *builder, struct rect part)
{
    struct map *map = builder->map;
    struct rng *rng = builder->rng;
    struct rect space = rect_grow(part, -1);
    struct rect room;

    room.width =
        rng_between(rng, across(builder).least, min_int(across(builder).most, space.width));
    room.height = rng_between(rng, down(builder).least, min_int(down(builder).most, space.height));
    room.x = space.x + rng_between(rng, 0, space.width - room.width);
    room.y = space.y + rng_between(rng, 0, space.height - room.height);
    map->rooms[map->room_count++].area = room;

    struct rect walled = rect_grow(room, 1);
    EACH_POINT (at, walled) {
        if (rect_contains(room, at))
            map_carve(map, at, TERRAIN_FLOOR);
        else
            map->terrain[map_index(map, at)] = TERRAIN_WALL;
    }
}

/*
 * The length of the first half, or 0 to leave it whole. The last cut is the less likely the more
 * it would cramp the rooms, so that some parts stay large enough for the largest.
 */
static int choose_cut(struct rng *rng, int length, struct extent room, bool is_last)
{
    int spare = length - LANE - 2 * (room.least + WALLS);

    if (spare < (is_last ? rng_between(rng, 0, 2 * (room.most - room.least)) : 0))
        return 0;

    int shortest = max_int(room.least + WALLS, (length - LANE) * 2 / 5);
    return rng_between(rng, shortest, length - LANE - shortest);
}

/* Halves `part` the way that it holds more rooms, else the other way. False if it stays whole. */
static bool split(struct builder *builder, struct rect part, bool is_last, struct rect halves[2])
{
    bool is_wide =
        part.width * (down(builder).most + WALLS) > part.height * (across(builder).most + WALLS);
    int left = choose_cut(builder->rng, part.width, across(builder), is_last);
    int top = choose_cut(builder->rng, part.height, down(builder), is_last);

    halves[0] = halves[1] = part;
    if (left > 0 && (is_wide || top == 0)) {
        halves[0].width = left;
        halves[1].x += left + LANE;
        halves[1].width -= left + LANE;
    } else if (top > 0) {
        halves[0].height = top;
        halves[1].y += top + LANE;
        halves[1].height -= top + LANE;
    }
    return left > 0 || top > 0;
}

/* Fills `part` with connected rooms. A corridor stays within the part whose halves it joins. */
static struct wing build_wing(struct builder *builder, struct rect part, int depth)
{
    int first = builder->map->room_count;
    struct rect halves[2];

    if (depth > 0 && split(builder, part, depth == 1, halves)) {
        struct wing one = build_wing(builder, halves[0], depth - 1);
        struct wing other = build_wing(builder, halves[1], depth - 1);

        corridor_join(&builder->digger, one, other);
    } else {
        add_room(builder, part);
    }
    return (struct wing){first, builder->map->room_count};
}

void pass_rectangles(struct builder *builder)
{
    builder_begin(builder, builder->plan->layout.width, builder->plan->layout.height);
    build_wing(builder, map_interior(builder->map), builder->plan->layout.depth);
}

void pass_loops(struct builder *builder)
{
    for (int i = 0; i < builder->plan->layout.loops; i++)
        corridor_add_loop(&builder->digger);
}

void pass_code(struct builder *builder)
{
    map_number_rooms(builder->map);
}
