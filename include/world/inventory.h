/* What a creature holds: its items, spells, verbs and deity. */
#ifndef WORLD_INVENTORY_H
#define WORLD_INVENTORY_H

#include "world/stage.h"

static inline bool item_kind_is_equipment(enum item_kind kind)
{
    return EQUIPMENT_KINDS & BIT(kind);
}

/* The equipped item of this kind, or 0. */
entity inventory_worn(const struct stage *stage, entity creature, enum item_kind kind);

/* The first thing of this kind of definition that `holder` holds, or 0. */
entity inventory_first(const struct stage *stage, entity holder, enum def_kind kind);

/* Turns until a spell, verb or deity can be called on again. */
int inventory_ready_in(const struct stage *stage, entity skill);

#endif
