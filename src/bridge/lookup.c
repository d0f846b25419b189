#include "bridge/lookup.h"

const struct view_creature *creature_at(const struct view *view, struct point at)
{
    for (int i = 0; i < view->creatures.count; i++)
        if (point_equal(view->creatures.items[i].at, at))
            return &view->creatures.items[i];
    return NULL;
}

const struct view_item *item_at(const struct view *view, struct point at)
{
    for (int i = 0; i < view->items.count; i++)
        if (point_equal(view->items.items[i].at, at))
            return &view->items.items[i];
    return NULL;
}

const struct view_feature *feature_at(const struct view *view, struct point at)
{
    for (int i = 0; i < view->features.count; i++)
        if (point_equal(view->features.items[i].at, at))
            return &view->features.items[i];
    return NULL;
}

const struct view_creature *nearest_foe(const struct view *view)
{
    for (int i = 0; i < view->creatures.count; i++)
        if (is_foe(&view->creatures.items[i]))
            return &view->creatures.items[i];
    return NULL;
}

bool is_endangered(const struct view *view, struct point at)
{
    for (int i = 0; i < view->danger.count; i++)
        if (point_equal(view->danger.items[i], at))
            return true;
    return false;
}

bool is_on_altar(const struct view *view)
{
    return view->offers.count > 0 && !terrain_is_stairs(view_terrain(view, view->player.body.at));
}

bool is_upgrade(const struct view *view, const struct view_item *item)
{
    for (int i = 0; i < view->player.pack.count; i++) {
        const struct view_item *worn = &view->player.pack.items[i];

        if (worn->equipped && worn->kind == item->kind)
            return item->rating > worn->rating;
    }
    return is_gear(item);
}

struct source_line floor_line_at(const struct view *view, struct point at)
{
    struct source_line line = {view->path, 0, "", ""};

    for (int i = 0; i < view->rooms.count && view_terrain(view, at) != TERRAIN_UNKNOWN; i++) {
        const struct view_room *room = &view->rooms.items[i];
        int row = at.y - room->floor.y;

        if (!room->passage || !rect_contains(room->floor, at))
            continue;
        line.passage = room->passage->name;

        const struct code_line *shown = passage_row(room->passage, row);
        if (shown) {
            line.number = shown->number;
            line.text = shown->text;
        }
    }
    return line;
}

struct source_line source_line_at(const struct view *view, struct point at)
{
    const struct view_creature *creature = creature_at(view, at);
    const struct view_feature *feature = feature_at(view, at);
    const struct marker *marker = creature ? creature->marker : feature ? feature->marker : NULL;

    if (marker)
        return (struct source_line){marker->path, marker->line, marker->text, ""};
    if (view->merge.path &&
        (point_equal(view->merge.at, at) || (creature && creature->from_conflict)))
        return (struct source_line){view->merge.path, view->merge.line, "merge conflict", ""};
    return floor_line_at(view, at);
}
