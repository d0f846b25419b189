/* When a monster casts a spell, and where it aims. */
#include "content/purpose.h"
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"
#include "world/aim.h"

enum { CAST_CHANCE = 60 };

static bool would_touch(struct game *game, entity actor, const struct power *power, struct point at)
{
    struct point from = cell_of(game, actor);
    struct area area;

    if (!aim_allows(&game->stage, power, from, at))
        return false;
    aim_threat(&game->stage, power, from, at, &area);
    return area_contains(&area, at);
}

static struct point wounded_ally(struct game *game, entity actor, const struct power *power)
{
    const struct world *world = world_of(game);

    EACH_ENTITY (e, world, COMPONENT_CREATURE)
        if (world_is_alive(world, e) &&
            creature_of(game, e)->side == creature_of(game, actor)->side && is_wounded(game, e) &&
            would_touch(game, actor, power, cell_of(game, e)))
            return cell_of(game, e);
    return NOWHERE;
}

/* Where a monster would aim a power now, judging by its purpose; NOWHERE if it would not. */
static struct point pick_aim(struct game *game, entity actor, const struct power *power, entity foe)
{
    struct point self = cell_of(game, actor);
    struct point enemy = cell_of(game, foe);

    switch (power_purpose(game->stage.content, power)) {
    case PURPOSE_HEAL:
        return wounded_ally(game, actor, power);
    case PURPOSE_BOOST:
    case PURPOSE_CURE:
    case PURPOSE_IMPROVE:
        return aim_allows(&game->stage, power, self, self) ? self : NOWHERE;
    case PURPOSE_ESCAPE:
        return (power->aim == AIM_SELF) == (point_distance(self, enemy) == 1) ? enemy : NOWHERE;
    default:
        return would_touch(game, actor, power, enemy) ? enemy : NOWHERE;
    }
}

/*
 * A warning is no use unless it can be heeded. So a burst is centred beside its target, not on it,
 * and nothing is wound up at one who is held, cornered or already stepping out of another's way.
 */
static struct point aim_fairly(struct game *game, entity actor, const struct power *power,
                               struct point target)
{
    struct point from = cell_of(game, actor), player = cell_of(game, player_of(game));
    struct area area;

    for (int i = -1; i < (power->aim == AIM_PLACE ? DIRECTION_COUNT : 0); i++) {
        struct point at = i < 0 ? target : point_add(target, DIRECTIONS[i]);

        if (!aim_allows(&game->stage, power, from, at))
            continue;
        aim_threat(&game->stage, power, from, at, &area);
        if (area_contains(&area, target) &&
            ((!area_contains(&area, player) && !is_under_threat(game, player)) ||
             step_to_safety(game, player_of(game), &area).x >= 0))
            return at;
    }
    return NOWHERE;
}

void system_cast(struct game *game, entity actor)
{
    const struct mind *mind = mind_of(game, actor);

    /* A player who has lost the turn since the warning had no chance to heed it. */
    if (mind->casting && game->stage.rules->is_fair && game->turns_skipped > 0) {
        mind_of(game, actor)->casting = 0;
        choose(game, COMMAND_WAIT, NOWHERE);
        return;
    }
    if (mind->casting) {
        game->action.command = (struct command){COMMAND_USE, mind->casting_at, mind->casting, 0};
        return;
    }
    EACH_HELD (spell, world_of(game), actor) {
        if (def_of(game, spell)->kind != DEF_SPELL || check_use(game, actor, spell))
            continue;

        entity foe = foe_in_sight(game, actor);
        const struct power *power = &def_of(game, spell)->power;
        struct point at = foe ? pick_aim(game, actor, power, foe) : NOWHERE;
        if (at.x >= 0 && power->windup && game->stage.rules->is_fair)
            at = aim_fairly(game, actor, power, at);
        if (at.x >= 0 && rng_chance(game_rng(game), CAST_CHANCE)) {
            game->action.command = (struct command){COMMAND_USE, at, spell, 0};
            return;
        }
    }
}
