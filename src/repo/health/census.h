/* Tallies all the files of a work tree, on several threads, reading only those that have changed.
 */
#ifndef REPO_HEALTH_CENSUS_H
#define REPO_HEALTH_CENSUS_H

#include "tally.h"

struct census {
    const char *root;
    int threads;
    enum taste taste;
    int64_t now; /* in seconds since 1970 */

    /*
     * The next path, good until the next call; then NULL. One thread at a time asks. They are taken
     * as they are needed, so that a huge tree's are never all held, and should come sorted.
     */
    const char *(*next_path)(void *context);
    void *context;
};

/*
 * A file that is missing, not regular or behind a symlink has no markers. False if the root cannot
 * be opened, or if process_shutdown cut the work short.
 */
bool census_take(const struct census *census, struct tally *sum, struct arena *arena);

#endif
