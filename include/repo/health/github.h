/* Understands what GitHub's "list workflow runs" answers. Asking it is health_ci's job. */
#ifndef REPO_HEALTH_GITHUB_H
#define REPO_HEALTH_GITHUB_H

#include <stddef.h>

#include "pet/signals.h"

/* The longest that we stay away, whatever a server or a wrong clock says: a day. */
enum { GITHUB_LONGEST_WAIT = 86400 };

enum github_outcome {
    GITHUB_BROKEN,   /* garbage, or a failure that may pass */
    GITHUB_ANSWERED, /* see `fail_streak`: unknown with no access, or no run that counts */
    GITHUB_MOVED,    /* see `location` */
    GITHUB_LIMITED,  /* see `retry_at` */
};

struct github_reply {
    enum github_outcome outcome;
    int fail_streak;
    int64_t retry_at;
    char location[2048]; /* as it came: not to be trusted */
};

/* Takes any bytes, meant to be an HTTP response with its status line and headers. */
struct github_reply github_parse(const void *bytes, size_t size, int64_t now);

#endif
