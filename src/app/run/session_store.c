/* Keeps a session's run file up to date with its game, and decides when the saver writes it. */
#include "app/run/launch.h"
#include "session_private.h"
#include "store/runs/dungeon_id.h"
#include "sys/clock.h"
#include "world/snapshot.h"

uint64_t session_hash(const struct session *session)
{
    return world_hash(&session->game->stage.world, session->content);
}

void session_note_change(struct session *session)
{
    session->state_dir_is_current = session->named_is_current = false;
}

const struct run_summary *session_summary(struct session *session)
{
    struct run_summary *summary = &session->file.summary;

    launch_summarize(&session->file, session->game, summary);
    summary->time = clock_wall_seconds();
    return summary;
}

/* Telling one dungeon from another reads all of its code, so the first frame does not wait for it.
 */
void session_complete_summary(struct session *session)
{
    struct run_file *file = &session->file;

    if (session->awaits_number)
        saver_number_attempt(&session->saver, file, dungeon_id(file, &session->game->stage));
    session->awaits_number = false;
    session_summary(session);
}

void session_note_setup(struct session *session, const struct setup *setup)
{
    buffer_truncate(&session->file.setup, 0);
    record_write(&session->file.setup, session->content, &SETUP_SHAPE, setup);
}

/* No hash covers this, so the recording goes on as if the run had been unranked from its start. */
void session_disqualify(struct session *session)
{
    struct setup *setup = &session->game->stage.world.setup;

    if (setup->disqualified)
        return;
    setup->disqualified = true;
    session_note_setup(session, setup);
}

/* Hashing costs as much as the turn, so a run that is stored nowhere goes without. */
void session_record_turn(struct session *session)
{
    const struct saver *saver = &session->saver;
    struct recording *recording = &session->file.recording;

    if (session->unrecorded.kind != COMMAND_NONE && recording->is_on &&
        (saver->options.autosaves || saver_names_files(saver)))
        recording_add(recording, (struct step){session->unrecorded, session_hash(session)});
    session->unrecorded.kind = COMMAND_NONE;
}

void session_end_recording(struct session *session)
{
    struct error error;

    session_complete_summary(session);
    if (!saver_end_recording(&session->saver, &session->file, &error))
        saver_notify(&session->saver, "Cannot save the replay: %s", error.message);
    recording_stop(&session->file.recording);
}

void session_take_snapshot(struct session *session)
{
    session_record_turn(session);
    session_complete_summary(session);
    buffer_truncate(&session->file.world, 0);
    session->file.world_version = SNAPSHOT_VERSION;
    snapshot_write(&session->file.world, session->content, &session->game->stage.world);
}

/* Should a bug break the world, a save that could not be loaded must not replace one that can. */
static bool is_worth_saving(const struct session *session, struct error *error)
{
    return session_run(session)->outcome != OUTCOME_PLAYING ||
           world_check(&session->game->stage.world, session->content, error) ||
           error_set(error, "the game is in an impossible state (%s); please report this",
                     error->message);
}

/* Writes the state folder and, if `is_last`, the files that the user named; each unless it is
 * current. */
static bool store(struct session *session, bool is_last, struct error *error)
{
    struct saver *saver = &session->saver;
    struct error later;

    session->stored_turn = session_run(session)->turn;
    session->stored_floor = session_run(session)->floor;
    if (session->is_abandoned ||
        !(saver->options.autosaves || (is_last && saver_names_files(saver))))
        return true;
    if (!is_worth_saving(session, error))
        return saver_report(saver, false, error);
    session_take_snapshot(session);
    if (!session->state_dir_is_current)
        session->state_dir_is_current = saver_write_state_dir(saver, &session->file, error);
    if (is_last && !session->named_is_current)
        session->named_is_current = saver_write_named(
            saver, &session->file, true, session->state_dir_is_current ? error : &later);
    return saver_report(
        saver, session->state_dir_is_current && (!is_last || session->named_is_current), error);
}

void session_settle(struct session *session)
{
    const struct run *run = session_run(session);
    bool has_ended = run->outcome != OUTCOME_PLAYING;
    struct error error;

    session_record_turn(session);
    if (has_ended ? !session->end_is_stored
                  : run->floor != session->stored_floor ||
                        run->turn - session->stored_turn >= AUTOSAVE_TURNS)
        store(session, has_ended, &error);
    session->end_is_stored = has_ended;
}

bool session_leave(struct session *session, struct error *error)
{
    return store(session, true, error);
}

void session_abandon(struct session *session)
{
    struct error error;

    session_take_snapshot(session);
    session->is_abandoned = true;
    if (!saver_write_named(&session->saver, &session->file, true, &error))
        saver_report(&session->saver, false, &error);
    if (!saver_drop(&session->saver, &session->file, &error))
        saver_notify(&session->saver, "Cannot clear the run away: %s", error.message);
}
