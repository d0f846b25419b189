/* Reads input against the keymap and the screen. */
#include "ui/state.h"

enum { PAGE_STEP = 10, FAR = 1 << 20 };

static struct gesture read_key(const struct ui *ui, uint32_t key)
{
    const struct keymap *keymap = &ui->settings.keymap;
    struct gesture gesture = {.key = key, .action = keymap_find(keymap, key, ui->view)};

    if (!gesture.action && (key & INPUT_SHIFT) && key != (INPUT_TAB | INPUT_SHIFT))
        gesture.action = keymap_find(keymap, key & ~(uint32_t)INPUT_SHIFT, ui->view);
    return gesture;
}

static struct gesture read_tap(struct ui *ui, struct input input)
{
    const struct scene *scene = scene_of(scene_top(ui));

    ui_draw(ui);
    for (int i = ui->hotspot_count - 1; i >= 0; i--)
        if (rect_contains(ui->hotspots[i].area, input.at))
            return ui->hotspots[i].gesture;
    if (!ui->view || scene->fill || scene->write || !rect_contains(ui->lens.screen, input.at))
        return (struct gesture){.kind = GESTURE_OUTSIDE};

    struct point cell = lens_to_map(&ui->lens, input.at);
    cell.x = clamp_int(cell.x, 0, ui->view->terrain.width - 1);
    cell.y = clamp_int(cell.y, 0, ui->view->terrain.height - 1);
    return (struct gesture){.kind = input.kind == INPUT_CLICK ? GESTURE_CELL : GESTURE_PEEK,
                            .cell = cell};
}

struct gesture gesture_read(struct ui *ui, struct input input)
{
    switch (input.kind) {
    case INPUT_KEY:
        return read_key(ui, input.key);
    case INPUT_DRAG:
        return (struct gesture){.kind = GESTURE_SWIPE, .cell = point_sub(input.at, input.from)};
    case INPUT_WHEEL_UP:
    case INPUT_WHEEL_DOWN:
        return (struct gesture){.kind = GESTURE_WHEEL,
                                .number = input.kind == INPUT_WHEEL_UP ? -1 : 1};
    default:
        return read_tap(ui, input);
    }
}

int gesture_scroll(struct gesture gesture)
{
    if (gesture.kind == GESTURE_WHEEL)
        return gesture.number;
    if (gesture.kind == GESTURE_SWIPE)
        return -gesture.cell.y;
    switch (gesture.key) {
    case INPUT_PAGE_UP:
        return -PAGE_STEP;
    case INPUT_PAGE_DOWN:
        return PAGE_STEP;
    case INPUT_HOME:
        return -FAR;
    case INPUT_END:
        return FAR;
    default:
        return (gesture.action == ACTION_SOUTH) - (gesture.action == ACTION_NORTH);
    }
}

bool gesture_cancels(struct gesture gesture)
{
    return gesture.key == INPUT_ESC || gesture.action == ACTION_MENU ||
           gesture.kind == GESTURE_OUTSIDE;
}
