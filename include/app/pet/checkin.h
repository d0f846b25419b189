/* A check-in: collects a repo's signals, advances its pet by them, and stores it. */
#ifndef APP_PET_CHECKIN_H
#define APP_PET_CHECKIN_H

#include "pet/pet_content.h"
#include "repo/repo.h"

struct checkin_wishes {
    bool may_ask_ci;
    bool awards_trophies; /* first looks for markers fixed since the last run */
    bool takes_baseline;
    const char *name; /* a new one, or NULL; borrowed until the check-in ends */
};

/* There is always a pet, whatever went wrong. */
struct checkin_result {
    struct pet pet;
    bool is_stored;
    struct error notice; /* a line for the user, or "" */
};

/* Tells a stored pet of the clock, and of commits in the work tree at `root`. Starts no process. */
void checkin_catch_up(struct pet *pet, const char *root);

/* Reads the stored pet, or else lays the repo's egg. Returns whether one was stored. */
bool checkin_peek(struct pet *pet, const struct pet_content *pet_content, const struct repo *repo);

/* Starts one in the background. It borrows neither `pet_content` nor `repo`. */
struct checkin *checkin_start(const struct pet_content *pet_content, const struct repo *repo,
                              struct checkin_wishes wishes);

/* Whether checkin_finish would return at once. Ask again after CHECKIN_POLL_MS. */
bool checkin_is_done(const struct checkin *checkin);
enum { CHECKIN_POLL_MS = 50 };

/* Waits for it, and frees it. */
void checkin_finish(struct checkin *checkin, struct checkin_result *result);

/*
 * For the program's way out: kills every child process, and does not wait for a check-in that is
 * stuck. One that is cut short stores nothing. NULL is fine.
 */
void checkin_abandon(struct checkin *checkin);

#endif
