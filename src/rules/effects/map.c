/* Effects on the floor itself, and on what the player knows of it. */
#include "rules/effects/primitives.h"

enum { ERUPTION_WIDTH = 5, ERUPTION_HEIGHT = 3, CREEP_RADIUS = 5, BISECT_SMALLEST = 4 };

static entity find_at(struct game *game, struct point at, def_id def)
{
    EACH_AT (e, world_of(game), at)
        if (def_of(game, e)->id == def)
            return e;
    return 0;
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

static bool is_beside(struct game *game, struct point at, def_id def)
{
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (find_at(game, point_add(at, DIRECTIONS[i]), def))
            return true;
    return false;
}

bool effect_creep(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct rect around = rect_around(cause->at, CREEP_RADIUS);
    struct point edge[(2 * CREEP_RADIUS + 1) * (2 * CREEP_RADIUS + 1)];
    int count = 0;

    EACH_POINT (at, around)
        if (map_is_open(&world_of(game)->map, at) && !find_at(game, at, effect->what) &&
            is_beside(game, at, effect->what))
            edge[count++] = at;
    return count > 0 && lay(game, effect, cause, edge[rng_below(game_rng(game), count)]);
}

bool effect_redden(struct game *game, const struct effect *effect, const struct cause *cause)
{
    bool was_red = world_of(game)->run.red_walls;

    (void)effect;
    (void)cause;
    world_of(game)->run.red_walls = true;
    return !was_red;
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

static bool borders_open(const struct map *map, struct point at)
{
    struct rect around = rect_around(at, 1);

    EACH_POINT (near, around)
        if (map_is_open(map, near))
            return true;
    return false;
}

static bool announce(struct game *game, const struct cause *cause)
{
    game_emit(game, (struct event){EVENT_REVEALED, .target = cause->other,
                                   .what = def_of(game, cause->owner)->id});
    return true;
}

bool effect_map(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);
    struct rect whole = rect_grow(map_interior(&world->map), 1);
    bool learned = false;

    (void)effect;
    if (cause->other != world->run.player)
        return false;
    EACH_POINT (at, whole) {
        int cell = map_index(&world->map, at);

        if (world->remembered[cell] != world->map.terrain[cell] && borders_open(&world->map, at)) {
            world->remembered[cell] = world->map.terrain[cell];
            learned = true;
        }
    }
    EACH_ENTITY (e, world, COMPONENT_PLACE) {
        struct place *place = &world->place[slot(e)];

        if (place->holder || place->known || world_has(world, e, COMPONENT_CREATURE))
            continue;
        place->hidden = false;
        place->known = learned = true;
    }
    return learned && announce(game, cause);
}

/* The half of `rect`, cut across its longer side, that holds `at`. */
static struct rect half_with(struct rect rect, struct point at)
{
    struct rect first = rect;
    struct rect second = rect;

    if (rect.width >= rect.height) {
        first.width = rect.width / 2;
        second.x += first.width;
        second.width -= first.width;
    } else {
        first.height = rect.height / 2;
        second.y += first.height;
        second.height -= first.height;
    }
    return rect_contains(first, at) ? first : second;
}

bool effect_bisect(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);
    struct rect *hint = &world->run.stairs_hint;
    struct point stairs = map_find(&world->map, TERRAIN_STAIRS_DOWN);

    (void)effect;
    if (cause->other != world->run.player || stairs.x < 0 ||
        world->remembered[map_index(&world->map, stairs)])
        return false;
    *hint = half_with(hint->width > 0 ? *hint : map_interior(&world->map), stairs);
    if (max_int(hint->width, hint->height) <= BISECT_SMALLEST)
        world->remembered[map_index(&world->map, stairs)] = TERRAIN_STAIRS_DOWN;
    return announce(game, cause);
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
