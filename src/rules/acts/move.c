/* Creatures changing cells. */
#include "rules/acts/acts.h"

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

bool move_near(struct game *game, entity creature, struct point at)
{
    struct point to = cell_near(game, at, 0, cell_is_free);

    if (to.x >= 0)
        move_to(game, creature, to, EVENT_TELEPORTED);
    return to.x >= 0;
}

/* A boss keeps its post, and the player cannot fall out of the dungeon's last floor. */
bool can_fall(struct game *game, entity creature)
{
    return creature == player_of(game) ? !plan_here(&game->stage).is_last
                                       : !def_has(def_of(game, creature), TRAIT_BOSS);
}

/* The first hazard or portal ends a slide, so that one can be pushed onto it from any distance. */
static struct point slide(struct game *game, entity creature, struct point through, int steps,
                          struct point *obstacle)
{
    const struct stage *stage = &game->stage;
    struct point from = cell_of(game, creature), to = from;
    bool is_afoot = travel_of(game, creature) == TRAVEL_WALK;

    for (int step = 1; step <= steps; step++) {
        struct point next = line_point(from, through, step);

        if (!world_is_free(&stage->world, next) ||
            (is_afoot && stage_ground_is(stage, next, NATURE_PIT) && !can_fall(game, creature))) {
            *obstacle = next;
            break;
        }
        to = next;
        if (is_afoot && (stage_ground_is(stage, to, NATURE_HAZARD) ||
                         stage_ground_is(stage, to, NATURE_PORTAL)))
            break;
        steps += is_afoot && stage_ground_is(stage, to, NATURE_SLICK);
    }
    return to;
}

/*
 * A boss breaks what it is slammed into, so that no one pillar beats it. False if nothing came of
 * it.
 */
static bool slam(struct game *game, entity creature, struct point obstacle)
{
    const struct map *map = &world_of(game)->map;
    bool is_boss = def_has(def_of(game, creature), TRAIT_BOSS);

    if (map_is_open(map, obstacle) || !ground_fire(game, obstacle, HOOK_STRUCK, creature))
        return false;
    if (is_boss && terrain_is_indoors(map_terrain(map, obstacle)))
        break_open(game, creature, obstacle);
    return true;
}

bool move_by_force(struct game *game, entity creature, struct point through, int steps)
{
    struct point from = cell_of(game, creature), obstacle = NOWHERE;

    if (point_equal(from, through) ||
        def_of(game, creature)->monster.movement == MOVEMENT_STATIONARY)
        return false;

    struct point to = slide(game, creature, through, steps, &obstacle);
    const struct portal *portal = map_portal_at(&world_of(game)->map, to);
    bool has_moved = !point_equal(from, to);
    if (has_moved)
        move_to(game, creature, to, EVENT_MOVED);
    if (has_moved && portal && stage_ground_is(&game->stage, to, NATURE_PORTAL) &&
        !def_has(def_of(game, creature), TRAIT_BOSS))
        return move_near(game, creature, portal->to) || has_moved;
    return (obstacle.x >= 0 && slam(game, creature, obstacle)) || has_moved;
}
