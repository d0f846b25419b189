/* Line coverage from the reports that test tools write. */
#ifndef REPO_HEALTH_COVERAGE_H
#define REPO_HEALTH_COVERAGE_H

#include <stddef.h>

#include "pet/signals.h"

enum { COVERAGE_FILE_LIMIT = 256 << 20 };

enum coverage_format {
    COVERAGE_SUMMARY, /* Istanbul's coverage-summary.json */
    COVERAGE_LCOV,
    COVERAGE_COBERTURA,
    COVERAGE_GO, /* counts statements, as `go tool cover` does */
    COVERAGE_FORMAT_COUNT
};

/* Takes any bytes. A report that is broken or covers no lines gives a total of 0. */
struct coverage coverage_parse(enum coverage_format format, const void *bytes, size_t size);

#endif
