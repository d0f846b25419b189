/* The floor as a whole: its rooms and their code, its portals, its theme and its set piece. */
#include "parts.h"
#include "world/plan.h"

/* A rectangle shows its passage from the top left, as far as it fits. */
static int fill_rectangle(struct view_line *lines, const struct view_room *room)
{
    struct rect floor = room->floor;
    int row = 0;

    for (; row < floor.height && passage_row(room->passage, row); row++)
        lines[row] = (struct view_line){
            passage_row(room->passage, row), {floor.x, floor.y + row}, floor.width};
    return row;
}

static int fill_silhouette(struct view_line *lines, const struct view_room *room,
                           const struct map *map, int index)
{
    int count = 0;

    for (const struct map_line *line = map->lines;
         line < map->lines + map->line_count && count < room->floor.height; line++)
        if (line->room == index && line->line < room->passage->line_count)
            lines[count++] =
                (struct view_line){&room->passage->lines[line->line], line->at, line->width};
    return count;
}

static void add_rooms(struct viewer *viewer)
{
    const struct map *map = &viewer->stage->world.map;
    bool shows_code = !viewer->viewpoint.is_private && viewer->view.screen->shows_code;
    const struct atlas_floor *floor = shows_code ? stage_atlas_floor(viewer->stage) : NULL;

    if (floor)
        viewer->view.path = floor->path;
    for (int i = 0; i < map->room_count; i++) {
        struct view_room room = {map->rooms[i].area,
                                 .passage =
                                     floor ? stage_passage(viewer->stage, &map->rooms[i]) : NULL};

        room.is_seen = map->rooms[i].is_seen;
        if (room.passage) {
            struct view_line *lines = arena_new(&viewer->arena, room.floor.height, sizeof *lines);

            room.lines.count = map->rooms[i].is_ragged ? fill_silhouette(lines, &room, map, i)
                                                       : fill_rectangle(lines, &room);
            room.lines.items = lines;
        }
        viewer->view.is_shaped |= map->rooms[i].is_ragged;
        SHELVE(viewer, SHELF_ROOMS, viewer->view.rooms, room);
    }
}

static void add_portals(struct viewer *viewer)
{
    const struct map *map = &viewer->stage->world.map;

    for (int i = 0; i < map->portal_count; i++) {
        int room = map_room_at(map, map->portals[i].to);
        const struct passage *called = room < 0 ? NULL : viewer->view.rooms.items[room].passage;
        struct view_portal portal = {map->portals[i].from, called ? called->name : ""};

        SHELVE(viewer, SHELF_PORTALS, viewer->view.portals, portal);
    }
}

static void add_theme(struct viewer *viewer)
{
    const struct stage *stage = viewer->stage;
    const struct run *run = &stage->world.run;
    const struct def *theme = content_def(stage->content, run->theme);
    struct view *view = &viewer->view;

    view->wall_color =
        theme->id ? theme->theme.wall_color : content_terrain(stage->content, TERRAIN_WALL)->color;
    if (run->red_walls)
        view->wall_color = COLOR_NAME_RED;
    if (theme->id)
        view->theme = label_of_def(theme);
}

static void add_routes(struct viewer *viewer)
{
    const struct stage *stage = viewer->stage;
    const struct content *content = stage->content;
    const struct world *world = &stage->world;
    int ways = plan_ways(stage, world->run.floor + 1);

    if (ways < 2 ||
        map_terrain(&world->map, world_where(world, world->run.player)) != TERRAIN_STAIRS_DOWN ||
        plan_here(stage).is_last)
        return;
    for (int way = 0; way < ways; way++) {
        struct floor_plan plan = plan_below(stage, way);
        struct view_route route = {
            .path = plan.file && *viewer->view.path ? plan.file->path : "",
            .theme = label_of_def(plan.theme ? plan.theme : content_def(content, 0)),
            .set_piece = label_of_def(content_def(
                content, world->map.set_piece.def ? plan_set_piece(content, &plan) : 0)),
            .danger = plan.route->danger,
            .threat = plan.route->threat,
            .prize = label_of_def(content_def(content, plan_prize(content, &plan))),
        };

        SHELVE(viewer, SHELF_ROUTES, viewer->view.routes, route);
    }
}

static void add_difficulties(struct viewer *viewer)
{
    const struct ruleset *rules = viewer->stage->rules;

    for (int i = 0; i < rules->difficulties.count; i++) {
        struct view_difficulty level = {rules->difficulties.items[i].name,
                                        rules->difficulties.items[i].description};

        SHELVE(viewer, SHELF_DIFFICULTIES, viewer->view.difficulties, level);
    }
}

void view_add_floor(struct viewer *viewer)
{
    const struct world *world = &viewer->stage->world;
    const struct set_piece *piece = &world->map.set_piece;
    struct view *view = &viewer->view;

    add_rooms(viewer);
    add_portals(viewer);
    add_theme(viewer);
    add_routes(viewer);
    add_difficulties(viewer);
    view->room = stage_lit_room(viewer->stage);
    view->is_review = atlas_is_review(viewer->stage->atlas);
    if (view->is_review && view->room >= 0 && view->rooms.items[view->room].passage)
        view->path = view->rooms.items[view->room].passage->path;
    if (piece->def && (world->map.rooms[piece->room].is_seen || world->setup.wizard)) {
        view->set_piece = label_of_def(content_def(viewer->stage->content, piece->def));
        view->set_piece_area = world->map.rooms[piece->room].area;
    }
}
