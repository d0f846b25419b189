/* A box of text that scrolls. */
#include "ui/draw/list.h"

enum { PAGE_WIDTH = 80, MIN_ROWS = 3, WHEEL_ROWS = 3 };

void page_heading(struct page *page, const char *heading)
{
    rich_add(&page->text, INK_TITLE, "%s%s\n", page->text.size ? "\n" : "", heading);
}

void page_places(struct page *page, const char *heading, const struct ui_place *places, int count)
{
    if (count > 0)
        page_heading(page, heading);
    for (int i = 0; i < count; i++) {
        rich_add(&page->text, INK_HINT, "  \t%s:%d", places[i].path, places[i].line);
        rich_add(&page->text, INK_TEXT, " %s\n", places[i].text);
    }
}

void page_messages(struct page *page, const struct log *log, int first, bool events_only)
{
    int turn = -1;

    for (int i = first; i < log->count; i++) {
        const struct message *message = log_at(log, i);

        if (events_only && !message->is_event)
            continue;
        if (message->turn != turn)
            rich_add(&page->text, INK_FAINT, "%s%4d \t", turn < 0 ? "" : "\n", message->turn);
        turn = message->turn;
        rich_message(&page->text, message, false);
        buffer_add_text(&page->text, " ");
    }
    buffer_add_text(&page->text, turn < 0 ? "" : "\n");
}

/* `scroll` counts from the end that the page opens at, and is cut to size when it is drawn. */
struct request page_handle(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    int rows = gesture_scroll(gesture) * (gesture.kind == GESTURE_WHEEL ? WHEEL_ROWS : 1);

    if (gesture_cancels(gesture) || gesture.key == INPUT_ENTER || gesture.action == ACTION_QUIT)
        scene_pop(ui);
    else
        frame->scroll = clamp_int(frame->scroll + rows, INT16_MIN, INT16_MAX);
    return NO_REQUEST;
}

void page_draw(struct ui *ui, struct frame *frame)
{
    struct rect screen = canvas_bounds(&ui->canvas);
    struct page page = {.width = min_int(PAGE_WIDTH, screen.width) - 4,
                        .leave_label = ui->depth > 1 ? "back" : "menu"};

    scene_of(frame)->write(ui, &page);

    int rows = rich_height(buffer_text(&page.text), page.width);
    int height = max_int(rows, MIN_ROWS) + 2;
    struct rect room = height <= ui->layout.panel.height ? ui->layout.panel : screen;
    struct rect box = rect_centered(room, page.width + 4, height);
    struct rect area = draw_box(ui, box, page.title);
    int hidden = max_int(0, rows - area.height);
    int start = page.from_end ? hidden : clamp_int(page.focus - area.height / 2, 0, hidden);
    int skip = clamp_int(start + frame->scroll, 0, hidden);

    if (page.is_open_sided)
        draw_clear(ui, (struct rect){0, area.y, screen.width, area.height});
    frame->scroll = skip - start;
    draw_rich(ui, area, buffer_text(&page.text), skip);
    draw_more(ui, box, skip > 0, skip < hidden);
    if (skip < hidden)
        buttons_add(ui, &page.buttons, (struct button){.key = INPUT_PAGE_DOWN, .label = "more"});
    else if (skip > 0)
        buttons_add(ui, &page.buttons, (struct button){.key = INPUT_PAGE_UP, .label = "earlier"});
    buttons_add(ui, &page.buttons, (struct button){.key = INPUT_ESC, .label = page.leave_label});
    draw_buttons(ui, rect_narrow(rect_row(box, box.height - 1), 2), &page.buttons);
    ui->canvas.cursor = (struct point){area.x, area.y};
    buffer_free(&page.text);
}
