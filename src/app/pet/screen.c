#include "app/pet/screen.h"

#include "app/frontend/loop.h"
#include "app/pet/checkin.h"
#include "sys/clock.h"
#include "term/inline.h"
#include "term/term.h"

enum {
    GREETING_FRAMES = 5,
    GREETING_FRAME_MS = 220,
    SHORTEST_REST_MS = 10000,
    LONGEST_REST_MS = 300000,
    REST_PER_WORK = 200, /* so that even a huge repo keeps a core busy for a sliver of the time */
    CI_REST_MS = 60000,
};

bool pet_screen_greet(const struct pet_visit *visit)
{
    struct portrait portrait = pet_visit_portrait(visit);
    struct ui_settings probed = ui_default_settings();
    struct display display;
    struct error error;

    if (!term_probe(&probed, &error) || inline_size().x < UI_MIN_WIDTH ||
        display_choose(&display, visit->context.options) != STATUS_OK)
        return false;

    struct ui *ui = ui_new(&display.settings);
    ui_set_pet(ui, &portrait);
    inline_print(ui_draw_pet(ui, 0, inline_size().x - 1));
    for (int i = 1; i < GREETING_FRAMES && display.settings.effects; i++)
        if (!inline_replace(ui_draw_pet(ui, i % SPRITE_FRAMES, inline_size().x - 1),
                            GREETING_FRAME_MS))
            break;
    ui_free(ui);
    return true;
}

struct vigil {
    struct pet_visit *visit;
    struct ui *ui;
    struct checkin *checkin; /* the one under way, or NULL */
    int64_t started_at, due_at, ci_due_at;
    struct error notice; /* the last that a check-in left */
};

static void show_pet(const struct vigil *vigil)
{
    struct portrait portrait = pet_visit_portrait(vigil->visit);

    ui_set_pet(vigil->ui, &portrait);
}

static void start_checkin(struct vigil *vigil)
{
    struct context *context = &vigil->visit->context;
    bool asks_ci =
        !context->options->given[OPTION_OFFLINE] && clock_monotonic_ms() >= vigil->ci_due_at;
    struct repo repo;
    struct error error;

    /* HEAD may have moved, and with it the trophies. */
    bool is_found = repo_locate(&repo, context->repo.root, &error);
    vigil->started_at = clock_monotonic_ms();
    if (asks_ci)
        vigil->ci_due_at = vigil->started_at + CI_REST_MS;
    vigil->checkin = checkin_start(&vigil->visit->pet_content, is_found ? &repo : &context->repo,
                                   (struct checkin_wishes){asks_ci, .awards_trophies = true});
    repo_close(&repo);
}

static void finish_checkin(struct vigil *vigil)
{
    struct checkin_result result;
    int work = (int)(clock_monotonic_ms() - vigil->started_at) - CHECKIN_POLL_MS;

    checkin_finish(vigil->checkin, &result);
    vigil->checkin = NULL;
    vigil->visit->pet = result.pet;
    if (result.notice.message[0])
        vigil->notice = result.notice;
    work = clamp_int(work, SHORTEST_REST_MS / REST_PER_WORK, LONGEST_REST_MS / REST_PER_WORK);
    vigil->due_at = clock_monotonic_ms() + work * REST_PER_WORK;
    show_pet(vigil);
}

static bool settle(void *context)
{
    struct vigil *vigil = context;

    if (!vigil->checkin && clock_monotonic_ms() >= vigil->due_at)
        start_checkin(vigil);
    if (!vigil->checkin || !checkin_is_done(vigil->checkin))
        return false;
    finish_checkin(vigil);
    return true;
}

static int patience(void *context)
{
    const struct vigil *vigil = context;

    return vigil->checkin ? CHECKIN_POLL_MS
                          : max_int((int)(vigil->due_at - clock_monotonic_ms()), 0);
}

/* The marker may be gone afterwards, so a check-in is due at once. */
static void carry_out(void *context, struct request request)
{
    struct vigil *vigil = context;
    struct error error;

    if (request.kind != REQUEST_EDIT_MARKER)
        return;
    if (!pet_edit_marker(&vigil->visit->context, &vigil->visit->pet, &error))
        ui_notice(vigil->ui, error.message);
    vigil->due_at = clock_monotonic_ms();
}

enum status pet_screen_watch(struct pet_visit *visit)
{
    struct display display;
    enum status status = display_choose(&display, visit->context.options);

    if (status != STATUS_OK)
        return status;

    struct vigil vigil = {visit, ui_new(&display.settings),
                          .due_at = clock_monotonic_ms() + SHORTEST_REST_MS};
    struct loop loop = {vigil.ui, &vigil, carry_out, .settle = settle, .patience = patience};

    show_pet(&vigil);
    ui_watch_pet(vigil.ui);
    status = loop_on_terminal(&loop, &display);
    checkin_abandon(vigil.checkin);
    if (vigil.notice.message[0])
        output_notice("%s", vigil.notice.message);
    ui_free(vigil.ui);
    return status;
}
