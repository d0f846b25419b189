/* `dungeon replay`: joins the interface to a recorded run, or verifies it. */
#include "app/commands/subcommands.h"
#include "app/commands/verify.h"
#include "app/frontend/loop.h"
#include "app/run/profile.h"

struct viewing {
    struct playback *playback;
    struct ui *ui;
};

static void show_position(const struct viewing *viewing)
{
    const struct playback_status *status = playback_status(viewing->playback);

    ui_replay(viewing->ui, status->step,
              status->differs_at < 0 ? status->step_count : status->step);
    if (status->differs_at >= 0)
        ui_notice(viewing->ui, status->difference.message);
}

static void carry_out(void *context, struct request request)
{
    const struct viewing *viewing = context;
    bool has_stepped = request.kind == REQUEST_REPLAY_STEP && playback_step(viewing->playback);

    if (request.kind == REQUEST_REPLAY_SEEK)
        playback_seek(viewing->playback, request.number);
    (has_stepped ? ui_show : ui_refresh)(viewing->ui, playback_view(viewing->playback));
    show_position(viewing);
}

static enum status watch(struct playback *playback, const struct options *options)
{
    struct display display;
    enum status status = display_choose(&display, options);

    if (status == STATUS_OK) {
        struct viewing viewing = {playback, ui_new(&display.settings)};
        struct loop loop = {.ui = viewing.ui, .context = &viewing, .carry_out = carry_out};

        ui_start(viewing.ui, playback_view(playback));
        show_position(&viewing);
        if (display.is_terminal) {
            status = loop_on_terminal(&loop, &display);
        } else {
            loop_on_script(&loop, &display);
            loop_print_screen(&loop);
        }
        ui_free(viewing.ui);
    }
    buffer_free(&display.script);
    if (status == STATUS_OK && playback_status(playback)->differs_at >= 0)
        return output_failure(&playback_status(playback)->difference);
    return status;
}

enum status replay_main(const struct options *options)
{
    struct profile *profile = options->given[OPTION_PROFILE] ? profile_new() : NULL;
    struct viewpoint viewpoint = {.is_private = options->given[OPTION_PRIVATE]};
    bool verifies = options->given[OPTION_VERIFY] || options->given[OPTION_JSON];
    struct error error;
    struct playback *playback =
        playback_open(options->operand, viewpoint, profile_hooks(profile), &error);

    if (!playback) {
        profile_free(profile);
        return output_failure(&error);
    }
    if (!verifies && !options->given[OPTION_KEYS] && !term_is_present()) {
        output_notice("no terminal to watch on, so verifying instead; --keys prints a screen");
        verifies = true;
    }

    enum status status =
        verifies ? verify_replay(playback, options->given[OPTION_JSON], viewpoint.is_private)
                 : watch(playback, options);
    profile_print(profile);
    playback_free(playback);
    profile_free(profile);
    return status;
}
