#include "world/inventory.h"

entity inventory_worn(const struct stage *stage, entity creature, enum item_kind kind)
{
    const struct world *world = &stage->world;

    EACH_HELD (e, world, creature)
        if (world_has(world, e, COMPONENT_ITEM) && world->item[slot(e)].equipped &&
            stage_def(stage, e)->item.kind == kind)
            return e;
    return 0;
}

entity inventory_first(const struct stage *stage, entity holder, enum def_kind kind)
{
    EACH_HELD (e, &stage->world, holder)
        if (stage_def(stage, e)->kind == kind)
            return e;
    return 0;
}

int inventory_ready_in(const struct stage *stage, entity skill)
{
    int ticks = stage->world.skill[slot(skill)].ready_at - stage->world.run.time;

    return max_int(0, (ticks + TICKS_PER_TURN - 1) / TICKS_PER_TURN);
}
