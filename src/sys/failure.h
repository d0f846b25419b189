/* Words the failure of a system call on a path. */
#ifndef SYS_FAILURE_H
#define SYS_FAILURE_H

#include <errno.h>
#include <stdio.h>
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

/* A limit as the manual gives it: "64 MiB", or "4096 bytes". */
struct size_phrase {
    char text[32];
};

static inline struct size_phrase size_phrase(size_t size)
{
    enum { MIB = 1 << 20 };
    bool is_round = size > 0 && size % MIB == 0;
    struct size_phrase phrase;

    snprintf(phrase.text, sizeof phrase.text, "%zu %s", is_round ? size / MIB : size,
             is_round ? "MiB" : "bytes");
    return phrase;
}

#endif
