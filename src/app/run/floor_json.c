#include "app/run/floor_json.h"

#include "base/text.h"
#include "view/viewer.h"

static json_t *text_or_null(const char *text)
{
    return *text ? json_string(text) : json_null();
}

static json_t *line_to_json(const struct view_line *line, bool marks_cut)
{
    const char *text = line->code->text;
    bool is_cut = text_width(text) > line->width;
    int size = (int)text_fit(text, line->width - (is_cut && marks_cut));

    json_t *object =
        json_pack("{so si si so}", "line",
                  line_is_in_file(line->code) ? json_integer(line->code->number) : json_null(), "x",
                  line->at.x, "y", line->at.y, "text",
                  json_sprintf("%.*s%s", size, text, is_cut && marks_cut ? "\u2026" : ""));
    if (line->code->change)
        json_object_set_new(object, "sign", json_stringn(&CHANGE_SIGNS[line->code->change], 1));
    return object;
}

static json_t *room_to_json(const struct room *room, const struct view_room *shown,
                            const char *path)
{
    json_t *lines = json_array();

    if (shown->passage && shown->passage->path)
        path = shown->passage->path;
    for (int i = 0; i < shown->lines.count; i++)
        if (shown->lines.items[i].code->change != CHANGE_REMARK)
            json_array_append_new(lines, line_to_json(&shown->lines.items[i], room->is_ragged));
    return json_pack("{si si si si so so so}", "x", room->area.x, "y", room->area.y, "width",
                     room->area.width, "height", room->area.height, "name",
                     text_or_null(shown->passage ? shown->passage->name : ""), "path",
                     text_or_null(shown->passage ? path : ""), "lines", lines);
}

/* The sides of a ring are one kind, named for the first. */
static const char *family_of(const struct content *content, const struct def *def)
{
    EACH_DEF (first, content, DEF_TERRAIN) {
        const struct def *side = first;

        for (int turns = 0;
             turns < 3 && first->terrain.from == ORIGIN_LOOP && side->terrain.turns_to; turns++)
            if ((side = content_def(content, side->terrain.turns_to)) == def)
                return first->name;
    }
    return def->name;
}

static void add_terrain(json_t *object, const struct content *content, const struct map *map)
{
    json_t *kinds = json_object();
    int cells[TERRAIN_MAX] = {0}, open_cells = 0;

    for (int i = 0; i < map->width * map->height; i++) {
        cells[map->terrain[i]]++;
        open_cells += map->terrain[i] >= TERRAIN_FLOOR;
    }
    for (int terrain = TERRAIN_BASIC_COUNT; terrain < content->terrain.count; terrain++) {
        const char *name = family_of(content, content_terrain(content, (enum terrain)terrain));

        if (cells[terrain] > 0)
            json_object_set_new(
                kinds, name,
                json_integer(json_integer_value(json_object_get(kinds, name)) + cells[terrain]));
    }
    json_object_set_new(object, "open_cells", json_integer(open_cells));
    json_object_set_new(object, "terrain", kinds);
}

void floor_add_json(json_t *object, const struct stage *stage, const struct map *map,
                    bool is_private)
{
    struct viewer *viewer = viewer_new((struct viewpoint){.is_private = is_private});
    const struct view *view = viewer_look(viewer, stage);
    json_t *rooms = json_array(), *pieces = json_array();

    for (int i = 0; i < map->room_count; i++)
        json_array_append_new(rooms,
                              room_to_json(&map->rooms[i], &view->rooms.items[i], view->path));
    if (map->set_piece.def)
        json_array_append_new(pieces,
                              json_string(content_def(stage->content, map->set_piece.def)->name));
    json_object_set_new(object, "rooms", rooms);
    json_object_set_new(object, "path", text_or_null(view->path));
    json_object_set_new(object, "theme", text_or_null(view->theme.name));
    json_object_set_new(object, "set_pieces", pieces);
    add_terrain(object, stage->content, map);
    viewer_free(viewer);
}
