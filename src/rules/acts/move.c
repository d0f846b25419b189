/* Creatures changing cells, and cells changing. */
#include "rules/acts/acts.h"

void set_terrain(struct game *game, struct point at, enum terrain terrain)
{
    map_lay(&world_of(game)->map, at, game->stage.content, terrain);
    stage_terrain_changed(&game->stage);
}

static bool is_on_trail(const struct world *world, struct point at)
{
    for (int i = 0; i < world->trail_length; i++)
        if (point_equal(world->trail[i].at, at))
            return true;
    return false;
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
    if (terrain_blocks(kinds, new, BLOCK_WALKING) &&
        (world_first_at(world, at) || is_on_trail(world, at)))
        return false;
    if (terrain_is_in(obstacles, new) && !map_has_way_round(&world->map, obstacles, at))
        return false;
    set_terrain(game, at, new);
    return true;
}

enum travel travel_of(const struct game *game, entity creature)
{
    return stats_has(&game->stage, creature, TRAIT_FLYING) ? TRAVEL_FLY : TRAVEL_WALK;
}

static void arrive(struct game *game, entity creature, struct point from, enum event_kind how)
{
    struct point to = cell_of(game, creature);
    def_id opened = stage_ground(&game->stage, to)->terrain.opens_to;

    if (opened) {
        set_terrain(game, to, content_terrain_number(game->stage.content, opened));
        game_emit(game, (struct event){EVENT_OPENED, creature, .at = to});
    }
    game_emit(game, (struct event){how, creature, .from = from, .at = to});
}

void move_to(struct game *game, entity creature, struct point to, enum event_kind how)
{
    struct point from = cell_of(game, creature);

    world_put(world_of(game), creature, to);
    arrive(game, creature, from, how);
}

void move_swap(struct game *game, entity a, entity b, enum event_kind how)
{
    struct point a_was = cell_of(game, a);
    struct point b_was = cell_of(game, b);

    world_put(world_of(game), a, b_was);
    world_put(world_of(game), b, a_was);
    arrive(game, a, a_was, how);
    arrive(game, b, b_was, how);
}

void break_open(struct game *game, entity source, struct point at)
{
    set_terrain(game, at, TERRAIN_CORRIDOR);
    game_emit(game, (struct event){EVENT_DUG, source, .at = at});
}
