/* Typing a note on the line that has just been bookmarked. */
#include "bridge/lookup.h"
#include "ui/draw/draw.h"

enum { BOX_WIDTH = 64, BOX_MARGIN = 4 };

static struct request handle_note(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    struct source_line line = source_line_at(ui->view, frame->cursor);

    if (gesture.key != INPUT_ENTER && gesture.key != INPUT_ESC) {
        scene_type(ui->note, sizeof ui->note, gesture.key);
        return NO_REQUEST;
    }
    scene_pop(ui);
    if (gesture.key == INPUT_ESC || !*ui->note)
        return NO_REQUEST;
    ui_say(ui, TONE_GOOD, "Noted.");
    return (struct request){REQUEST_BOOKMARK, .number = line.number, .path = line.path,
                            .text = line.text, .note = ui->note};
}

/* In the half of the map that the line is not in. */
static void draw_note(struct ui *ui, struct frame *frame)
{
    static const struct buttons BUTTONS = {
        2,
        {{.key = INPUT_ENTER, .label = "keep the note"}, {.key = INPUT_ESC, .label = "no note"}}};
    struct source_line line = source_line_at(ui->view, frame->cursor);
    struct rect map = ui->layout.map;
    struct buffer title = {0}, text = {0};

    buffer_printf(&title, "Note on line %d", line.number);
    rich_add(&text, INK_STRONG, "%s_", ui->note);

    int width = min_int(BOX_WIDTH, map.width);
    struct rect box = rect_centered(map, width, rich_height(text.bytes, width - BOX_MARGIN) + 2);
    bool is_low = lens_to_screen(&ui->lens, frame->cursor).y > map.y + map.height / 2;
    box.y = is_low ? map.y : map.y + map.height - box.height;
    draw_rich(ui, draw_box(ui, box, title.bytes), text.bytes, 0);
    draw_keys(ui, &BUTTONS);
    buffer_free(&title);
    buffer_free(&text);
}

const struct scene NOTE_SCENE = {.handle = handle_note, .draw = draw_note};
