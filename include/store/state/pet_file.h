/* A state folder's pet, in pet.json. */
#ifndef STORE_STATE_PET_FILE_H
#define STORE_STATE_PET_FILE_H

#include <jansson.h>

#include "base/buffer.h"
#include "pet/pet.h"
#include "sys/files.h"

enum { PET_FILE_VERSION = 2, PET_FILE_LIMIT = 1 << 20 };

enum pet_file_state {
    PET_FILE_LOADED,
    PET_FILE_MISSING,
    PET_FILE_DAMAGED,
    PET_FILE_OFF_LIMITS, /* a later version wrote it, or it cannot be read: leave it be */
};

/* Takes any bytes. `pet` is set only if they are loaded; if not, `error` says why. */
enum pet_file_state pet_decode(const void *bytes, size_t size, struct pet *pet,
                               struct error *error);
void pet_encode(struct buffer *out, const struct pet *pet);

/* As pet_decode, from a state folder, which may be NULL. It changes nothing, and needs no lock. */
enum pet_file_state pet_file_read(const char *state_dir, struct pet *pet, struct error *error);

/* Hold this from the read to the write, so that two check-ins cannot undo each other. */
bool pet_file_lock(const char *state_dir, struct file_lock *lock, struct error *error);

bool pet_file_write(const char *state_dir, const struct pet *pet, struct error *error);

/* Renames a damaged file to pet.json.bak. Either way, `outcome` then has a line for the user. */
bool pet_file_set_aside(const char *state_dir, struct error *outcome);

/* New references, in the shapes that `dungeon pet --json` promises. Unknown is null. */
json_t *pet_vitals_json(struct vitals vitals);
json_t *pet_signals_json(const struct signals *signals);

#endif
