/* Effects that bring creatures into play, change them, or take things out of it. */
#include "rules/effects/primitives.h"
#include "world/timeline.h"

enum { SPLIT_SPREAD = 2, MAX_SUMMONED = 20 };

static int brood_room(struct game *game, entity parent)
{
    bool is_creature = world_has(world_of(game), parent, COMPONENT_CREATURE);
    int most = is_creature ? def_of(game, parent)->monster.brood : MAX_SUMMONED;

    return most - count_brood(game, parent);
}

static void set_hunting(struct game *game, entity monster, struct point goal)
{
    mind_of(game, monster)->alertness = ALERTNESS_HUNTING;
    mind_of(game, monster)->goal = goal;
}

/* The summoned are worth half, so that a spawner is no farm. */
bool effect_summon(struct game *game, const struct effect *effect, const struct cause *cause)
{
    int wanted = max_int(1, effect_amount(game, effect, cause));
    int count = min_int(wanted, brood_room(game, cause->self));
    bool summoned = false;

    for (int i = 0; i < count; i++) {
        def_id def = effect->what ? effect->what : draw_common_monster(game);
        entity e = def ? make_near(game, def, cause->at) : 0;

        if (!e)
            break;
        world_of(game)->identity[slot(e)].parent = cause->self;
        creature_of(game, e)->worth /= 2;
        set_hunting(game, e, cell_of(game, player_of(game)));
        summoned = true;
    }
    return summoned;
}

bool effect_split(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);
    struct creature *body = creature_of(game, cause->other);

    (void)effect;
    if (body->side != SIDE_HOSTILE || body->hp < 2)
        return false;

    struct point at = cell_near(game, cell_of(game, cause->other), SPLIT_SPREAD, cell_is_free);
    entity half = at.x < 0 ? 0 : make_creature(game, def_of(game, cause->other)->id, at);
    if (!half)
        return false;

    /* One monster's loot stays one monster's loot. */
    EACH_HELD (e, world, half)
        if (world_has(world, e, COMPONENT_ITEM))
            world_remove(world, e);

    struct creature *twin = creature_of(game, half);
    *twin = *body;
    twin->hp = twin->max_hp = body->hp / 2;
    twin->worth = body->worth / 2;
    twin->gold = 0;
    body->hp = body->max_hp = body->hp - twin->hp;
    body->worth -= twin->worth;
    world->identity[slot(half)].marker = world->identity[slot(cause->other)].marker;
    set_hunting(game, half, cell_of(game, player_of(game)));
    return true;
}

bool effect_polymorph(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);
    entity old = cause->other;

    if (creature_of(game, old)->side != SIDE_HOSTILE || def_has(def_of(game, old), TRAIT_BOSS))
        return false;

    def_id def = effect->what ? effect->what : draw_common_monster(game);
    entity e =
        def && def != def_of(game, old)->id ? make_creature(game, def, cell_of(game, old)) : 0;
    if (!e)
        return false;
    set_hunting(game, e, cell_of(game, player_of(game)));
    creature_of(game, e)->gold = creature_of(game, old)->gold;
    world_remove(world, old);
    return true;
}

bool effect_alarm(struct game *game, const struct effect *effect, const struct cause *cause)
{
    int radius = effect_amount(game, effect, cause);
    bool heard = false;

    EACH_ENTITY (e, world_of(game), COMPONENT_MIND) {
        bool is_hunting = mind_of(game, e)->alertness == ALERTNESS_HUNTING;

        if (is_hunting || creature_of(game, e)->side != SIDE_HOSTILE ||
            def_has(def_of(game, e), TRAIT_BOSS) ||
            point_distance(cell_of(game, e), cause->at) > radius)
            continue;
        set_hunting(game, e, cause->at);
        heard = true;
    }
    return heard;
}

bool effect_remove(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);

    (void)effect;
    if (!world_exists(world, cause->owner) || cause->owner == world->run.player)
        return false;
    if (cause->owner == world->run.companion)
        world->run.companion = 0;
    if (def_of(game, cause->owner)->kind == DEF_STATUS)
        status_end(game, cause->owner);
    else
        world_remove(world, cause->owner);
    return true;
}

bool effect_stash(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);

    if (creature_of(game, cause->other)->side != SIDE_HOSTILE ||
        (game->stage.rules->is_fair && def_has(def_of(game, cause->other), TRAIT_BOSS)))
        return false;

    entity stash = make_feature(game, effect->what, cell_of(game, cause->other), effect->turns);
    if (!stash)
        return false;
    mind_of(game, cause->other)->casting = 0;
    timeline_remove(world, cause->other);
    world_give(world, cause->other, stash);
    return true;
}

bool effect_release(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);
    entity e = world_first_held(world, cause->owner);

    (void)effect;
    if (!world_is_alive(world, e))
        return false;

    struct point at = cell_near(game, cause->at, 0, cell_is_free);
    if (at.x < 0)
        return false;
    move_to(game, e, at, EVENT_TELEPORTED);
    if (creature_of(game, e)->speed > 0)
        timeline_add(world, e, delay_behind_player(game));
    return true;
}

bool effect_recruit(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct run *run = &world_of(game)->run;

    if (world_is_alive(world_of(game), run->ally))
        return heal(game, run->ally, AMOUNT_MAX, def_of(game, cause->owner)->id);
    run->ally = make_friend(game, effect->what, cause->at);
    return run->ally != 0;
}

bool effect_withdraw(struct game *game, const struct effect *effect, const struct cause *cause)
{
    struct world *world = world_of(game);
    bool has_withdrawn = false;

    EACH_ENTITY (stand, world, COMPONENT_LASTING) {
        struct point at = cell_of(game, stand);

        if (def_of(game, stand)->id != effect->what)
            continue;
        EACH_AT (e, world, at)
            if (world_has(world, e, COMPONENT_ITEM) && !point_equal(at, cause->at))
                world_remove(world, e);
        world_remove(world, stand);
        has_withdrawn = true;
    }
    return has_withdrawn;
}
