/* The commands of a run, each with the hash of the state that it led to. */
#ifndef STORE_RUNS_RECORDING_H
#define STORE_RUNS_RECORDING_H

#include "base/buffer.h"
#include "bridge/command.h"
#include "content/edition.h"

enum { RECORDING_MAX_STEPS = 1000000 };

struct step {
    struct command command;
    uint64_t hash;
};

/* A zeroed recording is off: its run is not recorded. */
struct recording {
    bool is_on;
    char version[VERSION_SIZE]; /* of the program that played it */
    uint64_t fingerprint;       /* of the C source of that program's rules */
    uint64_t start_hash;
    struct buffer steps; /* as they are stored, so that an autosave only copies them */
};

/* Begins afresh, under this program's rules. */
void recording_start(struct recording *recording, uint64_t start_hash);

/* Frees the steps, and leaves the recording off. */
void recording_stop(struct recording *recording);

/* Whether it was made with the same C source of the rules as this program's. */
bool recording_has_our_rules(const struct recording *recording);

/* Says that it was: for a recording that has been found to play the same. */
void recording_adopt(struct recording *recording);

void recording_add(struct recording *recording, struct step step);
int recording_count(const struct recording *recording);
struct step recording_step(const struct recording *recording, int index);

/* As a block's payload. Reading takes all that is left of `in`, into a zeroed recording. */
void recording_write(struct buffer *out, const struct recording *recording);
bool recording_read(struct reader *in, struct recording *recording);

#endif
