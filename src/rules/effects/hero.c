/* Effects on what the player owns and knows: equipment, spells, gold, experience and favour. */
#include "content/draw.h"
#include "rules/effects/primitives.h"
#include "world/inventory.h"
#include "world/offers.h"

static bool announce(struct game *game, entity bearer, entity item)
{
    game_emit(game, (struct event){EVENT_IMPROVED, .target = bearer, .what = def_of(game, item)->id,
                                   .item = item});
    return true;
}

static bool enchant(struct game *game, const struct effect *effect, const struct cause *cause,
                    enum item_kind kind)
{
    entity item = inventory_worn(&game->stage, cause->other, kind);
    int amount = effect_amount(game, effect, cause);

    if (!item || amount <= 0 || item_of(game, item)->enchantment + amount > ENCHANTMENT_MAX)
        return false;
    item_of(game, item)->enchantment += amount;
    return announce(game, cause->other, item);
}

bool effect_enchant(struct game *game, const struct effect *effect, const struct cause *cause)
{
    return enchant(game, effect, cause, ITEM_WEAPON);
}

bool effect_harden(struct game *game, const struct effect *effect, const struct cause *cause)
{
    return enchant(game, effect, cause, ITEM_ARMOR);
}

bool effect_affix(struct game *game, const struct effect *effect, const struct cause *cause)
{
    (void)effect;
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        entity item = inventory_worn(&game->stage, cause->other, (enum item_kind)kind);

        if (item && !inventory_first(&game->stage, item, DEF_AFFIX) && make_affix(game, item))
            return announce(game, cause->other, item);
    }
    return false;
}

bool effect_recharge(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);
    int amount = effect_amount(game, effect, cause);
    bool recharged = false;

    EACH_HELD (e, world, cause->other) {
        const struct def *def = def_of(game, e);

        if (def->kind == DEF_VERB && inventory_ready_in(&game->stage, e) > 0) {
            world->skill[slot(e)].ready_at = 0;
            recharged = true;
        } else if (def->kind == DEF_ITEM && def->item.kind == ITEM_WAND && amount > 0) {
            item_of(game, e)->count = min_int(AMOUNT_MAX, item_of(game, e)->count + amount);
            recharged = announce(game, cause->other, e);
        }
    }
    return recharged;
}

struct pupil {
    const struct world *world;
    entity who;
};

static bool is_new_spell(const struct def *def, const void *context)
{
    const struct pupil *pupil = context;

    return def->kind == DEF_SPELL && !world_find_held(pupil->world, pupil->who, def->id);
}

bool effect_learn(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct pupil pupil = {world_of(game), cause->other};
    def_id spell = effect->what;

    if (!spell)
        spell = draw_def(game->stage.content, game_rng(game), pupil.world->run.floor, is_new_spell,
                         &pupil);
    return teach(game, cause->other, spell);
}

static bool take_ability(struct game *game, entity thief, entity ability)
{
    const struct def *def = def_of(game, ability);

    if (def->kind == DEF_SPELL && teach(game, thief, def->id)) {
        world_remove(world_of(game), ability);
        return true;
    }
    if (def->kind != DEF_STATUS || def->lasting.harmful)
        return false;

    const struct lasting *lasting = &world_of(game)->lasting[slot(ability)];
    if (!status_give(game, thief, (struct dose){def->id, lasting->turns, lasting->potency, thief}))
        return false;
    status_end(game, ability);
    return true;
}

bool effect_copy(struct game *game, const struct effect *effect, const struct cause *cause)
{
    (void)effect;
    if (!world_is_alive(world_of(game), cause->self) || !are_foes(game, cause->self, cause->other))
        return false;
    EACH_HELD (e, world_of(game), cause->other)
        if (take_ability(game, cause->self, e))
            return true;
    return false;
}

bool effect_experience(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct run *run = &world_of(game)->run;
    int amount = effect_amount(game, effect, cause);

    if (cause->other != run->player || amount <= 0)
        return false;
    run->xp = min_int(TALLY_MAX, run->xp + amount);
    return true;
}

bool effect_gold(struct game *game, const struct effect *effect, const struct cause *cause)
{
    int amount = effect_amount(game, effect, cause);

    if (amount <= 0)
        return false;
    purse_add(game, cause->other, amount);
    game_emit(game, (struct event){EVENT_GOLD, .target = cause->other,
                                   .what = def_of(game, cause->owner)->id, .amount = amount});
    return true;
}

bool effect_steal(struct game *game, const struct effect *effect, const struct cause *cause)
{
    int amount = min_int(effect_amount(game, effect, cause), creature_of(game, cause->other)->gold);

    if (amount <= 0)
        return false;
    purse_add(game, cause->other, -amount);
    if (cause->self != cause->other && world_is_alive(world_of(game), cause->self))
        purse_add(game, cause->self, amount);
    game_emit(game, (struct event){EVENT_GOLD, cause->self, cause->other, .amount = -amount});
    return true;
}

bool effect_favor(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct run *run = &world_of(game)->run;
    entity deity = inventory_first(&game->stage, run->player, DEF_DEITY);
    int change = clamp_int(run->favor + effect_amount(game, effect, cause), -FAVOR_MAX, FAVOR_MAX) -
                 run->favor;

    if (!deity || cause->self != run->player || change == 0)
        return false;
    run->favor += change;
    game_emit(game, (struct event){EVENT_FAVOR, .target = run->player,
                                   .what = def_of(game, deity)->id, .amount = change});
    return true;
}

/* What the player's command chose; nothing if it was no such command. */
static struct answer answer_given(struct game *game, const struct cause *cause, enum choice choice)
{
    struct command command = game->action.command;
    struct answer answers[ANSWERS_MAX];
    int count = cause->other == player_of(game) ? offer_answers(&game->stage, choice, answers) : 0;
    int index = command.kind == COMMAND_USE && command.thing == cause->owner ? command.choice : 0;

    return index >= 0 && index < count ? answers[index] : (struct answer){0};
}

bool effect_study(struct game *game, const struct effect *effect, const struct cause *cause)
{
    (void)effect;
    return teach(game, cause->other, answer_given(game, cause, CHOICE_SPELL).def);
}

bool effect_improve(struct game *game, const struct effect *effect, const struct cause *cause)
{
    enum { CHARGES_PER_POINT = 3 };
    entity item = answer_given(game, cause, CHOICE_GEAR).item;
    int amount = effect_amount(game, effect, cause), awakening = game->stage.rules->awakening;

    if (!item || amount <= 0)
        return false;

    struct item *state = item_of(game, item);
    if (def_of(game, item)->item.kind == ITEM_WAND)
        state->count = min_int(AMOUNT_MAX, state->count + CHARGES_PER_POINT * amount);
    else
        state->enchantment = min_int(ENCHANTMENT_MAX, state->enchantment + amount);
    if (awakening > 0 && state->enchantment >= awakening &&
        !inventory_first(&game->stage, item, DEF_AFFIX))
        make_affix(game, item);
    return announce(game, cause->other, item);
}
