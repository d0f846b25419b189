/* What can be had, and at what price: questions that the rules and the view must answer alike. */
#ifndef WORLD_GOODS_H
#define WORLD_GOODS_H

#include "world/stage.h"

enum { OFFERS_MAX = 8 };

static inline bool goods_is_equipment(enum item_kind kind)
{
    return EQUIPMENT_KINDS & BIT(kind);
}

/* The equipped item of this kind, or 0. */
entity goods_worn(const struct stage *stage, entity creature, enum item_kind kind);

/* The first thing of this kind of definition that `holder` holds, or 0. */
entity goods_held(const struct stage *stage, entity holder, enum def_kind kind);

/* What a keeper asks for one of `item`, and what one pays. */
int goods_price(const struct stage *stage, entity item);
int goods_resale(const struct stage *stage, entity item);

/* The peaceful creature beside the player, or 0. */
entity goods_keeper(const struct stage *stage);

/* The verbs that the stairs under the player offer, or the altar's deities. Return how many. */
int goods_verbs(const struct stage *stage, def_id offers[OFFERS_MAX]);
int goods_deities(const struct stage *stage, def_id offers[OFFERS_MAX]);

/* Turns until a spell, verb or deity can be called on again. */
int goods_ready_in(const struct stage *stage, entity skill);

#endif
