/* What stands on a floor's set piece, and who has its key. */
#include "content/draw.h"
#include "rules/acts/acts.h"
#include "rules/populate/populate.h"

/* `--nummon` counts every foe, so it leaves a set piece unguarded. */
static void put(struct game *game, def_id what, struct point at)
{
    struct world *world = world_of(game);
    const struct def *def =
        content_def(game->stage.content,
                    draw_loot(game->stage.content, game_rng(game), world->run.floor, what));
    entity e = 0;

    if (def->kind == DEF_FEATURE || def->kind == DEF_TRAP)
        make_feature(game, def->id, at, 0);
    else if (def->kind == DEF_ITEM && (e = make_item(game, def->id)))
        world_put(world, e, at);
    else if (def->id && def->kind == DEF_MONSTER && !has_nummon(game) && world_is_free(world, at) &&
             (e = make_creature(game, def->id, at)))
        mind_of(game, e)->alertness = ALERTNESS_ASLEEP;
}

static void place_key(struct game *game, const struct set_piece_def *piece)
{
    def_id key = piece->gate ? content_def(game->stage.content, piece->gate)->terrain.key : 0;
    struct point at =
        key || piece->key_holder ? cell_random(game, cell_is_remote_and_bare) : NOWHERE;

    if (at.x < 0)
        at = cell_near(game, cell_of(game, player_of(game)), 0, cell_is_bare);
    if (at.x < 0)
        return;
    if (piece->key_holder)
        put(game, piece->key_holder, at);

    entity item = key ? make_item(game, key) : 0, holder = world_creature_at(world_of(game), at);
    if (item && holder)
        world_give(world_of(game), item, holder);
    else if (item)
        world_put(world_of(game), item, at);
}

void system_set_piece(struct game *game, entity player)
{
    const struct set_piece *site = &world_of(game)->map.set_piece;

    (void)player;
    if (!site->def)
        return;

    const struct set_piece_def *piece = &content_def(game->stage.content, site->def)->set_piece;
    struct point size = blueprint_size(piece);
    struct rect picture = {0, 0, size.x, size.y};
    EACH_POINT (at, picture) {
        const struct legend_entry *entry = blueprint_at(piece, at);

        for (int i = 0; entry && i < entry->things.count; i++)
            put(game, entry->things.items[i], point_add(site->at, at));
    }
    place_key(game, piece);
}
