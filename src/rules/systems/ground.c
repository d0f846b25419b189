/* The ways in and out that terrain offers: gates, portals and pits. And blows that reach the
 * ground. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

/* A gate opens freely from inside, so that nobody who jumped past it is shut in. */
void system_unbar(struct game *game, entity actor)
{
    struct world *world = world_of(game);
    struct point at = game->action.command.at;

    if (point_distance(cell_of(game, actor), at) != 1 ||
        !stage_ground_is(&game->stage, at, NATURE_GATE))
        return;

    const struct def *gate = stage_ground(&game->stage, at);
    entity key = gate->terrain.key ? world_find_held(world, actor, gate->terrain.key) : 0;
    bool is_inside = map_is_set_apart(&world->map, cell_of(game, actor)) &&
                     terrain_is_indoors(map_terrain(&world->map, cell_of(game, actor)));
    if (gate->terrain.key && !key && !is_inside) {
        action_refuse(game, REFUSAL_LOCKED);
        return;
    }
    if (key)
        pack_consume(game, key);
    game_emit(game, (struct event){EVENT_UNBARRED, actor, .what = gate->id, .at = at});
    ground_fire(game, at, HOOK_USE, actor);
    set_terrain(game, at, content_terrain_number(game->stage.content, gate->terrain.opens_to));
    game->action.least_delay = gate->terrain.walk_cost * stats_delay(&game->stage, actor);
    action_done(game);
}

static const struct portal *portal_under(struct game *game, entity creature)
{
    struct point at = cell_of(game, creature);

    return stage_ground_is(&game->stage, at, NATURE_PORTAL)
               ? map_portal_at(&world_of(game)->map, at)
               : NULL;
}

void system_enter(struct game *game, entity actor)
{
    const struct portal *portal = portal_under(game, actor);

    if (stats_has(&game->stage, actor, TRAIT_ROOTED))
        action_refuse(game, REFUSAL_ROOTED);
    else if (portal && move_near(game, actor, portal->to))
        action_done(game);
}

/* One with wits whose quarry's trail ends on a portal knows where it went. */
void system_trace(struct game *game, entity actor)
{
    struct mind *mind = mind_of(game, actor);
    const struct portal *portal =
        mind->alertness == ALERTNESS_HUNTING ? portal_under(game, actor) : NULL;

    if (portal && stage_allows(&game->stage, COMMAND_ENTER) &&
        rect_contains(portal->from, mind->goal) && stats_has(&game->stage, actor, TRAIT_SMART) &&
        !def_has(def_of(game, actor), TRAIT_BOSS) && !foe_in_sight(game, actor)) {
        mind->goal = portal->to;
        choose(game, COMMAND_ENTER, NOWHERE);
    }
}

/* A fall takes half of what the player has, and so never kills. */
static void drop_player(struct game *game, struct point pit, entity pusher)
{
    entity player = player_of(game);
    def_id what = stage_ground(&game->stage, pit)->id;

    game_emit(game, (struct event){EVENT_FELL, pusher, player, what, .at = pit});
    if (creature_of(game, player)->hp > 1 && !world_of(game)->run.invulnerable)
        creature_of(game, player)->hp -= creature_of(game, player)->hp / 2;
    game->action.leaves_floor = true;
}

void system_dive(struct game *game, entity actor)
{
    struct point at = game->action.command.at;

    if (point_distance(cell_of(game, actor), at) > 1 ||
        !stage_ground_is(&game->stage, at, NATURE_PIT))
        return;
    if (!can_fall(game, actor)) {
        action_refuse(game, REFUSAL_NO_STAIRS);
    } else if (stats_has(&game->stage, actor, TRAIT_ROOTED)) {
        action_refuse(game, REFUSAL_ROOTED);
    } else {
        drop_player(game, at, 0);
        action_done(game);
    }
}

/* It is gone with all that it has, and no script of its own can save it. Only a key is left on the
 * edge. */
static void drop_monster(struct game *game, entity victim, entity pusher)
{
    struct world *world = world_of(game);
    struct point pit = cell_of(game, victim), edge = cell_near(game, pit, 0, cell_is_bare);
    def_id what = stage_ground(&game->stage, pit)->id;

    for (entity e = world_first_held(world, victim), next = 0; e && edge.x >= 0; e = next) {
        next = world_next_beside(world, e);
        if (world_has(world, e, COMPONENT_ITEM) && def_of(game, e)->item.kind == ITEM_KEY)
            world_put(world, e, edge);
    }
    creature_of(game, victim)->gold = 0;
    game_emit(game, (struct event){EVENT_FELL, pusher, victim, what, .at = pit});
    game_emit(game, (struct event){EVENT_DIED, pusher, victim, what,
                                   .amount = creature_of(game, victim)->worth});
    if (victim == world->run.companion)
        world->run.companion = 0;
    world_remove(world, victim);
}

void trigger_fall(struct game *game, const struct event *event)
{
    entity creature = event->source, pusher = culprit(game) == event->source ? 0 : culprit(game);

    if (!world_is_alive(world_of(game), creature) || game->action.leaves_floor ||
        !stage_ground_is(&game->stage, world_of(game)->place[slot(creature)].at, NATURE_PIT) ||
        travel_of(game, creature) == TRAVEL_FLY)
        return;
    if (!can_fall(game, creature))
        move_near(game, creature, cell_of(game, creature));
    else if (creature == player_of(game))
        drop_player(game, cell_of(game, creature), pusher);
    else
        drop_monster(game, creature, pusher);
}

void trigger_elements(struct game *game, const struct event *event)
{
    struct area struck;

    if (!world_has(world_of(game), event->source, COMPONENT_CREATURE))
        return;

    enum element element = stats_strike(&game->stage, event->source).element;
    if (element == ELEMENT_PHYSICAL ||
        (element == ELEMENT_SHOCK && travel_of(game, event->target) == TRAVEL_FLY))
        return;
    struck.count = 1;
    struck.impact = struck.cells[0] = event->at;
    ground_strike(
        game,
        (struct blow){EVENT_DAMAGED, event->source, .amount = event->amount, .element = element},
        &struck);
}
