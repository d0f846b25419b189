#include "world/stage.h"

#include <string.h>

#include "world/stats.h"

int stage_last_floor(const struct stage *stage)
{
    int floors = stage->rules->floors;

    if (atlas_is_review(stage->atlas))
        return stage->atlas->floor_count;
    if (stage->atlas->is_diff && floors > 0)
        return clamp_int(stage->atlas->floor_count, 1, floors);
    return floors;
}

int_list stage_systems(const struct stage *stage, enum lexicon_kind phase)
{
    int_list own = stage->rules->review.systems[phase];

    return atlas_is_review(stage->atlas) && own.count > 0 ? own : stage->rules->systems[phase];
}

const struct atlas_floor *stage_atlas_floor(const struct stage *stage)
{
    return atlas_floor_at(stage->atlas, stage->world.run.floor, stage->world.run.way);
}

const struct passage *stage_passage(const struct stage *stage, const struct room *room)
{
    const struct atlas_floor *file = stage_atlas_floor(stage);

    if (!file || file->passage_count == 0 || room->passage == 0)
        return NULL;
    return &file->passages[(room->passage - 1) % file->passage_count];
}

const struct marker *stage_marker(const struct stage *stage, entity e)
{
    int index = stage->world.identity[slot(e)].marker - 1;

    if (index < 0)
        return NULL;
    if (!world_has(&stage->world, e, COMPONENT_CREATURE))
        return index < stage->atlas->grave_count ? &stage->atlas->graves[index] : NULL;

    const struct atlas_floor *floor = stage_atlas_floor(stage);
    return floor && index < floor->marker_count ? &floor->markers[index] : NULL;
}

bool stage_is_from_conflict(const struct stage *stage, entity e)
{
    int_list sides = stage->rules->merge_monsters;

    for (int i = 0; i < sides.count && stage->atlas->conflict.path; i++)
        if (sides.items[i] == stage_def(stage, e)->id)
            return true;
    return false;
}

int stage_score(const struct stage *stage)
{
    const struct run *run = &stage->world.run;
    int bonus = run->outcome == OUTCOME_WON
                    ? stage->rules->win_bonus * (1 + stage->world.setup.difficulty)
                    : 0;

    int64_t earned = run->xp + stage->world.creature[slot(run->player)].gold + bonus +
                     (atlas_is_review(stage->atlas) ? stage->rules->review.stake : 0);
    int64_t lost = (int64_t)run->deaths * stage->rules->review.death_cost;

    return lost < earned ? (int)(earned - lost) : 0;
}

bool stage_is_ranked(const struct stage *stage)
{
    const struct setup *setup = &stage->world.setup;

    return !setup->unranked && !setup->wizard && setup->nummon == NUMMON_UNSET && setup->pc.x < 0 &&
           !setup->disqualified && !stage->world.run.invulnerable;
}

bool stage_is_guarded(const struct stage *stage)
{
    const struct world *world = &stage->world;

    EACH_ENTITY (e, world, COMPONENT_MIND)
        if (def_has(stage_def(stage, e), TRAIT_BOSS) &&
            world->creature[slot(e)].side == SIDE_HOSTILE && world_is_alive(world, e))
            return true;
    return false;
}

static struct point player_cell(const struct stage *stage)
{
    return stage->world.place[slot(stage->world.run.player)].at;
}

/* Whether a result can be kept. If not, the caller is trusted to work it out again. */
static bool keep_fresh(struct freshness *freshness, struct point origin)
{
    bool was_fresh = freshness->valid && point_equal(freshness->origin, origin);

    *freshness = (struct freshness){true, origin};
    return was_fresh;
}

void stage_terrain_changed(struct stage *stage)
{
    stage->sight_freshness.valid = false;
}

int stage_lit_room(const struct stage *stage)
{
    int room = map_ragged_room_at(&stage->world.map, player_cell(stage));

    return room >= 0 && stage->world.map.rooms[room].is_lit ? room : -1;
}

void stage_cast_sight(struct stage *stage)
{
    const struct map *map = &stage->world.map;
    struct point origin = player_cell(stage);

    if (origin.x < 0 || keep_fresh(&stage->sight_freshness, origin))
        return;

    int room = stage_lit_room(stage);
    sight_cast(&stage->sight, map_grid(map), stage_blocking(stage, BLOCK_SIGHT), origin,
               stage->rules->sight,
               room < 0 ? (struct rect){0} : rect_grow(map->rooms[room].area, 1));
}

bool stage_is_in_cover(const struct stage *stage, entity e)
{
    const struct world *world = &stage->world;

    if (!stage_ground_is(stage, world->place[slot(e)].at, NATURE_COVER) ||
        !world_has(world, e, COMPONENT_CREATURE) || stats_has(stage, e, TRAIT_FLYING))
        return false;
    /* A monster on the move thrashes through it. */
    return world->creature[slot(e)].side == SIDE_PLAYER ||
           (world->creature[slot(e)].side == SIDE_HOSTILE &&
            world->mind[slot(e)].alertness < ALERTNESS_HUNTING &&
            !def_has(stage_def(stage, e), TRAIT_BOSS));
}

bool stage_shows(const struct stage *stage, entity e)
{
    const struct world *world = &stage->world;
    entity bearer = world_bearer(world, e);
    const struct place *place = &world->place[slot(bearer)];

    if (bearer == world->run.player)
        return true;
    if (place->hidden || !stage_is_lit(stage, place->at))
        return false;
    return point_distance(place->at, player_cell(stage)) <= 1 ||
           !(stats_has(stage, bearer, TRAIT_INVISIBLE) ||
             (stage_is_in_cover(stage, bearer) &&
              world->creature[slot(bearer)].side != SIDE_PLAYER));
}

bool stage_in_sight(const struct stage *stage, struct point from, struct point to)
{
    struct point player = player_cell(stage);
    int radius = stage->rules->sight;

    if (point_equal(from, player))
        return stage_is_lit(stage, to);
    if (point_equal(to, player))
        return stage_is_lit(stage, from);
    return point_distance_squared(from, to) <= radius * (radius + 1) &&
           map_is_clear_between(&stage->world.map, stage_blocking(stage, BLOCK_SIGHT), from, to);
}

static void remember_cell(struct world *world, int cell)
{
    world->remembered[cell] = world->map.terrain[cell];
    for (int index = world->index.first_at[cell]; index; index = world->index.next[index])
        world->place[index].known = !world->place[index].hidden;
}

/* Its walls are shown too, but not the rock and corridors in the corners of its box. */
static void remember_room(struct world *world, int index)
{
    struct room *room = &world->map.rooms[index];
    struct rect walled = rect_grow(room->area, 1);

    room->is_seen = true;
    EACH_POINT (at, walled)
        if (map_terrain(&world->map, at) == TERRAIN_WALL ||
            map_ragged_room_at(&world->map, at) == index)
            remember_cell(world, map_index(&world->map, at));
}

void stage_remember(struct stage *stage)
{
    struct world *world = &stage->world;
    const struct set_piece *piece = &world->map.set_piece;
    int room = map_ragged_room_at(&world->map, player_cell(stage));

    stage_cast_sight(stage);
    for (int i = 0, count = stage->sight.count; i < count; i++)
        remember_cell(world, stage->sight.cells[i]);
    if (room >= 0 && !world->map.rooms[room].is_seen)
        remember_room(world, room);
    /* A prize is in plain view, even behind its gate. */
    if (piece->gate.x > 0 && stage_is_lit(stage, piece->gate) &&
        !world->map.rooms[piece->room].is_seen)
        remember_room(world, piece->room);
}

void stage_forget_distances(struct stage *stage)
{
    for (int travel = 0; travel < TRAVEL_COUNT; travel++)
        stage->distance_maps[travel].freshness.valid = false;
}

/* The first to ask in a turn is often the only one. For any other who is farther, it does all. */
static const uint16_t *find_distances(struct stage *stage, enum travel travel, int until)
{
    const struct map *map = &stage->world.map;
    struct distance_map *kept = &stage->distance_maps[travel];
    struct distance_query query = stage_query(stage, travel, player_cell(stage));

    if (!keep_fresh(&kept->freshness, query.origin)) {
        memcpy(kept->cells, query.grid.cells, (size_t)map->width * map->height);
        query.until = until;
    } else if (kept->is_whole || (until && kept->distances[until] != DISTANCE_NONE)) {
        return kept->distances;
    }
    query.grid.cells = kept->cells;
    kept->is_whole = query.until == 0;
    distance_fill(&query, kept->distances);
    return kept->distances;
}

const uint16_t *stage_distances(struct stage *stage, enum travel travel)
{
    return find_distances(stage, travel, 0);
}

const uint16_t *stage_distances_as_far_as(struct stage *stage, enum travel travel, struct point at)
{
    return find_distances(stage, travel, map_index(&stage->world.map, at));
}
