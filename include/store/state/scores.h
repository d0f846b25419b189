/* A state folder's finished runs, in scores.json. */
#ifndef STORE_STATE_SCORES_H
#define STORE_STATE_SCORES_H

#include "base/error.h"
#include "store/runs/summary.h"

enum { SCORES_KEPT = 100 }; /* of each ruleset's ranked runs, and as many unranked */

struct scores {
    int count;
    struct run_summary *runs; /* ranked runs first, then by falling score */
};

/* `scores` is empty if `state_dir` is NULL, the file is missing, or this fails. Always free it. */
bool scores_read(const char *state_dir, struct scores *scores, struct error *error);
void scores_free(struct scores *scores);

/* Adds a finished run, once however often it is added. Safe against other processes. */
bool scores_add(const char *state_dir, const struct run_summary *run, struct error *error);

#endif
