#include "ui/draw/list.h"

#include "base/text.h"

enum {
    MIN_WIDTH = 36,
    SLIVER = 4,
    INTRO_WIDTH = 56,
    DESCRIBED_WIDTH = 80,
    ROWS_WIDTH = 38,  /* beside a description */
    DETAIL_ROWS = 5,  /* the least room for a description beside the rows */
    STACKED_ROWS = 6, /* the most rows above one */
};

void list_add(struct list *list, struct row row)
{
    list->rows = memory_grow(list->rows, list->count, sizeof row);
    list->rows[list->count++] = row;
}

uint32_t list_letter(int index)
{
    return index < 26 ? 'a' + index : 0;
}

static struct list list_of(struct ui *ui, struct frame *frame)
{
    struct list list = {.verb = "choose"};

    scene_of(frame)->fill(ui, frame, &list);
    frame->selected = clamp_int(frame->selected, 0, list.count - 1);
    return list;
}

static void list_free(struct list *list)
{
    free(list->rows);
    arena_free(&list->arena);
}

/* Where rows are described, the first tap shows a row and the second chooses it. */
static int chosen_row(const struct list *list, struct frame *frame, struct gesture gesture)
{
    if (gesture.kind == GESTURE_ROW) {
        bool is_sure = !list->is_described || frame->selected == gesture.number;

        frame->selected = gesture.number;
        return is_sure ? gesture.number : -1;
    }
    for (int i = 0; i < list->count; i++) {
        if (gesture.key && list->rows[i].key == gesture.key) {
            frame->selected = i;
            return list->needs_enter ? -1 : i;
        }
    }
    return gesture.key == INPUT_ENTER && list->count > 0 ? frame->selected : -1;
}

static void describe_row(const struct ui *ui, const struct row *row, struct buffer *text)
{
    if (row->label)
        rich_describe(text, ui->view, row->label);
    else if (row->detail)
        rich_add(text, INK_TEXT, "%s", row->detail);
}

static void read_whole_description(struct ui *ui, const struct row *row)
{
    struct buffer text = {0};

    describe_row(ui, row, &text);
    detail_open(ui, row->text, buffer_text(&text));
    buffer_free(&text);
}

struct request list_handle(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    struct list list = list_of(ui, frame);
    struct request request = NO_REQUEST;
    int chosen = chosen_row(&list, frame, gesture);
    bool is_spoken_for = list.is_lettered && gesture.key >= 'a' && gesture.key <= 'z';

    if (chosen >= 0) {
        request = scene_of(frame)->choose(ui, frame, &list.rows[chosen]);
    } else if (gesture_cancels(gesture)) {
        scene_pop(ui);
    } else if (gesture.action == ACTION_HELP && list.is_described && list.count > 0) {
        read_whole_description(ui, &list.rows[frame->selected]);
    } else if (!is_spoken_for) {
        frame->selected = clamp_int(frame->selected + gesture_scroll(gesture), 0, list.count - 1);
    }
    list_free(&list);
    return request;
}

static void draw_row(struct ui *ui, struct rect area, const struct row *row, bool is_selected)
{
    struct buffer text = {0};
    enum ink ink = is_selected ? INK_SELECTED : row->is_dull ? INK_FAINT : INK_TEXT;
    struct key_label key = key_label(row->key);

    rich_add(&text, INK_KEY, "%s%s ", is_selected ? "▶" : " ", row->key ? key.text : " ");
    if (row->label && row->label->glyph)
        rich_glyph(&text, row->label);

    int taken = draw_line(ui, area, buffer_text(&text));
    struct rect rest = {area.x + taken, area.y, area.width - taken, 1};
    canvas_fill(&ui->canvas, rest, ' ', ui->styles[ink]);
    if (row->note)
        rest.width -= 1 + draw_right(ui, rest, row->note, is_selected ? ink : INK_FAINT);
    canvas_text(&ui->canvas, (struct point){rest.x, rest.y}, rest.width, row->text,
                ui->styles[ink]);
    buffer_free(&text);
}

static void draw_rows(struct ui *ui, struct frame *frame, const struct list *list, struct rect area)
{
    frame->scroll = clamp_int(frame->scroll, frame->selected - area.height + 1, frame->selected);
    frame->scroll = clamp_int(frame->scroll, 0, list->count - area.height);
    for (int i = frame->scroll; i < min_int(list->count, frame->scroll + area.height); i++) {
        struct rect line = rect_row(area, i - frame->scroll);

        draw_row(ui, line, &list->rows[i], i == frame->selected);
        add_hotspot(ui, line, (struct gesture){.kind = GESTURE_ROW, .number = i});
        if (i == frame->selected)
            ui->canvas.cursor = (struct point){line.x, line.y};
    }
}

/* Describes the selected row in part of `area`, and returns the part left for the rows. */
static struct rect draw_detail(struct ui *ui, const struct list *list, int selected,
                               struct rect area)
{
    struct rect detail = area;
    struct buffer text = {0};
    const struct label *label = list->count > 0 ? list->rows[selected].label : NULL;

    if (ui->layout.is_compact) {
        area.height = min_int(clamp_int(list->count, 1, STACKED_ROWS), area.height);
        detail.y += area.height + 1;
        detail.height -= area.height + 1;
    } else {
        area.width = ROWS_WIDTH;
        detail.x += ROWS_WIDTH + 2;
        detail.width -= ROWS_WIDTH + 2;
    }
    if (label && !ui->layout.is_compact)
        rich_add(&text, INK_STRONG, "%s\n", label->name);
    if (list->count > 0)
        describe_row(ui, &list->rows[selected], &text);
    draw_excerpt(ui, detail, buffer_text(&text));
    buffer_free(&text);
    return area;
}

static int natural_width(const struct list *list)
{
    int width = max_int(MIN_WIDTH, text_width(list->title) + 6);

    if (list->is_described)
        return DESCRIBED_WIDTH;
    if (list->intro)
        width = max_int(width, min_int(text_width(list->intro) + 4, INTRO_WIDTH));
    for (int i = 0; i < list->count; i++) {
        const struct row *row = &list->rows[i];

        width =
            max_int(width, text_width(row->text) + (row->note ? text_width(row->note) : 0) + 11);
    }
    return width;
}

/* A sliver of the game beside a box would only be litter. */
static int fitted_width(const struct list *list, int room)
{
    int width = natural_width(list);

    return width + SLIVER >= room ? room : width;
}

/* The tallest description sets the height, so that the box holds still as the selection moves. */
static int natural_height(const struct ui *ui, const struct list *list, int width)
{
    struct buffer text = {0};
    int height = list->is_described ? DETAIL_ROWS : 0;

    if (list->is_described && (ui->layout.is_compact || list->count >= ui->layout.panel.height))
        return ui->layout.panel.height;
    for (int i = 0; i < list->count && list->is_described; i++) {
        buffer_truncate(&text, 0);
        describe_row(ui, &list->rows[i], &text);
        height = max_int(height, 1 + rich_height(buffer_text(&text), width - ROWS_WIDTH - 2));
    }
    buffer_free(&text);
    return max_int(height, list->count);
}

static void draw_footer(struct ui *ui, const struct list *list, struct rect box)
{
    struct buttons buttons = {0};

    if (list->count > 0)
        buttons_add(ui, &buttons, (struct button){.key = INPUT_ENTER, .label = list->verb});
    for (int i = 0; i < list->buttons.count; i++)
        buttons_add(ui, &buttons, list->buttons.items[i]);
    if (ui->depth > 1)
        buttons_add(ui, &buttons, (struct button){.key = INPUT_ESC, .label = "back"});
    draw_buttons(ui, rect_narrow(rect_row(box, box.height - 1), 2), &buttons);
}

void list_draw(struct ui *ui, struct frame *frame)
{
    struct list list = list_of(ui, frame);
    int width = fitted_width(&list, ui->layout.panel.width);
    int intro = list.intro ? rich_height(list.intro, width - 4) + 1 : 0;
    int height = natural_height(ui, &list, width - 4) + intro + 2;
    struct rect box = rect_centered(ui->layout.panel, width, height);
    struct rect area = draw_box(ui, box, list.title);

    intro = min_int(intro, area.height - min_int(list.count, 3));
    if (list.intro)
        draw_rich(ui, (struct rect){area.x, area.y, area.width, intro}, list.intro, 0);
    area.y += intro;
    area.height -= intro;
    if (list.is_described)
        area = draw_detail(ui, &list, frame->selected, area);
    draw_rows(ui, frame, &list, area);
    draw_more(ui, box, frame->scroll > 0, frame->scroll + area.height < list.count);
    draw_footer(ui, &list, box);
    list_free(&list);
}
