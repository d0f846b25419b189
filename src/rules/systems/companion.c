/* The pet at the player's side. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

enum { HEEL_DISTANCE = 2, GUARD_DISTANCE = 4 };

/* It is made anew on each floor, which is how a knocked-out pet comes back. */
void system_companion(struct game *game, entity player)
{
    struct world *world = world_of(game);

    world->run.companion = make_friend(game, game->stage.rules->companion, cell_of(game, player));
    if (world->run.companion && world->setup.talent)
        status_give(game, world->run.companion, (struct dose){.status = world->setup.talent});
    world->run.ally = make_friend(game, world->run.ally_def, cell_of(game, player));
}

static bool is_on_map(const struct world *world, entity e)
{
    return world_exists(world, e) && !world->place[slot(e)].holder;
}

/*
 * The known item on `at` or, if there is none, the nearest to the pet that the player has not
 * dropped.
 */
static entity item_to_fetch(struct game *game, entity pet, struct point at)
{
    const struct world *world = world_of(game);
    struct point from = cell_of(game, pet);
    entity best = 0;

    EACH_ENTITY (e, world, COMPONENT_ITEM) {
        if (!is_on_map(world, e) || !world->place[slot(e)].known ||
            cell_has_prize(game, cell_of(game, e)))
            continue;
        if (point_equal(cell_of(game, e), at))
            return e;
        if (world->identity[slot(e)].parent != world->run.player &&
            (!best ||
             point_distance(from, cell_of(game, e)) < point_distance(from, cell_of(game, best))))
            best = e;
    }
    return best;
}

static entity foe_to_attack(struct game *game, entity pet, struct point at)
{
    entity foe = world_creature_at(world_of(game), at);

    if (!foe)
        foe = foe_in_sight(game, player_of(game));
    return foe && are_foes(game, pet, foe) && stage_shows(&game->stage, foe) ? foe : 0;
}

void system_order(struct game *game, entity actor)
{
    struct command command = game->action.command;
    entity pet = world_of(game)->run.companion;
    entity quarry = 0;

    if (command.choice < 0 || command.choice >= ORDER_COUNT)
        return;
    if (!world_is_alive(world_of(game), pet)) {
        action_refuse(game, REFUSAL_NO_COMPANION);
        return;
    }
    if (command.choice == ORDER_ATTACK || command.choice == ORDER_FETCH) {
        quarry = command.choice == ORDER_ATTACK ? foe_to_attack(game, pet, command.at)
                                                : item_to_fetch(game, pet, command.at);
        if (!quarry) {
            action_refuse(game, REFUSAL_NO_TARGET);
            return;
        }
    }
    if (pack_holds(game, pet, mind_of(game, pet)->quarry))
        world_put(world_of(game), mind_of(game, pet)->quarry, cell_of(game, pet));
    mind_of(game, pet)->order = (enum order)command.choice;
    mind_of(game, pet)->quarry = quarry;
    game_emit(game, (struct event){EVENT_ORDERED, actor, pet, .amount = command.choice});
    game->action.is_free = true;
    action_done(game);
}

static void attack(struct game *game, entity pet, entity foe)
{
    if (is_in_reach(game, pet, foe))
        choose(game, COMMAND_ATTACK, cell_of(game, foe));
    else
        choose_step(game, step_shortest(game, pet, cell_of(game, foe)));
}

static void heel(struct game *game, entity pet)
{
    struct point player = cell_of(game, player_of(game));
    bool is_close = point_distance(cell_of(game, pet), player) <= HEEL_DISTANCE &&
                    stage_is_lit(&game->stage, cell_of(game, pet));

    choose_step(game, is_close ? NOWHERE : step_shortest(game, pet, player));
}

/* Goes to the item, or brings it back; `fetch` does the taking and the handing over. */
static void go_fetching(struct game *game, entity pet, entity item)
{
    bool is_carrying = pack_holds(game, pet, item);
    struct point goal = cell_of(game, is_carrying ? player_of(game) : item);

    if (point_distance(cell_of(game, pet), goal) <= 1)
        choose(game, COMMAND_PICK_UP, goal);
    else
        choose_step(game, step_shortest(game, pet, goal));
}

void system_fetch(struct game *game, entity pet)
{
    struct world *world = world_of(game);
    entity item = mind_of(game, pet)->quarry;
    def_id what = def_of(game, item)->id;

    action_done(game);
    if (!pack_holds(game, pet, item)) {
        world_give(world, item, pet);
        game_emit(game, (struct event){EVENT_PICKED_UP, pet, .what = what, .item = item});
        return;
    }
    mind_of(game, pet)->order = ORDER_FOLLOW;
    game_emit(game, (struct event){EVENT_DROPPED, pet, .what = what, .item = item});
    if (pack_has_room(game, item))
        pack_pick_up(game, item);
    else
        world_put(world, item, cell_of(game, player_of(game)));
}

static bool is_quarry_lost(struct game *game, entity pet)
{
    const struct world *world = world_of(game);
    const struct mind *mind = mind_of(game, pet);

    if (mind->order == ORDER_ATTACK)
        return !world_is_alive(world, mind->quarry) || !is_on_map(world, mind->quarry);
    return mind->order == ORDER_FETCH && !pack_holds(game, pet, mind->quarry) &&
           !(world_has(world, mind->quarry, COMPONENT_ITEM) && is_on_map(world, mind->quarry));
}

/* Left to itself it lets the unaware be, and does not stray from the player. */
static bool is_fair_game(struct game *game, entity pet, entity foe)
{
    if (mind_of(game, foe)->alertness == ALERTNESS_ASLEEP || stats_notice(&game->stage, foe) >= 0)
        return false;
    if (mind_of(game, pet)->order == ORDER_STAY)
        return is_in_reach(game, pet, foe);
    return point_distance(cell_of(game, foe), cell_of(game, player_of(game))) <= GUARD_DISTANCE;
}

static void retreat(struct game *game, entity pet, entity foe)
{
    struct point step = step_away(game, pet, cell_of(game, foe));

    if (step.x < 0 && is_in_reach(game, pet, foe))
        attack(game, pet, foe);
    else
        choose_step(game, step);
}

void system_obey(struct game *game, entity pet)
{
    struct mind *mind = mind_of(game, pet);
    const struct creature *body = creature_of(game, pet);

    if (body->side != SIDE_PLAYER)
        return;
    if (is_quarry_lost(game, pet))
        mind->order = ORDER_FOLLOW;

    entity foe = foe_in_sight(game, pet);
    bool is_hurt = 3 * body->hp <= body->max_hp;
    mind->alertness = is_hurt && foe ? ALERTNESS_FLEEING : ALERTNESS_WANDERING;
    if (is_hurt && foe && point_distance(cell_of(game, pet), cell_of(game, foe)) <= HEEL_DISTANCE)
        retreat(game, pet, foe);
    else if (mind->order == ORDER_FETCH)
        go_fetching(game, pet, mind->quarry);
    else if (!is_hurt && mind->order == ORDER_ATTACK)
        attack(game, pet, mind->quarry);
    else if (!is_hurt && foe && is_fair_game(game, pet, foe))
        attack(game, pet, foe);
    else if (mind->order == ORDER_STAY)
        choose_step(game, NOWHERE);
    else
        heel(game, pet);
    if (game->stage.rules->is_fair && game->action.command.kind == COMMAND_MOVE &&
        is_under_threat(game, game->action.command.at))
        choose_step(game, NOWHERE);
}

/* A foe that can shoot the pet from where it stands, or 0. */
static entity sniper_of(struct game *game, entity pet)
{
    entity foe = foe_in_sight(game, pet);

    return foe && mind_of(game, foe)->alertness == ALERTNESS_HUNTING &&
                   is_in_reach(game, foe, pet) && !is_in_reach(game, pet, foe)
               ? foe
               : 0;
}

void system_dodge(struct game *game, entity pet)
{
    if (creature_of(game, pet)->side != SIDE_PLAYER)
        return;

    struct point step =
        is_under_threat(game, cell_of(game, pet)) ? step_to_safety(game, pet, NULL) : NOWHERE;
    entity sniper = mind_of(game, pet)->order == ORDER_STAY ? sniper_of(game, pet) : 0;
    if (step.x >= 0)
        choose_step(game, step);
    else if (sniper && is_wounded(game, pet))
        retreat(game, pet, sniper);
    else if (sniper)
        attack(game, pet, sniper);
}
