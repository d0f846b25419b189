#include "bridge/lookup.h"

#include <string.h>

enum { LATE_TURNS = 50 };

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

const struct view_item *carried_item(const struct view *view, entity thing)
{
    for (int i = 0; i < view->player.pack.count; i++)
        if (view->player.pack.items[i].label.id == thing)
            return &view->player.pack.items[i];
    return NULL;
}

const struct view_feature *role_in_sight(const struct view *view)
{
    for (int i = 0; i < view->features.count; i++)
        if (view->features.items[i].role && is_shown(view, view->features.items[i].at))
            return &view->features.items[i];
    return NULL;
}

bool is_in_fight(const struct view *view)
{
    for (int i = 0; i < view->creatures.count; i++) {
        const struct view_creature *foe = &view->creatures.items[i];

        if (is_waking_foe(foe) && (foe->alertness != ALERTNESS_WANDERING ||
                                   point_distance(foe->at, view->player.body.at) <= STRAY_DISTANCE))
            return true;
    }
    return false;
}

bool is_low(const struct view *view, int percent)
{
    const struct view_creature *body = &view->player.body;

    return view_has_blows(view) && !view->player.invulnerable &&
           body->hp * 100 < body->max_hp * percent;
}

bool can_kill_soon(const struct view *view, const struct view_creature *creature)
{
    int hp = view->player.body.hp;

    return is_foe(creature) && view_has_blows(view) && !view->player.invulnerable && hp > 0 &&
           2 * view_worst(view, creature) >= hp;
}

const struct view_difficulty *opened_difficulty(const struct view *view)
{
    bool has_more = view->difficulty < view->difficulties.count;

    return view->outcome == OUTCOME_WON && has_more ? &view->difficulties.items[view->difficulty]
                                                    : NULL;
}

bool is_build_late(const struct view *view)
{
    return view->timer >= 0 && (view->timed_out || view->timer <= LATE_TURNS);
}

const struct view_room *room_at(const struct view *view, struct point at)
{
    enum terrain terrain = view_terrain(view, at);

    if (!terrain_is_indoors(terrain) && !terrain_is_stairs(terrain))
        return NULL;
    for (int i = 0; i < view->rooms.count; i++)
        if (rect_contains(view->rooms.items[i].floor, at))
            return &view->rooms.items[i];
    return NULL;
}

struct rect lit_room(const struct view *view)
{
    return view->room < 0 ? (struct rect){0} : rect_grow(view->rooms.items[view->room].floor, 1);
}

bool is_shown(const struct view *view, struct point at)
{
    return view_is_lit(view, at) ||
           (rect_contains(lit_room(view), at) && view_terrain(view, at) != TERRAIN_UNKNOWN);
}

bool is_dive(const struct view *view, struct point at)
{
    return view_ground_is(view, at, NATURE_PIT) && !view->player.flies && !creature_at(view, at) &&
           view_allows(view, COMMAND_DIVE) && view->floor != view->floor_count;
}

const struct view_portal *portal_at(const struct view *view, struct point at)
{
    for (int i = 0; i < view->portals.count && view_ground_is(view, at, NATURE_PORTAL); i++)
        if (rect_contains(view->portals.items[i].from, at))
            return &view->portals.items[i];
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
    const struct view_room *room = room_at(view, at);
    struct source_line line = {view->path, 0, "", room ? room->passage : NULL, NULL};

    if (line.passage && line.passage->path)
        line.path = line.passage->path;
    for (int i = 0; room && i < room->lines.count; i++) {
        if (room->lines.items[i].at.y == at.y) {
            line.code = room->lines.items[i].code;
            line.number = room->lines.items[i].code->number;
            line.text = room->lines.items[i].code->text;
        }
    }
    return line;
}

static struct source_line marker_line(const struct view *view, const struct marker *marker)
{
    struct source_line line = {marker->path, marker->line, marker->text, NULL, NULL};

    for (int i = 0; i < view->rooms.count; i++) {
        const struct passage *passage = view->rooms.items[i].passage;

        if (passage && strcmp(marker->path, passage->path ? passage->path : view->path) == 0 &&
            passage_find_line(passage, marker->line) >= 0)
            line.passage = passage;
    }
    return line;
}

struct source_line source_line_at(const struct view *view, struct point at)
{
    const struct view_creature *creature = creature_at(view, at);
    const struct view_feature *feature = feature_at(view, at);
    const struct marker *marker = creature ? creature->marker : feature ? feature->marker : NULL;

    if (marker)
        return marker_line(view, marker);
    if (view->merge.path &&
        (point_equal(view->merge.at, at) || (creature && creature->from_conflict)))
        return (struct source_line){view->merge.path, view->merge.line, "merge conflict", NULL,
                                    NULL};
    return floor_line_at(view, at);
}

static bool is_seen(const struct view *view, const struct view_room *room)
{
    for (int i = 0; i < room->lines.count; i++)
        if (view_terrain(view, room->lines.items[i].at) != TERRAIN_UNKNOWN)
            return true;
    return false;
}

const struct passage *nearest_passage(const struct view *view, struct point at)
{
    const struct passage *nearest = NULL;
    int least = INT32_MAX;

    for (int i = 0; i < view->rooms.count; i++) {
        const struct view_room *room = &view->rooms.items[i];
        struct rect floor = room->floor;
        struct point edge = {clamp_int(at.x, floor.x, floor.x + floor.width - 1),
                             clamp_int(at.y, floor.y, floor.y + floor.height - 1)};
        int distance = point_distance(at, edge);

        if (room->passage && distance < least && (distance == 0 || is_seen(view, room))) {
            nearest = room->passage;
            least = distance;
        }
    }
    return nearest;
}

/* Whether a comment runs on from the line before `index` into it. */
static bool continues_comment(const struct passage *passage, int index)
{
    if (index < 1 || index >= passage->line_count)
        return false;

    const struct code_line *line = &passage->lines[index], *above = line - 1;
    return line->number == above->number + 1 && line_is_in_file(line) && line_is_in_file(above) &&
           line->syntax && above->syntax && *line->text && *above->text &&
           line->syntax[0] == SYNTAX_COMMENT &&
           above->syntax[strlen(above->text) - 1] == SYNTAX_COMMENT;
}

bool add_whole_comment(struct source_line line, struct buffer *out)
{
    int first = line.passage ? passage_find_line(line.passage, line.number) : -1, last = first;

    if (first < 0 || (line.code && !line_is_in_file(line.code)))
        return false;
    while (continues_comment(line.passage, first))
        first--;
    while (continues_comment(line.passage, last + 1))
        last++;
    for (int i = first; i <= last && first < last; i++)
        buffer_printf(out, "%s\n", line.passage->lines[i].text);
    return first < last;
}

struct point cell_to_edit(const struct view *view)
{
    struct point here = view->player.body.at;

    for (int i = 0; i < view->creatures.count; i++) {
        const struct view_creature *creature = &view->creatures.items[i];

        if (creature->marker && point_distance(creature->at, here) == 1)
            return creature->at;
    }
    return here;
}
