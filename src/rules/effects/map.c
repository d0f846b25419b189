/* Effects on what the player knows of the floor. */
#include "rules/effects/primitives.h"

enum { BISECT_SMALLEST = 4 };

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
