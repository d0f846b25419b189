#include "world/map.h"

#include <string.h>

bool map_is_diggable(const struct map *map, struct point at)
{
    return rect_contains(map_interior(map), at) && !map_is_open(map, at) &&
           map->hardness[map_index(map, at)] != HARDNESS_IMMUTABLE;
}

bool map_is_clear_between(const struct map *map, struct point from, struct point to)
{
    for (int step = 1; step < point_distance(from, to); step++)
        if (map_is_opaque(map, line_point(from, to, step)))
            return false;
    return true;
}

void map_carve(struct map *map, struct point at, enum terrain terrain)
{
    map->terrain[map_index(map, at)] = (uint8_t)terrain;
    map->hardness[map_index(map, at)] = 0;
}

struct point map_find(const struct map *map, enum terrain terrain)
{
    const uint8_t *cell = memchr(map->terrain, terrain, (size_t)map->width * map->height);

    return cell ? grid_point(map_grid(map), (int)(cell - map->terrain)) : NOWHERE;
}

struct point map_nearest_open(const struct map *map, struct point at)
{
    struct rect interior = map_interior(map);
    struct point nearest = NOWHERE;

    if (map_is_open(map, at))
        return at;
    EACH_POINT (cell, interior) {
        if (map_is_open(map, cell) && (nearest.x < 0 || point_distance_squared(cell, at) <
                                                            point_distance_squared(nearest, at)))
            nearest = cell;
    }
    return nearest;
}

int map_count_open(const struct map *map)
{
    int count = 0;

    for (int i = 0; i < map->width * map->height; i++)
        count += map->hardness[i] == 0;
    return count;
}

int map_room_at(const struct map *map, struct point at)
{
    for (int i = 0; i < map->room_count; i++) {
        if (rect_contains(map->rooms[i], at))
            return i;
    }
    return -1;
}

#define TIMES_4(cost) cost, cost, cost, cost
#define TIMES_20(cost) TIMES_4(cost), TIMES_4(cost), TIMES_4(cost), TIMES_4(cost), TIMES_4(cost)
#define TIMES_84(cost) TIMES_20(cost), TIMES_20(cost), TIMES_20(cost), TIMES_20(cost), TIMES_4(cost)

/* By hardness. Whatever is open has none, doors included. */
static const uint8_t COSTS[TRAVEL_COUNT][HARDNESS_IMMUTABLE + 1] = {
    [TRAVEL_WALK] = {[0] = 1},
    [TRAVEL_TUNNEL] = {[0] = 1, TIMES_84(1), [85] = 2, 2, TIMES_84(2), [171] = TIMES_84(3)},
};

struct distance_query map_query(const struct map *map, enum travel travel, struct point origin)
{
    return (struct distance_query){
        .grid = {map->width, map->height, map->hardness},
        .costs = COSTS[travel],
        .origin = origin,
    };
}
