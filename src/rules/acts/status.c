/* Giving statuses, and ending them. */
#include "rules/acts/acts.h"
#include "world/timeline.h"

static bool renew(struct lasting *lasting, struct lasting dose)
{
    bool is_longer = lasting->turns > 0 && (dose.turns == 0 || dose.turns > lasting->turns);
    bool is_stronger = dose.potency > lasting->potency;

    if (is_longer)
        lasting->turns = dose.turns;
    if (is_stronger)
        lasting->potency = dose.potency;
    return is_longer || is_stronger;
}

static bool is_warded(struct game *game, entity creature, const struct def *status)
{
    struct stats stats = stats_of(&game->stage, creature);
    bool is_reeling = stats.traits & BIT(TRAIT_HELPLESS) ||
                      (creature == player_of(game) && game->turns_skipped > 0);

    /* Helplessness is never prolonged, and the player has a turn between two bouts of it. */
    if (is_reeling && def_has(status, TRAIT_HELPLESS))
        return true;
    return status->element != ELEMENT_PHYSICAL && stats.immune & BIT(status->element);
}

bool status_give(struct game *game, entity creature, struct dose dose)
{
    struct world *world = world_of(game);
    const struct def *def = content_def(game->stage.content, dose.status);
    struct lasting lasting = {dose.turns > 0 ? dose.turns : def->lasting.turns,
                              dose.potency > 0 ? dose.potency : def->lasting.potency};
    entity e = world_find_held(world, creature, dose.status);

    if (is_warded(game, creature, def))
        return false;
    /* Or one wand would win the fight. */
    if (game->stage.rules->is_fair && def_has(def_of(game, creature), TRAIT_BOSS) &&
        def->lasting.harmful && lasting.turns > 0)
        lasting.turns = def_has(def, TRAIT_HELPLESS) ? 1 : (lasting.turns + 2) / 3;
    if (e)
        return renew(&world->lasting[slot(e)], lasting);
    e = world_create(world, dose.status);
    if (!e)
        return false;

    world_attach(world, e, COMPONENT_LASTING);
    world_give(world, e, creature);
    world->lasting[slot(e)] = lasting;
    world->identity[slot(e)].parent = dose.source;
    /* One taken on oneself starts counting after this action, so that none of its turns is lost. */
    if (lasting.turns > 0 || def->hooks & BIT(HOOK_TICK))
        timeline_add(world, e, TICKS_PER_TURN + (creature == game->action.actor));
    if (!game->is_building)
        game_emit(game, (struct event){EVENT_STATUS_GAINED, dose.source, creature, def->id,
                                       .amount = lasting.turns});
    return true;
}

void status_end(struct game *game, entity status)
{
    entity bearer = world_bearer(world_of(game), status);

    game_emit(game, (struct event){EVENT_STATUS_LOST, .target = bearer,
                                   .what = def_of(game, status)->id});
    world_remove(world_of(game), status);
}

bool status_cure(struct game *game, entity creature, def_id status)
{
    const struct world *world = world_of(game);
    bool cured = false;

    EACH_HELD (e, world, creature) {
        const struct def *def = def_of(game, e);

        if (def->kind != DEF_STATUS)
            continue;
        if (status ? def->id == status
                   : def->lasting.harmful && world->lasting[slot(e)].turns > 0) {
            status_end(game, e);
            cured = true;
        }
    }
    return cured;
}
