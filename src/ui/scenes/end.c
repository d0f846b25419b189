/* The end of a run: how it went, what to share, and what to go and fix. */
#include "bridge/lookup.h"
#include "ui/draw/list.h"

enum { RECAP_TURNS = 3, RECAP_MESSAGES = 6, MOST_COMMITS = 12 };

/* Capitals, since a key that was meant as one more step must not wipe this screen away. */
enum { KEY_AGAIN = 'R', KEY_NEW = 'N', KEY_HARDER = 'H' };

static int recap_start(const struct log *log)
{
    int first = log->count, turn = -1, turns = 0, messages = 0;

    for (int i = log->count - 1; i >= log_first(log); i--) {
        const struct message *message = log_at(log, i);

        if (!message->is_event)
            continue;
        if (message->turn != turn && (++turns > RECAP_TURNS || messages >= RECAP_MESSAGES))
            break;
        turn = message->turn;
        messages++;
        first = i;
    }
    return first;
}

static void add_fanfare(struct page *page)
{
    rich_add(&page->text, INK_TITLE,
             "╭─╴ ╷ ╷ ╷ ┌─╮ ┌─╮ ┌─╴ ┌─╮ ╷\n"
             "╰─╮ ├─┤ │ ├─╯ ├─╯ ├─  │ │ │\n"
             "╶─╯ ╵ ╵ ╵ ╵   ╵   └─╴ └─╯ ·\n");
}

/* The run as a branch, with a commit for each floor: "●──●──×··o··o". */
static void add_branch(struct page *page, const struct view *view)
{
    int done = view->outcome == OUTCOME_WON ? view->floor_count : view->floor - 1;

    if (view->floor_count < 2 || view->floor_count > MOST_COMMITS)
        return;
    for (int floor = 1; floor <= view->floor_count; floor++) {
        if (floor > 1)
            rich_add(&page->text, INK_FAINT, floor <= done + 1 ? "──" : "··");
        if (floor <= done)
            rich_add(&page->text, INK_GOOD, "●");
        else if (floor == done + 1)
            rich_add(&page->text, INK_BAD, "×");
        else
            rich_add(&page->text, INK_FAINT, "o");
    }
    buffer_add_text(&page->text, "  ");
}

static void add_outcome(struct page *page, const struct view *view)
{
    if (view->outcome == OUTCOME_WON) {
        page->title = "Victory";
        rich_add(&page->text, INK_GOOD, "You win! %s\n",
                 view->floor_count > 0 ? "Every floor is behind you."
                                       : "You are the last one alive.");
    } else {
        page->title = "Game over";
        rich_add(&page->text, INK_BAD, "You died on floor %d. Killed by: %s.\n", view->floor,
                 view->killer);
        if (*view->epitaph)
            rich_add(&page->text, INK_STRONG, "%s\n", view->epitaph);
    }
    add_branch(page, view);
    rich_add(&page->text, INK_TEXT, "Score %d, kills %d, turns %d%s.\n", view->player.score,
             view->player.kills, view->turn, view->ranked ? "" : ", unranked");
}

static void write_end(struct ui *ui, struct page *page)
{
    const struct ui_records *records = &ui->records;
    const struct view_difficulty *opened = opened_difficulty(ui->view);
    int recap = recap_start(&ui->log);

    if (ui->view->outcome == OUTCOME_WON && !ui->canvas.ascii)
        add_fanfare(page);
    add_outcome(page, ui->view);
    if (opened)
        rich_add(&page->text, INK_ALERT, "%s is open. %s\n", opened->name, opened->description);
    if (ui->view->outcome == OUTCOME_DEAD && recap < ui->log.count) {
        page_heading(page, "The last turns");
        page_messages(page, &ui->log, recap, true);
    }
    if (*records->share) {
        page_heading(page, "Paste this to a colleague");
        rich_add(&page->text, INK_TEXT, "%s", records->share);
    }
    page_places(page, "Bookmarks", records->bookmarks.items, records->bookmarks.count);
    page_places(page, "Markers met: fix one for a trophy", records->markers.items,
                records->markers.count);
    page->is_open_sided = true;
    buttons_add(ui, &page->buttons, (struct button){.key = INPUT_ENTER, .label = "leave"});
    buttons_add(ui, &page->buttons, (struct button){.key = KEY_AGAIN, .label = "retry"});
    buttons_add(ui, &page->buttons, (struct button){.key = KEY_NEW, .label = "new"});
    if (opened)
        buttons_add(ui, &page->buttons, (struct button){.key = KEY_HARDER, .label = "harder"});
    buttons_add(ui, &page->buttons, (struct button){.action = ACTION_LOG, .label = "log"});
    buttons_add(ui, &page->buttons, (struct button){.action = ACTION_MAP, .label = "map"});
}

static struct request new_game(enum new_game kind, int difficulty)
{
    return (struct request){
        .kind = REQUEST_NEW_GAME, .number = (int)kind, .difficulty = difficulty};
}

static struct request handle_end(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.key == KEY_AGAIN)
        return new_game(NEW_GAME_AGAIN, ui->view->difficulty);
    if (gesture.key == KEY_NEW)
        return new_game(NEW_GAME_RANDOM, ui->view->difficulty);
    if (gesture.key == KEY_HARDER && opened_difficulty(ui->view))
        return new_game(NEW_GAME_RANDOM, ui->view->difficulty + 1);
    if (gesture.key == INPUT_ENTER || gesture.key == ' ' || gesture.action == ACTION_QUIT)
        return (struct request){.kind = REQUEST_QUIT};
    if (gesture.key == INPUT_ESC || gesture.action == ACTION_MENU)
        scene_push(ui, SCENE_MENU);
    else if (gesture.action == ACTION_LOG || gesture.action == ACTION_MAP)
        play_browse(ui, gesture.action);
    else
        return page_handle(ui, frame, gesture);
    return NO_REQUEST;
}

const struct scene END_SCENE = {.handle = handle_end, .draw = page_draw, .write = write_end};
