#include "keeper.h"

#include <string.h>

#include "base/text.h"
#include "store/scores.h"
#include "store/slot.h"
#include "store/trophies.h"
#include "sys/clock.h"

static const char NO_SLOT[] = "there is no home directory; set DUNGEON_STATE_DIR";

bool keeper_init(struct keeper *keeper, const struct session_options *options, struct error *error)
{
    keeper->options = (struct session_options){
        .slot = arena_text_or_null(&keeper->arena, options->slot),
        .autosaves = options->autosaves,
        .saves = options->saves || options->save_path,
        .save_path = arena_text_or_null(&keeper->arena, options->save_path),
        .record_path = arena_text_or_null(&keeper->arena, options->record_path),
    };
    if (options->saves && !options->save_path && !options->slot)
        return error_set(error, "cannot save: %s, or use --save=PATH", NO_SLOT);
    return true;
}

void keeper_free(struct keeper *keeper)
{
    autosave_release(&keeper->autosave);
    arena_free(&keeper->arena);
}

static bool uses_slot(const struct keeper *keeper)
{
    return keeper->options.autosaves && keeper->options.slot;
}

static void turn_to(struct keeper *keeper, const struct run_summary *run)
{
    const struct session_options *options = &keeper->options;

    autosave_release(&keeper->autosave);
    keeper->autosave = (struct autosave){.slot = options->slot, .id = run->id};
    keeper->claimed_hash = run->hash;
    keeper->save_path = options->save_path;
    if (options->saves && !options->save_path)
        keeper->save_path = slot_save_path(&keeper->arena, options->slot, run->id);
    keeper->replay_path = NULL;
    keeper->met_count = 0;
}

void keeper_begin(struct keeper *keeper, struct run_file *file)
{
    file->summary.id = clock_random_seed();
    turn_to(keeper, &file->summary);
}

bool keeper_resume(struct keeper *keeper, struct run_file *file, const char *path,
                   struct error *error)
{
    turn_to(keeper, &file->summary);
    if (!keeper->options.slot)
        return true;

    bool is_autosave = autosave_owns(&keeper->autosave, path);
    enum claim claim = CLAIM_HELD;
    if (uses_slot(keeper))
        claim = autosave_claim(&keeper->autosave, keeper->claimed_hash, error);
    if (claim == CLAIM_BUSY && is_autosave)
        return error_set(error, "that run is open in another terminal; quit it there first");
    if (claim == CLAIM_BUSY || claim == CLAIM_DIVERGED)
        keeper_begin(keeper, file);
    else if (is_autosave && text_ends_with(path, FILE_BACKUP_SUFFIX))
        keeper_notify(keeper, "The newest save was damaged, so this is the one before it.");
    return true;
}

void keeper_see_grave(struct keeper *keeper, const struct marker *grave)
{
    for (int i = 0; i < keeper->grave_count; i++)
        if (keeper->graves[i].text == grave->text)
            return;
    if (keeper->grave_count < ATLAS_MAX_GRAVES)
        keeper->graves[keeper->grave_count++] = *grave;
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

static bool write_record(const struct keeper *keeper, const struct run_file *file, bool is_last,
                         struct error *error)
{
    const char *path = keeper->options.record_path;

    return !file->recording.is_on || !is_due(path, is_last) ||
           write_named(path, file, RUN_REPLAY, 0, error);
}

bool keeper_write_named(struct keeper *keeper, const struct run_file *file, bool is_last,
                        struct error *error)
{
    unsigned flags = keeper->options.save_path ? 0 : WRITE_PRIVATE | WRITE_PARENTS;
    struct error later;
    bool is_saved = !is_due(keeper->save_path, is_last) ||
                    write_named(keeper->save_path, file, RUN_SAVE, flags, error);

    return write_record(keeper, file, is_last, is_saved ? error : &later) && is_saved;
}

static bool remember_markers(struct keeper *keeper, const struct run_file *file,
                             struct error *error)
{
    const struct notes *notes = &file->notes;

    if (file->atlas.head &&
        !markers_meet(keeper->options.slot, notes->met + keeper->met_count,
                      notes->met_count - keeper->met_count, file->atlas.head, error))
        return false;
    keeper->met_count = notes->met_count;
    if (!markers_mourn(keeper->options.slot, keeper->graves + keeper->mourned_count,
                       keeper->grave_count - keeper->mourned_count, error))
        return false;
    keeper->mourned_count = keeper->grave_count;
    return true;
}

/* The claim is made late if the slot could not be written to before, or the run is new. */
static bool hold_claim(struct keeper *keeper, struct run_file *file, struct error *error)
{
    if (keeper->autosave.lock.held)
        return true;

    enum claim claim = autosave_claim(&keeper->autosave, keeper->claimed_hash, error);
    if (claim == CLAIM_BUSY || claim == CLAIM_DIVERGED) {
        keeper_begin(keeper, file);
        claim = autosave_claim(&keeper->autosave, keeper->claimed_hash, error);
    }
    return claim == CLAIM_HELD;
}

static bool write_autosave(struct keeper *keeper, struct run_file *file, struct error *error)
{
    struct buffer bytes = {0};

    if (!hold_claim(keeper, file, error))
        return false;
    run_file_encode(&bytes, file, RUN_SAVE);

    bool is_written = autosave_write(&keeper->autosave, &bytes, error);
    buffer_free(&bytes);
    return is_written;
}

static bool file_replay(struct keeper *keeper, const struct run_file *file, struct error *error)
{
    const char *slot = keeper->options.slot;
    struct buffer bytes = {0};

    if (!file->recording.is_on)
        return true;
    run_file_encode(&bytes, file, RUN_REPLAY);

    bool is_filed = slot_file_replay(slot, file->summary.id, &bytes, error);
    if (is_filed)
        keeper->replay_path = slot_replay_path(&keeper->arena, slot, file->summary.id);
    buffer_free(&bytes);
    return is_filed;
}

static bool remove_autosave(struct keeper *keeper, struct error *error)
{
    struct error ignored;

    if (!keeper->autosave.lock.held &&
        autosave_claim(&keeper->autosave, keeper->claimed_hash, &ignored) != CLAIM_HELD)
        return true; /* what the slot has, if anything, is not this process's to remove */
    return autosave_remove(&keeper->autosave, error);
}

/* The autosave goes last, so that a crash in here loses neither the run nor its score. */
static bool file_ending(struct keeper *keeper, const struct run_file *file, struct error *error)
{
    struct error later;
    bool is_filed = scores_add(keeper->options.slot, &file->summary, error);

    is_filed = file_replay(keeper, file, is_filed ? error : &later) && is_filed;
    return remove_autosave(keeper, is_filed ? error : &later) && is_filed;
}

bool keeper_write_slot(struct keeper *keeper, struct run_file *file, struct error *error)
{
    struct error problem;

    if (!uses_slot(keeper))
        return !keeper->options.autosaves || error_set(error, "%s", NO_SLOT);

    bool is_stored = file->summary.outcome == OUTCOME_PLAYING ? write_autosave(keeper, file, error)
                                                              : file_ending(keeper, file, error);
    /* The run itself is safe without them, and its next resume tries again. */
    if (is_stored && !remember_markers(keeper, file, &problem)) {
        keeper_notify(keeper, "Cannot remember the markers met: %s", problem.message);
        keeper->met_count = file->notes.met_count;
        keeper->mourned_count = keeper->grave_count;
    }
    return is_stored || error_set(error, "%s; mend that, or set DUNGEON_STATE_DIR", error->message);
}

bool keeper_end_recording(struct keeper *keeper, const struct run_file *file, struct error *error)
{
    struct error later;
    bool is_written = write_record(keeper, file, true, error);

    return (!uses_slot(keeper) || file_replay(keeper, file, is_written ? error : &later)) &&
           is_written;
}

bool keeper_drop(struct keeper *keeper, const struct run_file *file, struct error *error)
{
    return !uses_slot(keeper) ||
           (remove_autosave(keeper, error) && remember_markers(keeper, file, error));
}

bool keeper_report(struct keeper *keeper, bool is_stored, const struct error *error)
{
    if (!is_stored && !keeper->is_failing)
        keeper_notify(keeper, "Cannot save: %s", error->message);
    else if (!is_stored)
        keeper_notify(keeper, "Still cannot save.");
    else if (keeper->is_failing)
        keeper_notify(keeper, "Saving works again.");
    keeper->is_failing = !is_stored;
    return is_stored;
}

void keeper_notify(struct keeper *keeper, const char *format, ...)
{
    struct buffer text = {0};
    va_list args;

    if (keeper->notice_count == KEEPER_MAX_NOTICES)
        keeper_take_notice(keeper);
    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    error_set(&keeper->notices[keeper->notice_count++], "%s", buffer_text(&text));
    buffer_free(&text);
}

const char *keeper_take_notice(struct keeper *keeper)
{
    if (keeper->notice_count == 0)
        return NULL;
    keeper->told = keeper->notices[0];
    keeper->notice_count--;
    memmove(keeper->notices, keeper->notices + 1, keeper->notice_count * sizeof *keeper->notices);
    return keeper->told.message;
}
