#include "world/map.h"

bool map_is_diggable(const struct map *map, struct point at)
{
    return rect_contains(map_interior(map), at) && !map_is_open(map, at) &&
           map->hardness[map_index(map, at)] != HARDNESS_IMMUTABLE;
}

bool map_is_clear_between(const struct map *map, terrain_set obstacles, struct point from,
                          struct point to)
{
    for (int step = 1; step < point_distance(from, to); step++)
        if (terrain_is_in(obstacles, map_terrain(map, line_point(from, to, step))))
            return false;
    return true;
}

void map_carve(struct map *map, struct point at, enum terrain terrain)
{
    map->terrain[map_index(map, at)] = (uint8_t)terrain;
    map->hardness[map_index(map, at)] = 0;
}

void map_lay(struct map *map, struct point at, const struct content *content, enum terrain terrain)
{
    map_carve(map, at, terrain);
    if (terrain_blocks(&content->terrain, terrain, BLOCK_WALKING))
        map->hardness[map_index(map, at)] =
            (uint8_t)content_terrain(content, terrain)->terrain.hardness;
}

/*
 * Shutting a cell cuts no way if its open neighbours still reach each other, and that can be told
 * from the ring of eight alone. Going round the ring, a shut side cell always parts two stretches
 * of it; a shut corner does not if both sides next to it are open, since a step may cut a corner.
 */
bool map_has_way_round(const struct map *map, terrain_set obstacles, struct point at)
{
    static const struct point RING[DIRECTION_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                       {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    bool is_open[DIRECTION_COUNT];
    int stretches = 0;

    for (int i = 0; i < DIRECTION_COUNT; i++)
        is_open[i] = !terrain_is_in(obstacles, map_terrain(map, point_add(at, RING[i])));
    for (int corner = 1; corner < DIRECTION_COUNT; corner += 2)
        is_open[corner] |= is_open[corner - 1] && is_open[(corner + 1) % DIRECTION_COUNT];
    for (int i = 0; i < DIRECTION_COUNT; i++)
        stretches += is_open[i] && !is_open[(i + 1) % DIRECTION_COUNT];
    return stretches <= 1;
}

struct point map_find(const struct map *map, enum terrain terrain)
{
    return grid_find(map_grid(map), terrain, NOWHERE);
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

int map_count(const struct map *map, struct rect area, terrain_set kinds)
{
    int count = 0;

    area = rect_intersect(area, (struct rect){0, 0, map->width, map->height});
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint8_t *row = &map->terrain[map_index(map, (struct point){area.x, y})];

        for (int x = 0; x < area.width; x++)
            count += terrain_is_in(kinds, row[x]);
    }
    return count;
}

int map_count_open(const struct map *map)
{
    int count = 0;

    for (int i = 0; i < map->width * map->height; i++)
        count += map->hardness[i] == 0;
    return count;
}

void map_number_rooms(struct map *map)
{
    for (int i = 0; i < map->room_count; i++)
        map->rooms[i].passage = i + 1;
}

static bool is_room_ground(const struct map *map, const struct room *room, struct point at)
{
    enum terrain terrain = map_terrain(map, at);

    return rect_contains(room->area, at) &&
           (terrain_is_indoors(terrain) || terrain_is_stairs(terrain));
}

int map_ragged_room_at(const struct map *map, struct point at)
{
    for (int i = 0; i < map->room_count && map->rooms[i].is_ragged; i++) {
        if (!rect_contains(rect_grow(map->rooms[i].area, 1), at))
            continue;
        for (int way = -1; way < STRAIGHT_DIRECTION_COUNT; way++)
            if (is_room_ground(map, &map->rooms[i], way < 0 ? at : point_add(at, DIRECTIONS[way])))
                return i;
    }
    return -1;
}

const struct portal *map_portal_at(const struct map *map, struct point at)
{
    for (int i = 0; i < map->portal_count; i++)
        if (rect_contains(map->portals[i].from, at))
            return &map->portals[i];
    return NULL;
}

int map_room_at(const struct map *map, struct point at)
{
    for (int i = 0; i < map->room_count; i++) {
        if (rect_contains(map->rooms[i].area, at))
            return i;
    }
    return -1;
}

#define TIMES_4(cost) cost, cost, cost, cost
#define TIMES_20(cost) TIMES_4(cost), TIMES_4(cost), TIMES_4(cost), TIMES_4(cost), TIMES_4(cost)
#define TIMES_84(cost) TIMES_20(cost), TIMES_20(cost), TIMES_20(cost), TIMES_20(cost), TIMES_4(cost)

/* By hardness. Whatever is open has none, doors included. */
static const uint8_t TUNNEL_COSTS[HARDNESS_IMMUTABLE + 1] = {
    [0] = 1, TIMES_84(1), [85] = 2, 2, TIMES_84(2), [171] = TIMES_84(3)};

struct distance_query map_query(const struct map *map, const struct terrain_table *terrain,
                                enum travel travel, struct point origin)
{
    bool digs = travel == TRAVEL_TUNNEL;

    return (struct distance_query){
        .grid = {map->width, map->height, digs ? map->hardness : map->terrain},
        .costs = digs ? TUNNEL_COSTS : terrain->costs[travel],
        .origin = origin,
    };
}
