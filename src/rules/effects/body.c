/* Effects on a creature's hit points, mana and statuses. */
#include "rules/effects/primitives.h"

static int basis_of(struct game *game, enum basis basis, const struct cause *cause)
{
    const struct world *world = world_of(game);

    if (basis == BASIS_POTENCY)
        return world_has(world, cause->owner, COMPONENT_LASTING)
                   ? world->lasting[slot(cause->owner)].potency
                   : 0;
    if (basis == BASIS_DAMAGE)
        return clamp_int(cause->damage, 0, AMOUNT_MAX);
    return world_has(world, cause->other, COMPONENT_CREATURE)
               ? creature_of(game, cause->other)->max_hp
               : 0;
}

/* A percentage is rounded up, so that a share of something is never nothing. */
int effect_amount(struct game *game, const struct effect *effect, const struct cause *cause)
{
    int amount = dice_roll(game_rng(game), effect->amount) +
                 effect->per_floor * (min_int(world_of(game)->run.floor, LEVEL_MAX) - 1);

    if (effect->of != BASIS_NONE)
        amount = (amount * basis_of(game, effect->of, cause) + (amount > 0 ? 99 : 0)) / 100;
    return clamp_int(amount, -AMOUNT_MAX, AMOUNT_MAX);
}

entity effect_author(struct game *game, const struct cause *cause)
{
    const struct world *world = world_of(game);
    bool is_turned_on_bearer =
        cause->other == cause->self || !world_has(world, cause->self, COMPONENT_CREATURE);

    if (world_has(world, cause->owner, COMPONENT_LASTING) && is_turned_on_bearer)
        return world->identity[slot(cause->owner)].parent;
    return cause->self;
}

static def_id owner_def(const struct game *game, const struct cause *cause)
{
    return def_of(game, cause->owner)->id;
}

bool effect_damage(struct game *game, const struct effect *effect, const struct cause *cause)
{
    int amount = effect_amount(game, effect, cause);

    if (amount <= 0)
        return false;
    harm(game, (struct blow){EVENT_DAMAGED, effect_author(game, cause), cause->other,
                             owner_def(game, cause), amount, effect->element});
    return true;
}

bool effect_heal(struct game *game, const struct effect *effect, const struct cause *cause)
{
    return heal(game, cause->other, effect_amount(game, effect, cause), owner_def(game, cause));
}

static bool change_mana(struct game *game, const struct cause *cause, int amount)
{
    struct creature *body = creature_of(game, cause->other);
    int change = clamp_int(body->mana + amount, 0, body->max_mana) - body->mana;

    if (change == 0)
        return false;
    body->mana += change;
    game_emit(game, (struct event){EVENT_MANA, cause->self, cause->other, owner_def(game, cause),
                                   .amount = change});
    return true;
}

bool effect_mana(struct game *game, const struct effect *effect, const struct cause *cause)
{
    return change_mana(game, cause, effect_amount(game, effect, cause));
}

bool effect_drain(struct game *game, const struct effect *effect, const struct cause *cause)
{
    return change_mana(game, cause, -effect_amount(game, effect, cause));
}

bool effect_feed(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct run *run = &world_of(game)->run;
    int food =
        clamp_int(run->food + effect_amount(game, effect, cause), 0, game->stage.rules->food);

    if (cause->other != run->player || food == run->food)
        return false;
    if (food > run->food)
        game_emit(game, (struct event){EVENT_FED, .target = run->player,
                                       .what = owner_def(game, cause), .amount = food - run->food});
    run->food = food;
    return true;
}

bool effect_status(struct game *game, const struct effect *effect, const struct cause *cause)
{
    int potency = effect_amount(game, effect, cause);

    return status_give(
        game, cause->other,
        (struct dose){effect->status, effect->turns, potency, effect_author(game, cause)});
}

bool effect_cure(struct game *game, const struct effect *effect, const struct cause *cause)
{
    return status_cure(game, cause->other, effect->status);
}

bool effect_grow(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct creature *body = creature_of(game, cause->other);
    int gained = min_int(effect_amount(game, effect, cause), AMOUNT_MAX - body->max_hp);

    if (gained <= 0)
        return false;
    body->max_hp += gained;
    body->hp += gained;
    game_emit(game, (struct event){EVENT_GREW, .target = cause->other,
                                   .what = owner_def(game, cause), .amount = gained});
    return true;
}

bool effect_empower(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct creature *body = creature_of(game, cause->other);
    int gained = min_int(effect_amount(game, effect, cause), AMOUNT_MAX - body->power);

    if (gained <= 0)
        return false;
    body->power += gained;
    return true;
}

bool effect_revive(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);
    struct cause fallen = *cause;

    if (!world_exists(world, cause->self) || !world_has(world, cause->self, COMPONENT_CREATURE) ||
        creature_of(game, cause->self)->hp > 0)
        return false;
    fallen.other = cause->self;

    /* Its killer may be standing on it by now. */
    struct point at = cell_near(game, cell_of(game, cause->self), 0, cell_is_free);
    if (at.x < 0 ||
        !heal(game, cause->self, effect_amount(game, effect, &fallen), owner_def(game, cause)))
        return false;
    world_put(world, cause->self, at);
    return true;
}
