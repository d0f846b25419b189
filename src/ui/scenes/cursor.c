#include "cursor.h"

#include "bridge/lookup.h"

enum { LEAP = 8, MAX_SIGHTS = 128 };

static void move_cursor(const struct ui *ui, struct frame *frame, struct gesture gesture)
{
    struct grid grid = ui->view->terrain;
    struct point step = action_step(gesture.action);
    int length = gesture.key & INPUT_SHIFT ? LEAP : 1;

    if (gesture.kind == GESTURE_CELL || gesture.kind == GESTURE_PEEK)
        frame->cursor = gesture.cell;
    frame->cursor.x = clamp_int(frame->cursor.x + step.x * length, 0, grid.width - 1);
    frame->cursor.y = clamp_int(frame->cursor.y + step.y * length, 0, grid.height - 1);
}

/* The cells that Tab goes through. */
struct sights {
    int count;
    struct point cells[MAX_SIGHTS];
};

static void add_sight(struct sights *sights, const struct view *view, struct point at)
{
    for (int i = 0; i < sights->count; i++)
        if (point_equal(sights->cells[i], at))
            return;
    if (sights->count < MAX_SIGHTS && (is_shown(view, at) || creature_at(view, at)))
        sights->cells[sights->count++] = at;
}

static struct sights sights_for(const struct view *view, const struct frame *frame)
{
    bool is_looking = frame->id == SCENE_LOOK, wants_items = frame->mode == ORDER_FETCH;
    struct sights sights = {0};

    for (int i = 0; i < view->creatures.count && !wants_items; i++)
        if (is_looking || is_foe(&view->creatures.items[i]))
            add_sight(&sights, view, view->creatures.items[i].at);
    for (int i = 0; i < view->items.count && (is_looking || wants_items); i++)
        add_sight(&sights, view, view->items.items[i].at);
    for (int i = 0; i < view->features.count && is_looking; i++)
        if (!view->features.items[i].scenery)
            add_sight(&sights, view, view->features.items[i].at);
    return sights;
}

void cursor_to_next_sight(const struct view *view, struct frame *frame, int direction)
{
    struct sights sights = sights_for(view, frame);
    int next = 0;

    for (int i = 0; i < sights.count; i++)
        if (point_equal(sights.cells[i], frame->cursor))
            next = (i + direction + sights.count) % sights.count;
    if (sights.count > 0)
        frame->cursor = sights.cells[next];
}

bool cursor_steer(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.key == INPUT_ENTER ||
        (gesture.kind == GESTURE_CELL && point_equal(gesture.cell, frame->cursor)))
        return true;
    if (gesture_cancels(gesture))
        scene_pop(ui);
    else if ((gesture.key & ~(uint32_t)INPUT_SHIFT) == INPUT_TAB)
        cursor_to_next_sight(ui->view, frame, gesture.key & INPUT_SHIFT ? -1 : 1);
    else if (gesture.kind == GESTURE_WHEEL)
        cursor_to_next_sight(ui->view, frame, gesture.number);
    else if (gesture.action >= ACTION_ZOOM_IN && gesture.action <= ACTION_ZOOM_RESET)
        play_browse(ui, gesture.action);
    else
        move_cursor(ui, frame, gesture);
    return false;
}
