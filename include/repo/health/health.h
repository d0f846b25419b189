/*
 * The pet's four collectors. None can fail: what one cannot learn is unknown, and the debug log
 * says why. They only read, run nothing that the repository configures, and suit any thread.
 */
#ifndef REPO_HEALTH_HEALTH_H
#define REPO_HEALTH_HEALTH_H

#include <stddef.h>

#include "pet/signals.h"

struct health_request {
    const char *root; /* of the work tree or the bare repo; or a folder outside git */
    bool is_bare;
    bool skips_git;           /* it has just failed here, and would only fail or hang again */
    const char *identity;     /* origin as "host/path", or "" */
    int64_t now;              /* in seconds since 1970 */
    bool may_ask_ci;          /* else the last answer stands */
    struct ci_signal last_ci; /* as the last check-in left it */
    const int *baseline;      /* the markers of each kind that are forgiven, or NULL */
    int timeout_ms;           /* for each child process; 0 for three seconds */
    int threads;              /* that count markers; 0 for one a core */
};

/* Runs all four side by side. */
struct signals health_collect(const struct health_request *request);

struct git_signals health_git(const struct health_request *request);
struct marker_signals health_markers(const struct health_request *request);
struct ci_signal health_ci(const struct health_request *request);

static inline int health_timeout_ms(const struct health_request *request)
{
    return request->timeout_ms > 0 ? request->timeout_ms : 3000;
}

#endif
