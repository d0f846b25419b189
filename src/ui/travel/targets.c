#include "ui/travel/targets.h"

#include "bridge/lookup.h"

/* From the most pressing. */
enum urgency { ATTACKING, AT_HAND, COMING, UNAWARE, SHIELDED };

static enum urgency urgency_of(const struct view *view, const struct view_creature *foe)
{
    int distance = point_distance(foe->at, view->player.body.at);
    bool is_hunting = foe->alertness == ALERTNESS_HUNTING;

    if (foe->shielded)
        return SHIELDED;
    if (distance == 1)
        return is_hunting ? ATTACKING : AT_HAND;
    if (!is_hunting)
        return UNAWARE;
    return distance <= foe->range ? ATTACKING : COMING;
}

/* Of two that are as urgent and as near, it is best to finish off the weaker. */
static bool matters_more(const struct view *view, const struct view_creature *foe,
                         const struct view_creature *other)
{
    struct point here = view->player.body.at;

    if (!other)
        return true;
    if (urgency_of(view, foe) != urgency_of(view, other))
        return urgency_of(view, foe) < urgency_of(view, other);
    if (point_distance(foe->at, here) != point_distance(other->at, here))
        return point_distance(foe->at, here) < point_distance(other->at, here);
    if (foe->helpless != other->helpless)
        return other->helpless;
    return foe->yours.hits_to_kill > 0 && foe->yours.hits_to_kill < other->yours.hits_to_kill;
}

const struct view_creature *chief_foe(const struct view *view)
{
    const struct view_creature *chief = NULL;

    for (int i = 0; i < view->creatures.count; i++)
        if (is_foe(&view->creatures.items[i]) &&
            matters_more(view, &view->creatures.items[i], chief))
            chief = &view->creatures.items[i];
    return chief;
}

bool shot_area(const struct view *view, struct shot shot, struct point at, struct area *area)
{
    return (shot.kind == COMMAND_THROW ? view_aim_throw : view_aim)(view, shot.thing, at, area);
}

static struct view_power power_of(const struct view *view, entity thing)
{
    const struct view_player *player = &view->player;
    const struct view_item *item = carried_item(view, thing);

    for (int i = 0; i < player->spells.count; i++)
        if (player->spells.items[i].label.id == thing)
            return player->spells.items[i].power;
    for (int i = 0; i < player->verbs.count; i++)
        if (player->verbs.items[i].label.id == thing)
            return player->verbs.items[i].power;
    return item ? item->power : (struct view_power){0};
}

static void spread_from(const struct view *view, struct point from, bool *is_met, struct pool *pool)
{
    struct rect around = rect_around(from, 1);

    if (!view_ground_is(view, from, NATURE_CONDUCTIVE))
        return;
    EACH_POINT (at, around) {
        if (view_ground_is(view, at, NATURE_CONDUCTIVE) && !is_met[grid_index(view->terrain, at)]) {
            is_met[grid_index(view->terrain, at)] = true;
            pool->cells[pool->count++] = at;
        }
    }
}

void shot_pool(const struct view *view, struct shot shot, const struct area *area,
               struct pool *pool)
{
    pool->count = 0;
    if (!power_of(view, shot.thing).conducts)
        return;

    bool is_met[GRID_MAX_CELLS] = {0};
    for (int i = 0; i < area->count; i++)
        is_met[grid_index(view->terrain, area->cells[i])] = true;
    for (int i = 0; i < area->count; i++)
        spread_from(view, area->cells[i], is_met, pool);
    for (int i = 0; i < pool->count; i++)
        spread_from(view, pool->cells[i], is_met, pool);
}

static const struct view_creature *ally_at(const struct view *view, struct point at)
{
    const struct view_creature *creature = creature_at(view, at);

    return creature && creature->side == SIDE_PLAYER ? creature : NULL;
}

const struct view_creature *shot_ally(const struct view *view, struct shot shot, struct point at)
{
    struct view_power power = power_of(view, shot.thing);
    bool is_hostile = power.purpose == PURPOSE_HARM || power.purpose == PURPOSE_HINDER;
    struct area area;
    struct pool pool;

    if (!is_hostile || !power.is_blind || !shot_area(view, shot, at, &area))
        return NULL;
    for (int i = 0; i < area.count; i++)
        if (ally_at(view, area.cells[i]))
            return ally_at(view, area.cells[i]);
    shot_pool(view, shot, &area, &pool);
    for (int i = 0; i < pool.count; i++) {
        const struct view_creature *ally = ally_at(view, pool.cells[i]);

        if (ally && is_earthed(ally))
            return ally;
    }
    return NULL;
}

static bool is_clear_shot(const struct view *view, struct shot shot, struct point at)
{
    struct area area;

    return shot_area(view, shot, at, &area) && !shot_ally(view, shot, at);
}

const struct view_creature *shot_target(const struct view *view, struct shot shot)
{
    const struct view_creature *chief = NULL;

    for (int i = 0; i < view->creatures.count; i++) {
        const struct view_creature *foe = &view->creatures.items[i];

        if (is_foe(foe) && matters_more(view, foe, chief) && is_clear_shot(view, shot, foe->at))
            chief = foe;
    }
    return chief ? chief : chief_foe(view);
}
