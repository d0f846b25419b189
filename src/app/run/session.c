/* Plays and shows an open run. session_start.c opens it, and session_store.c stores it. */
#include "app/run/session.h"

#include "session_private.h"
#include "sightings.h"
#include "store/runs/share.h"

void session_set_viewpoint(struct session *session, struct viewpoint viewpoint)
{
    viewpoint.companion_name = arena_text_or_null(&session->saver.arena, viewpoint.companion_name);
    viewer_free(session->viewer);
    session->viewer = viewer_new(viewpoint);
    session->view = NULL;
}

const struct view *session_view(struct session *session)
{
    if (!session->view)
        session->view = viewer_look(session->viewer, &session->game->stage);
    return session->view;
}

enum refusal session_play(struct session *session, struct command command)
{
    session_record_turn(session);
    if (recording_count(&session->file.recording) == RECORDING_MAX_STEPS) {
        saver_notify(&session->saver, "This run is too long to record any more of it.");
        session_end_recording(session);
    }
    session->view = NULL;

    const struct atlas_floor *floor = stage_atlas_floor(&session->game->stage);
    enum refusal refusal = game_play(session->game, command);
    if (refusal == REFUSAL_NONE) {
        session->unrecorded = command;
        if (session->saver.options.is_scripted)
            session_disqualify(session);
        if (floor)
            sightings_note_fallen(&session->game->stage, floor, &session->file.notes);
        sightings_note_present(&session->game->stage, &session->file.notes, &session->saver);
        session_note_change(session);
    }
    return refusal;
}

void session_add_share(struct session *session, bool is_private, struct buffer *out)
{
    session_complete_summary(session);
    share_add_lines(out, &session->file, &session->game->stage.world.setup, is_private);
}

const struct source_file *session_mods(const struct session *session, int *count)
{
    *count = session->file.mod_count;
    return session->file.mods;
}

const char *session_notice(struct session *session)
{
    return saver_take_notice(&session->saver);
}

bool session_bookmark(struct session *session, struct bookmark bookmark)
{
    session_note_change(session);
    return notes_toggle_bookmark(&session->file.notes, &session->file.arena, bookmark);
}

const struct notes *session_notes(const struct session *session)
{
    return &session->file.notes;
}

const struct game *session_game(const struct session *session)
{
    return session->game;
}

const char *session_save_path(const struct session *session)
{
    return session->saver.save_path;
}

const char *session_replay_path(const struct session *session)
{
    return session->saver.replay_path;
}
