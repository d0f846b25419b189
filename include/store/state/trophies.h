/* The markers that the player has met, and those since fixed, in a state folder's markers.json. */
#ifndef STORE_STATE_TROPHIES_H
#define STORE_STATE_TROPHIES_H

#include <jansson.h>

#include "base/code.h"
#include "base/error.h"
#include "base/memory.h"

enum { MARKERS_KEPT = 400 }; /* of those met and not yet fixed; the oldest are forgotten */

struct remembered_marker {
    struct marker marker;
    const char *commit; /* where it was met or, for a trophy, where it was found to be gone */
    int64_t time;       /* when, in seconds since 1970 */
    bool is_mourned;    /* a trophy whose grave the player has seen */
};

/* Both lists run from the oldest. */
struct marker_memory {
    struct arena arena;
    int met_count;
    struct remembered_marker *met;
    int trophy_count;
    struct remembered_marker *trophies;
};

/* `memory` is empty if `state_dir` is NULL, the file is missing, or this fails. Always free it. */
bool marker_memory_read(const char *state_dir, struct marker_memory *memory, struct error *error);
void marker_memory_free(struct marker_memory *memory);

/* The form that markers.json and --json share. The caller owns the result. */
json_t *remembered_marker_to_json(const struct remembered_marker *remembered);

/* The changes below are safe against other processes, and doing one twice does no more. */

/* Remembers markers met at `commit`. */
bool markers_meet(const char *state_dir, const struct marker *markers, int count,
                  const char *commit, struct error *error);

/* Turns markers that were met into trophies, won at `commit`. */
bool markers_award(const char *state_dir, const struct marker *markers, int count,
                   const char *commit, struct error *error);

/* Notes that the player has seen these trophies' graves. */
bool markers_mourn(const char *state_dir, const struct marker *markers, int count,
                   struct error *error);

#endif
