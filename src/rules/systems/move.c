/* Getting from cell to cell: on foot, through doors, through rock, and past allies. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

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

static void wade(struct game *game, entity actor, struct point to)
{
    const struct terrain_def *ground = &stage_ground(&game->stage, to)->terrain;

    if (ground->walk_cost > 1 || ground->fly_cost > 1)
        game->action.least_delay =
            stats_delay(&game->stage, actor) *
            (travel_of(game, actor) == TRAVEL_FLY ? ground->fly_cost : ground->walk_cost);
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
    if (stage_ground_is(&game->stage, to, NATURE_PIT) && travel_of(game, actor) != TRAVEL_FLY) {
        action_refuse(game, REFUSAL_PIT);
        return;
    }
    wade(game, actor, to);
    if (swaps)
        move_swap(game, actor, occupant, EVENT_MOVED);
    else
        move_to(game, actor, to, EVENT_MOVED);
    action_done(game);
}
