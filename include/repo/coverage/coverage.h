/* Line coverage from the reports that test tools write. */
#ifndef REPO_COVERAGE_COVERAGE_H
#define REPO_COVERAGE_COVERAGE_H

#include <stdio.h>

#include "pet/signals.h"

enum { COVERAGE_FILE_LIMIT = 256 << 20 };

/* Reads the newest report under `root` that gives a figure, and names it. */
struct coverage coverage_find(const char *root);

/*
 * Takes any bytes, and tells the format by them. `file` must be seekable; it is never held whole.
 * A report that is broken or covers no lines gives a total of 0.
 */
struct coverage coverage_read(FILE *file);

#endif
