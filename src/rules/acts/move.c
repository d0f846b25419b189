/* Creatures changing cells, and cells changing. */
#include "rules/acts/acts.h"

void set_terrain(struct game *game, struct point at, enum terrain terrain)
{
    map_carve(&world_of(game)->map, at, terrain);
    stage_terrain_changed(&game->stage);
}

static void arrive(struct game *game, entity creature, struct point from, enum event_kind how)
{
    struct point to = cell_of(game, creature);

    if (map_terrain(&world_of(game)->map, to) == TERRAIN_DOOR) {
        set_terrain(game, to, TERRAIN_OPEN_DOOR);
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
