#include "app/play/screen_loop.h"
#include "app/pet/visit.h"

#include <stdio.h>

#include "app/frontend/loop.h"
#include "app/play/mod_offer.h"
#include "app/play/mod_watch.h"
#include "app/play/records.h"
#include "app/play/sitting_edit.h"
#include "app/play/sitting_mods.h"
#include "app/play/sitting_open.h"
#include "app/run/state_json.h"

struct play {
    struct sitting sitting;
    struct ui *ui;
    struct mod_watch mod_watch;
    struct records records;
    bool records_are_stale;
};

static void play_command(struct play *play, struct command command)
{
    enum refusal refusal = session_play(play->sitting.session, command);
    const struct view *view = session_view(play->sitting.session);

    if (refusal == REFUSAL_NONE)
        ui_show(play->ui, view);
    else
        ui_refuse(play->ui, view, refusal);
    play->records_are_stale |= view->outcome != OUTCOME_PLAYING;
}

static void edit(struct play *play, struct request request)
{
    struct fixes fixes = sitting_edit(&play->sitting, request.path, request.number);

    for (int i = 0; i < fixes.count; i++)
        play_command(play, fixes.commands[i]);
}

static void show_pet(struct play *play)
{
    struct portrait portrait;

    sitting_portray_pet(&play->sitting, &portrait);
    ui_set_pet(play->ui, &portrait);
}

static void reload_mods(struct play *play)
{
    sitting_reload(&play->sitting);
    show_pet(play);
    if (play->sitting.is_open)
        ui_refresh(play->ui, session_view(play->sitting.session));
}

static void show_run(struct play *play, bool is_another)
{
    if (is_another)
        ui_start(play->ui, session_view(play->sitting.session));
}

static void offer_repo_mods(struct play *play)
{
    if (play->sitting.is_personal && play->sitting.is_open && mod_offer_is_due(&play->sitting))
        ui_ask(play->ui,
               "Load this repo's mods, from " MODS_REPO_FOLDER "? The run is then unranked.", 0);
}

static void take_repo_mods(struct play *play)
{
    bool is_another = sitting_take_repo_mods(&play->sitting);

    mod_watch_catch_up(&play->mod_watch, &play->sitting.context.mods);
    show_pet(play);
    if (!play->sitting.is_open)
        ui_close_run(play->ui);
    else if (is_another)
        ui_start(play->ui, session_view(play->sitting.session));
    else
        ui_refresh(play->ui, session_view(play->sitting.session));
}

static void start_run(struct play *play, enum new_game kind, int difficulty)
{
    if (!sitting_start(&play->sitting, kind, difficulty))
        return;
    ui_start(play->ui, session_view(play->sitting.session));
    offer_repo_mods(play);
}

/* The scene has already said that the line is marked, so a second press must not unmark it. */
static void mark_line(struct session *session, struct bookmark bookmark)
{
    if (!session_bookmark(session, bookmark))
        session_bookmark(session, bookmark);
}

static void edit_advised_marker(struct sitting *sitting)
{
    struct error error;

    sitting_save(sitting);
    if (!pet_edit_marker(&sitting->context, &sitting->active_pet.pet, &error))
        notices_say(&sitting->notices, "%s.", error.message);
}

static void carry_out(void *context, struct request request)
{
    struct play *play = context;
    struct sitting *sitting = &play->sitting;

    play->records_are_stale |= request.kind != REQUEST_PLAY;
    switch (request.kind) {
    case REQUEST_PLAY:
        play_command(play, request.command);
        break;
    case REQUEST_ABANDON:
        sitting_abandon(sitting);
        ui_close_run(play->ui);
        break;
    case REQUEST_CONTINUE:
        show_run(play, sitting_resume(sitting, play->records.run_paths[request.number]));
        break;
    case REQUEST_NEW_GAME:
        start_run(play, request.number, request.difficulty);
        break;
    case REQUEST_EDIT:
        edit(play, request);
        break;
    case REQUEST_BOOKMARK:
        mark_line(sitting->session,
                  (struct bookmark){request.path, request.number, request.text, request.note});
        break;
    case REQUEST_EDIT_MARKER:
        edit_advised_marker(sitting);
        break;
    case REQUEST_RELOAD:
        reload_mods(play);
        break;
    case REQUEST_ANSWER: /* the one question is about the repo's mods */
        if (request.yes)
            take_repo_mods(play);
        else
            mod_offer_decline(sitting);
        break;
    default:
        break;
    }
}

static void refresh_records(struct play *play)
{
    records_gather(&play->records, &play->sitting);
    ui_set_records(play->ui, &play->records.lists);
    play->records_are_stale = false;
}

static bool settle_pet(struct play *play)
{
    struct sitting *sitting = &play->sitting;
    bool has_changed = sitting_tend_pet(sitting);
    const char *remark = sitting_pet_remark(sitting);

    if (has_changed)
        show_pet(play);
    if (remark)
        ui_pet_says(play->ui, remark);
    return has_changed || remark;
}

static int patience(void *context)
{
    struct play *play = context;

    return ui_sooner(active_pet_patience(&play->sitting.active_pet),
                     mod_watch_patience(&play->mod_watch));
}

/* JSON has no place for what the screen would say. */
static void tell(struct play *play, const char *notice)
{
    if (play->sitting.context.options->given[OPTION_JSON])
        output_notice("%s", notice);
    ui_notice(play->ui, notice);
}

static bool settle(void *context)
{
    struct play *play = context;

    if (mod_watch_has_news(&play->mod_watch, &play->sitting.context.mods))
        carry_out(play, (struct request){.kind = REQUEST_RELOAD});

    bool has_changed = settle_pet(play) || play->records_are_stale;

    if (play->sitting.is_open)
        session_settle(play->sitting.session);
    if (play->records_are_stale)
        refresh_records(play);
    for (const char *notice; (notice = sitting_notice(&play->sitting)); has_changed = true)
        tell(play, notice);
    return has_changed;
}

static void save(void *context)
{
    sitting_save(&((struct play *)context)->sitting);
}

static enum status play_on_terminal(struct play *play, const struct loop *loop,
                                    const struct display *display)
{
    offer_repo_mods(play);
    play->mod_watch = mod_watch_start(&play->sitting.context.mods);

    enum status status = loop_on_terminal(loop, display);

    /* The end screen is gone, and while it showed the mouse could not select from it. */
    if (play->records.lists.share)
        fputs(play->records.lists.share, stdout);
    return status;
}

static enum status play_script(struct play *play, const struct loop *loop,
                               const struct display *display)
{
    struct sitting *sitting = &play->sitting;
    const struct options *options = sitting->context.options;

    if (!options->given[OPTION_KEYS])
        output_notice("no terminal, so this is the first screen; play with --keys or --text");
    sitting_print_opening(sitting);
    loop_on_script(loop, display);
    if (options->given[OPTION_JSON])
        output_json(state_to_json(session_game(sitting->session), session_view(sitting->session),
                                  options->given[OPTION_PRIVATE]));
    else
        loop_print_screen(loop);
    return STATUS_OK;
}

static enum status play_in_scenes(struct play *play, struct display *display)
{
    struct session *session = play->sitting.session;

    display->settings.player_name = sitting_player_name(&play->sitting);
    display->settings.splash = display->is_terminal;
    play->ui = ui_new(&display->settings);
    show_pet(play);
    play->records_are_stale = true;
    if (session)
        ui_start(play->ui, session_view(session));
    else
        refresh_records(play);

    struct loop loop = {play->ui, play, carry_out, settle, save, patience};
    enum status status = display->is_terminal ? play_on_terminal(play, &loop, display)
                                              : play_script(play, &loop, display);
    records_free(&play->records);
    ui_free(play->ui);
    return status;
}

enum status play_screen(const struct options *options)
{
    struct display display;
    enum status status = display_choose(&display, options);
    if (status == STATUS_OK) {
        struct play play = {0};

        status = sitting_open(&play.sitting, options, display.is_terminal);
        if (status == STATUS_OK)
            status = play_in_scenes(&play, &display);
        status = sitting_close(&play.sitting, status);
    }
    buffer_free(&display.script);
    return status;
}
