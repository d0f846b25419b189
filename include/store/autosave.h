/* One run's files in a slot, and the lock that makes one process their only writer. */
#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include "base/memory.h"
#include "sys/files.h"

/* Give it a slot and an id; the rest starts zeroed. */
struct autosave {
    const char *slot; /* borrowed */
    uint64_t id;
    struct file_lock lock;
};

enum claim {
    CLAIM_HELD,
    CLAIM_BUSY,     /* another process is playing the run */
    CLAIM_DIVERGED, /* the slot has the run in another state, which must not be overwritten */
    CLAIM_FAILED,   /* the slot cannot be written to */
};

/* Takes the run over, if what the slot has of it is the state `hash`, or nothing. */
enum claim autosave_claim(struct autosave *autosave, uint64_t hash, struct error *error);
void autosave_release(struct autosave *autosave);

/* These need the claim. A write keeps the save before it; removing the run releases it. */
bool autosave_write(const struct autosave *autosave, const struct buffer *save,
                    struct error *error);
bool autosave_remove(struct autosave *autosave, struct error *error);

/* Whether `path` is the autosave itself, or the one before it. */
bool autosave_owns(const struct autosave *autosave, const char *path);

#endif
