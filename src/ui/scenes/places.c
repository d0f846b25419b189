/* The lists that lead somewhere: the places of this floor, the roles, and the ways down. */
#include <string.h>

#include "bridge/lookup.h"
#include "ui/draw/list.h"
#include "ui/hud/hud.h"

/* A row's value is the index of its cell. */
static void add_place(struct list *list, const struct view *view, const struct label *label,
                      struct point at)
{
    struct point here = view->player.body.at;
    const char *note =
        arena_printf(&list->arena, "%d %s", point_distance(at, here), word_heading(here, at));

    if (!point_equal(at, here))
        list_add(list, (struct row){.key = list_letter(list->count),
                                    .text = label->name,
                                    .note = note,
                                    .label = label,
                                    .value = grid_index(view->terrain, at)});
}

static void add_stairs(struct list *list, const struct view *view)
{
    for (int i = 0; i < view->terrain.width * view->terrain.height; i++) {
        if (!terrain_is_stairs(view->terrain.cells[i]))
            continue;

        struct label *label = arena_new(&list->arena, 1, sizeof *label);
        *label = view_terrain_label(view, view->terrain.cells[i]);
        add_place(list, view, label, grid_point(view->terrain, i));
    }
}

static void fill_places(struct ui *ui, const struct frame *frame, struct list *list)
{
    const struct view *view = ui->view;

    (void)frame;
    list->title = "Go to";
    list->verb = "go there";
    list->is_lettered = list->is_described = true;
    add_stairs(list, view);
    for (int i = 0; i < view->creatures.count; i++)
        if (view->creatures.items[i].side == SIDE_PEACEFUL)
            add_place(list, view, &view->creatures.items[i].label, view->creatures.items[i].at);
    for (int i = 0; i < view->features.count; i++) {
        const struct view_feature *feature = &view->features.items[i];

        if (!feature->scenery && !feature->hazard)
            add_place(list, view, &feature->label, feature->at);
    }
    for (int i = 0; i < view->items.count; i++)
        add_place(list, view, &view->items.items[i].label, view->items.items[i].at);
    list->intro = list->count > 0 ? NULL : "You have found nowhere to go yet.";
}

static struct request choose_place(struct ui *ui, struct frame *frame, const struct row *row)
{
    (void)frame;
    return play_travel(ui, grid_point(ui->view->terrain, row->value));
}

const struct scene PLACES_SCENE = LIST_SCENE(fill_places, choose_place);

static void fill_roles(struct ui *ui, const struct frame *frame, struct list *list)
{
    const struct view *view = ui->view;

    (void)frame;
    list->title = "Who are you this time?";
    list->verb = "take this role";
    list->is_lettered = list->is_described = true;
    for (int i = 0; i < view->features.count; i++)
        if (view->features.items[i].role)
            add_place(list, view, &view->features.items[i].label, view->features.items[i].at);
}

static bool is_for_the_list(struct ui *ui, struct gesture gesture)
{
    uint32_t roles = 0;

    for (int i = 0; i < ui->view->features.count; i++)
        roles += ui->view->features.items[i].role;
    return !gesture.action || gesture.action == ACTION_HELP || gesture_cancels(gesture) ||
           gesture.key == INPUT_ENTER || gesture.key == INPUT_UP || gesture.key == INPUT_DOWN ||
           (gesture.key >= 'a' && gesture.key < 'a' + roles);
}

/*
 * Exploring opens this list unasked, so it must not swallow keys. One who keeps on exploring does
 * not mind which role it is, and any other key of play is played.
 */
static struct request handle_roles(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.action == ACTION_EXPLORE)
        return list_handle(ui, frame, (struct gesture){.key = INPUT_ENTER});
    if (is_for_the_list(ui, gesture))
        return list_handle(ui, frame, gesture);
    scene_pop(ui);
    return play_action(ui, gesture.action);
}

const struct scene ROLES_SCENE = {
    .handle = handle_roles, .draw = list_draw, .fill = fill_roles, .choose = choose_place};

static const char *name_route(const struct view_route *route)
{
    const char *slash = strrchr(route->path, '/');

    return !*route->path ? route->theme.name : slash ? slash + 1 : route->path;
}

static void fill_routes(struct ui *ui, const struct frame *frame, struct list *list)
{
    const struct view *view = ui->view;

    (void)frame;
    list->title = "Stairs: which way down?";
    list->verb = "go this way";
    list->is_lettered = list->is_described = true;
    for (int i = 0; i < view->routes.count; i++) {
        const struct view_route *route = &view->routes.items[i];
        struct buffer detail = {0};

        word_route(view, route, &detail);
        list_add(list, (struct row){.key = list_letter(i),
                                    .text = name_route(route),
                                    .note = route->threat > 100 ? "harder" : NULL,
                                    .detail = arena_text(&list->arena, buffer_text(&detail)),
                                    .value = i});
        buffer_free(&detail);
    }
}

static struct request choose_route(struct ui *ui, struct frame *frame, const struct row *row)
{
    (void)frame;
    return stairs_take(ui, row->value);
}

const struct scene ROUTES_SCENE = LIST_SCENE(fill_routes, choose_route);

struct request stairs_take(struct ui *ui, int route)
{
    if (ui->view->offers.count == 0)
        return scene_play(
            ui, (struct command){.kind = COMMAND_STAIRS, .choice = stairs_choice(route, 0)});
    scene_push(ui, SCENE_STAIRS)->mode = route;
    return NO_REQUEST;
}
