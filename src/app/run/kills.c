#include "app/run/kills.h"

static bool is_burnt_out(const struct stage *stage, struct point at)
{
    def_id ground = stage_ground(stage, at)->id;

    if (!terrain_is_indoors(map_terrain(&stage->world.map, at)))
        return false;
    EACH_DEF (fuel, stage->content, DEF_TERRAIN)
        if (fuel->terrain.burns_to == ground)
            return true;
    return false;
}

static bool is_fiery(const struct def *def)
{
    return def->power.effects.count > 0 && def->power.effects.items->element == ELEMENT_FIRE;
}

/* Whoever catches fire in another way is struck off. */
static void note_burning(struct kill_watch *watch, const struct stage *stage,
                         const struct event *event)
{
    for (int i = 0; i < KILLS_MAX_BURNING; i++)
        if (watch->burning[i] == event->target)
            watch->burning[i] = 0;
    if (is_burnt_out(stage, event->at) && !rect_contains(watch->burst, event->at))
        watch->burning[watch->caught++ % KILLS_MAX_BURNING] = event->target;
}

static bool was_burning(const struct kill_watch *watch, entity victim)
{
    for (int i = 0; i < KILLS_MAX_BURNING; i++)
        if (watch->burning[i] == victim)
            return true;
    return false;
}

void kills_watch(struct kill_watch *watch, const struct stage *stage)
{
    for (int i = 0; i < stage->event_count; i++) {
        const struct event *event = &stage->events[i];
        const struct def *what = content_def(stage->content, event->what);
        bool is_burn = what->kind == DEF_STATUS && what->element == ELEMENT_FIRE;

        if (event->kind == EVENT_BURST && is_fiery(what))
            watch->burst = rect_around(event->at, event->amount);
        else if (event->kind == EVENT_STATUS_GAINED && is_burn)
            note_burning(watch, stage, event);
        else if (event->kind == EVENT_DIED && event_is_players_kill(event))
            watch->by_terrain +=
                what->kind == DEF_TERRAIN || (is_burn && was_burning(watch, event->target));
    }
}
