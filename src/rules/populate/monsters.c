/* Who is on a floor at its start. `--nummon` overrules every count here, in the order listed. */
#include "content/draw.h"
#include "rules/acts/acts.h"
#include "rules/populate/populate.h"
#include "world/lines.h"

enum {
    PACK_SPREAD = 3,
    MARKER_SHARE = 20,
    LONER_DRAWS = 8,
    MAX_PURCHASES = 500,
    LEAST_CELLS_PER_ROOM = 16
};

static bool has_vacancy(struct game *game)
{
    return !has_nummon(game) || count_hostiles(game) < world_of(game)->setup.nummon;
}

static entity place_at(struct game *game, def_id def, struct point at)
{
    entity e = def && at.x >= 0 ? make_creature(game, def, at) : 0;

    if (e && rng_chance(game_rng(game), game->stage.rules->asleep))
        mind_of(game, e)->alertness = ALERTNESS_ASLEEP;
    return e;
}

static bool is_remote_cover(struct game *game, struct point at)
{
    return stage_ground_is(&game->stage, at, NATURE_COVER) && cell_is_remote(game, at);
}

static entity place_anywhere(struct game *game, def_id def)
{
    bool lurks = def_has(content_def(game->stage.content, def), TRAIT_LURKING);
    struct point at = lurks ? cell_random(game, is_remote_cover) : NOWHERE;

    if (at.x < 0)
        at = cell_random(game, cell_is_remote);

    entity e = place_at(game, def, at.x >= 0 ? at : cell_random(game, cell_is_free));
    if (e && lurks)
        mind_of(game, e)->alertness = ALERTNESS_ASLEEP;
    return e;
}

/* A marker of this file sleeps on its own line, if the floor shows that. */
static entity place_marker(struct game *game, def_id def, const struct marker *marker)
{
    struct point line = line_find_marker(&game->stage, marker);
    entity e = line.x < 0 ? place_anywhere(game, def)
                          : place_at(game, def, cell_near(game, line, 0, cell_is_free));

    if (e && line.x >= 0)
        mind_of(game, e)->alertness = ALERTNESS_ASLEEP;
    return e;
}

static void place_commons(struct game *game, int count)
{
    if (has_nummon(game))
        count = world_of(game)->setup.nummon - count_hostiles(game);
    for (int i = 0; i < count; i++) {
        def_id def = draw_common_monster(game);

        if (!place_anywhere(game, def) && def)
            break; /* the floor is full */
    }
}

static void place_boss(struct game *game, def_id def)
{
    struct point stairs = map_find(&world_of(game)->map, TERRAIN_STAIRS_DOWN);
    entity boss = stairs.x < 0 ? place_anywhere(game, def)
                               : place_at(game, def, cell_near(game, stairs, 0, cell_is_free));

    if (boss)
        mind_of(game, boss)->alertness = ALERTNESS_WANDERING;
}

static bool is_boss(const struct def *def, const void *game)
{
    return is_on_roster(game, def) && def_has(def, TRAIT_BOSS);
}

void system_boss(struct game *game, entity player)
{
    def_id def =
        draw_def(game->stage.content, game_rng(game), world_of(game)->run.floor, is_boss, game);

    (void)player;
    if (def && plan_here(&game->stage).is_last && has_vacancy(game))
        place_boss(game, def);
}

void system_uniques(struct game *game, entity player)
{
    int floor = world_of(game)->run.floor;
    bool has_boss = stage_is_guarded(&game->stage);

    (void)player;
    EACH_DEF (def, game->stage.content, DEF_MONSTER)
        if (!has_boss && def_has(def, TRAIT_BOSS) && def->rarity.weight > 0 &&
            plan_here(&game->stage).is_last && is_on_roster(game, def) && has_vacancy(game))
            place_boss(game, def->id);
    EACH_DEF (def, game->stage.content, DEF_MONSTER)
        if (def->monster.unique && !def_has(def, TRAIT_BOSS) && rarity_allows(def->rarity, floor) &&
            is_on_roster(game, def) && has_vacancy(game))
            place_anywhere(game, def->id);
}

void system_headcount(struct game *game, entity player)
{
    const struct ruleset *rules = game->stage.rules;

    (void)player;
    place_commons(game, rules->monsters + rules->monsters_per_floor *
                                              min_int(world_of(game)->run.floor, LEVEL_MAX));
}

/* A loaded map may call each of its cells a room, and would then have no place to stand. */
void system_room_count(struct game *game, entity player)
{
    const struct map *map = &world_of(game)->map;
    int rooms = max_int(1, min_int(map->room_count, map_count_open(map) / LEAST_CELLS_PER_ROOM));

    (void)player;
    place_commons(game, rng_between(game_rng(game), rooms, 2 * rooms));
}

/* Returns what it cost. A pack's members are each other's parents in a ring: twins, if two. */
static int place_pack(struct game *game, def_id def)
{
    struct world *world = world_of(game);
    int size = dice_roll(game_rng(game), content_def(game->stage.content, def)->monster.pack);
    entity first = place_anywhere(game, def);

    if (!first)
        return 0;

    int cost = creature_of(game, first)->worth;
    for (entity last = first; --size > 0;) {
        entity next =
            place_at(game, def, cell_near(game, cell_of(game, first), PACK_SPREAD, cell_is_free));

        if (!next)
            break;
        world->identity[slot(next)].parent = last;
        world->identity[slot(first)].parent = next;
        mind_of(game, next)->alertness = mind_of(game, first)->alertness;
        cost += creature_of(game, next)->worth;
        last = next;
    }
    return cost;
}

/*
 * Encounters take most of a floor, and would crowd out a monster that none of them has, as a mod's
 * may be. So it is given the draws that it would have had on a floor of singles. Returns the cost.
 */
static int place_loners(struct game *game)
{
    int spent = 0;
    bool has_any = false;

    EACH_DEF (def, game->stage.content, DEF_MONSTER)
        has_any |= is_common(def, game) && def->rarity.weight > 0 && is_loner(game, def->id);
    for (int i = 0; has_any && i < LONER_DRAWS; i++) {
        def_id def = draw_common_monster(game);

        spent += def && is_loner(game, def) ? place_pack(game, def) : 0;
    }
    return spent;
}

/* Returns what was spent. */
static int place_markers(struct game *game, int budget)
{
    const struct atlas_floor *floor = stage_atlas_floor(&game->stage);
    int_list monsters = game->stage.rules->marker_monsters;
    int spent = 0;

    for (int i = 0; floor && i < floor->marker_count && spent < budget && has_vacancy(game); i++) {
        int kind = (int)floor->markers[i].kind;
        bool is_fixed = world_of(game)->run.fixed & marker_bit(game, &floor->markers[i]);
        entity e = kind < monsters.count && !is_fixed
                       ? place_marker(game, monsters.items[kind], &floor->markers[i])
                       : 0;

        if (e) {
            world_of(game)->identity[slot(e)].marker = i + 1;
            /* Gentle on the first floor, it must hold its own against what it displaces below. */
            creature_of(game, e)->level = min_int(LEVEL_MAX, 2 * creature_of(game, e)->level - 1);
            spent += creature_of(game, e)->worth;
        }
    }
    return spent;
}

/* The repo chooses how the budget is spent, never how large it is. */
void system_threat(struct game *game, entity player)
{
    int_list budgets = game->stage.rules->threat;
    int budget = budgets.count > 0
                     ? budgets.items[min_int(world_of(game)->run.floor, budgets.count) - 1]
                     : 0;
    const struct route_def *route = plan_here(&game->stage).route;

    (void)player;
    budget = budget * (route ? route->threat : 100) / 100;
    budget -= place_markers(game, budget * MARKER_SHARE / 100);
    if (has_nummon(game)) {
        place_commons(game, 0);
        return;
    }
    if (game->stage.rules->composed > 0)
        budget -= place_loners(game);
    budget -= place_encounters(game, budget * game->stage.rules->composed / 100);
    for (int purchases = 0; budget > 0 && purchases < MAX_PURCHASES; purchases++) {
        def_id def = draw_common_monster(game);

        budget -= def ? place_pack(game, def) : budget;
    }
}

static struct point central_room(const struct map *map)
{
    struct point middle = rect_center(map_interior(map));
    struct point best = middle;

    for (int i = 0; i < map->room_count; i++) {
        struct point center = rect_center(map->rooms[i].area);

        if (map_is_set_apart(map, center))
            continue;
        if (i == 0 || point_distance_squared(center, middle) < point_distance_squared(best, middle))
            best = center;
    }
    return best;
}

void system_merge_marker(struct game *game, entity player)
{
    const struct ruleset *rules = game->stage.rules;

    (void)player;
    if (!world_of(game)->setup.merge || !rules->merge_marker)
        return;

    entity marker =
        make_near(game, rules->merge_marker,
                  map_nearest_open(&world_of(game)->map, central_room(&world_of(game)->map)));
    if (!marker || !game->stage.atlas->conflict.path)
        return;
    for (int i = 0; i < rules->merge_monsters.count && has_vacancy(game); i++) {
        struct point beside = point_add(cell_of(game, marker), (struct point){i % 2 ? 1 : -1, 0});
        entity e = place_at(game, rules->merge_monsters.items[i],
                            cell_near(game, beside, PACK_SPREAD, cell_is_free));

        if (e)
            mind_of(game, e)->alertness = ALERTNESS_ASLEEP;
    }
}
