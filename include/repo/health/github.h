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
    GITHUB_LIMITED,  /* see `retry_at` and `reason` */
    GITHUB_REFUSED,  /* see `reason`; waiting would not help */
};

struct github_question {
    const char *project; /* "OWNER/REPO" */
    const char *branch;
    int64_t now;
    int waits; /* the rate limits met in a row before this */
};

struct github_reply {
    enum github_outcome outcome;
    int fail_streak;
    int64_t retry_at;
    char reason[SIGNAL_TEXT_SIZE]; /* clean */
    char location[2048];           /* as it came: not to be trusted */
};

/* Takes any bytes, meant to be an HTTP response with its status line and headers. */
struct github_reply github_parse(const void *bytes, size_t size,
                                 const struct github_question *question);

#endif
