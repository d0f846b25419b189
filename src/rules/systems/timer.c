/* The cost of dawdling: a floor's time runs out, and then things come looking. */
#include "rules/acts/acts.h"
#include "rules/systems/systems.h"

enum { WAVE_DISTANCE = 14 };

void trigger_set_timer(struct game *game, const struct event *event)
{
    const struct ruleset *rules = game->stage.rules;
    struct run *run = &world_of(game)->run;

    (void)event;
    run->timer = rules->timer;
    for (int i = 0; i < world_of(game)->setup.difficulty; i++)
        run->timer += rules->difficulties.items[i].timer;
    run->timer = rules->timer > 0 ? max_int(1, run->timer) : 0;
    run->waves = 0;
}

static bool is_offstage(struct game *game, struct point at)
{
    return cell_is_free(game, at) && !map_is_set_apart(&world_of(game)->map, at) &&
           point_distance(at, cell_of(game, player_of(game))) >= WAVE_DISTANCE;
}

/* Each wave is tougher than the last, and none pays, so there is no living off them. */
void system_timer(struct game *game, entity player)
{
    const struct ruleset *rules = game->stage.rules;
    struct run *run = &world_of(game)->run;

    if (run->timer == 0 || --run->timer > 0)
        return;
    run->timer = rules->wave_turns;
    run->waves = min_int(AMOUNT_MAX, run->waves + 1);

    struct point at = cell_near(game, cell_of(game, player), 0, is_offstage);
    entity e = rules->wave && at.x >= 0 && world_of(game)->setup.nummon == NUMMON_UNSET
                   ? make_creature(game, rules->wave, at)
                   : 0;
    if (!e)
        return;
    creature_of(game, e)->worth = 0;
    creature_of(game, e)->level = min_int(LEVEL_MAX, creature_of(game, e)->level + run->waves - 1);
    mind_of(game, e)->alertness = ALERTNESS_HUNTING;
    mind_of(game, e)->goal = cell_of(game, player);
    game_emit(game, (struct event){EVENT_WAVE, .target = player, .what = rules->wave});
}
