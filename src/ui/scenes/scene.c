#include "ui/scenes/scene.h"

#include "base/text.h"
#include "ui/state.h"

static const struct scene *const SCENES[SCENE_COUNT] = {
    [SCENE_PLAY] = &PLAY_SCENE,         [SCENE_REPLAY] = &REPLAY_SCENE,
    [SCENE_LOOK] = &LOOK_SCENE,         [SCENE_TARGET] = &TARGET_SCENE,
    [SCENE_MAP] = &MAP_SCENE,           [SCENE_PACK] = &PACK_SCENE,
    [SCENE_ITEM] = &ITEM_SCENE,         [SCENE_SPELLS] = &SKILLS_SCENE,
    [SCENE_VERBS] = &SKILLS_SCENE,      [SCENE_SHOP] = &SHOP_SCENE,
    [SCENE_ALTAR] = &OFFERS_SCENE,      [SCENE_STAIRS] = &OFFERS_SCENE,
    [SCENE_ORDERS] = &ORDERS_SCENE,     [SCENE_CONJURE] = &CONJURE_SCENE,
    [SCENE_COMMANDS] = &COMMANDS_SCENE, [SCENE_MENU] = &MENU_SCENE,
    [SCENE_RUNS] = &RUNS_SCENE,         [SCENE_NEW_GAME] = &NEW_GAME_SCENE,
    [SCENE_CONFIRM] = &CONFIRM_SCENE,   [SCENE_CHARACTER] = &CHARACTER_SCENE,
    [SCENE_LOG] = &LOG_SCENE,           [SCENE_TRACE] = &TRACE_SCENE,
    [SCENE_HELP] = &HELP_SCENE,         [SCENE_SCORES] = &SCORES_SCENE,
    [SCENE_PET] = &PET_SCENE,           [SCENE_END] = &END_SCENE,
    [SCENE_DETAIL] = &DETAIL_SCENE,     [SCENE_READER] = &READER_SCENE,
    [SCENE_CHOICES] = &CHOICES_SCENE,   [SCENE_ROUTES] = &ROUTES_SCENE,
    [SCENE_PLACES] = &PLACES_SCENE,     [SCENE_ROLES] = &ROLES_SCENE,
    [SCENE_NOTE] = &NOTE_SCENE,
};

const struct scene *scene_of(const struct frame *frame)
{
    return SCENES[frame->id];
}

struct frame *scene_top(struct ui *ui)
{
    return &ui->stack[ui->depth - 1];
}

struct frame *scene_push(struct ui *ui, enum scene_id id)
{
    ui->depth = min_int(ui->depth + 1, SCENE_STACK_SIZE);
    *scene_top(ui) = (struct frame){.id = id};
    return scene_top(ui);
}

void scene_pop(struct ui *ui)
{
    ui->depth = max_int(ui->depth - 1, 1);
}

void scene_close_all(struct ui *ui)
{
    ui->depth = 1;
}

void scene_reset(struct ui *ui, enum scene_id id)
{
    bool app_is_asking =
        ui->depth > 0 && scene_top(ui)->id == SCENE_CONFIRM && ui->if_yes.kind == REQUEST_ANSWER;

    ui->depth = 0;
    ui->macro.kind = MACRO_NONE;
    ui->awaits_direction = false;
    scene_push(ui, id);
    if (app_is_asking)
        scene_push(ui, SCENE_CONFIRM);
}

struct request scene_play(struct ui *ui, struct command command)
{
    scene_close_all(ui);
    return (struct request){.kind = REQUEST_PLAY, .command = command};
}

struct frame *scene_confirm(struct ui *ui, const char *question, struct request yes)
{
    text_clean_into(ui->question, sizeof ui->question, question);
    ui->if_yes = yes;
    ui->macro.kind = MACRO_NONE;
    if (scene_top(ui)->id == SCENE_CONFIRM)
        scene_pop(ui);
    return scene_push(ui, SCENE_CONFIRM);
}

static void drop_last_glyph(char *text)
{
    char *last = text;

    for (const char *next = text; *next; text_next(&next))
        last = text + (next - text);
    *last = '\0';
}

bool scene_type(char *text, size_t capacity, uint32_t key)
{
    struct buffer typed = {0};

    if (key < ' ' || key >= INPUT_UP)
        return false;
    if (key == INPUT_BACKSPACE) {
        drop_last_glyph(text);
        return true;
    }
    buffer_add_text(&typed, text);
    text_add_glyph(&typed, key);
    text_clean_into(text, capacity, buffer_text(&typed));
    buffer_free(&typed);
    return true;
}
