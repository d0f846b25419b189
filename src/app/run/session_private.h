/* What the three files of a session share. The functions are in session_store.c. */
#ifndef APP_RUN_SESSION_PRIVATE_H
#define APP_RUN_SESSION_PRIVATE_H

#include "app/run/session.h"
#include "saver.h"

struct session {
    struct run_file file; /* its summary and world are brought up to date when they are wanted */
    struct content *content;
    struct game *game;
    const struct profiler *profiler;
    struct viewer *viewer;
    const struct view *view; /* NULL once it is out of date */
    struct saver saver;

    struct command unrecorded; /* played, and not yet hashed; of no kind if there is none */
    int stored_turn, stored_floor;
    bool state_dir_is_current, named_is_current; /* nothing has changed since they were written */
    bool awaits_number;                          /* which attempt at its dungeon it is */
    bool end_is_stored;
    bool is_abandoned;
};

static inline const struct run *session_run(const struct session *session)
{
    return &session->game->stage.world.run;
}

uint64_t session_hash(const struct session *session);

/* Notes that whatever has been written is out of date. */
void session_note_change(struct session *session);

/* As session_summary, with the attempt's number too. */
void session_complete_summary(struct session *session);

/* Puts in the run file the setup from which its recording starts. */
void session_note_setup(struct session *session, const struct setup *setup);

/* Makes the run unranked without ending its recording. */
void session_disqualify(struct session *session);

/* Adds the last command played to the recording, unless that has been done. */
void session_record_turn(struct session *session);

/* Files the replay so far, and records no more. */
void session_end_recording(struct session *session);

/* Brings the run file's recording, summary and world up to date. */
void session_take_snapshot(struct session *session);

#endif
