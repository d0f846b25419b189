/* The runs in a repo's state folder: one autosave for each unfinished run, and the last replays. */
#ifndef STORE_STATE_SAVED_RUNS_H
#define STORE_STATE_SAVED_RUNS_H

#include "base/error.h"
#include "store/runs/summary.h"

enum { REPLAYS_KEPT = 50 };

struct saved_run {
    const char *path; /* for session_open */
    struct run_summary summary;
    bool is_fallback; /* the newest save was damaged, and this is the one before it */
    bool is_open;     /* another process is playing it, so it cannot be resumed now */
};

struct saved_runs {
    struct arena arena;
    int count;
    struct saved_run *runs; /* the newest first */
    const char *notice;     /* one line about saves that cannot be resumed, or NULL */
};

/*
 * Lists the unfinished runs; a NULL or missing state folder has none. If `may_write`, damaged saves
 * are moved aside, so that they are reported once. Free the list with saved_runs_free.
 */
void saved_runs_list(const char *state_dir, bool may_write, struct saved_runs *runs);
void saved_runs_free(struct saved_runs *runs);

/* What a bare --load opens: the newest autosave or bare --save file, or NULL. Writes nothing. */
const char *saved_runs_newest(struct arena *arena, const char *state_dir);

/* Where a bare --save writes the run, and where its replay is filed. */
const char *saved_runs_save_path(struct arena *arena, const char *state_dir, uint64_t id);
const char *saved_runs_replay_path(struct arena *arena, const char *state_dir, uint64_t id);

/* Files a replay, and drops the oldest beyond REPLAYS_KEPT. */
bool saved_runs_file_replay(const char *state_dir, uint64_t id, const struct buffer *replay,
                            struct error *error);

#endif
