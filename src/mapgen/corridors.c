/* Corridors are drawn at random and marked for their flaws; the first with none is dug. */
#include "mapgen/corridors.h"

#include <limits.h>

enum {
    MAX_TRIES = 200,
    FLAW_CROSSES_ROOM = 1,
    FLAW_HUGS = 4,      /* for each cell beside a wall or another corridor */
    FLAW_SHREDS = 1000, /* for each cell of wall that would not become a doorway */
};

/* Two straight legs, either of which may be empty. */
struct corridor {
    int from_room, to_room;
    struct point from, bend, to;
    int flaws;
    int doorways; /* new ones */
};

static int gap_between(struct rect a, struct rect b)
{
    return max_int(0, max_int(a.x - b.x - b.width, b.x - a.x - a.width)) +
           max_int(0, max_int(a.y - b.y - b.height, b.y - a.y - a.height));
}

/* The room of `wing` that is nearest to `room` and not yet joined to it, or -1. */
static int nearest_stranger(const struct digger *digger, int room, struct wing wing)
{
    int nearest = -1, least = INT_MAX;

    for (int i = wing.first; i < wing.end; i++) {
        int gap = gap_between(digger->map->rooms[room].area, digger->map->rooms[i].area);

        if (i != room && !digger->joined[room][i] && gap < least) {
            nearest = i;
            least = gap;
        }
    }
    return nearest;
}

/* How many of the two cells beside `at`, for one who takes `step`, are of this terrain. */
static int count_beside(const struct map *map, struct point at, struct point step,
                        enum terrain terrain)
{
    struct point side = {step.y, step.x};

    return (map_terrain(map, point_add(at, side)) == terrain) +
           (map_terrain(map, point_sub(at, side)) == terrain);
}

/* A corridor that is met square on is a crossing; one that stays alongside is a flaw. */
static bool runs_beside_corridor(const struct map *map, struct point at, struct point step)
{
    return count_beside(map, at, step, TERRAIN_CORRIDOR) > 0 &&
           count_beside(map, point_sub(at, step), step, TERRAIN_CORRIDOR) > 0;
}

static void judge_cell(const struct map *map, struct corridor *corridor, struct point at,
                       struct point step)
{
    enum terrain terrain = map_terrain(map, at);
    bool turns = point_equal(at, corridor->bend);

    if (terrain == TERRAIN_FLOOR) {
        if (!rect_contains(map->rooms[corridor->from_room].area, at) &&
            !rect_contains(map->rooms[corridor->to_room].area, at))
            corridor->flaws += FLAW_CROSSES_ROOM;
    } else if (terrain == TERRAIN_WALL) {
        if (turns || count_beside(map, at, step, TERRAIN_WALL) < 2)
            corridor->flaws += FLAW_SHREDS;
        corridor->doorways++;
    } else if (runs_beside_corridor(map, at, step) ||
               (terrain == TERRAIN_ROCK && count_beside(map, at, step, TERRAIN_WALL) > 0)) {
        corridor->flaws += FLAW_HUGS;
    }
}

static void judge_leg(const struct map *map, struct corridor *corridor, struct point at,
                      struct point end)
{
    struct point step = point_toward(at, end);

    while (!point_equal(at, end)) {
        at = point_add(at, step);
        judge_cell(map, corridor, at, step);
    }
}

static struct corridor propose(const struct digger *digger, int from_room, int to_room)
{
    struct corridor corridor = {.from_room = from_room, .to_room = to_room};

    corridor.from = rng_point(digger->rng, digger->map->rooms[from_room].area);
    corridor.to = rng_point(digger->rng, digger->map->rooms[to_room].area);
    corridor.bend = rng_chance(digger->rng, 50) ? (struct point){corridor.to.x, corridor.from.y}
                                                : (struct point){corridor.from.x, corridor.to.y};
    judge_leg(digger->map, &corridor, corridor.from, corridor.bend);
    judge_leg(digger->map, &corridor, corridor.bend, corridor.to);
    return corridor;
}

static void dig_leg(struct map *map, struct point at, struct point end)
{
    while (!point_equal(at, end)) {
        at = point_add(at, point_toward(at, end));
        if (!map_is_open(map, at))
            map_carve(map, at, TERRAIN_CORRIDOR);
    }
}

static void dig(struct digger *digger, const struct corridor *corridor)
{
    dig_leg(digger->map, corridor->from, corridor->bend);
    dig_leg(digger->map, corridor->bend, corridor->to);
    digger->joined[corridor->from_room][corridor->to_room] = true;
    digger->joined[corridor->to_room][corridor->from_room] = true;
}

void corridor_join(struct digger *digger, struct wing one, struct wing other)
{
    struct corridor best = {.flaws = INT_MAX};

    for (int i = 0; i < MAX_TRIES && best.flaws > 0; i++) {
        /* Looking across and then back finds two rooms that face each other over the cut. */
        int any = rng_between(digger->rng, one.first, one.end - 1);
        int to = nearest_stranger(digger, any, other);
        struct corridor corridor = propose(digger, nearest_stranger(digger, to, one), to);

        if (corridor.flaws < best.flaws)
            best = corridor;
    }
    dig(digger, &best);
}

void corridor_add_loop(struct digger *digger)
{
    struct wing all = {0, digger->map->room_count};

    for (int i = 0; i < MAX_TRIES; i++) {
        int from = rng_below(digger->rng, all.end);
        int to = nearest_stranger(digger, from, all);

        if (to < 0)
            continue;
        struct corridor corridor = propose(digger, from, to);
        if (corridor.flaws == 0 && corridor.doorways > 0) {
            dig(digger, &corridor);
            return;
        }
    }
}

bool corridor_is_doorway(const struct map *map, struct point at)
{
    for (int i = 0; i < STRAIGHT_DIRECTION_COUNT; i++) {
        struct point step = DIRECTIONS[i];

        if (map_terrain(map, point_add(at, step)) == TERRAIN_FLOOR &&
            map_is_open(map, point_sub(at, step)) && count_beside(map, at, step, TERRAIN_WALL) == 2)
            return map_terrain(map, at) == TERRAIN_CORRIDOR;
    }
    return false;
}
