/* Watching a replay: the game as in play, over a bar that pauses, steps and seeks. */
#include "ui/draw/draw.h"

enum { SLOWEST_MS = 640, FASTEST = 7, LEAP = 50, FIGURES_WIDTH = 26 };

int replay_pace(const struct ui *ui)
{
    const struct replay_controls *replay = &ui->replay;

    if (!replay->is_on || replay->is_paused || replay->position >= replay->length || ui->depth > 1)
        return UI_FOREVER;
    return SLOWEST_MS >> replay->speed;
}

static struct request seek(const struct ui *ui, int position)
{
    return (struct request){.kind = REQUEST_REPLAY_SEEK,
                            .number = clamp_int(position, 0, ui->replay.length)};
}

static struct request step(struct ui *ui, int direction)
{
    struct replay_controls *replay = &ui->replay;

    replay->is_paused = true;
    if (direction < 0)
        return seek(ui, replay->position - 1);
    return replay->position < replay->length ? (struct request){.kind = REQUEST_REPLAY_STEP}
                                             : NO_REQUEST;
}

static struct request handle(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    struct replay_controls *replay = &ui->replay;
    int faster = (gesture.action == ACTION_ZOOM_IN || gesture.action == ACTION_NORTH) -
                 (gesture.action == ACTION_ZOOM_OUT || gesture.action == ACTION_SOUTH);

    (void)frame;
    if (gesture.kind == GESTURE_ROW)
        return seek(ui, gesture.number);
    if (gesture.key == INPUT_HOME || gesture.key == INPUT_END)
        return seek(ui, gesture.key == INPUT_HOME ? 0 : replay->length);
    if (gesture.key == INPUT_PAGE_UP || gesture.key == INPUT_PAGE_DOWN)
        return seek(ui, replay->position + (gesture.key == INPUT_PAGE_UP ? -LEAP : LEAP));
    if (gesture.action == ACTION_EAST || gesture.action == ACTION_WEST || gesture.key == '.')
        return step(ui, gesture.action == ACTION_WEST ? -1 : 1);
    if (gesture.action == ACTION_QUIT || gesture.action == ACTION_MENU)
        return (struct request){.kind = REQUEST_QUIT};
    if (gesture.key == ' ')
        replay->is_paused = !replay->is_paused;
    else if (faster)
        replay->speed = clamp_int(replay->speed + faster, 0, FASTEST);
    else
        play_browse(ui, gesture.action);
    return NO_REQUEST;
}

static const char *state_word(const struct ui *ui)
{
    if (ui->replay.position < ui->replay.length)
        return ui->replay.is_paused ? "Paused" : "Replay";
    return ui->view->outcome == OUTCOME_WON    ? "Won"
           : ui->view->outcome == OUTCOME_DEAD ? "Died"
                                               : "End";
}

static void draw_progress(struct ui *ui, struct rect row)
{
    const struct replay_controls *replay = &ui->replay;
    struct rect track = {FIGURES_WIDTH, row.y, row.width - FIGURES_WIDTH - 1, 1};
    int notches = min_int(track.width, MAX_HOTSPOTS / 4);
    struct buffer text = {0};

    rich_add(&text, INK_TITLE, " %-6s ", state_word(ui));
    rich_add(&text, INK_TEXT, "%dx %d/%d", 1 << replay->speed, replay->position, replay->length);
    draw_line(ui, row, buffer_text(&text));
    buffer_truncate(&text, 0);
    rich_meter(&text, INK_HINT, replay->position, replay->length, track.width);
    draw_line(ui, track, buffer_text(&text));
    buffer_free(&text);
    for (int i = 0; i < notches; i++) {
        int x = track.width * i / notches;

        add_hotspot(ui, (struct rect){track.x + x, row.y, track.width - x, 1},
                    (struct gesture){.kind = GESTURE_ROW,
                                     .number = (int)((int64_t)replay->length * i / (notches - 1))});
    }
}

static void draw(struct ui *ui, struct frame *frame)
{
    const struct buttons buttons = {
        7,
        {
            {.key = ' ', .label = ui->replay.is_paused ? "play" : "pause"},
            {.action = ACTION_EAST, .label = "step"},
            {.action = ACTION_WEST, .label = "back"},
            {.action = ACTION_ZOOM_IN, .label = "faster"},
            {.action = ACTION_ZOOM_OUT, .label = "slower"},
            {.key = INPUT_PAGE_DOWN, .label = "skip"},
            {.action = ACTION_QUIT, .label = "quit"},
        }};

    (void)frame;
    draw_keys(ui, &buttons);
    draw_progress(ui, rect_row(canvas_bounds(&ui->canvas), ui->canvas.height - 1));
}

const struct scene REPLAY_SCENE = {.handle = handle, .draw = draw};
