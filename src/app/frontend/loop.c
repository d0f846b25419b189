#include "app/frontend/loop.h"

#include <stdio.h>

#include "sys/clock.h"

enum { CONTROL_C = 3 };

/* False if the request is to quit. */
static bool answer(const struct loop *loop, struct request request)
{
    if (request.kind != REQUEST_NONE && request.kind != REQUEST_QUIT)
        loop->carry_out(loop->context, request);
    return request.kind != REQUEST_QUIT;
}

static void fit(const struct loop *loop, const struct term *term)
{
    struct point size = term_size(term);

    ui_resize(loop->ui, size.x, size.y);
}

/* An editor is the one request that needs the terminal for itself. */
static bool answer_on(struct term *term, const struct loop *loop, struct request request)
{
    if (request.kind != REQUEST_EDIT && request.kind != REQUEST_EDIT_MARKER)
        return answer(loop, request);
    term_release(term);
    answer(loop, request);
    term_reclaim(term);
    return true;
}

enum ending { NOT_YET, PLAYER_QUIT, MADE_TO_LEAVE };

static enum ending take_event(const struct loop *loop, struct term *term)
{
    struct request request = {.kind = REQUEST_NONE};
    int patience = loop->patience ? loop->patience(loop->context) : UI_FOREVER;
    int sleep = ui_sooner(ui_sleep(loop->ui), patience);
    struct input input;

    switch (term_wait(term, sleep, &input)) {
    case TERM_TIMEOUT:
        request = ui_tick(loop->ui, clock_monotonic_ms());
        break;
    case TERM_INPUT:
        request = ui_input(loop->ui, input, clock_monotonic_ms());
        break;
    case TERM_PASTE:
        ui_notice(loop->ui, "Pasted text is ignored.");
        break;
    case TERM_REDRAW:
        fit(loop, term);
        break;
    case TERM_SUSPEND:
        if (loop->before_stop)
            loop->before_stop(loop->context);
        term_suspend(term);
        break;
    case TERM_LEAVE:
        return MADE_TO_LEAVE;
    }
    return answer_on(term, loop, request) ? NOT_YET : PLAYER_QUIT;
}

static void show(const struct loop *loop, struct term *term)
{
    if (!term_has_input(term))
        term_draw(term, ui_draw(loop->ui));
}

static void bid_farewell(const struct loop *loop, struct term *term)
{
    struct input input;

    for (int frame = 0; frame < FAREWELL_FRAMES; frame++) {
        term_draw(term, ui_draw_farewell(loop->ui, frame, term_size(term).x));
        if (term_wait(term, FAREWELL_FRAME_MS, &input) != TERM_TIMEOUT)
            return;
    }
}

enum status loop_on_terminal(const struct loop *loop, const struct display *display)
{
    enum ending ending = NOT_YET;
    struct error error;
    struct term *term = term_open(display->uses_mouse, &error);

    if (!term)
        return output_failure(&error);
    fit(loop, term);
    if (display->config_mistake.message[0])
        ui_notice(loop->ui, display->config_mistake.message);
    while (ending == NOT_YET) {
        show(loop, term);
        if (loop->settle && loop->settle(loop->context))
            show(loop, term);
        ending = take_event(loop, term);
    }
    if (loop->before_stop) /* first, since writing to a stalled terminal may block */
        loop->before_stop(loop->context);
    if (ending == PLAYER_QUIT && display->settings.effects)
        bid_farewell(loop, term);
    term_close(term);
    return STATUS_OK;
}

/* Drawing moves the camera, so a script has as many frames as a terminal would. */
static bool answer_unseen(const struct loop *loop, struct request request)
{
    if (!answer(loop, request))
        return false;
    if (loop->settle)
        loop->settle(loop->context);
    ui_skip_frame(loop->ui);
    return true;
}

void loop_on_script(const struct loop *loop, const struct display *display)
{
    const char *cursor = buffer_text(&display->script);
    bool goes_on = answer_unseen(loop, (struct request){.kind = REQUEST_NONE});

    for (uint32_t key; goes_on && (key = key_parse(&cursor)) && key != CONTROL_C;) {
        goes_on = answer_unseen(loop, ui_input(loop->ui, input_key(key), 0));
        while (goes_on && ui_is_busy(loop->ui))
            goes_on = answer_unseen(loop, ui_tick(loop->ui, 0));
    }
}

void loop_print_screen(const struct loop *loop)
{
    struct buffer screen = {0};

    canvas_dump(ui_draw(loop->ui), &screen);
    fputs(buffer_text(&screen), stdout);
    buffer_free(&screen);
}
