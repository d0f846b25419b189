/* Getting from cell to cell: on foot, through doors, through rock, and past allies. */
#include "acts.h"
#include "systems.h"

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

void system_wait(struct game *game, entity actor)
{
    (void)actor;
    action_done(game);
}

/* Leaves the command to `walk` once the way is open, so that the digger moves in at once. */
void system_dig(struct game *game, entity actor)
{
    struct map *map = &world_of(game)->map;
    struct point to = game->action.command.at;

    if (point_distance(cell_of(game, actor), to) != 1 || !map_is_diggable(map, to))
        return;

    uint32_t traits = stats_traits(&game->stage, actor);
    if (!(traits & BIT(TRAIT_TUNNELING)) || traits & BIT(TRAIT_ROOTED))
        return;

    uint8_t *hardness = &map->hardness[map_index(map, to)];
    if (*hardness > HARDNESS_PER_DIG) {
        *hardness -= HARDNESS_PER_DIG;
        action_done(game);
    } else {
        break_open(game, actor, to);
    }
}

void system_walk(struct game *game, entity actor)
{
    struct point to = game->action.command.at;
    entity occupant = world_creature_at(world_of(game), to);
    bool swaps =
        occupant && actor == player_of(game) && creature_of(game, occupant)->side == SIDE_PLAYER;

    if (point_distance(cell_of(game, actor), to) != 1 || !map_is_open(&world_of(game)->map, to) ||
        (occupant && !swaps)) {
        action_refuse(game, REFUSAL_BLOCKED);
        return;
    }
    if (stats_has(&game->stage, actor, TRAIT_ROOTED)) {
        action_refuse(game, REFUSAL_ROOTED);
        return;
    }
    if (swaps)
        move_swap(game, actor, occupant, EVENT_MOVED);
    else
        move_to(game, actor, to, EVENT_MOVED);
    action_done(game);
}
