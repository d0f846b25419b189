/* Sight and both distance maps on classic's 160x105 floors, against libtcod doing the same. */
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdio.h>

#include "base/sight.h"
#include "mapgen/mapgen.h"
#include "measure.h"
#include "support/game/runs.h"
#include "sys/clock.h"

enum { FLOORS = 10, ORIGINS = 10, REPEATS = 5, RADIUS = 5 };
enum job { JOB_SIGHT, JOB_WALK, JOB_TUNNEL, JOB_COUNT };
enum contender { OURS, THEIRS, CONTENDERS };

static const struct layout CLASSIC = {160, 105, 5, 7, 24, 5, 14, .up_stairs = true};

static struct map map;
static struct sight sight;
static uint16_t distances[JOB_COUNT][GRID_MAX_CELLS];
static TCOD_Map *their_map;
static TCOD_Dijkstra *their_search[JOB_COUNT];

static float tunnel_cost(int from_x, int from_y, int to_x, int to_y, void *context)
{
    const struct distance_query *query = context;

    if (query->costs[query->grid.cells[to_y * map.width + to_x]] == 0)
        return 0;
    return query->costs[query->grid.cells[from_y * map.width + from_x]];
}

static void run(enum contender who, enum job job, struct point at)
{
    struct distance_query query = map_query(&map, &runs_content()->terrain,
                                            job == JOB_WALK ? TRAVEL_WALK : TRAVEL_TUNNEL, at);

    if (who == OURS && job == JOB_SIGHT)
        sight_cast(&sight, map_grid(&map), runs_content()->terrain.blocking[BLOCK_SIGHT], at,
                   RADIUS, (struct rect){0});
    else if (who == OURS)
        distance_fill(&query, distances[job]);
    else if (job == JOB_SIGHT)
        TCOD_map_compute_fov(their_map, at.x, at.y, RADIUS, true, FOV_SYMMETRIC_SHADOWCAST);
    else
        TCOD_dijkstra_compute(their_search[job], at.x, at.y);
}

/* The best of a few runs, since whatever else the machine does only ever adds time. */
static int64_t time_job(enum contender who, enum job job, struct point at)
{
    int64_t best = INT64_MAX;

    for (int i = 0; i < REPEATS; i++) {
        int64_t start = clock_monotonic_ns();

        run(who, job, at);
        int64_t taken = clock_monotonic_ns() - start;
        best = taken < best ? taken : best;
    }
    return best;
}

static bool distances_agree(enum job job)
{
    struct rect interior = map_interior(&map);

    EACH_POINT (at, interior) {
        int ours = distances[job][map_index(&map, at)];
        float theirs = TCOD_dijkstra_get_distance(their_search[job], at.x, at.y);

        if (ours != (theirs < 0 ? DISTANCE_NONE : (int)(theirs + 0.5F)))
            return false;
    }
    return true;
}

static bool time_floor(struct rng *rng, int64_t totals[][CONTENDERS])
{
    struct rect whole = {0, 0, map.width, map.height};

    EACH_POINT (at, whole)
        TCOD_map_set_properties(their_map, at.x, at.y, map_is_open(&map, at),
                                map_is_open(&map, at));
    for (int i = 0; i < ORIGINS; i++) {
        struct point at = rng_point(rng, map.rooms[i].area);

        for (int job = 0; job < JOB_COUNT; job++) {
            for (int who = 0; who < CONTENDERS; who++) {
                int64_t taken = time_job(who, job, at);

                totals[job][who] += taken;
                totals[JOB_COUNT][who] += taken;
            }
        }
        if (!distances_agree(JOB_WALK) || !distances_agree(JOB_TUNNEL))
            return false;
    }
    return true;
}

static void report(const char *work, const int64_t total[CONTENDERS], double most_ratio)
{
    row_print((struct row){work, UNIT_NANOSECONDS, (double)total[OURS] / (FLOORS * ORIGINS),
                           "libtcod", (double)total[THEIRS] / (FLOORS * ORIGINS),
                           .most_ratio = most_ratio});
}

int main(void)
{
    static const char *const NAMES[] = {"  sight", "  walking", "  tunnelling"};
    int64_t totals[JOB_COUNT + 1][CONTENDERS] = {0};
    struct distance_query tunnelling;
    struct rng rng = {1};
    bool agree = true;

    their_map = TCOD_map_new(CLASSIC.width, CLASSIC.height);
    their_search[JOB_WALK] = TCOD_dijkstra_new(their_map, 1);
    their_search[JOB_TUNNEL] = TCOD_dijkstra_new_using_function(CLASSIC.width, CLASSIC.height,
                                                                tunnel_cost, &tunnelling, 1);
    for (int floor = 0; floor < FLOORS && agree; floor++) {
        mapgen_build(&map, runs_content(), &(struct floor_plan){.layout = CLASSIC}, &rng);
        tunnelling = map_query(&map, &runs_content()->terrain, TRAVEL_TUNNEL, map.start);
        agree = time_floor(&rng, totals);
    }
    TCOD_dijkstra_delete(their_search[JOB_WALK]);
    TCOD_dijkstra_delete(their_search[JOB_TUNNEL]);
    TCOD_map_delete(their_map);

    if (!agree) {
        fputs("libtcod finds other distances, so the times cannot be compared\n", stderr);
        return 1;
    }
    report("Sight and both distance maps, 160x105", totals[JOB_COUNT], 1.0 / 8);
    for (int job = 0; job < JOB_COUNT; job++)
        report(NAMES[job], totals[job], 0);
    return rows_status();
}
