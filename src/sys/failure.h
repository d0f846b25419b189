/* Words the failure of a system call on a path. */
#ifndef SYS_FAILURE_H
#define SYS_FAILURE_H

#include <errno.h>
#include <string.h>

#include "base/error.h"

/* Sets "cannot VERB PATH: why" from errno, which it keeps. Returns false. */
static inline bool fail_on(struct error *error, const char *verb, const char *path)
{
    int cause = errno;

    error_set(error, "cannot %s %s: %s", verb, path,
              cause == ENXIO ? "Not a regular file" : strerror(cause));
    errno = cause;
    return false;
}

#endif
