/* Aiming: picks the cell for an item, a spell or an order, and shows what it would touch. */
#include "base/text.h"
#include "cursor.h"
#include "ui/hud/hud.h"
#include "ui/hud/map.h"
#include "ui/travel/targets.h"

static bool is_order(const struct frame *frame)
{
    return frame->mode != TARGET_USE && frame->mode != TARGET_THROW;
}

static struct shot shot_of(const struct frame *frame)
{
    return (struct shot){frame->mode == TARGET_THROW ? COMMAND_THROW : COMMAND_USE, frame->thing};
}

/* The answer starts at no, so that one Enter too many spares the pet. */
static struct request shoot(struct ui *ui, struct shot shot, struct point at)
{
    struct command command = {shot.kind, at, shot.thing, 0};
    const struct view_creature *ally = shot_ally(ui->view, shot, at);
    struct buffer question = {0};

    if (!ally)
        return scene_play(ui, command);
    buffer_printf(&question, "%s is in the way. Go ahead?", ally->label.name);
    scene_close_all(ui);
    scene_confirm(ui, question.bytes, (struct request){.kind = REQUEST_PLAY, .command = command})
        ->selected = CONFIRM_NO;
    buffer_free(&question);
    return NO_REQUEST;
}

void target_open(struct ui *ui, const struct label *thing, int mode)
{
    scene_close_all(ui);

    struct frame *frame = scene_push(ui, SCENE_TARGET);
    frame->thing = thing ? thing->id : 0;
    text_clean_into(frame->text, sizeof frame->text, thing ? thing->name : "Your pet");
    frame->mode = mode;
    frame->cursor = ui->view->player.body.at;

    const struct view_creature *foe =
        is_order(frame) ? chief_foe(ui->view) : shot_target(ui->view, shot_of(frame));
    if (mode == ORDER_FETCH)
        cursor_to_next_sight(ui->view, frame, 1);
    else if (foe)
        frame->cursor = foe->at;
}

struct request target_use(struct ui *ui, const struct label *thing, const struct view_power *power)
{
    struct command command = {COMMAND_USE, ui->view->player.body.at, thing->id, 0};

    /* What cannot be paid for is refused at once, rather than after aiming. */
    if (power->ready_in > 0 || power->cost > ui->view->player.mana)
        return scene_play(ui, command);
    if (power->aim == AIM_SELF)
        return shoot(ui, (struct shot){COMMAND_USE, thing->id}, command.at);
    target_open(ui, thing, TARGET_USE);

    /* A jump is to get away, so a foe is the worst cell to start from. */
    if (power->purpose == PURPOSE_ESCAPE)
        scene_top(ui)->cursor = ui->view->player.body.at;
    return NO_REQUEST;
}

static struct request handle_target(struct ui *ui, struct frame *frame, struct gesture gesture)
{
    struct area area;

    if (!cursor_steer(ui, frame, gesture))
        return NO_REQUEST;
    if (is_order(frame))
        return scene_play(ui, (struct command){COMMAND_ORDER, frame->cursor, 0, frame->mode});
    if (!shot_area(ui->view, shot_of(frame), frame->cursor, &area))
        return NO_REQUEST;
    return shoot(ui, shot_of(frame), frame->cursor);
}

static const struct view_creature *anyone_at(const struct view *view, struct point at)
{
    return point_equal(at, view->player.body.at) ? &view->player.body : creature_at(view, at);
}

/* Lights up a cell, and adds whoever would be reached there to a list of `count` names. */
static int show_cell(struct ui *ui, struct point cell, const struct view_creature *reached,
                     int count, struct buffer *text)
{
    if (view_terrain(ui->view, cell) != TERRAIN_UNKNOWN)
        map_restyle(ui, cell, ui->styles[INK_AIM]);
    if (!reached)
        return count;
    rich_add(text, INK_TEXT, count == 0 ? "Reaches: " : ", ");
    rich_add(text, is_foe(reached) ? INK_STRONG : INK_ALERT, "%s",
             reached == &ui->view->player.body ? "YOU" : reached->label.name);
    return count + 1;
}

/* Lights up what would be touched, and says who that is. */
static void show_area(struct ui *ui, struct shot shot, const struct area *area, struct buffer *text)
{
    struct pool pool;
    int count = 0;

    for (int i = 0; i < area->count; i++)
        count = show_cell(ui, area->cells[i], anyone_at(ui->view, area->cells[i]), count, text);
    shot_pool(ui->view, shot, area, &pool);
    for (int i = 0; i < pool.count; i++) {
        const struct view_creature *bather = anyone_at(ui->view, pool.cells[i]);

        count =
            show_cell(ui, pool.cells[i], bather && is_earthed(bather) ? bather : NULL, count, text);
    }
    rich_add(text, INK_TEXT, count > 0 ? "." : "Nobody is in the way.");
}

static void draw_target(struct ui *ui, struct frame *frame)
{
    struct buffer text = {0};
    struct buttons buttons = {0};
    struct area area;

    rich_add(&text, INK_TITLE, "%s. ", frame->text);
    if (is_order(frame))
        rich_add(&text, INK_TEXT, frame->mode == ORDER_FETCH ? "Fetch what?" : "Attack whom?");
    else if (shot_area(ui->view, shot_of(frame), frame->cursor, &area))
        show_area(ui, shot_of(frame), &area, &text);
    else if (point_equal(frame->cursor, ui->view->player.body.at))
        rich_add(&text, INK_TEXT, "Aim where? Move the cursor.");
    else
        rich_add(&text, INK_BAD, "Out of range, or out of sight.");
    map_cursor(ui, frame->cursor);
    hud_caption(ui, buffer_text(&text));
    buttons_add(ui, &buttons, (struct button){.key = INPUT_ENTER, .label = "confirm"});
    buttons_add(ui, &buttons, (struct button){.key = INPUT_TAB, .label = "next target"});
    buttons_add(ui, &buttons, (struct button){.key = INPUT_ESC, .label = "cancel"});
    draw_keys(ui, &buttons);
    buffer_free(&text);
}

const struct scene TARGET_SCENE = {
    .handle = handle_target, .draw = draw_target, .is_captioned = true};
