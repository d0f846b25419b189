#include "saver.h"

#include <string.h>

#include "base/text.h"
#include "store/state/attempts.h"
#include "store/state/saved_runs.h"
#include "store/state/scores.h"
#include "store/state/trophies.h"
#include "sys/clock.h"
#include "sys/debug.h"

static const char NO_STATE_DIR[] = "there is no home directory; set DUNGEON_STATE_DIR";

bool saver_init(struct saver *saver, const struct session_options *options, struct error *error)
{
    saver->options = (struct session_options){
        .state_dir = arena_text_or_null(&saver->arena, options->state_dir),
        .autosaves = options->autosaves,
        .is_scripted = options->is_scripted,
        .player = arena_text_or_null(&saver->arena, options->player),
        .saves = options->saves || options->save_path,
        .save_path = arena_text_or_null(&saver->arena, options->save_path),
        .record_path = arena_text_or_null(&saver->arena, options->record_path),
    };
    if (options->saves && !options->save_path && !options->state_dir)
        return error_set(error, "cannot save: %s, or use --save=PATH", NO_STATE_DIR);
    return true;
}

void saver_free(struct saver *saver)
{
    autosave_release(&saver->autosave);
    arena_free(&saver->arena);
}

static bool uses_state_dir(const struct saver *saver)
{
    return saver->options.autosaves && saver->options.state_dir;
}

static void turn_to(struct saver *saver, struct run_summary *run)
{
    const struct session_options *options = &saver->options;

    text_clean_into(run->player, sizeof run->player, options->player ? options->player : "");
    autosave_release(&saver->autosave);
    saver->autosave = (struct autosave){.state_dir = options->state_dir, .id = run->id};
    saver->claimed_hash = run->hash;
    saver->save_path = options->save_path;
    if (options->saves && !options->save_path)
        saver->save_path = saved_runs_save_path(&saver->arena, options->state_dir, run->id);
    saver->replay_path = NULL;
    saver->met_count = 0;
}

void saver_begin(struct saver *saver, struct run_file *file)
{
    file->summary.id = clock_random_seed();
    turn_to(saver, &file->summary);
}

void saver_number_attempt(struct saver *saver, struct run_file *file, uint64_t dungeon)
{
    file->summary.attempt = attempts_made(saver->options.state_dir, dungeon) + 1;
    saver->dungeon = dungeon;
    saver->is_uncounted = true;
}

enum resumption saver_resume(struct saver *saver, struct run_file *file, const char *path,
                             struct error *error)
{
    turn_to(saver, &file->summary);
    if (!saver->options.state_dir)
        return RESUMED_ITSELF;

    bool is_autosave = autosave_owns(&saver->autosave, path);
    if (!is_autosave && attempts_is_over(saver->options.state_dir, file->summary.id))
        return RESUMED_COPY;

    enum claim claim = CLAIM_HELD;
    if (uses_state_dir(saver))
        claim = autosave_claim(&saver->autosave, saver->claimed_hash, error);
    if (claim == CLAIM_BUSY && is_autosave) {
        error_set(error, "that run is open in another terminal; quit it there first");
        return RESUME_REFUSED;
    }
    if (claim == CLAIM_BUSY || claim == CLAIM_DIVERGED)
        return RESUMED_COPY;
    if (is_autosave && text_ends_with(path, FILE_BACKUP_SUFFIX))
        saver_notify(saver, "The newest save was damaged, so this is the one before it.");
    return RESUMED_ITSELF;
}

void saver_see_grave(struct saver *saver, const struct marker *grave)
{
    for (int i = 0; i < saver->grave_count; i++)
        if (saver->graves[i].text == grave->text)
            return;
    if (saver->grave_count < ATLAS_MAX_GRAVES)
        saver->graves[saver->grave_count++] = *grave;
}

static bool write_named(const char *path, const struct run_file *file, enum run_file_kind kind,
                        unsigned flags, struct error *error)
{
    struct buffer bytes = {0};

    if (!run_file_may_replace(path, kind, error))
        return false;
    run_file_encode(&bytes, file, kind);

    bool is_written = file_write(path, bytes.bytes, bytes.size, flags, error);
    buffer_free(&bytes);
    return is_written || error_set(error, "%s; name a file that can be written", error->message);
}

static bool is_due(const char *path, bool is_last)
{
    return path && (is_last || file_inspect(path).kind != FILE_SPECIAL);
}

static bool write_record(const struct saver *saver, const struct run_file *file, bool is_last,
                         struct error *error)
{
    const char *path = saver->options.record_path;

    return !file->recording.is_on || !is_due(path, is_last) ||
           write_named(path, file, RUN_REPLAY, 0, error);
}

bool saver_write_named(struct saver *saver, const struct run_file *file, bool is_last,
                       struct error *error)
{
    unsigned flags = saver->options.save_path ? 0 : WRITE_PRIVATE | WRITE_PARENTS;
    struct error later;
    bool is_saved = !is_due(saver->save_path, is_last) ||
                    write_named(saver->save_path, file, RUN_SAVE, flags, error);

    return write_record(saver, file, is_last, is_saved ? error : &later) && is_saved;
}

static bool remember_markers(struct saver *saver, const struct run_file *file, struct error *error)
{
    const struct notes *notes = &file->notes;

    if (file->atlas.head &&
        !markers_meet(saver->options.state_dir, notes->met + saver->met_count,
                      notes->met_count - saver->met_count, file->atlas.head, error))
        return false;
    saver->met_count = notes->met_count;
    if (!markers_mourn(saver->options.state_dir, saver->graves + saver->mourned_count,
                       saver->grave_count - saver->mourned_count, error))
        return false;
    saver->mourned_count = saver->grave_count;
    return true;
}

/* The claim is made late if the state folder could not be written to before, or the run is new. */
static bool hold_claim(struct saver *saver, struct run_file *file, struct error *error)
{
    if (saver->autosave.lock.held)
        return true;

    enum claim claim = autosave_claim(&saver->autosave, saver->claimed_hash, error);
    if (claim == CLAIM_BUSY || claim == CLAIM_DIVERGED) {
        saver_begin(saver, file);
        claim = autosave_claim(&saver->autosave, saver->claimed_hash, error);
    }
    return claim == CLAIM_HELD;
}

static bool write_autosave(struct saver *saver, struct run_file *file, struct error *error)
{
    struct buffer bytes = {0};

    if (!hold_claim(saver, file, error))
        return false;
    run_file_encode(&bytes, file, RUN_SAVE);

    bool is_written = autosave_write(&saver->autosave, &bytes, error);
    buffer_free(&bytes);
    return is_written;
}

static bool file_replay(struct saver *saver, const struct run_file *file, struct error *error)
{
    const char *state_dir = saver->options.state_dir;
    struct buffer bytes = {0};

    if (!file->recording.is_on)
        return true;
    run_file_encode(&bytes, file, RUN_REPLAY);

    bool is_filed = saved_runs_file_replay(state_dir, file->summary.id, &bytes, error);
    if (is_filed)
        saver->replay_path = saved_runs_replay_path(&saver->arena, state_dir, file->summary.id);
    buffer_free(&bytes);
    return is_filed;
}

/* These two are bookkeeping, which is not worth a warning: if saving fails too, that says so. */
static void count_attempt(struct saver *saver, struct run_summary *run)
{
    struct error error;

    if (saver->is_uncounted &&
        !attempts_begin(saver->options.state_dir, saver->dungeon, &run->attempt, &error))
        debug_log("the attempt was not counted: %s", error.message);
    saver->is_uncounted = false;
}

static void note_end(const struct saver *saver)
{
    struct error error;

    if (!attempts_end(saver->options.state_dir, saver->autosave.id, &error))
        debug_log("the run's end was not noted: %s", error.message);
}

static bool remove_autosave(struct saver *saver, struct error *error)
{
    struct error ignored;

    note_end(saver);
    if (!saver->autosave.lock.held &&
        autosave_claim(&saver->autosave, saver->claimed_hash, &ignored) != CLAIM_HELD)
        return true; /* what the state folder has, if anything, is not this process's to remove */
    return autosave_remove(&saver->autosave, error);
}

/* The autosave goes only once the score and the replay are safe, so that the run is never lost. */
static bool file_ending(struct saver *saver, const struct run_file *file, struct error *error)
{
    struct error later;
    bool is_filed = scores_add(saver->options.state_dir, &file->summary, error);

    is_filed = file_replay(saver, file, is_filed ? error : &later) && is_filed;
    return is_filed && remove_autosave(saver, error);
}

bool saver_write_state_dir(struct saver *saver, struct run_file *file, struct error *error)
{
    struct error problem;

    if (!uses_state_dir(saver))
        return !saver->options.autosaves || error_set(error, "%s", NO_STATE_DIR);
    count_attempt(saver, &file->summary);

    bool is_stored = file->summary.outcome == OUTCOME_PLAYING ? write_autosave(saver, file, error)
                                                              : file_ending(saver, file, error);
    /* The run itself is safe without them, and its next resume tries again. */
    if (is_stored && !remember_markers(saver, file, &problem)) {
        saver_notify(saver, "Cannot remember the markers met: %s", problem.message);
        saver->met_count = file->notes.met_count;
        saver->mourned_count = saver->grave_count;
    }
    return is_stored || error_set(error, "%s; mend that, or set DUNGEON_STATE_DIR", error->message);
}

bool saver_end_recording(struct saver *saver, const struct run_file *file, struct error *error)
{
    struct error later;
    bool is_written = write_record(saver, file, true, error);

    return (!uses_state_dir(saver) || file_replay(saver, file, is_written ? error : &later)) &&
           is_written;
}

bool saver_drop(struct saver *saver, const struct run_file *file, struct error *error)
{
    return !uses_state_dir(saver) ||
           (remove_autosave(saver, error) && remember_markers(saver, file, error));
}

bool saver_report(struct saver *saver, bool is_stored, const struct error *error)
{
    if (!is_stored && !saver->is_failing)
        saver_notify(saver, "Cannot save: %s", error->message);
    else if (!is_stored)
        saver_notify(saver, "Still cannot save.");
    else if (saver->is_failing)
        saver_notify(saver, "Saving works again.");
    saver->is_failing = !is_stored;
    return is_stored;
}

void saver_notify(struct saver *saver, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;

    if (saver->notice_count == SAVER_MAX_NOTICES)
        saver_take_notice(saver);
    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    error_set(&saver->notices[saver->notice_count++], "%s", buffer_text(&text));
    buffer_free(&text);
}

const char *saver_take_notice(struct saver *saver)
{
    if (saver->notice_count == 0)
        return NULL;
    saver->told = saver->notices[0];
    saver->notice_count--;
    memmove(saver->notices, saver->notices + 1, saver->notice_count * sizeof *saver->notices);
    return saver->told.message;
}
