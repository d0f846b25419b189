#include "world/plan.h"

#include "content/draw.h"

static struct floor_plan plan_with(const struct stage *stage, int depth, int way, def_id theme)
{
    struct floor_plan plan = {
        .depth = depth,
        .way = way,
        .stream = way == 0 ? depth : -(depth * WAYS_MAX + way),
        .is_last = depth == stage_last_floor(stage),
        .file = atlas_floor_at(stage->atlas, depth, way),
        .theme = theme ? content_def(stage->content, theme) : NULL,
        .layout = stage->rules->map,
    };

    if (plan.theme) {
        plan.layout.loops += plan.theme->theme.loops;
        plan.layout.doors += plan.theme->theme.doors;
    }
    return plan;
}

/* The themes that the floors planned so far have taken, the latest last. */
struct theme_filter {
    int count;
    def_id taken[16];
    int forgotten; /* so many of the earliest may come again */
};

static bool is_fresh_theme(const struct def *def, const void *context)
{
    const struct theme_filter *filter = context;

    for (int i = filter->forgotten; i < filter->count; i++)
        if (filter->taken[i] == def->id)
            return false;
    return def->kind == DEF_THEME;
}

/*
 * Themes are dealt to all of a run's possible floors in turn, whichever are visited, so that a
 * floor's does not depend on the route to it. None comes again while another is left. The dealing
 * starts afresh every few floors, which keeps it short in a dungeon with no end.
 */
static def_id deal_theme(const struct stage *stage, int depth, int way)
{
    struct theme_filter filter = {0};
    int round = COUNT_OF(filter.taken) / WAYS_MAX, first = depth - (depth - 1) % round;
    struct rng rng = rng_stream(stage->world.setup.seed, "themes", first);
    def_id theme = 0;

    for (int floor = first; floor <= depth; floor++) {
        for (int i = 0; i < (floor == depth ? way + 1 : 1); i++) {
            theme = 0;
            for (filter.forgotten = 0; !theme && filter.forgotten <= filter.count;
                 filter.forgotten += !theme)
                theme = draw_def(stage->content, &rng, floor, is_fresh_theme, &filter);
            filter.taken[filter.count++] = theme;
        }
    }
    return theme;
}

struct floor_plan plan_of(const struct stage *stage, int depth, int way)
{
    return plan_with(stage, depth, way,
                     stage->rules->map.is_themed ? deal_theme(stage, depth, way) : 0);
}

struct floor_plan plan_here(const struct stage *stage)
{
    const struct run *run = &stage->world.run;

    return plan_with(stage, run->floor, run->way, run->theme);
}
