/* Hit points lost and regained. */
#include "rules/acts/acts.h"

/* The hit points at which a creature's next phase begins, or 0 in its last. */
static int next_phase_at(struct game *game, entity creature, int *phase)
{
    const struct creature *body = creature_of(game, creature);
    int phases = def_of(game, creature)->monster.phases;

    *phase = 1 + world_of(game)->identity[slot(creature)].phase;
    return *phase < phases ? body->max_hp * (phases - *phase) / phases : 0;
}

/* A foe's blow and all that follows from it, such as a slam into a pillar, share one limit. */
static int soften(struct game *game, entity target, int amount)
{
    int worst = stats_worst_blow(&game->stage, target);

    if (worst == AMOUNT_MAX || game->action.actor == target)
        return min_int(amount, worst);
    amount = min_int(amount, worst - game->action.player_loss);
    game->action.player_loss += amount;
    return amount;
}

void harm(struct game *game, struct blow blow)
{
    struct creature *body = creature_of(game, blow.target);
    struct stats guard = stats_of(&game->stage, blow.target);
    int amount = stats_resist(&guard, blow.element, clamp_int(blow.amount, 0, AMOUNT_MAX));
    int phase, threshold = next_phase_at(game, blow.target, &phase);

    if (blow.target == player_of(game) && world_of(game)->run.invulnerable)
        amount = 0;
    if (!game->action.is_announced)
        amount = soften(game, blow.target, amount);
    if (threshold > 0)
        amount = clamp_int(body->hp - threshold, 0, amount);
    body->hp = max_int(0, body->hp - amount);
    game_emit(game,
              (struct event){blow.kind, blow.source, blow.target, blow.what, .amount = amount});
    if (body->hp == 0) {
        game_emit(game, (struct event){EVENT_FELLED, blow.source, blow.target, blow.what,
                                       .amount = amount});
    } else if (body->hp <= threshold) {
        world_of(game)->identity[slot(blow.target)].phase++;
        game_emit(game, (struct event){EVENT_PHASE, blow.target, .amount = phase + 1});
    }
}

bool heal(struct game *game, entity creature, int amount, def_id what)
{
    struct creature *body = creature_of(game, creature);
    int gained = min_int(amount, body->max_hp - body->hp);

    if (gained <= 0)
        return false;
    body->hp += gained;
    game_emit(game,
              (struct event){EVENT_HEALED, .target = creature, .what = what, .amount = gained});
    return true;
}
