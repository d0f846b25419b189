/* The lists of choices in play: deities, verbs, a scroll's, orders, a wizard's, and every action.
 */
#include "base/text.h"
#include "bridge/lookup.h"
#include "ui/draw/list.h"

static void add_labels(struct list *list, const struct label *labels, int count)
{
    list->is_lettered = list->is_described = true;
    for (int i = 0; i < count; i++)
        list_add(list, (struct row){.key = list_letter(i),
                                    .text = labels[i].name,
                                    .label = &labels[i],
                                    .value = i});
}

static void fill_offers(struct ui *ui, const struct frame *frame, struct list *list)
{
    bool is_altar = frame->id == SCENE_ALTAR;

    list->title = is_altar ? "Altar: choose a deity" : "Stairs: take one git verb down";
    list->verb = is_altar ? "worship" : "take and descend";
    add_labels(list, ui->view->offers.items, ui->view->offers.count);
}

static struct request choose_offer(struct ui *ui, struct frame *frame, const struct row *row)
{
    if (frame->id == SCENE_ALTAR)
        return scene_play(ui, (struct command){.kind = COMMAND_WORSHIP, .choice = row->value});
    return scene_play(ui, (struct command){.kind = COMMAND_STAIRS,
                                           .choice = stairs_choice(frame->mode, row->value)});
}

const struct scene OFFERS_SCENE = LIST_SCENE(fill_offers, choose_offer);

static void fill_choices(struct ui *ui, const struct frame *frame, struct list *list)
{
    const struct view_item *item = carried_item(ui->view, frame->thing);

    list->title = item ? arena_printf(&list->arena, "%s: choose one", item->label.name) : "Gone";
    if (item)
        add_labels(list, item->choices.items, item->choices.count);
}

static struct request choose_choice(struct ui *ui, struct frame *frame, const struct row *row)
{
    return scene_play(
        ui, (struct command){COMMAND_USE, ui->view->player.body.at, frame->thing, row->value});
}

const struct scene CHOICES_SCENE = LIST_SCENE(fill_choices, choose_choice);

static void fill_orders(struct ui *ui, const struct frame *frame, struct list *list)
{
    static const struct row ROWS[ORDER_COUNT] = {
        {.key = 'f', .text = "Follow me", .value = ORDER_FOLLOW},
        {.key = 's', .text = "Stay here", .value = ORDER_STAY},
        {.key = 'a', .text = "Attack a foe", .value = ORDER_ATTACK},
        {.key = 'g', .text = "Go and fetch an item", .value = ORDER_FETCH},
    };

    (void)frame;
    list->title = "Order your pet";
    for (int i = 0; i < ORDER_COUNT; i++) {
        list_add(list, ROWS[i]);
        list->rows[i].note = i == (int)ui->view->order ? "now" : NULL;
    }
}

static struct request choose_order(struct ui *ui, struct frame *frame, const struct row *row)
{
    (void)frame;
    if (row->value == ORDER_FOLLOW || row->value == ORDER_STAY)
        return scene_play(ui,
                          (struct command){COMMAND_ORDER, ui->view->player.body.at, 0, row->value});
    target_open(ui, NULL, row->value);
    return NO_REQUEST;
}

const struct scene ORDERS_SCENE = LIST_SCENE(fill_orders, choose_order);

static void fill_conjure(struct ui *ui, const struct frame *frame, struct list *list)
{
    list->title = arena_printf(&list->arena, "Conjure (type to search): %s", frame->text);
    list->verb = "conjure";
    list->is_described = true;
    for (int i = 0; i < ui->view->conjurable.count; i++) {
        const struct label *label = &ui->view->conjurable.items[i];

        if (text_has_part(label->name, frame->text))
            list_add(list, (struct row){.text = label->name, .label = label});
    }
    list->intro = list->count > 0 ? NULL : "Nothing has that name.";
}

static struct request choose_conjure(struct ui *ui, struct frame *frame, const struct row *row)
{
    (void)frame;
    return scene_play(
        ui, (struct command){COMMAND_CONJURE, ui->view->player.body.at, 0, row->label->def});
}

static struct request handle_conjure(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (!scene_type(frame->text, sizeof frame->text, gesture.key))
        return list_handle(ui, frame, gesture);
    frame->selected = 0;
    return NO_REQUEST;
}

const struct scene CONJURE_SCENE = {
    .handle = handle_conjure, .draw = list_draw, .fill = fill_conjure, .choose = choose_conjure};

static void fill_commands(struct ui *ui, const struct frame *frame, struct list *list)
{
    (void)frame;
    list->title = "Actions";
    for (enum ui_action action = ACTION_WAIT; action < ACTION_COUNT; action++)
        if (action_is_offered(action, ui->view) && action != ACTION_COMMANDS &&
            action != ACTION_RUN)
            list_add(list, (struct row){.text = action_info(action)->help,
                                        .note = arena_text(&list->arena, ui_key(ui, action).text),
                                        .value = action});
}

static struct request choose_command(struct ui *ui, struct frame *frame, const struct row *row)
{
    (void)frame;
    scene_close_all(ui);
    return play_action(ui, row->value);
}

const struct scene COMMANDS_SCENE = LIST_SCENE(fill_commands, choose_command);
