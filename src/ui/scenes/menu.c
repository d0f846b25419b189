/* The menu and the lists under it, and yes-or-no questions. */
#include "ui/draw/list.h"

/* A menu row's value is one of these, or else the scene to open. */
enum entry {
    ENTRY_RESUME = -1,
    ENTRY_CONTINUE = -2,
    ENTRY_ABANDON = -3,
    ENTRY_QUIT = -4,
};

static bool is_playing(const struct ui *ui)
{
    return ui->view && ui->view->outcome == OUTCOME_PLAYING;
}

static const char *describe_run(struct list *list, const struct ui_run *run)
{
    return arena_printf(&list->arena, "%s, floor %d", run->rules, run->floor);
}

static void add_entry(struct list *list, uint32_t key, const char *text, int value)
{
    list_add(list, (struct row){.key = key, .text = text, .value = value});
}

static void fill_menu(struct ui *ui, const struct frame *frame, struct list *list)
{
    int runs = ui->records.runs.count;

    (void)frame;
    list->title = "Menu";
    if (is_playing(ui))
        add_entry(list, 'c', "Continue", ENTRY_RESUME);
    else if (runs > 0)
        list_add(list, (struct row){.key = 'c',
                                    .text = "Continue",
                                    .value = ENTRY_CONTINUE,
                                    .note = describe_run(list, &ui->records.runs.items[0])});
    if (runs > !is_playing(ui))
        add_entry(list, 'r', "Unfinished runs", SCENE_RUNS);
    add_entry(list, 'n', "New game", SCENE_NEW_GAME);
    if (ui->pet)
        add_entry(list, 'p', "Pet", SCENE_PET);
    add_entry(list, 's', "Scores", SCENE_SCORES);
    add_entry(list, 'h', "Help", SCENE_HELP);
    if (is_playing(ui))
        add_entry(list, 'A', "Abandon this run", ENTRY_ABANDON);
    add_entry(list, 'q', is_playing(ui) ? "Save and quit" : "Quit", ENTRY_QUIT);
}

static struct request choose_entry(struct ui *ui, struct frame *frame, const struct row *row)
{
    (void)frame;
    switch (row->value) {
    case ENTRY_RESUME:
        scene_pop(ui);
        return NO_REQUEST;
    case ENTRY_CONTINUE:
        return (struct request){.kind = REQUEST_CONTINUE};
    case ENTRY_ABANDON:
        /* It cannot be undone, so a second Enter must not do it: the answer starts at no. */
        scene_confirm(ui, "Abandon this run? Its save is deleted, and it cannot be continued.",
                      (struct request){.kind = REQUEST_ABANDON})
            ->selected = CONFIRM_NO;
        return NO_REQUEST;
    case ENTRY_QUIT:
        return (struct request){.kind = REQUEST_QUIT};
    default:
        scene_push(ui, row->value);
        return NO_REQUEST;
    }
}

const struct scene MENU_SCENE = LIST_SCENE(fill_menu, choose_entry);

static void fill_runs(struct ui *ui, const struct frame *frame, struct list *list)
{
    (void)frame;
    list->title = "Unfinished runs";
    list->verb = "continue";
    for (int i = 0; i < ui->records.runs.count; i++) {
        const struct ui_run *run = &ui->records.runs.items[i];

        list_add(list, (struct row){
                           .text = arena_printf(&list->arena, "%s, turn %d",
                                                describe_run(list, run), run->turn),
                           .note = run->when,
                           .value = i,
                       });
    }
}

static struct request choose_run(struct ui *ui, struct frame *frame, const struct row *row)
{
    (void)ui;
    (void)frame;
    return (struct request){.kind = REQUEST_CONTINUE, .number = row->value};
}

const struct scene RUNS_SCENE = LIST_SCENE(fill_runs, choose_run);

static int highest_difficulty(const struct ui *ui)
{
    return min_int(ui->records.open_difficulty,
                   ui->view ? ui->view->difficulties.count : INT32_MAX);
}

/* The frame's mode counts the presses of Tab, each of which goes on to the next that is open. */
static int chosen_difficulty(const struct ui *ui, const struct frame *frame)
{
    return (ui->records.difficulty + frame->mode) % (highest_difficulty(ui) + 1);
}

static void fill_new_game(struct ui *ui, const struct frame *frame, struct list *list)
{
    list->title = "New game";
    list->verb = "start";
    if (highest_difficulty(ui) > 0) {
        list->title =
            arena_printf(&list->arena, "New game, difficulty %d", chosen_difficulty(ui, frame));
        buttons_add(ui, &list->buttons, (struct button){.key = INPUT_TAB, .label = "harder"});
    }
    if (is_playing(ui) || ui->records.runs.count > 0)
        list->intro = "Unfinished runs are kept.";
    add_entry(list, 'c', "This commit's dungeon", NEW_GAME_COMMIT);
    add_entry(list, 'd', "Today's daily dungeon", NEW_GAME_DAILY);
    add_entry(list, 'r', "A random dungeon", NEW_GAME_RANDOM);
}

static struct request choose_new_game(struct ui *ui, struct frame *frame, const struct row *row)
{
    return (struct request){
        .kind = REQUEST_NEW_GAME, .number = row->value, .difficulty = chosen_difficulty(ui, frame)};
}

static struct request handle_new_game(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    frame->mode += gesture.key == INPUT_TAB;
    return list_handle(ui, frame, gesture);
}

const struct scene NEW_GAME_SCENE = {
    .handle = handle_new_game, .draw = list_draw, .fill = fill_new_game, .choose = choose_new_game};

static void fill_confirm(struct ui *ui, const struct frame *frame, struct list *list)
{
    list->title = "";
    list->needs_enter = frame->mode == CONFIRM_NEEDS_ENTER;
    list->intro = ui->question;
    add_entry(list, 'y', "Yes", true);
    add_entry(list, 'n', "No", false);
}

/* Only the app needs to hear of a no. */
static struct request answer(struct ui *ui, bool yes)
{
    struct request request = ui->if_yes;

    scene_pop(ui);
    request.yes = yes;
    return yes || request.kind == REQUEST_ANSWER ? request : NO_REQUEST;
}

static struct request choose_answer(struct ui *ui, struct frame *frame, const struct row *row)
{
    (void)frame;
    return answer(ui, row->value);
}

static struct request handle_confirm(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.key == 'Y' || gesture.key == 'N' || gesture_cancels(gesture))
        return answer(ui, gesture.key == 'Y');
    return list_handle(ui, frame, gesture);
}

const struct scene CONFIRM_SCENE = {
    .handle = handle_confirm, .draw = list_draw, .fill = fill_confirm, .choose = choose_answer};
