/* The runs in a repo's state folder: one autosave for each unfinished run, and the last replays. */
#ifndef STORE_SLOT_H
#define STORE_SLOT_H

#include "base/error.h"
#include "store/summary.h"

enum { REPLAYS_KEPT = 50 };

struct slot_run {
    const char *path; /* for session_open */
    struct run_summary summary;
    bool is_fallback; /* the newest save was damaged, and this is the one before it */
    bool is_open;     /* another process is playing it, so it cannot be resumed now */
};

struct slot_runs {
    struct arena arena;
    int count;
    struct slot_run *runs; /* the newest first */
    const char *notice;    /* one line about saves that cannot be resumed, or NULL */
};

/*
 * Lists the unfinished runs; a NULL or missing slot has none. If `may_write`, damaged saves are
 * moved aside, so that they are reported once. Free the list with slot_runs_free.
 */
void slot_list_runs(const char *slot, bool may_write, struct slot_runs *runs);
void slot_runs_free(struct slot_runs *runs);

/* What a bare --load opens: the newest autosave or bare --save file, or NULL. Writes nothing. */
const char *slot_newest_save(struct arena *arena, const char *slot);

/* Where a bare --save writes the run, and where its replay is filed. */
const char *slot_save_path(struct arena *arena, const char *slot, uint64_t id);
const char *slot_replay_path(struct arena *arena, const char *slot, uint64_t id);

/* Files a replay, and drops the oldest beyond REPLAYS_KEPT. */
bool slot_file_replay(const char *slot, uint64_t id, const struct buffer *replay,
                      struct error *error);

#endif
