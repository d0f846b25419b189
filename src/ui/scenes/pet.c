/* The pet's page: its sprite, what it says, its four vitals, and what would help. */
#include "base/text.h"
#include "pet/portrait.h"
#include "ui/draw/list.h"

#define TALENT_LABEL "next run: "

enum {
    FIRST_FRAME_MS = 900,
    CYCLE_MS = 1400,
    CAPTION_ROWS = 4,
    NAME_WIDTH = 8,
    BAR_WIDTH = 12,
    FIGURES_WIDTH = 10,
    CAUSE_WIDTH = 30, /* the least that is worth a column */
    GAUGE_WIDTH = NAME_WIDTH + BAR_WIDTH + FIGURES_WIDTH,
    FULL_WIDTH = 76,
    LOWEST_BLOCK = 0x2581,
    BLOCK_HEIGHTS = 7,
};

static void write_caption(struct page *page, const struct portrait *pet, int row)
{
    int room = page->width - SPRITE_MAX_WIDTH - 3;
    const char *mood = MOOD_WORDS[pet->mood];

    if (row == 0) {
        rich_column(&page->text, INK_STRONG, pet->name, room);
    } else if (row == 1) {
        rich_add(&page->text, ink_of_color(pet->mood_color), "%s ", mood);
        rich_column(&page->text, INK_TEXT, pet->kind, room - text_width(mood) - 1);
    } else if (row == 2) {
        rich_column(&page->text, INK_FAINT, pet->growth, room);
    } else if (row == 3 && *pet->talent) {
        rich_add(&page->text, INK_FAINT, TALENT_LABEL);
        rich_column(&page->text, INK_TEXT, pet->talent, room - text_width(TALENT_LABEL));
    }
}

static void write_sprite(struct page *page, const struct portrait *pet, int frame)
{
    const struct sprite *sprite = &pet->sprite;
    int rows = max_int(sprite->height, CAPTION_ROWS);

    for (int row = 0; row < rows; row++) {
        struct buffer cells = {0};

        buffer_add_text(&cells, " ");
        if (row < sprite->height)
            sprite_add_row(&cells, sprite, frame, row);
        rich_column(&page->text, ink_of_color(pet->color), cells.bytes, SPRITE_MAX_WIDTH + 3);
        write_caption(page, pet, row - (rows - CAPTION_ROWS) / 2);
        buffer_add_text(&page->text, "\n");
        buffer_free(&cells);
    }
}

static void write_history(struct buffer *text, const struct gauge *gauge)
{
    rich_ink(text, INK_FAINT);
    for (int i = 0; i < gauge->history_count; i++)
        text_add_glyph(text, LOWEST_BLOCK + gauge->history[i] * (BLOCK_HEIGHTS - 1) / VITAL_FULL);
    buffer_printf(text, "%*s", PORTRAIT_HISTORY - gauge->history_count + 1, "");
}

static void write_gauge(const struct ui *ui, struct page *page, enum vital vital)
{
    const struct gauge *gauge = &ui->pet->gauges[vital];
    struct buffer *text = &page->text;

    rich_column(text, INK_TEXT, VITAL_WORDS[vital], NAME_WIDTH);
    rich_meter(text, ink_of_color(gauge_color(gauge->value)), gauge->value, VITAL_FULL, BAR_WIDTH);
    rich_add(text, INK_STRONG, " %3d ", gauge->value);
    if (gauge->trend == 0)
        rich_add(text, INK_FAINT, "=    ");
    else
        rich_add(text, gauge->trend > 0 ? INK_GOOD : INK_BAD, "%s%-4d",
                 gauge->trend > 0 ? "↑" : "↓", abs(gauge->trend));
    if (page->width < GAUGE_WIDTH + CAUSE_WIDTH)
        buffer_add_text(text, "\n  ");
    else if (ui->settings.unicode && page->width >= FULL_WIDTH && gauge->history_count > 2)
        write_history(text, gauge);
    rich_add(text, INK_FAINT, "\t%s\n", gauge->cause);
}

static void write_pet(const struct ui *ui, struct page *page, int frame)
{
    const struct portrait *pet = ui->pet;

    write_sprite(page, pet, frame);
    rich_add(&page->text, INK_HINT, "\n\"\t%s\"\n\n", pet->line);
    for (enum vital vital = 0; vital < VITAL_COUNT; vital++)
        write_gauge(ui, page, vital);
    rich_add(&page->text, INK_TITLE, "\n%-*s", NAME_WIDTH, "Next");
    rich_add(&page->text, INK_TEXT, "\t%s\n", pet->action);
    if (pet->suggests_baseline)
        rich_add(&page->text, INK_FAINT, "%*s\t" PORTRAIT_BASELINE_HINT "\n", NAME_WIDTH, "");
}

static void write_page(struct ui *ui, struct page *page)
{
    page->title = "Pet";
    if (ui->depth == 1)
        page->leave_label = "quit";
    if (ui->pet->names_marker)
        buttons_add(ui, &page->buttons, (struct button){.action = ACTION_EDIT, .label = "edit"});
    write_pet(ui, page, ui->settings.effects && ui->now % CYCLE_MS >= FIRST_FRAME_MS);
}

int pet_pace(const struct ui *ui)
{
    int into = (int)(ui->now % CYCLE_MS);

    if (!ui->settings.effects || ui->stack[ui->depth - 1].id != SCENE_PET)
        return UI_FOREVER;
    return (into < FIRST_FRAME_MS ? FIRST_FRAME_MS : CYCLE_MS) - into;
}

/* Under `dungeon pet --watch` there is nothing to go back to. */
static struct request handle(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.action == ACTION_EDIT && ui->pet->names_marker)
        return (struct request){.kind = REQUEST_EDIT_MARKER};
    if (ui->depth == 1 && (gesture.key == INPUT_ESC || gesture.action == ACTION_QUIT))
        return (struct request){.kind = REQUEST_QUIT};
    return page_handle(ui, frame, gesture);
}

const struct scene PET_SCENE = {handle, page_draw, .write = write_page};

void ui_set_pet(struct ui *ui, const struct portrait *portrait)
{
    if (!ui->pet)
        ui->pet = memory_new(1, sizeof *ui->pet);
    *ui->pet = *portrait;
}

void ui_watch_pet(struct ui *ui)
{
    scene_reset(ui, SCENE_PET);
}

const struct canvas *ui_draw_pet(struct ui *ui, int frame, int width)
{
    struct page page = {.width = min_int(width, FULL_WIDTH)};

    write_pet(ui, &page, frame);
    if (ui->pet->names_marker)
        rich_add(&page.text, INK_FAINT, "%*s\t" PORTRAIT_EDIT_HINT "\n", NAME_WIDTH, "");
    canvas_resize(&ui->canvas, page.width, rich_height(buffer_text(&page.text), page.width));
    draw_rich(ui, canvas_bounds(&ui->canvas), buffer_text(&page.text), 0);
    buffer_free(&page.text);
    return &ui->canvas;
}

void ui_pet_says(struct ui *ui, const char *line)
{
    ui_say(ui, TONE_HINT, "%s: \"%s\"", ui->pet->name, line);
}
