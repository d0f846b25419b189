/*
 * One open run: its content, atlas, game, viewer and recording, and where it is kept.
 *
 * The play loop is: session_play, draw the view, session_settle. Failing to store something never
 * stops a run; it leaves a notice.
 */
#ifndef APP_RUN_SESSION_H
#define APP_RUN_SESSION_H

#include "content/embedded.h"
#include "content/survey.h"
#include "engine/game.h"
#include "store/runs/notes.h"
#include "store/runs/summary.h"
#include "view/viewer.h"

enum { AUTOSAVE_TURNS = 50 };

/* How a run is shown and kept. The session copies the text. Zeroed, it stores nothing. */
struct session_options {
    const char *state_dir; /* the repo's state folder, or NULL if there is none */
    bool autosaves;        /* keep the run, its replay, score and markers met in the state folder */
    bool is_scripted;      /* no person plays, so its first command makes the run unranked */
    const char *player;    /* for the summary, or NULL */
    bool saves;            /* --save: write a save as the run opens, ends and is left */
    const char *save_path; /* where; NULL for a file in the state folder */
    const char *record_path; /* --record, or NULL */
    struct viewpoint viewpoint;
    const struct profiler *profiler; /* borrowed, or NULL */
};

/* What a new run starts from. The session copies all of it. */
struct session_start {
    const char *rules;           /* by name */
    const char *role;            /* by name; or NULL, to choose in play */
    const char *talent;          /* the companion's status, by name; or NULL */
    struct setup setup;          /* less those three; a mod or a start map makes it unranked */
    const struct atlas *atlas;   /* NULL for no repo */
    const struct survey *survey; /* from which the seed draws the floors; may be NULL */
    const struct source_file *mods;
    int mod_count;
    struct source_file
        start_map; /* an RLG327 file to begin on; its bytes are NULL if there is none */
};

/*
 * Each returns NULL on failure, which includes a --save or --record file that cannot be written or
 * that holds something else.
 *
 * session_open resumes a save, with the content and mods that it holds; a finished run starts again
 * in the same dungeon, and a copy of one that has since moved on or ended is a new, unranked run.
 * It refuses an autosave that another process is playing.
 */
struct session *session_start(const struct session_start *start,
                              const struct session_options *options, struct error *error);
struct session *session_open(const char *path, const struct session_options *options,
                             struct error *error);

/* Frees the session, and stores nothing: leave or abandon the run first. NULL is fine. */
void session_free(struct session *session);

/* The current view, which is good until the next play, restart or reload. */
const struct view *session_view(struct session *session);

/* Plays and records a command. It never touches the disk. */
enum refusal session_play(struct session *session, struct command command);

/*
 * The work that can wait until the player has seen the frame, the first included: hashes the turn,
 * and autosaves on a new floor or when AUTOSAVE_TURNS have passed. Once the run has ended, it files
 * the score and the replay, and removes the autosave. Cheap when there is nothing to do.
 */
void session_settle(struct session *session);

/* Stores all there is to store. False if something could not be; play may go on either way. */
bool session_leave(struct session *session, struct error *error);

/* Gives the run up: its autosave goes, and it is not scored. Then restart or free the session. */
void session_abandon(struct session *session);

/* Begins an abandoned run again, unranked. The --save file passes to the new one. */
bool session_restart(struct session *session, struct error *error);

/*
 * Leaves this run for a fresh attempt at the same dungeon, which is ranked if this one began so.
 * The files of --save and --record stay with the old run.
 */
bool session_retry(struct session *session, struct error *error);

/* Views taken before are no longer good. */
void session_set_viewpoint(struct session *session, struct viewpoint viewpoint);

/*
 * Goes on with the run's built-in content and these mods, unranked and no longer recorded. On
 * failure (a broken mod, or one that drops a definition in use) nothing changes. The same mods as
 * before change nothing either.
 */
bool session_reload(struct session *session, const struct source_file *mods, int mod_count,
                    struct error *error);

/* The mods that the run holds, named without their folders; good until the next reload. */
const struct source_file *session_mods(const struct session *session, int *count);

/* Takes the oldest line that the player should be told ("cannot save: ..."), or NULL. */
const char *session_notice(struct session *session);

/* Marks a line, or unmarks it if it was marked. Returns whether it is marked now. */
bool session_bookmark(struct session *session, struct bookmark bookmark);

/* The bookmarks and the markers met so far. */
const struct notes *session_notes(const struct session *session);

/* The run as it stands; good until the next call on the session. */
const struct run_summary *session_summary(struct session *session);

/* Appends the lines to paste to a colleague. */
void session_add_share(struct session *session, bool is_private, struct buffer *out);

/* The game, for its hash, its world and its content. It changes with a restart or a reload. */
const struct game *session_game(const struct session *session);

/* The --save file, or NULL. */
const char *session_save_path(const struct session *session);

/* Where the finished run's replay was filed, or NULL. */
const char *session_replay_path(const struct session *session);

#endif
