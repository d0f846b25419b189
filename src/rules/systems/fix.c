/* A marker that the player has really fixed. The command is the evidence: the rules see no repo. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

/* The marker's bit, if `e` is a living monster that came of one; else 0. */
static uint64_t bit_of(struct game *game, entity e)
{
    const struct marker *marker =
        world_is_alive(world_of(game), e) ? stage_marker(&game->stage, e) : NULL;

    return marker ? marker_bit(game, marker) : 0;
}

void system_fix(struct game *game, entity actor)
{
    struct world *world = world_of(game);
    entity monster = game->action.command.thing;
    uint64_t bit = bit_of(game, monster);

    if (!bit || world->run.fixed & bit || world->setup.shared)
        return;
    world->run.fixed |= bit;

    entity reward = make_near(game, game->stage.rules->fix_reward, cell_of(game, monster));
    game_emit(game, (struct event){EVENT_FIXED, actor, monster,
                                   reward ? def_of(game, reward)->id : 0, .item = reward});

    /* No armour or phase holds against this, and a FIXME takes its other half along. */
    EACH_ENTITY (e, world, COMPONENT_MIND) {
        if (bit_of(game, e) == bit) {
            creature_of(game, e)->hp = 0;
            game_emit(game, (struct event){EVENT_FELLED, actor, .target = e});
        }
    }
    game->action.is_free = true;
    action_done(game);
}
