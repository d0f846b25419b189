/* Which monsters a ruleset has, and how many are about. */
#include "content/draw.h"
#include "rules/acts/acts.h"

bool is_on_roster(const struct game *game, const struct def *def)
{
    const struct ruleset *rules = game->stage.rules;
    int_list rulesets = def->monster.rulesets;

    if (def->kind != DEF_MONSTER || def_has(def, TRAIT_PEACEFUL))
        return false;
    for (int i = 0; i < rulesets.count; i++)
        if (rulesets.items[i] == rules->roster ||
            rulesets.items[i] == game->stage.world.setup.rules)
            return true;
    return rulesets.count == 0 && rules->guests;
}

bool suits_theme(const struct game *game, int_list themes)
{
    for (int i = 0; i < themes.count; i++)
        if (themes.items[i] == game->stage.world.run.theme)
            return true;
    return themes.count == 0;
}

bool is_common(const struct def *def, const void *game)
{
    return is_on_roster(game, def) && suits_theme(game, def->monster.themes) &&
           !def->monster.unique && !def_has(def, TRAIT_BOSS);
}

def_id draw_common_monster(struct game *game)
{
    return draw_def(game->stage.content, game_rng(game), world_of(game)->run.floor, is_common,
                    game);
}

int count_hostiles(struct game *game)
{
    int count = 0;

    EACH_ENTITY (e, world_of(game), COMPONENT_MIND)
        count += creature_of(game, e)->side == SIDE_HOSTILE;
    return count;
}

int count_brood(struct game *game, entity parent)
{
    int count = 0;

    EACH_ENTITY (e, world_of(game), COMPONENT_MIND)
        count += world_of(game)->identity[slot(e)].parent == parent;
    return count;
}
