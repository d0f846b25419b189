/* Effects that change the floor: its terrain, and the fires and traps that lie on it. */
#include "rules/effects/primitives.h"

enum {
    ERUPTION_WIDTH = 5,
    ERUPTION_HEIGHT = 3,
    CREEP_RADIUS = 5,
    SPREAD_RADIUS = 7, /* the widest that pick_near takes */
    SPREAD_SIDE = 2 * SPREAD_RADIUS + 1,
    OUTBREAK_DISTANCE = 3,
};

bool touch_ground(struct game *game, const struct effect *effect, const struct cause *cause,
                  const struct area *area)
{
    struct blow blow = {EVENT_DAMAGED, effect_author(game, cause), .element = effect->element};

    if (effect->element == ELEMENT_SHOCK)
        blow.amount = effect_amount(game, effect, cause);
    return ground_strike(game, blow, area);
}

static bool lay(struct game *game, const struct effect *effect, const struct cause *cause,
                struct point at)
{
    return lay_feature(game, at, effect->what, effect->turns, effect_author(game, cause)) != 0;
}

bool effect_place(struct game *game, const struct effect *effect, const struct cause *cause)
{
    enum def_kind kind = content_def(game->stage.content, effect->what)->kind;

    if (kind == DEF_FEATURE || kind == DEF_TRAP)
        return lay(game, effect, cause, cause->at);
    if (kind == DEF_TERRAIN)
        return lay_terrain(game, cause->at, effect->what);
    return make_near(game, effect->what, cause->at) != 0;
}

bool effect_ignite(struct game *game, const struct effect *effect, const struct cause *cause)
{
    if (!ground_burn(game, cause->at))
        return ground_melt(game, cause->at);
    lay(game, effect, cause, cause->at);
    return true;
}

bool effect_erupt(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct rect patch = {cause->at.x - ERUPTION_WIDTH / 2, cause->at.y - ERUPTION_HEIGHT / 2,
                         ERUPTION_WIDTH, ERUPTION_HEIGHT};
    bool erupted = false;

    EACH_POINT (at, patch)
        erupted |= lay(game, effect, cause, at);
    return erupted;
}

/* A random cell within `radius` of `center` that `accepts` takes, or NOWHERE. */
static struct point pick_near(struct game *game, struct point center, int radius, def_id what,
                              bool (*accepts)(struct game *game, struct point at, def_id what))
{
    struct rect around = rect_around(center, radius);
    struct point cells[SPREAD_SIDE * SPREAD_SIDE];
    int count = 0;

    EACH_POINT (at, around)
        if (accepts(game, at, what))
            cells[count++] = at;
    return count > 0 ? cells[rng_below(game_rng(game), count)] : NOWHERE;
}

static entity find_at(struct game *game, struct point at, def_id def)
{
    EACH_AT (e, world_of(game), at)
        if (def_of(game, e)->id == def)
            return e;
    return 0;
}

static bool can_creep_to(struct game *game, struct point at, def_id what)
{
    if (!map_is_open(&world_of(game)->map, at) || find_at(game, at, what))
        return false;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (find_at(game, point_add(at, DIRECTIONS[i]), what))
            return true;
    return false;
}

bool effect_creep(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct point at = pick_near(game, cause->at, CREEP_RADIUS, effect->what, can_creep_to);

    return at.x >= 0 && lay(game, effect, cause, at);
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
    const struct map *map = &world_of(game)->map;
    enum terrain terrain = content_terrain_number(game->stage.content, what);

    if (!map_is_open(map, at))
        return false;

    const uint8_t *cell =
        &map->terrain[map_index(map, at)]; /* being open, it is not on the border */
    return (cell[-1] == terrain || cell[1] == terrain || cell[-map->width] == terrain ||
            cell[map->width] == terrain) &&
           is_plain(game, at);
}

bool effect_spread(struct game *game, const struct effect *effect, const struct cause *cause)
{
    bool has_spread = false;

    for (int cells = min_int(effect_amount(game, effect, cause), SPREAD_SIDE); cells > 0; cells--) {
        struct point at = pick_near(game, cause->at, SPREAD_RADIUS, effect->what, is_on_edge);

        /* A set piece's way in is drawn to be kept. */
        if (at.x >= 0 &&
            (!map_is_set_apart(&world_of(game)->map, at) ||
             !(content_def(game->stage.content, effect->what)->terrain.natures & BIT(NATURE_PIT))))
            has_spread |= lay_terrain(game, at, effect->what);
    }
    return has_spread;
}

static bool is_fuel(struct game *game, struct point at, def_id what)
{
    (void)what;
    return stage_ground_is(&game->stage, at, NATURE_BURNS) && stage_is_lit(&game->stage, at) &&
           !map_is_set_apart(&world_of(game)->map, at) &&
           point_distance(at, cell_of(game, player_of(game))) >= OUTBREAK_DISTANCE;
}

bool effect_outbreak(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct point at = pick_near(game, cause->at, SPREAD_RADIUS, 0, is_fuel);

    if (at.x < 0 || !ground_burn(game, at))
        return false;
    lay_feature(game, at, effect->what, effect->turns, 0);
    return true;
}

bool effect_strew(struct game *game, const struct effect *effect, const struct cause *cause)
{
    enum { TRIES_PER_CELL = 10, HALF_WIDTH = 10, HALF_HEIGHT = 5 };
    struct point center = cell_of(game, cause->self);
    struct rect around = {center.x - HALF_WIDTH, center.y - HALF_HEIGHT, 2 * HALF_WIDTH + 1,
                          2 * HALF_HEIGHT + 1};
    int wanted = min_int(effect_amount(game, effect, cause), around.width * around.height),
        laid = 0;

    for (int tries = wanted * TRIES_PER_CELL; tries > 0 && laid < wanted; tries--) {
        struct point at = rng_point(game_rng(game), around);

        if (terrain_is_indoors(map_terrain(&world_of(game)->map, at)) && cell_is_bare(game, at) &&
            !map_is_set_apart(&world_of(game)->map, at))
            laid += lay_terrain(game, at, effect->what);
    }
    return laid > 0;
}

/* Bores on from self through the cell aimed at, which a beam would stop at. */
bool effect_dig(struct game *game, const struct effect *effect, const struct cause *cause)
{
    const struct map *map = &world_of(game)->map;
    struct point from = cell_of(game, cause->self);
    int steps = point_distance(from, cause->at) + effect_amount(game, effect, cause);
    bool dug = false;

    for (int step = 1; step < steps && !point_equal(from, cause->at); step++) {
        struct point at = line_point(from, cause->at, step);

        if (!rect_contains(map_interior(map), at))
            break;
        if (map_is_diggable(map, at)) {
            break_open(game, cause->self, at);
            dug = true;
        }
    }
    return dug;
}

bool effect_redden(struct game *game, const struct effect *effect, const struct cause *cause)
{
    bool was_red = world_of(game)->run.red_walls;

    (void)effect;
    (void)cause;
    world_of(game)->run.red_walls = true;
    return !was_red;
}
