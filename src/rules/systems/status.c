/* The time that statuses and features last, and the statuses that hits inflict. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

void system_expire(struct game *game, entity actor)
{
    struct lasting *lasting = &world_of(game)->lasting[slot(actor)];

    if (lasting->turns == 0 || --lasting->turns > 0)
        return;
    game_emit(game, (struct event){EVENT_EXPIRED, actor, .what = def_of(game, actor)->id});
}

/* A trigger, so that the thing is still whole while its `expire` scripts run. */
void trigger_fade(struct game *game, const struct event *event)
{
    if (!world_exists(world_of(game), event->source))
        return;
    if (def_of(game, event->source)->kind == DEF_STATUS)
        status_end(game, event->source);
    else
        world_remove(world_of(game), event->source);
}

void trigger_abilities(struct game *game, const struct event *event)
{
    if (!world_has(world_of(game), event->source, COMPONENT_CREATURE) ||
        !world_is_alive(world_of(game), event->target))
        return;

    const struct monster_def *monster = &def_of(game, event->source)->monster;
    for (int i = 0; i < monster->abilities.count; i++)
        if (rng_chance(game_rng(game), monster->ability_chance))
            status_give(game, event->target,
                        (struct dose){monster->abilities.items[i], .source = event->source});
}
