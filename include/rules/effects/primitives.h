/* The effects and conditions that scripts are made of. rulebook.c says what each does. */
#ifndef RULES_EFFECTS_PRIMITIVES_H
#define RULES_EFFECTS_PRIMITIVES_H

#include "rules/acts/acts.h"

typedef bool primitive_fn(struct game *game, const struct effect *effect,
                          const struct cause *cause);
typedef bool condition_fn(struct game *game, const struct test *test, const struct cause *cause);

/* The effect's amount, rolled, and scaled by what it is `of`. */
int effect_amount(struct game *game, const struct effect *effect, const struct cause *cause);

/* Who answers for the effect: for a status or a fire, whoever caused it. */
entity effect_author(struct game *game, const struct cause *cause);

/* body.c */
primitive_fn effect_damage, effect_heal, effect_mana, effect_drain, effect_feed, effect_status,
    effect_cure, effect_grow, effect_empower, effect_revive;

/* spawn.c */
primitive_fn effect_summon, effect_split, effect_polymorph, effect_alarm, effect_remove,
    effect_stash, effect_release, effect_recruit, effect_withdraw;

/* motion.c */
primitive_fn effect_teleport, effect_blink, effect_push, effect_pull, effect_swap, effect_revert,
    effect_carry, effect_eject;

/* map.c */
primitive_fn effect_map, effect_bisect;

/* ground.c */
primitive_fn effect_place, effect_ignite, effect_erupt, effect_creep, effect_spread,
    effect_outbreak, effect_strew, effect_dig, effect_redden;
bool touch_ground(struct game *game, const struct effect *effect, const struct cause *cause,
                  const struct area *area);

/* hero.c */
primitive_fn effect_enchant, effect_harden, effect_affix, effect_recharge, effect_learn,
    effect_copy, effect_experience, effect_gold, effect_steal, effect_favor, effect_study,
    effect_improve;

/* conditions.c */
condition_fn if_player, if_hostile, if_wounded, if_other_wounded, if_adjacent, if_sees_foe,
    if_twinned, if_favored, if_devout, if_potion, if_scroll, if_wand, if_verb, if_by_blow, if_favor,
    if_health, if_within, if_has, if_other_has, if_stands_on, if_by, if_player_within, if_carried,
    if_phase, if_brood;

#endif
