/* Cells changing, and their scripts. */
#include "engine/script.h"
#include "rules/acts/acts.h"

/* Two terrains that lay each other would otherwise go on until the stack ran out. */
enum { DEEPEST = 8 };

/*
 * Scripts need an owner, and a cell is no entity. So one stands in for it until the action ends:
 * effects then treat it as they would a feature that the actor had put there.
 */
bool ground_fire(struct game *game, struct point at, enum hook hook, entity other)
{
    struct world *world = world_of(game);
    const struct def *ground = stage_ground(&game->stage, at);
    bool fires = ground->hooks & BIT(hook) && game->ground_depth < DEEPEST;
    entity cell = fires ? world_create(world, ground->id) : 0;

    if (!cell)
        return false;
    world_attach(world, cell, COMPONENT_LASTING);
    world_put(world, cell, at);
    world->identity[slot(cell)].parent = culprit(game);
    game->ground_depth++;
    script_fire(game, hook, &(struct cause){cell, cell, other, .at = at}, NULL);
    game->ground_depth--;
    world_remove(world, cell);
    return true;
}

entity culprit(const struct game *game)
{
    const struct world *world = &game->stage.world;
    entity actor = game->action.actor;

    return world_has(world, actor, COMPONENT_LASTING) ? world->identity[slot(actor)].parent : actor;
}

void set_terrain(struct game *game, struct point at, enum terrain terrain)
{
    enum terrain old = map_terrain(&world_of(game)->map, at);
    terrain_set opaque = stage_blocking(&game->stage, BLOCK_SIGHT);

    map_lay(&world_of(game)->map, at, game->stage.content, terrain);
    /* Grass growing or burning changes nothing that is seen, and happens often. */
    if (!terrain_is_indoors(old) || !terrain_is_indoors(terrain) || terrain_is_in(opaque, old) ||
        terrain_is_in(opaque, terrain))
        stage_terrain_changed(&game->stage);
}

static bool is_on_trail(const struct world *world, struct point at)
{
    for (int i = 0; i < world->trail_length; i++)
        if (point_equal(world->trail[i].at, at))
            return true;
    return false;
}

static void put_out_fires(struct game *game, struct point at)
{
    EACH_AT (e, world_of(game), at)
        if (def_of(game, e)->kind == DEF_FEATURE && def_of(game, e)->element == ELEMENT_FIRE)
            world_remove(world_of(game), e);
}

bool lay_terrain(struct game *game, struct point at, def_id what)
{
    const struct world *world = world_of(game);
    const struct terrain_table *kinds = &game->stage.content->terrain;
    enum terrain old = map_terrain(&world->map, at);
    enum terrain new = content_terrain_number(game->stage.content, what);
    terrain_set obstacles = kinds->blocking[BLOCK_WALKING] | kinds->natures[NATURE_HAZARD];

    if (new == old || terrain_is_stairs(old) || terrain_is_stairs(new) ||
        !(map_is_open(&world->map, at) || terrain_is_indoors(old)))
        return false;
    if (kinds->costs[TRAVEL_WALK][new] == 0 &&
        (world_first_at(world, at) || is_on_trail(world, at)))
        return false;
    if (terrain_is_in(obstacles, new) && !map_has_way_round(&world->map, obstacles, at))
        return false;
    set_terrain(game, at, new);
    if (terrain_has(kinds, new, NATURE_WET))
        put_out_fires(game, at);
    if (world_creature_at(world, at) && travel_of(game, world_creature_at(world, at)) != TRAVEL_FLY)
        ground_fire(game, at, HOOK_SPAWN, world_creature_at(world, at));
    return true;
}

void break_open(struct game *game, entity source, struct point at)
{
    const struct map *map = &world_of(game)->map;
    bool is_in_room = terrain_is_indoors(map_terrain(map, at)) && map_room_at(map, at) >= 0;

    set_terrain(game, at, is_in_room ? TERRAIN_FLOOR : TERRAIN_CORRIDOR);
    game_emit(game, (struct event){EVENT_DUG, source, .at = at});
}
