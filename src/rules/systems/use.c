/* Using an item, spell or verb. It is paid for only once it has done something. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"
#include "world/aim.h"

static void pay(struct game *game, entity actor, entity thing)
{
    struct world *world = world_of(game);
    const struct power *power = &def_of(game, thing)->power;
    struct creature *body = creature_of(game, actor);

    if (world_has(world, thing, COMPONENT_ITEM)) {
        pack_consume(game, thing);
        return;
    }
    world->identity[slot(thing)].fired += power->casts > 0 && actor != player_of(game);
    body->mana = max_int(0, body->mana - power->cost);
    world->skill[slot(thing)].ready_at = world->run.time + power->cooldown * TICKS_PER_TURN;
}

/* However fast the caster is, the player is up first, so the warning is a fair one. */
static void wind_up(struct game *game, entity actor, entity spell, struct point at)
{
    mind_of(game, actor)->casting = spell;
    mind_of(game, actor)->casting_at = at;
    game->action.least_delay = delay_behind_player(game);
    game_emit(game,
              (struct event){EVENT_WOUND_UP, actor, .what = def_of(game, spell)->id, .at = at});
}

void system_use(struct game *game, entity actor)
{
    struct command command = game->action.command;
    bool is_monster = actor != player_of(game);
    bool is_release = is_monster && mind_of(game, actor)->casting == command.thing;
    enum refusal refusal = check_use(game, actor, command.thing);

    if (is_monster)
        mind_of(game, actor)->casting = 0;
    if (!refusal && !is_release &&
        !aim_allows(&game->stage, &def_of(game, command.thing)->power, cell_of(game, actor),
                    command.at))
        refusal = REFUSAL_NO_TARGET;
    if (refusal) {
        action_refuse(game, refusal);
        return;
    }

    action_done(game);
    game->action.is_announced = is_release;
    if (is_monster && !is_release && def_of(game, command.thing)->power.windup)
        wind_up(game, actor, command.thing, command.at);
    else if (unleash(game, actor, command.thing, command.at) || is_monster ||
             game->action.budget < 0)
        pay(game, actor, command.thing);
    else
        action_refuse(game, REFUSAL_NO_EFFECT);
}

/* Once it has flown it is spent, whatever it hit. */
void system_throw(struct game *game, entity actor)
{
    struct command command = game->action.command;

    if (!pack_holds(game, actor, command.thing) ||
        def_of(game, command.thing)->item.kind != ITEM_POTION)
        return;

    struct power power = aim_thrown(&def_of(game, command.thing)->power);
    if (!aim_allows(&game->stage, &power, cell_of(game, actor), command.at)) {
        action_refuse(game, REFUSAL_NO_TARGET);
        return;
    }
    unleash(game, actor, command.thing, command.at);
    pack_consume(game, command.thing);
    action_done(game);
}
