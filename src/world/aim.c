/*
 * A target in sight can always be hit. Sight slips past corners that a drawn line would clip, so
 * up to the target only creatures stop a line; walls stop it beyond. What stops shots and can be
 * seen through stops it anywhere.
 */
#include "world/aim.h"

bool aim_allows(const struct stage *stage, const struct power *power, struct point from,
                struct point at)
{
    int distance = point_distance(from, at);

    if (power->aim == AIM_SELF)
        return true;
    if (distance > power->range || !stage_in_sight(stage, from, at))
        return false;
    return power->aim == AIM_PLACE ? map_is_open(&stage->world.map, at) : distance > 0;
}

struct power aim_thrown(const struct power *power)
{
    enum { THROW_RANGE = 6 };

    return power->aim != AIM_SELF
               ? *power
               : (struct power){AIM_BOLT, THROW_RANGE, power->radius, .effects = power->effects};
}

/* The open cells within `radius` of `center` that no wall shields, `center` among them. */
static void aim_burst(const struct stage *stage, struct point center, int radius, struct area *area)
{
    struct rect around = rect_around(center, radius);

    area->impact = center;
    area->count = 0;
    EACH_POINT (at, around)
        if (point_distance_squared(center, at) <= radius * (radius + 1) &&
            map_is_open(&stage->world.map, at) &&
            map_is_clear_between(&stage->world.map, stage_blocking(stage, BLOCK_SHOTS), center, at))
            area->cells[area->count++] = at;
}

static bool stops_shot(const struct stage *stage, struct point cell, bool is_past_target)
{
    terrain_set slipped_past = is_past_target ? 0 : stage_blocking(stage, BLOCK_SIGHT);

    return terrain_is_in(stage_blocking(stage, BLOCK_SHOTS) & ~slipped_past,
                         map_terrain(&stage->world.map, cell));
}

/* Which creatures stop a bolt. */
enum obstacles { OBSTACLES_ALL, OBSTACLES_SEEN };

/* The first obstacle's cell on the way to `at`, or the last open one. */
static struct point bolt_impact(const struct stage *stage, struct point from, struct point at,
                                enum obstacles obstacles)
{
    struct point impact = from;

    for (int step = 1; step <= point_distance(from, at); step++) {
        struct point cell = line_point(from, at, step);
        entity creature = world_creature_at(&stage->world, cell);

        if (stops_shot(stage, cell, false) && !creature)
            break;
        if (map_is_open(&stage->world.map, cell))
            impact = cell;
        if (creature && (obstacles == OBSTACLES_ALL || stage_shows(stage, creature)))
            break;
    }
    return impact;
}

static void trace_beam(const struct stage *stage, int range, struct point from, struct point at,
                       struct area *area)
{
    int distance = point_distance(from, at);

    area->impact = from;
    area->count = 0;
    for (int step = 1; step <= range && distance > 0; step++) {
        struct point cell = line_point(from, at, step);

        if (!rect_contains(map_interior(&stage->world.map), cell))
            break;
        area->impact = area->cells[area->count++] = cell;
        if (stops_shot(stage, cell, step >= distance))
            break;
    }
}

static void leave_out(struct area *area, struct point at)
{
    int kept = 0;

    for (int i = 0; i < area->count; i++)
        if (!point_equal(area->cells[i], at))
            area->cells[kept++] = area->cells[i];
    area->count = kept;
}

static void cover(const struct stage *stage, const struct power *power, struct point from,
                  struct point at, enum obstacles obstacles, struct area *area)
{
    switch (power->aim) {
    case AIM_BEAM:
        trace_beam(stage, power->range, from, at, area);
        break;
    case AIM_BOLT:
        aim_burst(stage, bolt_impact(stage, from, at, obstacles), power->radius, area);
        if (point_equal(area->impact, from))
            leave_out(area, from);
        break;
    case AIM_PLACE:
        aim_burst(stage, at, power->radius, area);
        break;
    default:
        aim_burst(stage, from, power->radius, area);
        if (power->radius > 0)
            leave_out(area, from);
    }
}

void aim_reach(const struct stage *stage, const struct effect *effect, struct point from,
               struct area *area)
{
    const struct map *map = &stage->world.map;

    if (effect->to != REACH_ROW) {
        aim_burst(stage, from, effect->radius, area);
        return;
    }
    area->impact = from;
    area->count = 0;
    for (int step = -1; step <= 1; step += 2)
        for (struct point at = {from.x + step, from.y};
             rect_contains(map_interior(map), at) && !stops_shot(stage, at, true); at.x += step)
            area->cells[area->count++] = at;
}

void aim_area(const struct stage *stage, const struct power *power, struct point from,
              struct point at, struct area *area)
{
    cover(stage, power, from, at, OBSTACLES_ALL, area);
}

void aim_threat(const struct stage *stage, const struct power *power, struct point from,
                struct point at, struct area *area)
{
    const struct effect *first = power->effects.items;

    if (power->effects.count > 0 && reach_is_group(first->to))
        aim_reach(stage, first, from, area);
    else
        aim_area(stage, power, from, at, area);
}

void aim_preview(const struct stage *stage, const struct power *power, struct point at,
                 struct area *area)
{
    const struct world *world = &stage->world;
    int kept = 0;

    cover(stage, power, world_where(world, world->run.player), at, OBSTACLES_SEEN, area);
    for (int i = 0; i < area->count; i++)
        if (world->remembered[map_index(&world->map, area->cells[i])] != TERRAIN_UNKNOWN)
            area->cells[kept++] = area->cells[i];
    area->count = kept;
    if (power->aim == AIM_BEAM && kept > 0)
        area->impact = area->cells[kept - 1];
}

bool aim_is_clear(const struct stage *stage, struct point from, struct point to)
{
    return stage_in_sight(stage, from, to) &&
           point_equal(bolt_impact(stage, from, to, OBSTACLES_ALL), to);
}

bool area_contains(const struct area *area, struct point at)
{
    for (int i = 0; i < area->count; i++)
        if (point_equal(area->cells[i], at))
            return true;
    return false;
}
