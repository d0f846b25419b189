/* Decides where a run's files go, writes them, and tells the player when it cannot. */
#ifndef APP_KEEPER_H
#define APP_KEEPER_H

#include "app/session.h"
#include "store/autosave.h"
#include "store/run_file.h"

enum { KEEPER_MAX_NOTICES = 8 };

struct keeper {
    struct arena arena;
    struct session_options options; /* less the viewpoint and the profiler */

    /* Of the current run. */
    struct autosave autosave;
    uint64_t claimed_hash; /* the state in which it was taken up */
    const char *save_path, *replay_path;
    int met_count; /* of its markers, those that the slot has been told of */
    int grave_count, mourned_count;
    struct marker
        graves[ATLAS_MAX_GRAVES]; /* those seen; the first have been mourned in the slot */

    bool is_failing;
    int notice_count;
    struct error notices[KEEPER_MAX_NOTICES], told;
};

/* Copies the options into a zeroed keeper. */
bool keeper_init(struct keeper *keeper, const struct session_options *options, struct error *error);
void keeper_free(struct keeper *keeper);

/* Turns to a new run, and gives it an id. */
void keeper_begin(struct keeper *keeper, struct run_file *file);

/*
 * Turns to the run that was read from `path`. If the slot has moved on since, or another process is
 * playing it, the run becomes a new one; unless `path` is that very autosave, which is refused.
 */
bool keeper_resume(struct keeper *keeper, struct run_file *file, const char *path,
                   struct error *error);

/* Notes a grave, whose text it borrows, so that later runs go without it. */
void keeper_see_grave(struct keeper *keeper, const struct marker *grave);

static inline bool keeper_names_files(const struct keeper *keeper)
{
    return keeper->save_path || keeper->options.record_path;
}

/*
 * These take a file whose summary and world are up to date. They try every write, and report the
 * first failure.
 */

/* The files that the user named: --save and --record. A pipe is written only if `is_last`. */
bool keeper_write_named(struct keeper *keeper, const struct run_file *file, bool is_last,
                        struct error *error);

/* The slot: markers met, and the autosave or, once the run has ended, the score and the replay. */
bool keeper_write_slot(struct keeper *keeper, struct run_file *file, struct error *error);

/* Files the replay, wherever it goes, of a recording that is about to end. */
bool keeper_end_recording(struct keeper *keeper, const struct run_file *file, struct error *error);

/* Remembers the markers met, and removes the autosave. */
bool keeper_drop(struct keeper *keeper, const struct run_file *file, struct error *error);

/* Leaves a notice each time saving fails, and when it works again. Returns `is_stored`. */
bool keeper_report(struct keeper *keeper, bool is_stored, const struct error *error);

void keeper_notify(struct keeper *keeper, const char *format, ...) PRINTF_LIKE(2, 3);
const char *keeper_take_notice(struct keeper *keeper);

#endif
