/*
 * An edition is the built-in content of one release. A save or replay carries the edition that its
 * run began with, so nothing that a later release retunes, adds or renames can reach that run.
 */
#ifndef CONTENT_EDITION_H
#define CONTENT_EDITION_H

#include "content/embedded.h"

enum { EDITION_MAX_FILES = 64, VERSION_SIZE = 32 };

/* It borrows its files, which are packed as the embedded ones are. */
struct edition {
    char version[VERSION_SIZE];
    int count;
    struct source_file files[EDITION_MAX_FILES]; /* in the order that they are loaded */
};

struct edition edition_current(void);

/* That of 1.0.0, whose files carry none. */
struct edition edition_first(void);

#endif
