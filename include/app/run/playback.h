/* A recorded run played again, a command at a time, and checked against its hashes. */
#ifndef APP_RUN_PLAYBACK_H
#define APP_RUN_PLAYBACK_H

#include "engine/game.h"
#include "store/runs/run_file.h"
#include "view/viewer.h"

struct playback_status {
    struct run_summary recorded; /* how the recording ends */
    int step, step_count;        /* commands played, and in all */
    bool same_rules;             /* it was recorded with this program's rules and content */
    int differs_at;              /* the first turn found to differ from the recording, or -1 */
    struct error difference;     /* if so, a line that says it */
};

/*
 * Opens a replay, or the recording in a save, at its start. It borrows the viewpoint's text and the
 * profiler, which may be NULL. Returns NULL on failure; if only the rules are to blame, the message
 * gives the recorded result.
 */
struct playback *playback_open(const char *path, struct viewpoint viewpoint,
                               const struct profiler *profiler, struct error *error);
void playback_free(struct playback *playback);

const struct playback_status *playback_status(const struct playback *playback);

/* What was recorded, and the game as far as it has been played. */
const struct run_file *playback_file(const struct playback *playback);
const struct stage *playback_stage(const struct playback *playback);

/* Appends the lines to paste to a colleague, for the run as it was recorded. */
void playback_add_share(const struct playback *playback, bool is_private, struct buffer *out);

/* Good until the next step or seek. */
const struct view *playback_view(struct playback *playback);

/* Plays the next command. False at the end, which is also where the game first differs. */
bool playback_step(struct playback *playback);

/* Goes back or forth until `step` commands are played, or as near as the recording allows. */
void playback_seek(struct playback *playback, int step);

#endif
