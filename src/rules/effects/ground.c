/* Effects that terrain, themes and set pieces are made of. */
#include "rules/effects/primitives.h"

enum { SPREAD_RADIUS = 7, SPREAD_SIDE = 2 * SPREAD_RADIUS + 1, OUTBREAK_DISTANCE = 3 };

bool touch_ground(struct game *game, const struct effect *effect, const struct cause *cause,
                  const struct area *area)
{
    struct blow blow = {EVENT_DAMAGED, effect_author(game, cause), .element = effect->element};

    if (effect->element == ELEMENT_SHOCK)
        blow.amount = effect_amount(game, effect, cause);
    return ground_strike(game, blow, area);
}

/* It is not a step, so the next cell's scripts wait for the next turn and cannot run round the
 * ring. */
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

/* Floor, or terrain that does nothing, such as ash. */
static bool is_plain(struct game *game, struct point at)
{
    const struct def *ground = stage_ground(&game->stage, at);

    return terrain_is_indoors(map_terrain(&world_of(game)->map, at)) && !ground->terrain.natures &&
           !ground->terrain.blocks && !ground->hooks;
}

static bool is_on_edge(struct game *game, struct point at, def_id what)
{
    for (int i = 0; i < STRAIGHT_DIRECTION_COUNT; i++)
        if (stage_ground(&game->stage, point_add(at, DIRECTIONS[i]))->id == what)
            return is_plain(game, at);
    return false;
}

static bool is_fuel(struct game *game, struct point at, def_id what)
{
    (void)what;
    return stage_ground_is(&game->stage, at, NATURE_BURNS) && stage_is_lit(&game->stage, at) &&
           !map_is_set_apart(&world_of(game)->map, at) &&
           point_distance(at, cell_of(game, player_of(game))) >= OUTBREAK_DISTANCE;
}

/* A random cell near `center` that `accepts` takes, or NOWHERE. */
static struct point pick_near(struct game *game, struct point center, def_id what,
                              bool (*accepts)(struct game *game, struct point at, def_id what))
{
    struct rect around = rect_around(center, SPREAD_RADIUS);
    struct point cells[SPREAD_SIDE * SPREAD_SIDE];
    int count = 0;

    EACH_POINT (at, around)
        if (accepts(game, at, what))
            cells[count++] = at;
    return count > 0 ? cells[rng_below(game_rng(game), count)] : NOWHERE;
}

bool effect_spread(struct game *game, const struct effect *effect, const struct cause *cause)
{
    bool has_spread = false;

    for (int cells = min_int(effect_amount(game, effect, cause), SPREAD_SIDE); cells > 0; cells--) {
        struct point at = pick_near(game, cause->at, effect->what, is_on_edge);

        /* A set piece's way in is drawn to be kept. */
        if (at.x >= 0 &&
            (!map_is_set_apart(&world_of(game)->map, at) ||
             !(content_def(game->stage.content, effect->what)->terrain.natures & BIT(NATURE_PIT))))
            has_spread |= lay_terrain(game, at, effect->what);
    }
    return has_spread;
}

bool effect_outbreak(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct point at = pick_near(game, cause->at, 0, is_fuel);

    if (at.x < 0 || !ground_burn(game, at))
        return false;
    lay_feature(game, at, effect->what, effect->turns, 0);
    return true;
}

bool effect_withdraw(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);
    bool has_withdrawn = false;

    EACH_ENTITY (stand, world, COMPONENT_LASTING) {
        struct point at = cell_of(game, stand);

        if (def_of(game, stand)->id != effect->what)
            continue;
        EACH_AT (e, world, at)
            if (world_has(world, e, COMPONENT_ITEM) && !point_equal(at, cause->at))
                world_remove(world, e);
        world_remove(world, stand);
        has_withdrawn = true;
    }
    return has_withdrawn;
}

bool effect_recruit(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct run *run = &world_of(game)->run;

    if (world_is_alive(world_of(game), run->ally))
        return heal(game, run->ally, AMOUNT_MAX, def_of(game, cause->owner)->id);
    run->ally = make_friend(game, effect->what, cause->at);
    return run->ally != 0;
}
