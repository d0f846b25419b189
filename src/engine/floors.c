#include "floors.h"

#include <string.h>

#include "dispatch.h"
#include "engine/script.h"
#include "world/timeline.h"

/* Leaves room for what the monsters carry, and for everything else on the floor. */
enum { NUMMON_MAX = WORLD_MAX_ENTITIES * 3 / 4 };

static void make_map(struct game *game, const struct map *start_map, const struct floor_plan *plan)
{
    struct world *world = &game->stage.world;
    struct rng rng = rng_stream(world->setup.seed, "layout", plan->stream);

    if (start_map) {
        world->map = *start_map;
        map_number_rooms(&world->map);
    } else {
        game->rulebook->make_map(&world->map, game->stage.content, plan, &rng);
    }
}

bool floors_check(struct game *game, const struct map *start_map, struct error *error)
{
    const struct map *map = &game->stage.world.map;
    const struct setup *setup = &game->stage.world.setup;
    int width = start_map ? start_map->width : game->stage.rules->map.width;
    int height = start_map ? start_map->height : game->stage.rules->map.height;
    int floors = max_int(1, stage_last_floor(&game->stage));
    int room = NUMMON_MAX;

    if (!point_equal(setup->pc, NOWHERE) &&
        !rect_contains((struct rect){0, 0, width, height}, setup->pc))
        return error_set(error, "--pc is off the map, which is %dx%d: X is 0-%d and Y is 0-%d",
                         width, height, width - 1, height - 1);
    if (setup->difficulty > game->stage.rules->difficulties.count)
        return error_set(error, "these rules have no --difficulty above %d",
                         game->stage.rules->difficulties.count);
    if (start_map && map_count_open(start_map) == 0)
        return error_set(error, "the dungeon is solid rock, with no cell to start on");
    for (int floor = 1; floor <= floors && setup->nummon > 0; floor++) {
        struct floor_plan plan = plan_of(&game->stage, floor, 0);

        make_map(game, floor == 1 ? start_map : NULL, &plan);
        /* A floor of code is as large as the code makes it, and takes as many as it can. */
        room = min_int(room, map->rooms[0].is_ragged ? width * height : map_count_open(map) - 1);
    }
    if (setup->nummon > room)
        return error_set(
            error,
            "--nummon %d is more monsters than there are floor cells: this dungeon has room for %d",
            setup->nummon, room);
    return true;
}

static struct point random_start(const struct world *world, int stream)
{
    const struct map *map = &world->map;
    struct rng rng = rng_stream(world->setup.seed, "start", stream);
    struct rect room =
        map->room_count > 0 ? map->rooms[rng_below(&rng, map->room_count)].area : map_interior(map);

    return rng_point(&rng, room);
}

/* A start that was asked for must not be over a pit, or behind a gate. */
static struct point nearest_safe(const struct stage *stage, struct point wanted)
{
    const struct map *map = &stage->world.map;
    struct rect interior = map_interior(map);
    struct point best = map->start;

    EACH_POINT (at, interior)
        if (point_distance_squared(at, wanted) < point_distance_squared(best, wanted) &&
            map_is_open(map, at) && !map_is_set_apart(map, at) &&
            !stage_ground_is(stage, at, NATURE_HAZARD))
            best = at;
    return best;
}

static struct point start_cell(const struct stage *stage, int stream)
{
    const struct world *world = &stage->world;
    struct point wanted = world->map.start.x >= 0 ? world->map.start : random_start(world, stream);

    if (world->run.floor == 1 && world->setup.pc.x >= 0)
        wanted = world->setup.pc;
    if (!world->map.rooms[0].is_ragged)
        return map_nearest_open(&world->map, wanted);
    return point_equal(wanted, world->map.start) ? wanted : nearest_safe(stage, wanted);
}

static void clear_floor(struct world *world)
{
    entity ally = world->run.ally;

    world->run.ally_def = world_is_alive(world, ally) ? world->identity[slot(ally)].def : 0;
    world->run.ally = 0;
    world_put(world, world->run.player, NOWHERE);
    EACH_ENTITY (e, world, COMPONENT_PLACE)
        if (e != world->run.player && !world->place[slot(e)].holder)
            world_remove(world, e);
    world_sweep(world);
    memset(world->remembered, TERRAIN_UNKNOWN, sizeof world->remembered);
    world->trail_length = 0;
    world->run.companion = 0;
    world->run.red_walls = false;
    world->run.stairs_hint = (struct rect){0};
}

void floors_enter(struct game *game, struct floor_plan plan, const struct map *start_map)
{
    struct stage *stage = &game->stage;
    struct world *world = &stage->world;
    entity player = world->run.player;

    clear_floor(world);
    world->run.floor = plan.depth;
    world->run.way = plan.way;
    world->run.theme = plan.theme ? plan.theme->id : 0;
    make_map(game, start_map, &plan);
    stage_terrain_changed(stage);
    stage_forget_distances(stage);
    world_put(world, player, start_cell(stage, plan.stream));

    /* The player is queued before the monsters exist, so that none gets a free hit. */
    timeline_add(world, player, 0);
    game->action = (struct action){.actor = player, .budget = SCRIPT_BUDGET};
    game_emit(game, (struct event){EVENT_ARRIVED, player, .amount = world->run.floor});
    dispatch_building(game);
    dispatch_events(game);
    world_sweep(world);
    stage_remember(stage);
}
