/* What lies about a floor at its start: items, traps, features, shopkeepers and graves. */
#include "rules/acts/acts.h"
#include "rules/populate/populate.h"
#include "world/lines.h"

enum { PATCH_DENSITY = 65 };

static bool is_for_floor(const struct placement *placement, int floor)
{
    for (int i = 0; i < placement->floors.count; i++)
        if (placement->floors.items[i] == floor)
            return true;
    return placement->floors.count == 0;
}

/* Away from the walls, so that nothing placed here can block a doorway. */
static bool is_open_floor(struct game *game, struct point at)
{
    const struct map *map = &world_of(game)->map;

    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (!map_is_open(map, point_add(at, DIRECTIONS[i])) ||
            stage_ground_is(&game->stage, point_add(at, DIRECTIONS[i]), NATURE_HAZARD))
            return false;
    /* Nor in the first room of a floor of code, which is for reading. */
    return (map_ragged_room_at(map, at) != 0 || map->room_count == 1) && cell_is_bare(game, at);
}

static void put(struct game *game, def_id what, struct point at)
{
    if (content_def(game->stage.content, what)->kind == DEF_TERRAIN)
        lay_terrain(game, at, what);
    else
        make_near(game, what, at);
}

static void place_patch(struct game *game, const struct placement *placement, struct point center)
{
    struct rect patch = rect_around(center, placement->patch);

    EACH_POINT (at, patch)
        if (map_terrain(&world_of(game)->map, at) == TERRAIN_FLOOR && cell_is_bare(game, at) &&
            rng_chance(game_rng(game), PATCH_DENSITY))
            put(game, placement->what, at);
}

/* A random bare cell whose code is of this origin, or NOWHERE. */
static struct point cell_of_code(struct game *game, enum origin origin)
{
    const struct map *map = &world_of(game)->map;
    int first = origin != ORIGIN_NONE && map->line_count > 0
                    ? rng_below(game_rng(game), map->line_count)
                    : -1;

    for (int i = 0; i < map->line_count && first >= 0; i++) {
        struct point at =
            line_find_origin(&game->stage, &map->lines[(first + i) % map->line_count], origin);

        if (at.x >= 0 && cell_is_bare(game, at) && !map_is_set_apart(map, at))
            return at;
    }
    return NOWHERE;
}

static void place_one(struct game *game, const struct placement *placement)
{
    const struct def *def = content_def(game->stage.content, placement->what);
    bool is_hostile = def->kind == DEF_MONSTER && !def_has(def, TRAIT_PEACEFUL);
    struct point at = cell_of_code(game, (enum origin)placement->on);

    if (at.x < 0)
        at = cell_random(game, def->kind == DEF_MONSTER || def->kind == DEF_FEATURE ? is_open_floor
                                                                                    : cell_is_bare);
    if (at.x < 0 || (is_hostile && has_nummon(game)))
        return;
    put(game, placement->what, at);
    if (placement->patch > 0)
        place_patch(game, placement, at);
}

static void scatter(struct game *game, placement_list placements)
{
    int floor = world_of(game)->run.floor;

    for (int i = 0; i < placements.count; i++) {
        const struct placement *placement = &placements.items[i];

        if (!is_for_floor(placement, floor))
            continue;

        int count = dice_roll(game_rng(game), placement->count) +
                    placement->per_floor * min_int(floor, LEVEL_MAX);
        while (count-- > 0)
            place_one(game, placement);
    }
}

void system_scatter(struct game *game, entity player)
{
    const struct ruleset *rules = game->stage.rules;
    struct floor_plan plan = plan_here(&game->stage);
    def_id prize = plan_prize(game->stage.content, &plan);

    (void)player;
    scatter(game, rules->scatter);
    if (prize)
        place_one(game, &(struct placement){.what = prize});
    for (int i = 0; i < world_of(game)->setup.difficulty; i++)
        scatter(game, rules->difficulties.items[i].scatter);
}

void system_theme(struct game *game, entity player)
{
    const struct def *theme = plan_here(&game->stage).theme;

    EACH_DEF (other, game->stage.content, DEF_THEME)
        if (other->theme.rule)
            world_remove(world_of(game),
                         world_find_held(world_of(game), player, other->theme.rule));
    if (!theme)
        return;
    if (theme->theme.rule)
        status_give(game, player, (struct dose){.status = theme->theme.rule});
    scatter(game, theme->theme.scatter);
}

/* Around the player on the first floor, where they cannot be missed. */
void system_graves(struct game *game, entity player)
{
    if (world_of(game)->run.floor != 1 || !game->stage.rules->grave)
        return;
    for (int i = 0; i < game->stage.atlas->grave_count; i++) {
        struct point at = cell_near(game, cell_of(game, player), 0, cell_is_bare);
        entity grave = at.x >= 0 ? make_feature(game, game->stage.rules->grave, at, 0) : 0;

        if (grave)
            world_of(game)->identity[slot(grave)].marker = i + 1;
    }
}
