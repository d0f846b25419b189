/* One run's files in a state folder, and the lock that makes one process their only writer. */
#ifndef STORE_STATE_AUTOSAVE_H
#define STORE_STATE_AUTOSAVE_H

#include "base/memory.h"
#include "sys/files.h"

/* Give it a state folder and an id; the rest starts zeroed. */
struct autosave {
    const char *state_dir; /* borrowed */
    uint64_t id;
    struct file_lock lock;
};

enum claim {
    CLAIM_HELD,
    CLAIM_BUSY,     /* another process is playing the run */
    CLAIM_DIVERGED, /* another state of the run is stored, and must not be overwritten */
    CLAIM_FAILED,   /* the state folder cannot be written to */
};

/* Takes the run over, if it is not stored yet or its stored state has this `hash`. */
enum claim autosave_claim(struct autosave *autosave, uint64_t hash, struct error *error);
void autosave_release(struct autosave *autosave);

/* These need the claim. A write keeps the save before it; removing the run releases it. */
bool autosave_write(const struct autosave *autosave, const struct buffer *save,
                    struct error *error);
bool autosave_remove(struct autosave *autosave, struct error *error);

/* Whether `path` is the autosave itself, or the one before it. */
bool autosave_owns(const struct autosave *autosave, const char *path);

#endif
