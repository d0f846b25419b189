/* Gives a session its game: a new one, a saved one, the same again, or one under other mods. */
#include <string.h>

#include "app/run/launch.h"
#include "base/text.h"
#include "session_private.h"
#include "sightings.h"
#include "sys/paths.h"
#include "world/retune.h"
#include "world/snapshot.h"

static struct session *session_new(const struct session_options *options)
{
    struct session *session = memory_new(1, sizeof *session);

    session_set_viewpoint(session, options->viewpoint);
    session->profiler = options->profiler;
    return session;
}

void session_free(struct session *session)
{
    if (!session)
        return;
    viewer_free(session->viewer);
    game_free(session->game);
    launch_free_content(session->content);
    saver_free(&session->saver);
    run_file_free(&session->file);
    free(session);
}

static void set_game(struct session *session, struct game *game)
{
    game_free(session->game);
    session->game = game;
    session->view = NULL;
    session->stored_floor = 0; /* so that the next settling saves */
    session_note_change(session);
}

static void begin_attempt(struct session *session)
{
    saver_begin(&session->saver, &session->file);
    session->awaits_number = true;
}

static bool begin_run(struct session *session, struct setup setup, struct error *error)
{
    struct run_file *file = &session->file;
    struct game *game = launch_new(file, session->content, setup, session->profiler, error);

    if (!game)
        return false;
    set_game(session, game);
    session->end_is_stored = session->is_abandoned = false;
    session_note_setup(session, &setup);
    recording_start(&file->recording, session_hash(session));
    file->notes.met_count = 0;
    memset(file->notes.has_seen, 0, sizeof file->notes.has_seen);
    begin_attempt(session);
    sightings_note_present(&session->game->stage, &session->file.notes, &session->saver);
    return true;
}

static bool begin_again(struct session *session, struct error *error)
{
    struct setup setup = session->game->stage.world.setup;

    setup.unranked = true;
    return begin_run(session, setup, error);
}

static bool write_named_at_start(struct session *session, struct error *error)
{
    if (!saver_names_files(&session->saver))
        return true;
    session_take_snapshot(session);
    return saver_write_named(&session->saver, &session->file, false, error);
}

static bool find_rules(const struct content *content, const char *name, def_id *rules,
                       struct error *error)
{
    struct buffer known = {0};

    *rules = content_find(content, BIT(DEF_RULESET), name);
    if (*rules)
        return true;
    EACH_DEF (def, content, DEF_RULESET)
        buffer_printf(&known, "%s%s", known.size ? ", " : "", def->name);
    error_set(error, "there are no rules called \"%s\"; choose from %s", name, buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool draw_atlas(struct session *session, const struct session_start *start, def_id rules,
                       struct error *error)
{
    enum file_choice files = content_def(session->content, rules)->ruleset.files;
    struct atlas atlas = survey_draw(start->survey, start->atlas, files, start->setup.seed);
    bool is_set = run_file_take_atlas(&session->file, &atlas, error);

    if (start->survey) {
        struct run_summary *summary = &session->file.summary;

        run_file_set_picks(&session->file, start->survey->picks, start->survey->pick_count);
        if (start->survey->daily)
            text_clean_into(summary->daily, sizeof summary->daily, start->survey->daily);
    }
    return is_set;
}

static bool start_run(struct session *session, const struct session_start *start,
                      struct error *error)
{
    struct run_file *file = &session->file;
    struct setup setup = start->setup;

    file->edition = edition_current();
    session->content = launch_content(&file->edition, start->mods, start->mod_count, error);
    if (!session->content || !find_rules(session->content, start->rules, &setup.rules, error) ||
        (start->role && !setup_choose_role(&setup, session->content, start->role, error)) ||
        (start->atlas && !draw_atlas(session, start, setup.rules, error)))
        return false;
    setup.talent =
        start->talent ? content_find(session->content, BIT(DEF_STATUS), start->talent) : 0;
    run_file_set_mods(file, start->mods, start->mod_count);
    run_file_set_start_map(file, start->start_map);
    return begin_run(session, setup, error);
}

struct session *session_start(const struct session_start *start,
                              const struct session_options *options, struct error *error)
{
    struct session *session = session_new(options);

    if (saver_init(&session->saver, options, error) && start_run(session, start, error) &&
        write_named_at_start(session, error))
        return session;
    session_free(session);
    return NULL;
}

static bool recording_still_plays(const struct session *session)
{
    const struct recording *recording = &session->file.recording;
    struct error ignored;
    struct game *game = launch_again(&session->file, session->content, NULL, &ignored);
    bool plays = game != NULL;

    for (int i = 0; plays && i < recording_count(recording); i++)
        plays = launch_step(game, recording_step(recording, i));
    plays = plays && game_hash(game) == session_hash(session);
    game_free(game);
    return plays;
}

/* After an upgrade, the recording goes on only if the new rules would have played the same. */
static void carry_recording_over(struct session *session)
{
    struct recording *recording = &session->file.recording;

    if (!recording->is_on) {
        if (session->saver.options.record_path)
            saver_notify(&session->saver, "This run's recording has ended: there is no replay.");
    } else if (recording_has_our_rules(recording) || recording_still_plays(session)) {
        recording_adopt(recording);
    } else {
        saver_notify(&session->saver, "The rules have changed since this run was saved: it goes "
                                      "on, but is no longer recorded.");
        session_end_recording(session);
    }
}

static bool refuse_damaged(const char *path, struct error *error)
{
    struct arena arena = {0};
    const char *previous = arena_printf(&arena, "%s%s", path, FILE_BACKUP_SUFFIX);

    if (file_inspect(previous).kind == FILE_REGULAR)
        error_set(error, "%s, such as %s beside it", error->message, path_name(previous));
    arena_free(&arena);
    return false;
}

static bool load_run(struct session *session, const char *path, struct error *error)
{
    struct run_file *file = &session->file;
    enum run_file_status status = run_file_read(path, file, error);
    struct game *game = NULL;

    if (status != RUN_FILE_SOUND)
        return status == RUN_FILE_DAMAGED && refuse_damaged(path, error);
    if (file->kind != RUN_SAVE)
        return error_set(error, "%s is a replay, not a save; watch it with `dungeon replay`", path);
    session->content = launch_content(&file->edition, file->mods, file->mod_count, error);
    if (session->content)
        game = launch_saved(file, session->content, session->profiler, error);
    if (!game) {
        error_set(error, "cannot resume %s: %s; use another save", path, error->message);
        return refuse_damaged(path, error);
    }
    set_game(session, game);
    return true;
}

static bool open_run(struct session *session, const char *path, struct error *error)
{
    if (!load_run(session, path, error))
        return false;
    if (session_run(session)->outcome != OUTCOME_PLAYING) {
        saver_notify(&session->saver, "That run was over, so it starts again, unranked.");
        return begin_again(session, error);
    }

    enum resumption resumption = saver_resume(&session->saver, &session->file, path, error);
    if (resumption == RESUME_REFUSED)
        return false;
    if (resumption == RESUMED_COPY) {
        saver_notify(&session->saver,
                     "That run has been played on since, so this copy is unranked.");
        session_disqualify(session);
        begin_attempt(session);
    }
    carry_recording_over(session);
    return true;
}

struct session *session_open(const char *path, const struct session_options *options,
                             struct error *error)
{
    struct session *session = session_new(options);

    if (saver_init(&session->saver, options, error) && open_run(session, path, error) &&
        write_named_at_start(session, error))
        return session;
    session_free(session);
    return NULL;
}

bool session_restart(struct session *session, struct error *error)
{
    struct error problem;

    if (!begin_again(session, error))
        return false;
    session->saver.options.record_path = NULL; /* it keeps the run that it was asked for */
    if (!write_named_at_start(session, &problem))
        saver_report(&session->saver, false, &problem);
    return true;
}

bool session_retry(struct session *session, struct error *error)
{
    struct setup setup = session->game->stage.world.setup;
    struct session_options *options = &session->saver.options;

    if (!session_leave(session, error))
        return false;
    options->saves = false;
    options->save_path = options->record_path = NULL;
    setup.disqualified = false;
    return begin_run(session, setup, error);
}

static bool has_these_mods(const struct run_file *file, const struct source_file *mods, int count)
{
    if (count != file->mod_count)
        return false;
    for (int i = 0; i < count; i++)
        if (mods[i].size != file->mods[i].size ||
            (mods[i].size > 0 && memcmp(mods[i].bytes, file->mods[i].bytes, mods[i].size) != 0))
            return false;
    return true;
}

bool session_reload(struct session *session, const struct source_file *mods, int mod_count,
                    struct error *error)
{
    if (has_these_mods(&session->file, mods, mod_count))
        return true;
    if (session_run(session)->outcome != OUTCOME_PLAYING)
        return error_set(error, "this run is over; start a new one to play with the change");

    struct content *content = launch_content(&session->file.edition, mods, mod_count, error);
    if (!content)
        return false;

    /* Ids change with the content, and a snapshot goes by names. */
    session_take_snapshot(session);
    struct game *game = launch_saved(&session->file, content, session->profiler, error);
    if (!game) {
        launch_free_content(content);
        return error_set(error, "this run cannot take the change: %s", error->message);
    }
    retune_world(&game->stage, &session->game->stage);
    session_end_recording(session);
    game->stage.world.setup.unranked = true;
    set_game(session, game);
    launch_free_content(session->content);
    session->content = content;
    run_file_set_mods(&session->file, mods, mod_count);
    return true;
}
