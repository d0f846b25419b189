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
    DOOR_CHANCE = 30,
    MOST_BENDS = 2,
    MOST_CALL_DOORS = 3, /* a room with so many is joined to no more of its callers */
    LONGEST_LOOP = 6,    /* at first; it doubles in each round in which loops are still wanted */
    LOOP_ROUNDS = 4,
    LONGEST_CALL = 16,
    ANY_LENGTH = GRID_MAX_CELLS,
    DOOR_SPACING = 4,
    NOT_REACHED = 0, /* a corner of the map, so never a cell of a corridor */
};

struct search {
    struct builder *builder;
    bool is_tidy; /* it bends little, and keeps away from other doors and corridors */
    int head, tail;
    uint16_t queue[GRID_MAX_CELLS];
    uint16_t came_from[GRID_MAX_CELLS];
    uint16_t length[GRID_MAX_CELLS];
    uint16_t bends[GRID_MAX_CELLS];
};

static inline bool is_diggable(const struct map *map, struct point at)
{
    enum terrain terrain = map_terrain(map, at);

    return (terrain == TERRAIN_ROCK || terrain == TERRAIN_CORRIDOR) &&
           rect_contains(map_interior(map), at);
}

static bool is_near_door(const struct map *map, struct point at, struct point step)
{
    for (int i = -DOOR_SPACING; i <= DOOR_SPACING; i++)
        if (map_terrain(map, (struct point){at.x + i * step.y, at.y + i * step.x}) ==
            TERRAIN_CORRIDOR)
            return true;
    return false;
}

/*
 * The room that a door at `at` would lead into, for one who takes `step`; -1 if it is no place for
 * one.
 */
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

/* Whether digging these two cells would make a corridor two cells wide. */
static bool runs_alongside(const struct map *map, struct point at, struct point step)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        struct point beside = {at.x + sign * step.y, at.y + sign * step.x};

        if (map_terrain(map, beside) == TERRAIN_CORRIDOR &&
            map_terrain(map, point_add(beside, step)) == TERRAIN_CORRIDOR)
            return true;
    }
    return false;
}

static void reach(struct search *search, int cell, int from)
{
    int before = from == cell ? cell : search->came_from[from];
    int bends = before == from ? 0 : search->bends[from] + (cell - from != from - before);

    if (search->came_from[cell] != NOT_REACHED || (search->is_tidy && bends > MOST_BENDS))
        return;
    search->bends[cell] = (uint16_t)bends;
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
                !(search->is_tidy && is_near_door(map, at, step)) &&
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

/* A door's first step is straight out, since its neighbours in the wall are not rock. */
static bool can_step(const struct search *search, struct point at, struct point step)
{
    const struct map *map = search->builder->map;

    return is_diggable(map, point_add(at, step)) &&
           (search->length[map_index(map, at)] > 0 ||
            map_terrain(map, point_sub(at, step)) == TERRAIN_FLOOR) &&
           !(search->is_tidy && runs_alongside(map, at, step));
}

/* Digs from a room of the set `from` to one of `to`. Returns its door in the first, or NOWHERE. */
static struct point dig(struct builder *builder, uint32_t from, uint32_t to, int longest,
                        int chance)
{
    const struct map *map = builder->map;
    struct search search;

    search.builder = builder;
    search.is_tidy = chance < 100;
    search.head = search.tail = 0;
    memset(search.came_from, NOT_REACHED,
           (size_t)map->width * map->height * sizeof *search.came_from);
    for (int room = 0; room < map->room_count; room++)
        if (from & BIT(room))
            start_at_doors(&search, room, chance);
    while (search.head < search.tail && search.length[search.queue[search.head]] <= longest) {
        int cell = search.queue[search.head++];
        struct point at = grid_point(map_grid(map), cell);

        for (int i = 0; i < STRAIGHT_DIRECTION_COUNT; i++) {
            struct point step = DIRECTIONS[i], next = point_add(at, step);
            int next_cell = map_index(map, next);

            if (search.came_from[next_cell] != NOT_REACHED &&
                map->terrain[next_cell] != TERRAIN_WALL)
                continue;

            int room = search.length[cell] > 0 && map->terrain[next_cell] == TERRAIN_WALL
                           ? room_behind(map, next, step)
                           : -1;
            if (room >= 0 && to & BIT(room) && !(search.is_tidy && is_near_door(map, next, step))) {
                struct point door = dig_back(&search, next, cell);

                note_joined(builder, room, door);
                return door;
            }
            if (can_step(&search, at, step))
                reach(&search, next_cell, cell);
        }
    }
    return NOWHERE;
}
FITS_SET(DRAFT_MAX_ROOMS, uint32_t);

/* Every room has a lane of rock around it, so an untidy search from all its places cannot fail. */
static struct point dig_surely(struct builder *builder, uint32_t from, uint32_t to)
{
    struct point door = dig(builder, from, to, LONGEST_CALL, DOOR_CHANCE);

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

static uint32_t rooms_joined_to(const struct builder *builder, int room)
{
    uint32_t rooms = 0;

    for (int other = 0; other < builder->draft->count; other++)
        rooms |= (uint32_t)builder->digger.joined[room][other] << other;
    return rooms;
}

static bool has_door_to_spare(const struct builder *builder, int room)
{
    int doors = 0;

    for (int other = 0; other < builder->draft->count; other++)
        doors += builder->digger.joined[room][other];
    return doors < MOST_CALL_DOORS && !draft_is_sealed(builder->draft, room);
}

/* The floor is connected already, so each new corridor closes a loop. Short ones come first. */
static void add_loops(struct builder *builder, int loops)
{
    const struct draft *draft = builder->draft;
    uint32_t all = open_rooms(draft, (struct wing){0, draft->count});
    int first = rng_below(builder->rng, draft->count);

    for (int i = 0; i < LOOP_ROUNDS * draft->count && loops > 0; i++) {
        int room = (first + i) % draft->count, round = i / draft->count;
        uint32_t strangers = all & ~BIT(room) & ~rooms_joined_to(builder, room);

        if (all & BIT(room) && strangers)
            loops -= dig(builder, BIT(room), strangers, LONGEST_LOOP << round,
                         round < LOOP_ROUNDS - 1 ? DOOR_CHANCE : 100)
                         .x >= 0;
    }
}

void pass_hallways(struct builder *builder)
{
    for (int a = 0; a < builder->draft->count; a++)
        for (int b = a + 1; b < builder->draft->count; b++)
            if (!builder->digger.joined[a][b] && are_related(builder, a, b) &&
                has_door_to_spare(builder, a) && has_door_to_spare(builder, b))
                dig(builder, BIT(a), BIT(b), LONGEST_CALL, DOOR_CHANCE);
    add_loops(builder, builder->plan->layout.loops);
}
