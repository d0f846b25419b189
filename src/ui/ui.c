#include "ui/ui.h"

#include <string.h>

#include "base/text.h"
#include "ui/hud/hud.h"

enum {
    MACRO_STEP_MS = 12, /* slow enough for the eye to follow */
    TRACE_BYTES = 32 * 1024,
    FIRST_REPLAY_SPEED = 2,
    FIRST_GREEK = 0x370,
};

struct ui_settings ui_default_settings(void)
{
    struct ui_settings settings = {
        .depth = DEPTH_256, .unicode = true, .low_health = UI_LOW_HEALTH, .player_name = ""};

    keymap_reset(&settings.keymap);
    return settings;
}

struct ui *ui_new(const struct ui_settings *settings)
{
    struct ui *ui = memory_new(1, sizeof *ui);

    ui->settings = *settings;
    text_clean_into(ui->player_name, sizeof ui->player_name, settings->player_name);
    ui->settings.player_name = ui->player_name;
    ui->records.share = "";
    ui->canvas.ascii = ui->farewell.ascii = !settings->unicode;
    theme_mix(settings, ui->styles);
    ui_resize(ui, 80, 24);
    scene_reset(ui, SCENE_MENU);
    return ui;
}

void ui_free(struct ui *ui)
{
    if (!ui)
        return;
    log_free(&ui->log);
    buffer_free(&ui->trace);
    buffer_free(&ui->detail);
    arena_free(&ui->records_memory);
    canvas_free(&ui->canvas);
    canvas_free(&ui->farewell);
    free(ui->pet);
    free(ui);
}

void ui_resize(struct ui *ui, int width, int height)
{
    canvas_resize(&ui->canvas, width, height);
}

void ui_say(struct ui *ui, enum tone tone, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    log_add(&ui->log, buffer_text(&text), tone, ui->view ? ui->view->turn : 0, false);
    buffer_free(&text);
}

struct key_label ui_key(const struct ui *ui, enum ui_action action)
{
    return key_label(ui->settings.keymap.keys[action][0]);
}

bool ui_is_live(const struct ui *ui)
{
    return !ui->replay.is_on && ui->view->outcome == OUTCOME_PLAYING;
}

void ui_notice(struct ui *ui, const char *text)
{
    struct buffer clean = {0};

    text_clean(&clean, text, strlen(text));
    if (clean.size > 0 && !strchr(".?!", clean.bytes[clean.size - 1]))
        buffer_add_text(&clean, "."); /* the next message follows on the same line */
    ui_say(ui, TONE_ALERT, "%s", buffer_text(&clean));
    buffer_free(&clean);
}

void ui_ask(struct ui *ui, const char *question, int tag)
{
    scene_confirm(ui, question, (struct request){.kind = REQUEST_ANSWER, .number = tag});
}

/* Takes up a view, and closes any scene that it has left without a subject. */
static void adopt(struct ui *ui, const struct view *view)
{
    ui->view = view;
    if (view->outcome != OUTCOME_PLAYING && ui->stack[0].id == SCENE_PLAY)
        scene_reset(ui, SCENE_END);
    else if (scene_top(ui)->id == SCENE_SHOP && !view->shopkeeper)
        scene_pop(ui);
}

/* Notices that the player has had no chance to read outlive the run that they came in. */
static void leave_run(struct ui *ui, enum scene_id next)
{
    if (ui->view && ui->log.is_stale)
        log_free(&ui->log);
    buffer_truncate(&ui->trace, 0);
    memset(ui->recent_keys, 0, sizeof ui->recent_keys);
    ui->view = NULL;
    ui->alarms = (struct alarms){0};
    ui->effects.count = 0;
    ui->replay.is_on = false;
    ui->camera = LENS_ADRIFT;
    scene_reset(ui, next);
}

void ui_start(struct ui *ui, const struct view *view)
{
    bool is_new = view->turn == 0;

    leave_run(ui, SCENE_PLAY);
    adopt(ui, view);
    ui->banner = ui->settings.splash && is_new ? BANNER_SPLASH : BANNER_NONE;
    ui->settings.splash = false;
    ui_say(ui, TONE_PLAIN, "Welcome%s%s%s!", is_new ? "" : " back", *ui->player_name ? ", @" : "",
           ui->player_name);
    if (!is_new)
        briefing_resume(ui);
    briefing_arrive(ui);
}

void ui_close_run(struct ui *ui)
{
    leave_run(ui, SCENE_MENU);
}

static void tell(void *context, const char *sentence, enum tone tone)
{
    struct ui *ui = context;

    log_add(&ui->log, sentence, tone, ui->view->turn, true);
}

static void keep_trace(struct ui *ui)
{
    struct buffer *trace = &ui->trace;

    for (int i = 0; i < ui->view->trace.count; i++)
        buffer_printf(trace, "%4d \t%s\n", ui->view->turn, ui->view->trace.items[i]);
    if (trace->size > TRACE_BYTES) {
        const char *kept = strchr(trace->bytes + trace->size - TRACE_BYTES / 2, '\n') + 1;
        size_t size = strlen(kept);

        memmove(trace->bytes, kept, size);
        buffer_truncate(trace, size);
    }
}

static bool has_arrived(const struct view *view)
{
    for (int i = 0; i < view->reports.count; i++)
        if (view->reports.items[i].kind == EVENT_ARRIVED && view->reports.items[i].source.is_player)
            return true;
    return false;
}

void ui_show(struct ui *ui, const struct view *view)
{
    adopt(ui, view);
    word_reports(view, tell, ui);
    word_alarms(&ui->alarms, view, ui->settings.low_health, tell, ui);
    keep_trace(ui);
    if (has_arrived(view)) {
        ui->banner = ui->settings.effects ? BANNER_FLOOR : BANNER_NONE;
        ui->camera = LENS_ADRIFT;
        ui->effects.count = 0;
        briefing_arrive(ui);
        return;
    }
    if (ui->settings.effects)
        effects_begin(&ui->effects, view, ui->now);
    if (!ui_is_busy(ui))
        briefing_update(ui);
}

void ui_refresh(struct ui *ui, const struct view *view)
{
    ui->effects.count = 0;
    ui->macro.kind = MACRO_NONE;
    adopt(ui, view);
}

void ui_refuse(struct ui *ui, const struct view *view, enum refusal refusal)
{
    ui_refresh(ui, view);
    ui_say(ui, TONE_PLAIN, "%s", word_refusal(refusal));
}

void ui_replay(struct ui *ui, int position, int length)
{
    if (!ui->replay.is_on) {
        ui->replay = (struct replay_controls){.is_on = true, .speed = FIRST_REPLAY_SPEED};
        scene_reset(ui, SCENE_REPLAY);
    }
    ui->replay.position = position;
    ui->replay.length = length;
}

static bool is_too_small(const struct ui *ui)
{
    return ui->canvas.width < UI_MIN_WIDTH || ui->canvas.height < UI_MIN_HEIGHT;
}

static void suit_light_background(struct ui *ui)
{
    if (ui->settings.theme == THEME_AUTO)
        ui->settings.theme = THEME_LIGHT;
    theme_mix(&ui->settings, ui->styles);
}

/* From Greek on come the scripts whose layouts have no Latin letters, and so none of our keys. */
static void hint_at_layout(struct ui *ui, struct gesture gesture)
{
    bool is_typing = scene_top(ui)->id == SCENE_CONJURE;

    if (gesture.key >= FIRST_GREEK && gesture.key < INPUT_UP && !gesture.action && !is_typing)
        ui_say(ui, TONE_PLAIN, "%s is no key here. Switch to a Latin keyboard layout.",
               key_label(gesture.key).text);
}

struct request ui_input(struct ui *ui, struct input input, int64_t now)
{
    bool was_busy = ui->macro.kind != MACRO_NONE;

    if (input.kind == INPUT_LIGHT_BACKGROUND) {
        suit_light_background(ui);
        return NO_REQUEST;
    }
    ui->now = now;
    ui->effects.count = 0;
    ui->macro.kind = MACRO_NONE;
    if (is_too_small(ui))
        return input.kind == INPUT_KEY && gesture_read(ui, input).action == ACTION_QUIT
                   ? (struct request){.kind = REQUEST_QUIT}
                   : NO_REQUEST;

    /* Esc or a tap only stops a macro; any other key stops it and is then itself. */
    struct gesture gesture = gesture_read(ui, input);
    if (was_busy && (input.kind != INPUT_KEY || input.key == INPUT_ESC))
        return NO_REQUEST;
    ui->banner = BANNER_NONE;
    ui->log.is_stale = true;
    hint_at_layout(ui, gesture);
    return scene_of(scene_top(ui))->handle(ui, scene_top(ui), gesture);
}

bool ui_is_busy(const struct ui *ui)
{
    return ui->macro.kind != MACRO_NONE && !is_too_small(ui);
}

/* Milliseconds until the next step of a macro or replay. */
static int until_step(const struct ui *ui)
{
    int pace = is_too_small(ui) ? UI_FOREVER : replay_pace(ui);

    if (ui_is_busy(ui) && (!ui->settings.effects || ui->macro.kind == MACRO_REST))
        return 0;
    if (ui_is_busy(ui))
        pace = MACRO_STEP_MS;
    if (pace == UI_FOREVER)
        return pace;

    int64_t waited = ui->now - ui->stepped_at;
    return waited < 0 || waited >= pace ? 0 : pace - (int)waited;
}

int ui_sleep(const struct ui *ui)
{
    int sleep = ui_sooner(until_step(ui), pet_pace(ui));

    return ui->effects.count == 0 ? sleep : ui_sooner(sleep, FLOURISH_FRAME_MS);
}

struct request ui_tick(struct ui *ui, int64_t now)
{
    ui->now = now;
    effects_expire(&ui->effects, now);
    if (until_step(ui) != 0)
        return NO_REQUEST;
    if (ui_is_busy(ui))
        return play_continue(ui);
    ui->stepped_at = now;
    ui->log.is_stale = true;
    return (struct request){.kind = REQUEST_REPLAY_STEP};
}

static void draw_too_small(struct ui *ui)
{
    struct buffer text = {0};

    rich_add(&text, INK_STRONG, "Terminal too small. ");
    rich_add(&text, INK_TEXT, "It is %dx%d, and the game waits for %dx%d. %s saves and quits.",
             ui->canvas.width, ui->canvas.height, UI_MIN_WIDTH, UI_MIN_HEIGHT,
             ui_key(ui, ACTION_QUIT).text);
    draw_rich(ui, canvas_bounds(&ui->canvas), buffer_text(&text), 0);
    buffer_free(&text);
}

/* With no run open, the menus stand under the logo. */
static void draw_backdrop(struct ui *ui)
{
    struct rect *panel = &ui->layout.panel;
    int top = max_int(0, panel->height / 2 - 9) + 1;

    logo_draw(ui, (struct rect){0, top, panel->width, LOGO_ROWS});
    panel->y = top + LOGO_ROWS;
    panel->height -= panel->y + top - 1;
}

static void lay_out_screen(struct ui *ui)
{
    bool has_code = ui->view && ui->view->is_shaped && *ui->view->path;
    unsigned needs = (ui->replay.is_on ? NEEDS_KEYS : 0) | (has_code ? NEEDS_READER : 0);

    ui->layout = screen_layout(ui->canvas.width, ui->canvas.height - ui->replay.is_on,
                               ui->view ? ui->view->screen->layout : SCREEN_BAR, needs);
}

/* Lists and pages scroll as they are drawn, but in play only the camera moves. */
void ui_skip_frame(struct ui *ui)
{
    if (scene_top(ui)->id != SCENE_PLAY || is_too_small(ui)) {
        ui_draw(ui);
        return;
    }
    lay_out_screen(ui);
    hud_aim(ui, scene_top(ui));
}

const struct canvas *ui_draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    struct frame *top = scene_top(ui);
    const struct scene *scene = scene_of(top);

    draw_clear(ui, canvas_bounds(canvas));
    canvas->cursor = (struct point){0, 0};
    ui->hotspot_count = 0;
    if (is_too_small(ui)) {
        draw_too_small(ui);
        return canvas;
    }
    lay_out_screen(ui);
    if (ui->view)
        hud_draw(ui, top);
    else if (top->id != SCENE_PET)
        draw_backdrop(ui);
    if (!scene->is_captioned)
        hud_messages(ui);

    /* Under a box, the game cannot be tapped. */
    if (scene->fill || scene->write)
        ui->hotspot_count = 0;
    scene->draw(ui, top);
    return canvas;
}
