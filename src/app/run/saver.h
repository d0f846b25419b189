/* Decides where a run's files go, writes them, and tells the player when it cannot. */
#ifndef APP_RUN_SAVER_H
#define APP_RUN_SAVER_H

#include "app/run/session.h"
#include "store/runs/run_file.h"
#include "store/state/autosave.h"

enum { SAVER_MAX_NOTICES = 8 };

struct saver {
    struct arena arena;
    struct session_options options; /* less the viewpoint and the profiler */

    /* Of the current run. */
    struct autosave autosave;
    uint64_t dungeon;
    bool is_uncounted;     /* it is a new attempt, of which the state folder has not been told */
    uint64_t claimed_hash; /* the state in which it was taken up */
    const char *save_path, *replay_path;
    int met_count; /* of its markers, those that the state folder has been told of */
    int grave_count, mourned_count;
    struct marker
        graves[ATLAS_MAX_GRAVES]; /* those seen; the first have been mourned in the state folder */

    bool is_failing;
    int notice_count;
    struct error notices[SAVER_MAX_NOTICES], told;
};

/* Copies the options into a zeroed saver. */
bool saver_init(struct saver *saver, const struct session_options *options, struct error *error);
void saver_free(struct saver *saver);

/* Turns to a new run, and gives it an id and a player. */
void saver_begin(struct saver *saver, struct run_file *file);

/* Makes it the next attempt at this dungeon_id. That must come before it is written. */
void saver_number_attempt(struct saver *saver, struct run_file *file, uint64_t dungeon);

enum resumption {
    RESUMED_ITSELF,
    RESUMED_COPY,   /* the run has since moved on or ended, or is being played: begin it anew */
    RESUME_REFUSED, /* it is the very autosave that another process is playing */
};

/* Turns to the run that was read from `path`. */
enum resumption saver_resume(struct saver *saver, struct run_file *file, const char *path,
                             struct error *error);

/* Notes a grave, whose text it borrows, so that later runs go without it. */
void saver_see_grave(struct saver *saver, const struct marker *grave);

static inline bool saver_names_files(const struct saver *saver)
{
    return saver->save_path || saver->options.record_path;
}

/*
 * These take a file whose summary and world are up to date. They try every write, and report the
 * first failure.
 */

/* The files that the user named: --save and --record. A pipe is written only if `is_last`. */
bool saver_write_named(struct saver *saver, const struct run_file *file, bool is_last,
                       struct error *error);

/* The state folder: markers met, and the autosave or, once the run has ended, the score and the
 * replay. */
bool saver_write_state_dir(struct saver *saver, struct run_file *file, struct error *error);

/* Files the replay, wherever it goes, of a recording that is about to end. */
bool saver_end_recording(struct saver *saver, const struct run_file *file, struct error *error);

/* Remembers the markers met and that the run is over, and removes the autosave. */
bool saver_drop(struct saver *saver, const struct run_file *file, struct error *error);

/* Leaves a notice each time saving fails, and when it works again. Returns `is_stored`. */
bool saver_report(struct saver *saver, bool is_stored, const struct error *error);

void saver_notify(struct saver *saver, const char *format, ...) PRINTF_LIKE(2, 3);
const char *saver_take_notice(struct saver *saver);

#endif
