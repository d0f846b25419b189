/* Hit points lost and regained. */
#include "rules/acts/acts.h"

void harm(struct game *game, struct blow blow)
{
    struct creature *body = creature_of(game, blow.target);
    struct stats guard = stats_of(&game->stage, blow.target);
    int amount = stats_resist(&guard, blow.element, clamp_int(blow.amount, 0, AMOUNT_MAX));

    if (blow.target == player_of(game) && world_of(game)->run.invulnerable)
        amount = 0;
    body->hp = max_int(0, body->hp - amount);
    game_emit(game,
              (struct event){blow.kind, blow.source, blow.target, blow.what, .amount = amount});
    if (body->hp == 0)
        game_emit(game, (struct event){EVENT_FELLED, blow.source, blow.target, blow.what,
                                       .amount = amount});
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
