/* The lists of things: the pack, one item of it, spells and verbs, and the shop. */
#include "base/text.h"
#include "bridge/lookup.h"
#include "ui/draw/list.h"

static const struct picker {
    const char *title, *verb, *none;
} PICKERS[ITEM_KIND_COUNT] = {
    [ITEM_POTION] = {"Quaff", "quaff", "You have no potions."},
    [ITEM_SCROLL] = {"Read", "read", "You have no scrolls."},
    [ITEM_FOOD] = {"Eat", "eat", "You have no food."},
    [ITEM_WAND] = {"Fire", "fire", "You have no wands."},
};

static struct picker picker_of(int mode)
{
    if (mode == PACK_ALL)
        return (struct picker){"Inventory", "choose", "Your pack is empty."};
    if (mode == PACK_THROWABLE)
        return (struct picker){"Throw", "throw", "You have nothing to throw."};
    return PICKERS[mode];
}

static const char *note_of(struct list *list, const struct view *view, const struct view_item *item)
{
    if (is_upgrade(view, item))
        return "upgrade";
    if (item->equipped)
        return item->kind == ITEM_WEAPON ? "wielded" : "worn";
    if (item->kind == ITEM_WAND)
        return arena_printf(&list->arena, "%d left", item->count);
    return item->count > 1 ? arena_printf(&list->arena, "x%d", item->count) : "";
}

static bool is_listed(const struct view_item *item, int mode)
{
    return mode == PACK_THROWABLE ? item->throwable : mode == PACK_ALL || (int)item->kind == mode;
}

void pack_open(struct ui *ui, int mode)
{
    const struct view_player *player = &ui->view->player;

    for (int i = 0; i < player->pack.count; i++) {
        if (is_listed(&player->pack.items[i], mode)) {
            scene_push(ui, SCENE_PACK)->mode = mode;
            return;
        }
    }
    ui_say(ui, TONE_PLAIN, "%s", picker_of(mode).none);
}

static void fill_pack(struct ui *ui, const struct frame *frame, struct list *list)
{
    const struct view_player *player = &ui->view->player;

    list->is_lettered = list->is_described = true;
    list->title = picker_of(frame->mode).title;
    list->verb = picker_of(frame->mode).verb;
    if (frame->mode == PACK_ALL)
        list->title =
            arena_printf(&list->arena, "%s %d/%d", list->title, player->pack.count, PACK_SIZE);
    for (int i = 0; i < player->pack.count; i++) {
        const struct view_item *item = &player->pack.items[i];

        if (is_listed(item, frame->mode))
            list_add(list, (struct row){list_letter(item->pack_index), item->label.name,
                                        note_of(list, ui->view, item), &item->label,
                                        item->kind == ITEM_WAND && !item->count, .value = i});
    }
}

static struct request use_item(struct ui *ui, const struct view_item *item, enum command_kind kind)
{
    if (kind == COMMAND_THROW)
        target_open(ui, &item->label, TARGET_THROW);
    else if (item->asks && item->choices.count > 0)
        scene_push(ui, SCENE_CHOICES)->thing = item->label.id;
    else
        return target_use(ui, &item->label, &item->power);
    return NO_REQUEST;
}

static struct request choose_from_pack(struct ui *ui, struct frame *frame, const struct row *row)
{
    const struct view_item *item = &ui->view->player.pack.items[row->value];

    if (frame->mode != PACK_ALL)
        return use_item(ui, item, frame->mode == PACK_THROWABLE ? COMMAND_THROW : COMMAND_USE);
    scene_push(ui, SCENE_ITEM)->thing = item->label.id;
    return NO_REQUEST;
}

const struct scene PACK_SCENE = LIST_SCENE(fill_pack, choose_from_pack);

static void fill_item(struct ui *ui, const struct frame *frame, struct list *list)
{
    const struct view_item *item = carried_item(ui->view, frame->thing);
    struct buffer description = {0};

    list->title = item ? item->label.name : "Gone";
    if (!item)
        return;
    view_describe(ui->view, &item->label, &description);
    list->intro = arena_text(&list->arena, buffer_text(&description));
    buffer_free(&description);
    if (is_gear(item))
        list_add(list, (struct row){.key = 'e',
                                    .text = item->equipped ? "Take off" : "Equip",
                                    .value = COMMAND_EQUIP});
    if (!is_gear(item) || item->power.purpose != PURPOSE_NONE)
        list_add(list, (struct row){.key = 'u', .text = "Use", .value = COMMAND_USE});
    if (item->throwable)
        list_add(list, (struct row){.key = 't', .text = "Throw", .value = COMMAND_THROW});
    list_add(list, (struct row){.key = 'd', .text = "Drop", .value = COMMAND_DROP});
}

static struct request choose_for_item(struct ui *ui, struct frame *frame, const struct row *row)
{
    const struct view_item *item = carried_item(ui->view, frame->thing);

    if (row->value == COMMAND_USE || row->value == COMMAND_THROW)
        return use_item(ui, item, row->value);
    return scene_play(ui, (struct command){.kind = row->value, .thing = frame->thing});
}

const struct scene ITEM_SCENE = LIST_SCENE(fill_item, choose_for_item);

static const struct view_skill *skill_at(const struct ui *ui, const struct frame *frame, int index)
{
    const struct view_player *player = &ui->view->player;

    if (frame->id == SCENE_SPELLS)
        return index < player->spells.count ? &player->spells.items[index] : NULL;
    return index < player->verbs.count ? &player->verbs.items[index] : NULL;
}

static void fill_skills(struct ui *ui, const struct frame *frame, struct list *list)
{
    const struct view_player *player = &ui->view->player;
    const struct view_skill *skill;

    list->is_lettered = list->is_described = true;
    list->title = frame->id == SCENE_VERBS
                      ? "Git verbs"
                      : arena_printf(&list->arena, "Spells, with %d mana", player->mana);
    list->verb = frame->id == SCENE_VERBS ? "use" : "cast";
    for (int i = 0; (skill = skill_at(ui, frame, i)); i++) {
        struct view_power power = skill->power;
        const char *note = "ready";

        if (power.ready_in > 0)
            note = arena_printf(&list->arena, "in %d turn%s", power.ready_in,
                                text_plural(power.ready_in));
        else if (power.cost > 0)
            note = arena_printf(&list->arena, "%d mana", power.cost);
        list_add(list, (struct row){list_letter(i), skill->label.name, note, &skill->label,
                                    power.ready_in > 0 || power.cost > player->mana, .value = i});
    }
}

static struct request choose_skill(struct ui *ui, struct frame *frame, const struct row *row)
{
    const struct view_skill *skill = skill_at(ui, frame, row->value);

    return target_use(ui, &skill->label, &skill->power);
}

const struct scene SKILLS_SCENE = LIST_SCENE(fill_skills, choose_skill);

enum counter { COUNTER_BUY, COUNTER_SELL, COUNTER_STEAL, COUNTER_COUNT };

static void fill_shop(struct ui *ui, const struct frame *frame, struct list *list)
{
    static const char *const VERBS[COUNTER_COUNT] = {"buy", "sell", "steal"};
    static const char *const NEXT[COUNTER_COUNT] = {"selling", "stealing", "buying"};
    const struct view *view = ui->view;
    bool is_selling = frame->mode == COUNTER_SELL;
    const struct view_item *items = is_selling ? view->player.pack.items : view->wares.items;
    int count = is_selling ? view->player.pack.count : view->wares.count;

    list->is_lettered = list->is_described = true;
    list->needs_enter = true; /* the player may have walked in with a movement key still down */
    list->verb = VERBS[frame->mode];
    list->title =
        arena_printf(&list->arena, "Shop: %s, with %d gold", list->verb, view->player.gold);
    list->intro = count > 0 ? NULL : "There is nothing left.";
    buttons_add(ui, &list->buttons, (struct button){.key = INPUT_TAB, .label = NEXT[frame->mode]});
    for (int i = 0; i < count; i++) {
        const struct view_item *item = &items[i];

        list_add(list, (struct row){
                           .key = list_letter(is_selling ? item->pack_index : i),
                           .text = item->label.name,
                           .note = arena_printf(&list->arena, "%s $%d", note_of(list, view, item),
                                                item->price),
                           .label = &item->label,
                           .is_dull = frame->mode == COUNTER_BUY && item->price > view->player.gold,
                       });
    }
}

static struct request choose_in_shop(struct ui *ui, struct frame *frame, const struct row *row)
{
    static const enum command_kind KINDS[COUNTER_COUNT] = {COMMAND_BUY, COMMAND_SELL,
                                                           COMMAND_STEAL};
    struct request request = {
        .kind = REQUEST_PLAY,
        .command = {.kind = KINDS[frame->mode], .thing = row->label->id},
    };
    struct buffer question = {0};

    if (frame->mode != COUNTER_STEAL)
        return request;
    buffer_printf(&question, "Steal %s? The keeper will turn on you, and a deity may notice.",
                  row->text);
    scene_confirm(ui, buffer_text(&question), request);
    buffer_free(&question);
    return NO_REQUEST;
}

static struct request handle_shop(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    if (gesture.key == INPUT_TAB) {
        *frame = (struct frame){.id = SCENE_SHOP, .mode = (frame->mode + 1) % COUNTER_COUNT};
        return NO_REQUEST;
    }
    return list_handle(ui, frame, gesture);
}

const struct scene SHOP_SCENE = {
    .handle = handle_shop, .draw = list_draw, .fill = fill_shop, .choose = choose_in_shop};
