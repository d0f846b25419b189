/*
 * Corridors between ragged rooms. An L from a point in one room to a point in another, as
 * rectangles have, would shred these walls. Instead a breadth-first search spreads through the rock
 * from the places where one room could have a door, until it meets such a place of the other. That
 * is the shortest corridor, and it never touches a wall but at its ends. Only some of the places
 * take part in each search, or every door would be at the same corner.
 */
#include <string.h>

#include "draft.h"

enum {
    DOOR_CHANCE = 20,
    LONGEST_LOOP = 9,
    LONGEST_CALL = 24,
    ANY_LENGTH = GRID_MAX_CELLS,
    DOOR_SPACING = 4,
    NOT_REACHED = 0, /* a corner of the map, so never a cell of a corridor */
};

struct search {
    struct builder *builder;
    int head, tail;
    uint16_t queue[GRID_MAX_CELLS];
    uint16_t came_from[GRID_MAX_CELLS];
    uint16_t length[GRID_MAX_CELLS];
};

static bool is_diggable(const struct map *map, struct point at)
{
    enum terrain terrain = map_terrain(map, at);

    return (terrain == TERRAIN_ROCK || terrain == TERRAIN_CORRIDOR) &&
           rect_contains(map_interior(map), at);
}

static bool is_near_door(const struct map *map, struct point at, struct point along)
{
    for (int i = -DOOR_SPACING; i <= DOOR_SPACING; i++)
        if (map_terrain(map, (struct point){at.x + i * along.x, at.y + i * along.y}) ==
            TERRAIN_CORRIDOR)
            return true;
    return false;
}

/* The room that a door at `at` would lead into, for one who takes `step`; -1 if it is no place for
 * one. */
static int room_behind(const struct map *map, struct point at, struct point step)
{
    struct point side = {step.y, step.x};

    if (map_terrain(map, at) != TERRAIN_WALL ||
        map_terrain(map, point_add(at, step)) != TERRAIN_FLOOR ||
        map_terrain(map, point_add(at, side)) != TERRAIN_WALL ||
        map_terrain(map, point_sub(at, side)) != TERRAIN_WALL ||
        !is_diggable(map, point_sub(at, step)))
        return -1;
    return map_room_at(map, point_add(at, step));
}

static void reach(struct search *search, int cell, int from)
{
    if (search->came_from[cell] != NOT_REACHED)
        return;
    search->came_from[cell] = (uint16_t)from;
    search->length[cell] = (uint16_t)(from == cell ? 0 : search->length[from] + 1);
    search->queue[search->tail++] = (uint16_t)cell;
}

static void start_at_doors(struct search *search, int room, int chance)
{
    const struct map *map = search->builder->map;
    struct rect walled = rect_grow(map->rooms[room].area, 1);

    EACH_POINT (at, walled) {
        for (int i = 0; i < STRAIGHT_DIRECTION_COUNT && map_terrain(map, at) == TERRAIN_WALL; i++) {
            struct point step = DIRECTIONS[i];

            if (room_behind(map, at, step) == room &&
                (chance == 100 || !is_near_door(map, at, (struct point){step.y, step.x})) &&
                rng_chance(search->builder->rng, chance))
                reach(search, map_index(map, at), map_index(map, at));
        }
    }
}

/* Digs from a door back to the one that the search began at, and returns that. */
static struct point dig_back(struct search *search, struct point door, int cell)
{
    struct map *map = search->builder->map;

    map_carve(map, door, TERRAIN_CORRIDOR);
    for (;; cell = search->came_from[cell]) {
        map_carve(map, grid_point(map_grid(map), cell), TERRAIN_CORRIDOR);
        if (search->came_from[cell] == cell)
            return grid_point(map_grid(map), cell);
    }
}

static void note_joined(struct builder *builder, int room, struct point door)
{
    int other = map_ragged_room_at(builder->map, door);

    builder->digger.joined[room][other] = builder->digger.joined[other][room] = true;
}

/* Digs from a room of the set `from` to one of `to`. Returns its door in the first, or NOWHERE. */
static struct point dig(struct builder *builder, uint32_t from, uint32_t to, int longest,
                        int chance)
{
    const struct map *map = builder->map;
    struct search search;

    search.builder = builder;
    search.head = search.tail = 0;
    memset(search.came_from, NOT_REACHED,
           (size_t)map->width * map->height * sizeof *search.came_from);
    for (int room = 0; room < map->room_count; room++)
        if (from & BIT(room))
            start_at_doors(&search, room, chance);
    while (search.head < search.tail && search.length[search.queue[search.head]] <= longest) {
        int cell = search.queue[search.head++];

        for (int i = 0; i < STRAIGHT_DIRECTION_COUNT; i++) {
            struct point step = DIRECTIONS[i],
                         next = point_add(grid_point(map_grid(map), cell), step);
            int room = search.length[cell] > 0 ? room_behind(map, next, step) : -1;

            if (room >= 0 && to & BIT(room) &&
                (chance == 100 || !is_near_door(map, next, (struct point){step.y, step.x}))) {
                struct point door = dig_back(&search, next, cell);

                note_joined(builder, room, door);
                return door;
            }
            /* A door's first step is straight out: its neighbours in the wall are not rock. */
            if (is_diggable(map, next) &&
                (search.length[cell] > 0 ||
                 map_terrain(map, point_sub(grid_point(map_grid(map), cell), step)) ==
                     TERRAIN_FLOOR))
                reach(&search, map_index(map, next), cell);
        }
    }
    return NOWHERE;
}
FITS_SET(DRAFT_MAX_ROOMS, uint32_t);

/* Every room has a lane of rock around it, so a search from all its places cannot fail. */
static struct point dig_surely(struct builder *builder, uint32_t from, uint32_t to)
{
    struct point door = dig(builder, from, to, ANY_LENGTH, DOOR_CHANCE);

    return door.x >= 0 ? door : dig(builder, from, to, ANY_LENGTH, 100);
}

static uint32_t open_rooms(const struct draft *draft, struct wing wing)
{
    uint32_t rooms = 0;

    for (int room = wing.first; room < wing.end; room++)
        rooms |= draft_is_sealed(draft, room) ? 0 : BIT(room);
    return rooms;
}

void hallway_join(struct builder *builder, struct wing one, struct wing other)
{
    uint32_t from = open_rooms(builder->draft, one), to = open_rooms(builder->draft, other);

    if (from && to)
        dig_surely(builder, from, to);
}

void hallway_join_gate(struct builder *builder)
{
    const struct draft *draft = builder->draft;

    if (draft->set_piece && draft_is_sealed(draft, draft->set_piece_room))
        builder->map->set_piece.gate = dig_surely(
            builder, BIT(draft->set_piece_room), open_rooms(draft, (struct wing){0, draft->count}));
}

static bool are_related(const struct builder *builder, int a, int b)
{
    int one = builder->draft->chambers[a].passage, other = builder->draft->chambers[b].passage;

    return (one >= 0 && one == other && b == a + 1) ||
           passages_are_linked(builder->plan->file, one, other);
}

void pass_hallways(struct builder *builder)
{
    const struct draft *draft = builder->draft;
    uint32_t all = open_rooms(draft, (struct wing){0, draft->count});
    int loops = builder->plan->layout.loops, first = rng_below(builder->rng, draft->count);

    for (int a = 0; a < draft->count; a++)
        for (int b = a + 1; b < draft->count; b++)
            if (all & BIT(a) && all & BIT(b) && !builder->digger.joined[a][b] &&
                are_related(builder, a, b))
                dig(builder, BIT(a), BIT(b), LONGEST_CALL, DOOR_CHANCE);
    for (int i = 0; i < 2 * draft->count && loops > 0; i++) {
        int room = (first + i) % draft->count;
        uint32_t strangers = all & ~BIT(room);

        for (int other = 0; other < draft->count; other++)
            strangers &= ~((uint32_t)builder->digger.joined[room][other] << other);
        if (all & BIT(room) && strangers)
            loops -= dig(builder, BIT(room), strangers, LONGEST_LOOP, DOOR_CHANCE).x >= 0;
    }
}
