/*
 * Every floor is built with walls, which keep corridors from grazing rooms; a layout that wants
 * none has them turned back into rock at the end.
 */
#include "mapgen/mapgen.h"

#include <string.h>

#include "corridors.h"

enum {
    WALLS = 2, /* what a room's walls add to its width or height */
    LANE = 1,  /* the rock that a cut leaves between its halves */
    STAIRS_DRAWS = 4,
};

/* The sizes that a room's floor may have along one axis. */
struct extent {
    int least, most;
};

struct builder {
    struct map *map;
    struct rng *rng;
    struct extent across, down;
    struct digger digger;
};

static void fill_with_rock(struct map *map, const struct layout *layout, struct rng *rng)
{
    memset(map, 0, sizeof *map);
    map->width = layout->width;
    map->height = layout->height;
    memset(map->terrain, TERRAIN_ROCK, (size_t)map->width * map->height);
    memset(map->hardness, HARDNESS_IMMUTABLE, (size_t)map->width * map->height);

    struct rect interior = map_interior(map);
    EACH_POINT (at, interior)
        map->hardness[map_index(map, at)] = (uint8_t)rng_between(rng, 1, HARDNESS_IMMUTABLE - 1);
}

static void add_room(struct builder *builder, struct rect part)
{
    struct map *map = builder->map;
    struct rng *rng = builder->rng;
    struct rect space = rect_grow(part, -1);
    struct rect room;

    room.width =
        rng_between(rng, builder->across.least, min_int(builder->across.most, space.width));
    room.height = rng_between(rng, builder->down.least, min_int(builder->down.most, space.height));
    room.x = space.x + rng_between(rng, 0, space.width - room.width);
    room.y = space.y + rng_between(rng, 0, space.height - room.height);
    map->rooms[map->room_count++] = room;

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
        part.width * (builder->down.most + WALLS) > part.height * (builder->across.most + WALLS);
    int left = choose_cut(builder->rng, part.width, builder->across, is_last);
    int top = choose_cut(builder->rng, part.height, builder->down, is_last);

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

static void finish_walls(struct map *map, struct rect room, const struct layout *layout,
                         struct rng *rng)
{
    struct rect walled = rect_grow(room, 1);

    EACH_POINT (at, walled) {
        if (map_terrain(map, at) == TERRAIN_CORRIDOR && corridor_is_doorway(map, at) &&
            rng_chance(rng, layout->doors))
            map_carve(map, at, TERRAIN_DOOR);
    }
    EACH_POINT (at, walled) {
        if (!layout->walls && map_terrain(map, at) == TERRAIN_WALL)
            map->terrain[map_index(map, at)] = TERRAIN_ROCK;
    }
}

/* A cell for stairs: away from the walls if the room allows, so that they block no doorway. */
static struct point free_cell(const struct map *map, struct rect room, struct rng *rng)
{
    struct point at = rng_point(rng, rect_grow(room, -1));

    while (map_terrain(map, at) != TERRAIN_FLOOR || point_equal(at, map->start))
        at = rng_point(rng, room);
    return at;
}

static struct point far_from_start(const struct map *map, struct rng *rng)
{
    struct distance_query query = map_query(map, TRAVEL_WALK, map->start);
    uint16_t distances[GRID_MAX_CELLS];
    struct point farthest = map->start;

    distance_fill(&query, distances);
    for (int i = 0; i < map->room_count * STAIRS_DRAWS; i++) {
        struct point at = free_cell(map, map->rooms[i / STAIRS_DRAWS], rng);

        if (distances[map_index(map, at)] > distances[map_index(map, farthest)])
            farthest = at;
    }
    return farthest;
}

static struct rect any_room(const struct map *map, struct rng *rng)
{
    return map->rooms[rng_below(rng, map->room_count)];
}

void mapgen_build(struct map *map, const struct layout *layout, struct rng *rng)
{
    struct builder builder = {
        .map = map,
        .rng = rng,
        .across = {layout->room_min_width, max_int(layout->room_min_width, layout->room_max_width)},
        .down = {layout->room_min_height,
                 max_int(layout->room_min_height, layout->room_max_height)},
        .digger = {.map = map, .rng = rng},
    };

    fill_with_rock(map, layout, rng);
    build_wing(&builder, map_interior(map), layout->depth);
    for (int i = 0; i < layout->loops; i++)
        corridor_add_loop(&builder.digger);
    for (int i = 0; i < map->room_count; i++)
        finish_walls(map, map->rooms[i], layout, rng);

    map->start = rng_point(rng, any_room(map, rng));
    map_carve(map, far_from_start(map, rng), TERRAIN_STAIRS_DOWN);
    if (layout->up_stairs)
        map_carve(map, free_cell(map, any_room(map, rng), rng), TERRAIN_STAIRS_UP);
}
