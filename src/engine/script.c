#include "engine/script.h"

#include "dispatch.h"
#include "world/aim.h"

/* Takes one from the action's budget. When it runs out, the player is told once. */
static bool spend(struct game *game, entity owner)
{
    struct action *action = &game->action;

    if (action->budget == 0)
        game_emit(game, (struct event){EVENT_OVERRUN, .target = game->stage.world.run.player,
                                       .what = game->stage.world.identity[slot(owner)].def});
    action->budget = max_int(-1, action->budget - 1);
    return action->budget >= 0;
}

static bool apply(struct game *game, const struct effect *effect, const struct cause *cause)
{
    const struct primitive *primitive = rulebook_entry(game, LEXICON_PRIMITIVES, effect->primitive);

    if (!spend(game, cause->owner))
        return false;
    profile_enter(game, primitive->word.name);
    bool worked = primitive->apply(game, effect, cause);
    profile_leave(game);
    return worked;
}

/* A trap or a fire has no side, and counts as hostile. The peaceful are nobody's friend or foe. */
static bool is_reached(const struct world *world, enum reach reach, entity self, entity other)
{
    enum side own = world_has(world, self, COMPONENT_CREATURE) ? world->creature[slot(self)].side
                                                               : SIDE_HOSTILE;
    enum side side = world->creature[slot(other)].side;

    switch (reach) {
    case REACH_NEAR:
        return other != self;
    case REACH_FOES:
        return side != own && side != SIDE_PEACEFUL;
    case REACH_ALLIES:
        return side == own && other != self;
    default:
        return true;
    }
}

static bool apply_to_creature(struct game *game, const struct effect *effect, struct cause cause,
                              entity creature)
{
    const struct world *world = &game->stage.world;

    if (!world_is_alive(world, creature) || world->place[slot(creature)].holder)
        return false;
    cause.other = creature;
    return apply(game, effect, &cause);
}

/* No fight is won by standing where a caster will hit itself. */
static bool is_spared(const struct game *game, const struct cause *cause, entity creature)
{
    return game->stage.rules->is_fair && game->action.is_announced && creature == cause->self;
}

static bool apply_to_creatures(struct game *game, const struct effect *effect,
                               const struct cause *cause, const struct area *area)
{
    const struct world *world = &game->stage.world;
    entity reached[COUNT_OF(area->cells)];
    int count = 0;
    bool worked = false;

    /* They are listed first, so that one who is pushed along the area is not met twice. */
    for (int i = 0; i < area->count; i++) {
        entity creature = world_creature_at(world, area->cells[i]);

        if (creature && is_reached(world, effect->to, cause->self, creature) &&
            !is_spared(game, cause, creature))
            reached[count++] = creature;
    }
    for (int i = 0; i < count; i++)
        worked |= apply_to_creature(game, effect, *cause, reached[i]);
    return worked;
}

static bool apply_to_cells(struct game *game, const struct effect *effect, struct cause cause,
                           const struct area *area)
{
    bool worked = false;

    for (int i = 0; i < area->count; i++) {
        cause.at = area->cells[i];
        worked |= apply(game, effect, &cause);
    }
    return worked;
}

static void show_volley(struct game *game, const struct cause *cause, const struct area *row)
{
    for (int i = 0; i < row->count; i++)
        if (i == row->count - 1 ||
            (row->cells[i].x < cause->at.x) != (row->cells[i + 1].x < cause->at.x))
            game_emit(game,
                      (struct event){EVENT_SHOT, .what = stage_def(&game->stage, cause->owner)->id,
                                     .from = cause->at, .at = row->cells[i]});
}

static bool apply_within(struct game *game, const struct effect *effect, struct cause cause,
                         const struct area *area)
{
    const struct primitive *primitive = rulebook_entry(game, LEXICON_PRIMITIVES, effect->primitive);

    if (primitive->scope == SCOPE_CREATURE)
        return area ? apply_to_creatures(game, effect, &cause, area)
                    : apply_to_creature(game, effect, cause, cause.other);
    if (primitive->scope == SCOPE_CELL && area)
        return apply_to_cells(game, effect, cause, area);
    return apply(game, effect, &cause);
}

static bool apply_effect(struct game *game, const struct effect *effect, struct cause cause,
                         const struct area *area)
{
    struct area around;

    if (effect->to != REACH_OTHER) {
        cause.at = world_where(&game->stage.world, cause.self);
        area = NULL;
    }
    if (effect->to == REACH_SELF) {
        cause.other = cause.self;
    } else if (effect->to != REACH_OTHER) {
        aim_reach(&game->stage, effect, cause.at, &around);
        if (effect->to == REACH_ROW)
            show_volley(game, &cause, &around);
        area = &around;
    }

    bool worked = apply_within(game, effect, cause, area) || effect->to == REACH_ROW;
    if (effect->element != ELEMENT_PHYSICAL && area && stage_has(&game->stage, MECHANIC_ELEMENTS))
        worked |= game->rulebook->touch_ground(game, effect, &cause, area);
    return worked;
}

bool script_apply(struct game *game, effect_list effects, const struct cause *cause,
                  const struct area *area)
{
    bool worked = false;

    for (int i = 0; i < effects.count; i++)
        worked |= apply_effect(game, &effects.items[i], *cause, area);
    return worked;
}

static bool all_are(struct game *game, test_list tests, bool wanted, const struct cause *cause)
{
    for (const struct test *test = tests.items; test && test < tests.items + tests.count; test++) {
        const struct condition *condition =
            rulebook_entry(game, LEXICON_CONDITIONS, test->condition);

        profile_enter(game, condition->word.name);
        bool holds = condition->holds(game, test, cause);
        profile_leave(game);
        if (holds != wanted)
            return false;
    }
    return true;
}

/* Where the runs of a script that has a limit are counted. */
static int *count_of(struct game *game, entity owner, const struct script *script)
{
    struct world *world = &game->stage.world;
    int earlier = 0;

    for (const struct script *other = stage_def(&game->stage, owner)->scripts.items; other < script;
         other++)
        earlier += other->limit > 0;
    if (earlier == 0)
        return &world->identity[slot(owner)].fired;
    if (!world_has(world, owner, COMPONENT_SCRIPT_RUNS))
        world_attach(world, owner, COMPONENT_SCRIPT_RUNS);
    return &world->script_runs[slot(owner)].fired[earlier - 1];
}

static bool is_due(struct game *game, const struct script *script, const struct cause *cause)
{
    const struct world *world = &game->stage.world;
    /* What is merely held has no turns of its own, and counts its bearer's. */
    entity clock = world_has(world, cause->owner, COMPONENT_SCHEDULE) ? cause->owner : cause->self;

    if (script->limit > 0 && *count_of(game, cause->owner, script) >= script->limit)
        return false;
    return world->identity[slot(clock)].age % script->every == 0 &&
           all_are(game, script->when, true, cause) &&
           all_are(game, script->unless, false, cause) &&
           rng_chance(game_rng(game), script->chance);
}

static void run_script(struct game *game, const struct script *script, const struct cause *cause)
{
    struct stage *stage = &game->stage;
    const struct identity *owner = &stage->world.identity[slot(cause->owner)];
    int events_before = stage->event_count;

    if (!spend(game, cause->owner))
        return;
    if (*script->says)
        game_emit(game, (struct event){EVENT_SAID, cause->self, cause->other, owner->def,
                                       .says = script->says});

    /* A script that does nothing says nothing, and does not count toward its limit. */
    if (script->effects.count > 0 && !script_apply(game, script->effects, cause, NULL)) {
        if (game->action.budget >= 0)
            stage->event_count = events_before;
    } else if (script->limit > 0) {
        ++*count_of(game, cause->owner, script);
    }
}

void script_fire(struct game *game, enum hook hook, const struct cause *cause,
                 const struct event *herald)
{
    const struct def *def = stage_def(&game->stage, cause->owner);
    uint32_t due = 0;

    if (!(def->hooks & BIT(hook)))
        return;
    for (int i = 0; i < def->scripts.count; i++)
        if (def->scripts.items[i].on == hook && is_due(game, &def->scripts.items[i], cause))
            due |= BIT(i);
    if (due && herald && game->action.budget > 0)
        game_emit(game, *herald);
    for (int i = 0; i < def->scripts.count; i++) {
        if (!(due & BIT(i)))
            continue;
        profile_enter(game, def->name);
        run_script(game, &def->scripts.items[i], cause);
        profile_leave(game);
    }
}
