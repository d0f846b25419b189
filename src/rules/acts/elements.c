/* What fire, cold and shock do to the ground, and to those who share it. */
#include "rules/acts/acts.h"
#include "world/aim.h"

/* The cells of one nature that can be reached from some others without leaving it. */
struct stretch {
    int count;
    struct point cells[GRID_MAX_CELLS];
};

/*
 * A flood fill whose result is its own queue. The cells of `from` come first, at negative indexes,
 * and each offers only itself; each cell that is listed then offers its neighbours.
 */
static void find_stretch(struct game *game, const struct area *from, enum nature nature,
                         struct stretch *stretch)
{
    const struct map *map = &world_of(game)->map;
    bool is_listed[GRID_MAX_CELLS] = {0};

    stretch->count = 0;
    for (int next = -from->count; next < stretch->count; next++) {
        struct rect around = next < 0 ? rect_around(from->cells[-next - 1], 0)
                                      : rect_around(stretch->cells[next], 1);

        EACH_POINT (at, around) {
            if (stage_ground_is(&game->stage, at, nature) && !is_listed[map_index(map, at)]) {
                is_listed[map_index(map, at)] = true;
                stretch->cells[stretch->count++] = at;
            }
        }
    }
}

/* Those in `struck` have had their share already. */
static bool conduct(struct game *game, struct blow blow, const struct area *struck)
{
    struct stretch pool;

    find_stretch(game, struck, NATURE_CONDUCTIVE, &pool);
    for (int i = 0; i < pool.count; i++) {
        struct point at = pool.cells[i];

        blow.target = world_creature_at(world_of(game), at);
        blow.what = stage_ground(&game->stage, at)->id;
        if (blow.target && !area_contains(struck, at) &&
            travel_of(game, blow.target) != TRAVEL_FLY) {
            game_emit(game, (struct event){EVENT_SHOT, .what = blow.what, .from = struck->impact,
                                           .at = at});
            harm(game, blow);
        }
    }
    return pool.count > 0;
}

static bool freeze(struct game *game, const struct area *struck)
{
    struct stretch pool;
    bool has_frozen = false;

    find_stretch(game, struck, NATURE_FREEZES, &pool);
    for (int i = 0; i < pool.count; i++) {
        def_id ice = stage_ground(&game->stage, pool.cells[i])->terrain.freezes_to;

        if (!ice || !lay_terrain(game, pool.cells[i], ice) || has_frozen)
            continue;
        game_emit(game, (struct event){EVENT_CHANGED, .what = ice, .at = pool.cells[i]});
        has_frozen = true;
    }
    return has_frozen;
}

bool ground_melt(struct game *game, struct point at)
{
    def_id water = stage_ground(&game->stage, at)->terrain.melts_to;

    return water && lay_terrain(game, at, water);
}

entity lay_feature(struct game *game, struct point at, def_id what, int turns, entity author)
{
    struct world *world = world_of(game);
    const struct def *def = content_def(game->stage.content, what);

    if (def->element == ELEMENT_FIRE)
        ground_melt(game, at);
    if (!map_is_open(&world->map, at) ||
        (def->element == ELEMENT_FIRE && (stage_ground_is(&game->stage, at, NATURE_WET) ||
                                          stage_ground_is(&game->stage, at, NATURE_PIT))))
        return 0;
    EACH_AT (e, world, at)
        if (def_of(game, e) == def)
            return 0;

    entity e = make_feature(game, what, at, turns);
    if (e)
        world->identity[slot(e)].parent = author;
    return e;
}

bool ground_burn(struct game *game, struct point at)
{
    struct world *world = world_of(game);
    def_id remains = stage_ground(&game->stage, at)->terrain.burns_to;
    bool has_fuel = remains && lay_terrain(game, at, remains);

    EACH_AT (e, world, at) {
        if (world_has(world, e, COMPONENT_LASTING) && def_has(def_of(game, e), TRAIT_FLAMMABLE)) {
            world_remove(world, e);
            has_fuel = true;
        }
    }
    return has_fuel;
}

static bool scorch(struct game *game, entity author, const struct area *struck)
{
    def_id flame = game->stage.rules->flame;
    bool worked = false;

    for (int i = 0; i < struck->count; i++) {
        worked |= ground_melt(game, struck->cells[i]);
        if (flame && ground_burn(game, struck->cells[i])) {
            lay_feature(game, struck->cells[i], flame, 0, author);
            worked = true;
        }
    }
    return worked;
}

bool ground_strike(struct game *game, struct blow blow, const struct area *struck)
{
    switch (blow.element) {
    case ELEMENT_SHOCK:
        return blow.amount > 0 && conduct(game, blow, struck);
    case ELEMENT_COLD:
        return freeze(game, struck);
    case ELEMENT_FIRE:
        return scorch(game, blow.source, struck);
    default:
        return false;
    }
}
