/* Effects that move creatures. They spring what they land on, as walking does. */
#include "rules/effects/primitives.h"

bool effect_teleport(struct game *game, const struct effect *effect, const struct cause *cause)
{
    (void)effect;
    /* A boss keeps its post, or the way out would be shut by someone who cannot be found. */
    if (def_has(def_of(game, cause->other), TRAIT_BOSS))
        return false;

    struct point to = cell_random(game, cell_is_remote_and_bare);
    if (to.x < 0)
        return false;
    move_to(game, cause->other, to, EVENT_TELEPORTED);
    return true;
}

static bool is_standing(struct game *game, entity e)
{
    return world_is_alive(world_of(game), e) && !world_of(game)->place[slot(e)].holder;
}

bool effect_blink(struct game *game, const struct effect *effect, const struct cause *cause)
{
    (void)effect;
    if (!is_standing(game, cause->self) || point_equal(cause->at, cell_of(game, cause->self)))
        return false;

    struct point to = cell_near(game, cause->at, 1, cell_is_free);
    if (to.x < 0)
        return false;
    move_to(game, cause->self, to, EVENT_TELEPORTED);
    return true;
}

bool effect_push(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct point at = cell_of(game, cause->other);
    struct point away = point_add(at, point_sub(at, cell_of(game, cause->self)));

    return move_by_force(game, cause->other, away, effect_amount(game, effect, cause));
}

bool effect_pull(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct point to = cell_of(game, cause->self);
    int gap = point_distance(cell_of(game, cause->other), to);

    return move_by_force(game, cause->other, to, min_int(gap, effect_amount(game, effect, cause)));
}

bool effect_swap(struct game *game, const struct effect *effect, const struct cause *cause)
{
    (void)effect;
    if (cause->other == cause->self || !is_standing(game, cause->self))
        return false;
    move_swap(game, cause->self, cause->other, EVENT_TELEPORTED);
    return true;
}

bool effect_revert(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);

    (void)effect;
    if (cause->other != world->run.player || world->trail_length == 0)
        return false;

    struct footprint then = world->trail[world->trail_length - 1];
    struct creature *body = creature_of(game, cause->other);
    bool has_moved = !point_equal(then.at, cell_of(game, cause->other));
    struct point to = has_moved ? cell_near(game, then.at, 0, cell_is_free) : NOWHERE;
    if (to.x < 0 && then.hp == body->hp && then.mana == body->mana)
        return false;

    if (!heal(game, cause->other, then.hp - body->hp, def_of(game, cause->owner)->id))
        body->hp = min_int(then.hp, body->max_hp);
    body->mana = min_int(then.mana, body->max_mana);
    if (to.x >= 0)
        move_to(game, cause->other, to, EVENT_TELEPORTED);
    return true;
}

/* It is no step, so the next cell's scripts wait a turn, and cannot run on round a ring. */
bool effect_carry(struct game *game, const struct effect *effect, const struct cause *cause)
{
    const struct terrain_table *kinds = &game->stage.content->terrain;
    struct point from = cell_of(game, cause->other), to = from;

    if (stats_has(&game->stage, cause->other, TRAIT_ROOTED) ||
        def_of(game, cause->other)->monster.movement == MOVEMENT_STATIONARY)
        return false;
    for (int steps = min_int(effect_amount(game, effect, cause), GRID_MAX_WIDTH); steps > 0;
         steps--) {
        struct point next = point_add(to, kinds->kinds[map_terrain(&world_of(game)->map, to)].flow);

        if (!cell_is_free(game, next))
            break;
        to = next;
    }
    if (point_equal(from, to))
        return false;
    move_to(game, cause->other, to, EVENT_MOVED);
    return true;
}

bool effect_eject(struct game *game, const struct effect *effect, const struct cause *cause)
{
    const struct map *map = &world_of(game)->map;
    int room = map_room_at(map, cell_of(game, cause->other));

    (void)effect;
    return room >= 0 && map->rooms[room].door.x > 0 &&
           move_near(game, cause->other, map->rooms[room].door);
}
