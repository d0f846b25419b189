#include "world/retune.h"

#include "world/timeline.h"

static void retune_creature(struct world *world, entity e, const struct monster_def *now,
                            const struct monster_def *was)
{
    struct creature *body = &world->creature[slot(e)];

    if (now->hp != was->hp) {
        body->max_hp = clamp_int(body->max_hp + now->hp - was->hp, 1, AMOUNT_MAX);
        body->hp = clamp_int(body->hp + now->hp - was->hp, 1, body->max_hp);
    }
    body->max_mana = clamp_int(body->max_mana + now->mana - was->mana, 0, AMOUNT_MAX);
    body->mana = clamp_int(body->mana + now->mana - was->mana, 0, body->max_mana);
    body->worth = clamp_int(body->worth + now->experience - was->experience, 0, AMOUNT_MAX);
    if (now->speed == was->speed && now->top_speed == was->top_speed)
        return;

    body->speed = clamp_int(body->speed, now->speed, max_int(now->speed, now->top_speed));
    if (e == world->run.player || world->place[slot(e)].holder)
        return;
    if (body->speed == 0)
        timeline_remove(world, e);
    else if (!world_has(world, e, COMPONENT_SCHEDULE))
        timeline_add(world, e, TICKS_PER_TURN);
}

void retune_world(struct stage *stage, const struct stage *before)
{
    struct world *world = &stage->world;

    EACH_ENTITY (e, world, COMPONENT_CREATURE)
        retune_creature(world, e, &stage_def(stage, e)->monster, &stage_def(before, e)->monster);

    /* What had no end and nothing to do was left off the timeline. */
    EACH_ENTITY (e, world, COMPONENT_LASTING)
        if (stage_def(stage, e)->hooks & ~stage_def(before, e)->hooks & BIT(HOOK_TICK) &&
            !world_has(world, e, COMPONENT_SCHEDULE))
            timeline_add(world, e, TICKS_PER_TURN);
}
