/* The Konami code, and the wizard's powers. Neither takes any time. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"
#include "world/inventory.h"

static bool conjure(struct game *game, entity actor, const struct def *def, struct point at)
{
    switch (def->kind) {
    case DEF_STATUS:
        return status_give(game, actor, (struct dose){.status = def->id});
    case DEF_SPELL:
    case DEF_VERB:
        return teach(game, actor, def->id);
    case DEF_DEITY:
        return convert(game, actor, def->id);
    case DEF_TERRAIN:
        for (int i = -1; i < DIRECTION_COUNT; i++)
            if (lay_terrain(game, i < 0 ? at : point_add(cell_of(game, actor), DIRECTIONS[i]),
                            def->id))
                return true;
        return false;
    case DEF_AFFIX: {
        entity item = 0;

        for (int kind = 0; kind < ITEM_KIND_COUNT && !item; kind++)
            item = def->fits & BIT(kind) ? inventory_worn(&game->stage, actor, (enum item_kind)kind)
                                         : 0;
        if (!item)
            return false;
        world_remove(world_of(game), inventory_first(&game->stage, item, DEF_AFFIX));
        game_emit(game, (struct event){EVENT_IMPROVED, .target = actor,
                                       .what = def_of(game, item)->id, .item = item});
        make_held(game, def->id, item);
        return true;
    }
    case DEF_ROLE:
    case DEF_ENCOUNTER:
    case DEF_THEME:
    case DEF_SET_PIECE:
        return false;
    default:
        return make_near(game, def->id,
                         map_is_open(&world_of(game)->map, at) ? at : cell_of(game, actor));
    }
}

void system_cheats(struct game *game, entity actor)
{
    struct world *world = world_of(game);
    struct command command = game->action.command;

    game->action.is_free = true;
    if (command.kind == COMMAND_CHEAT) {
        world->run.invulnerable = true;
        game_emit(game, (struct event){EVENT_CHEATED, .source = actor});
        action_done(game);
    } else if (world->setup.wizard && command.choice > 0 &&
               command.choice < game->stage.content->count) {
        bool worked =
            conjure(game, actor, content_def(game->stage.content, command.choice), command.at);

        if (worked)
            action_done(game);
        else
            action_refuse(game, REFUSAL_NO_EFFECT);
    }
}
