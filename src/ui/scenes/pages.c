/* The pages about a run: the character, a description, code, the log, events and scores. */
#include <inttypes.h>

#include "base/text.h"
#include "ui/draw/list.h"
#include "ui/hud/hud.h"
#include "ui/hud/reader.h"

enum { NAME_WIDTH = 12 };

static void add_fact(struct page *page, const char *name, const char *format, ...)
    PRINTF_LIKE(3, 4);

static void add_fact(struct page *page, const char *name, const char *format, ...)
{
    va_list args;

    rich_column(&page->text, INK_FAINT, name, NAME_WIDTH);
    rich_add(&page->text, INK_TEXT, "\t");
    va_start(args, format);
    buffer_vprintf(&page->text, format, args);
    va_end(args);
    buffer_add_text(&page->text, "\n");
}

static void add_described(struct page *page, const struct view *view, const struct label *label)
{
    rich_add(&page->text, INK_STRONG, "%s\n", label->name);
    rich_describe(&page->text, view, label);
}

static void add_figures(struct page *page, const struct view_player *player)
{
    if (player->next_level > 0)
        add_fact(page, "Level", "%d, with %d of %d XP", player->level, player->xp,
                 player->next_level);
    else if (player->level > 0)
        add_fact(page, "Level", "%d", player->level);
    add_fact(page, "Health", "%d/%d", player->body.hp, player->body.max_hp);
    if (player->max_mana > 0)
        add_fact(page, "Mana", "%d/%d", player->mana, player->max_mana);
    if (player->level > 0) {
        add_fact(page, "Attack", "d20%+d to hit, %s damage", player->attack,
                 dice_format(player->damage).text);
        add_fact(page, "Armour", "class %d, defence %d", player->armor_class, player->defense);
        add_fact(page, "Gold", "%d", player->gold);
    } else {
        add_fact(page, "Damage", "%s", dice_format(player->damage).text);
    }
    if (player->stealth > 0)
        add_fact(page, "Stealth", "a waking foe notices you at %d", player->stealth);
    if (player->max_food > 0)
        add_fact(page, "Food", "%d/%d", player->food, player->max_food);
}

static void add_deity(struct page *page, const struct view *view)
{
    const struct view_player *player = &view->player;

    if (!player->deity.id)
        return;
    page_heading(page, "Deity");
    add_described(page, view, &player->deity);
    add_fact(page, "Favour", "%+d", player->favor);
    if (player->prayer_in > 0)
        add_fact(page, "Next prayer", "in %d turn%s", player->prayer_in,
                 text_plural(player->prayer_in));
}

static void write_character(struct ui *ui, struct page *page)
{
    const struct view *view = ui->view;
    const struct view_player *player = &view->player;

    page->title = "Character";
    add_figures(page, player);
    add_fact(page, "Score", "%d, with %d kill%s in %d turn%s", player->score, player->kills,
             text_plural(player->kills), view->turn, text_plural(view->turn));
    add_fact(page, "Run", "%s%s, seed %" PRIu64, view->rules, view->ranked ? "" : " (unranked)",
             view->seed);
    for (int i = 0; i < view->difficulty; i++)
        add_fact(page, view->difficulties.items[i].name, "%s",
                 view->difficulties.items[i].description);
    if (*view->goal)
        add_fact(page, "Goal", "%s", view->goal);
    if (player->role.def) {
        page_heading(page, "Role");
        add_described(page, view, &player->role);
    }
    if (player->body.statuses.count > 0)
        page_heading(page, "Statuses");
    for (int i = 0; i < player->body.statuses.count; i++)
        add_described(page, view, &player->body.statuses.items[i].label);
    add_deity(page, view);
    if (view->theme.def) {
        page_heading(page, "This floor");
        add_described(page, view, &view->theme);
    }
    if (view->set_piece.def)
        add_described(page, view, &view->set_piece);
}

const struct scene CHARACTER_SCENE = PAGE_SCENE(write_character);

void detail_open(struct ui *ui, const char *title, const char *text)
{
    struct frame *frame = scene_push(ui, SCENE_DETAIL);

    text_clean_into(frame->text, sizeof frame->text, title);
    buffer_truncate(&ui->detail, 0);
    buffer_add_text(&ui->detail, text);
}

static void write_detail(struct ui *ui, struct page *page)
{
    page->title = scene_top(ui)->text;
    buffer_add_text(&page->text, buffer_text(&ui->detail));
}

const struct scene DETAIL_SCENE = PAGE_SCENE(write_detail);

void reader_open(struct ui *ui, struct point cell)
{
    if (nearest_passage(ui->view, cell))
        scene_push(ui, SCENE_READER)->cursor = cell;
    else
        ui_say(ui, TONE_PLAIN, "There is no code to read here.");
}

static void write_reader(struct ui *ui, struct page *page)
{
    struct point cell = scene_top(ui)->cursor;
    const struct passage *passage = nearest_passage(ui->view, cell);

    page->title = passage && *passage->name ? passage->name : ui->view->path;
    if (passage)
        page->focus =
            rich_passage(&page->text, passage, floor_line_at(ui->view, cell).code, page->width);
}

/* The key that opens it also closes it. */
static struct request handle_reader(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.action != ACTION_READER)
        return page_handle(ui, frame, gesture);
    scene_pop(ui);
    return NO_REQUEST;
}

const struct scene READER_SCENE = {
    .handle = handle_reader, .draw = page_draw, .write = write_reader};

static void write_log(struct ui *ui, struct page *page)
{
    page->title = "Messages, by turn";
    page->from_end = true;
    page_messages(page, &ui->log, log_first(&ui->log), false);
}

const struct scene LOG_SCENE = PAGE_SCENE(write_log);

static void write_trace(struct ui *ui, struct page *page)
{
    page->title = "Event stream";
    page->from_end = true;
    rich_add(&page->text, INK_TEXT, "%s",
             ui->trace.size ? buffer_text(&ui->trace) : "No events yet.");
}

const struct scene TRACE_SCENE = PAGE_SCENE(write_trace);

static void write_scores(struct ui *ui, struct page *page)
{
    const struct ui_records *records = &ui->records;

    page->title = "Scores";
    if (records->scores.count == 0)
        rich_add(&page->text, INK_FAINT, "No ranked run has been finished yet.\n");
    for (int i = 0; i < records->scores.count; i++) {
        const struct ui_score *score = &records->scores.items[i];

        rich_add(&page->text, INK_FAINT, "%s%2d.", score->is_current ? "▶" : " ", i + 1);
        rich_add(&page->text, INK_TITLE, "%6d \t", score->score);
        rich_add(&page->text, score->is_current ? INK_STRONG : INK_TEXT, "%s: %s", score->rules,
                 score->result);
        rich_add(&page->text, INK_FAINT, ", %s\n", score->when);
    }
    page_places(page, "Trophies: markers fixed for real", records->trophies.items,
                records->trophies.count);
}

const struct scene SCORES_SCENE = PAGE_SCENE(write_scores);
