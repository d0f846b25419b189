/* Reads a work tree's files and tallies each. A thread needs a counter of its own. */
#ifndef REPO_HEALTH_COUNTER_H
#define REPO_HEALTH_COUNTER_H

#include "tally.h"

/* `root` is an open folder, which stays the caller's. */
struct counter *counter_new(int root);
void counter_free(struct counter *counter);

/* The result lasts until the next call. It is quickest if the paths come sorted. */
struct tally counter_read(struct counter *counter, const char *path);

#endif
