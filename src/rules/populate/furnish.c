/* What lies about a floor at its start: items, traps, features, shopkeepers and graves. */
#include "rules/acts/acts.h"
#include "rules/populate/populate.h"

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
    for (int i = 0; i < DIRECTION_COUNT; i++)
        if (!map_is_open(&world_of(game)->map, point_add(at, DIRECTIONS[i])))
            return false;
    return cell_is_bare(game, at);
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

static void place_one(struct game *game, const struct placement *placement)
{
    const struct def *def = content_def(game->stage.content, placement->what);
    bool is_hostile = def->kind == DEF_MONSTER && !def_has(def, TRAIT_PEACEFUL);
    struct point at = cell_random(
        game, def->kind == DEF_MONSTER || def->kind == DEF_FEATURE ? is_open_floor : cell_is_bare);

    if (at.x < 0 || (is_hostile && world_of(game)->setup.nummon != NUMMON_UNSET))
        return;
    put(game, placement->what, at);
    if (placement->patch > 0)
        place_patch(game, placement, at);
}

void system_scatter(struct game *game, entity player)
{
    const struct ruleset *rules = game->stage.rules;
    int floor = world_of(game)->run.floor;

    (void)player;
    for (int i = 0; i < rules->scatter.count; i++) {
        const struct placement *placement = &rules->scatter.items[i];

        if (!is_for_floor(placement, floor))
            continue;

        int count = dice_roll(game_rng(game), placement->count) +
                    placement->per_floor * min_int(floor, LEVEL_MAX);
        while (count-- > 0)
            place_one(game, placement);
    }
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
