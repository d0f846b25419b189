/* What a script's `if` and `unless` can ask. */
#include "rules/effects/primitives.h"

enum { DEVOUT_FAVOR = 40 };

bool if_player(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return cause->other == player_of(game);
}

bool if_hostile(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return world_has(world_of(game), cause->other, COMPONENT_CREATURE) &&
           creature_of(game, cause->other)->side == SIDE_HOSTILE;
}

bool if_wounded(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return world_has(world_of(game), cause->self, COMPONENT_CREATURE) &&
           is_wounded(game, cause->self);
}

bool if_other_wounded(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return world_has(world_of(game), cause->other, COMPONENT_CREATURE) &&
           is_wounded(game, cause->other);
}

bool if_adjacent(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return cause->other &&
           point_distance(cell_of(game, cause->self), cell_of(game, cause->other)) == 1;
}

bool if_sees_foe(struct game *game, const struct test *test, const struct cause *cause)
{
    const struct world *world = world_of(game);

    (void)test;
    if (!world_is_alive(world, cause->self) || stats_is_exposed(&game->stage, cause->self))
        return false;
    return foe_in_sight(game, cause->self) != 0;
}

bool if_twinned(struct game *game, const struct test *test, const struct cause *cause)
{
    const struct world *world = world_of(game);

    (void)test;
    return world_is_alive(world, world->identity[slot(cause->self)].parent);
}

static bool is_item(const struct game *game, const struct cause *cause, enum item_kind kind)
{
    const struct def *def = content_def(game->stage.content, cause->what);

    return def->kind == DEF_ITEM && def->item.kind == kind;
}

bool if_potion(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return is_item(game, cause, ITEM_POTION);
}

bool if_scroll(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return is_item(game, cause, ITEM_SCROLL);
}

bool if_wand(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return is_item(game, cause, ITEM_WAND);
}

bool if_verb(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return content_def(game->stage.content, cause->what)->kind == DEF_VERB;
}

bool if_by_blow(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    (void)game;
    return cause->what == 0;
}

bool if_favor(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)cause;
    return world_of(game)->run.favor >= test->amount;
}

bool if_favored(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return if_favor(game, &(struct test){.amount = 1}, cause);
}

bool if_devout(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return if_favor(game, &(struct test){.amount = DEVOUT_FAVOR}, cause);
}

bool if_health(struct game *game, const struct test *test, const struct cause *cause)
{
    const struct creature *body = creature_of(game, cause->self);

    return world_has(world_of(game), cause->self, COMPONENT_CREATURE) &&
           100 * body->hp <= test->amount * body->max_hp;
}

bool if_within(struct game *game, const struct test *test, const struct cause *cause)
{
    return cause->other &&
           point_distance(cell_of(game, cause->self), cell_of(game, cause->other)) <= test->amount;
}

bool if_has(struct game *game, const struct test *test, const struct cause *cause)
{
    return world_find_held(world_of(game), cause->self, test->what) != 0;
}

bool if_other_has(struct game *game, const struct test *test, const struct cause *cause)
{
    return cause->other && world_find_held(world_of(game), cause->other, test->what) != 0;
}

bool if_stands_on(struct game *game, const struct test *test, const struct cause *cause)
{
    return stage_ground(&game->stage, cell_of(game, cause->self))->id == test->what;
}

bool if_by(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)game;
    return cause->what == test->what;
}

bool if_player_within(struct game *game, const struct test *test, const struct cause *cause)
{
    struct point at = cell_of(game, cause->self);

    return stage_is_lit(&game->stage, at) &&
           point_distance(at, cell_of(game, player_of(game))) <= test->amount;
}

bool if_carried(struct game *game, const struct test *test, const struct cause *cause)
{
    (void)test;
    return stage_ground(&game->stage, cell_of(game, cause->self))->terrain.flows != FLOW_NONE;
}

bool if_phase(struct game *game, const struct test *test, const struct cause *cause)
{
    return world_of(game)->identity[slot(cause->self)].phase + 1 == test->amount;
}

bool if_brood(struct game *game, const struct test *test, const struct cause *cause)
{
    return count_brood(game, cause->self) >= test->amount;
}
