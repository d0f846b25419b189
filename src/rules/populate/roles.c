/* The choice of a role, which is made by walking onto one in the first room. */
#include "rules/acts/acts.h"
#include "rules/populate/populate.h"
#include "world/inventory.h"

/* What the role brings to wear takes the place of what the hero had on. */
static void undress(struct game *game, entity player, int_list carries)
{
    for (int i = 0; i < carries.count; i++) {
        const struct def *def = content_def(game->stage.content, carries.items[i]);

        if (def->kind == DEF_ITEM)
            world_remove(world_of(game), inventory_worn(&game->stage, player, def->item.kind));
    }
}

static void take_role(struct game *game, entity player, entity role)
{
    const struct def *def = def_of(game, role);
    struct creature *body = creature_of(game, player);

    world_give(world_of(game), role, player);
    body->max_hp = clamp_int(body->max_hp + def->role.hp, 1, AMOUNT_MAX);
    body->hp = clamp_int(body->hp + def->role.hp, 1, body->max_hp);
    body->max_mana = clamp_int(body->max_mana + def->role.mana, 0, AMOUNT_MAX);
    body->mana = clamp_int(body->mana + def->role.mana, 0, body->max_mana);
    undress(game, player, def->role.carries);
    outfit(game, player, def->role.carries);
    game_emit(game, (struct event){EVENT_BECAME, player, .what = def->id});
}

/* Two cells from the player and from each other, so that none is stepped on by the way. */
static bool is_stand(struct game *game, struct point at)
{
    struct rect around = rect_around(at, 1);

    EACH_POINT (near, around)
        if (world_first_at(world_of(game), near))
            return false;
    return cell_is_bare(game, at);
}

static bool is_stand_in_room(struct game *game, struct point at)
{
    const struct map *map = &world_of(game)->map;

    return terrain_is_indoors(map_terrain(map, at)) && is_stand(game, at) &&
           map_room_at(map, at) == map_room_at(map, cell_of(game, player_of(game)));
}

/* A start that was asked for may be in a corridor, and a mod's rooms may be tiny. */
static struct point find_stand(struct game *game, struct point start)
{
    struct point at = cell_near(game, start, 0, is_stand_in_room);

    return at.x >= 0 ? at : cell_near(game, start, 0, is_stand);
}

void system_roles(struct game *game, entity player)
{
    struct world *world = world_of(game);

    if (world->run.floor != 1 || !(world->setup.role || stage_has(&game->stage, MECHANIC_ROLES)))
        return;
    EACH_DEF (def, game->stage.content, DEF_ROLE) {
        struct point at = world->setup.role ? NOWHERE : find_stand(game, cell_of(game, player));
        entity role = at.x >= 0 || def->id == world->setup.role ? world_create(world, def->id) : 0;

        if (role && world->setup.role)
            take_role(game, player, role);
        else if (role)
            world_put(world, role, at);
    }
}

void trigger_take_role(struct game *game, const struct event *event)
{
    struct world *world = world_of(game);
    entity role = 0;

    if (event->source != player_of(game))
        return;
    EACH_AT (e, world, event->at)
        role = def_of(game, e)->kind == DEF_ROLE ? e : role;
    if (!role)
        return;
    take_role(game, event->source, role);
    EACH_ENTITY (e, world, COMPONENT_PLACE)
        if (def_of(game, e)->kind == DEF_ROLE && e != role)
            world_remove(world, e);
}
