#include "world/plan.h"

struct floor_plan plan_of(const struct stage *stage, int depth, int way)
{
    const struct atlas *atlas = stage->atlas;

    return (struct floor_plan){
        .depth = depth,
        .way = way,
        .stream = way == 0 ? depth : -(depth * WAYS_MAX + way),
        .is_last = depth == stage_last_floor(stage),
        .file = atlas_floor_at(atlas, depth, way),
        .layout = stage->rules->map,
    };
}
