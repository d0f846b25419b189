/* Finds the coverage report. */
#include <errno.h>

#include "base/text.h"
#include "repo/health/coverage.h"
#include "repo/health/health.h"
#include "sys/debug.h"
#include "sys/files.h"

/* In order of preference. */
static const struct report {
    const char *path;
    enum coverage_format format;
} REPORTS[] = {
    {"coverage-summary.json", COVERAGE_SUMMARY},
    {"coverage/coverage-summary.json", COVERAGE_SUMMARY},
    {"lcov.info", COVERAGE_LCOV},
    {"coverage/lcov.info", COVERAGE_LCOV},
    {"coverage.xml", COVERAGE_COBERTURA},
    {"coverage/coverage.xml", COVERAGE_COBERTURA},
    {"coverage.out", COVERAGE_GO},
    {"coverage/coverage.out", COVERAGE_GO},
    {"cover.out", COVERAGE_GO},
    {"coverage/cover.out", COVERAGE_GO},
};

struct coverage health_coverage(const struct health_request *request)
{
    for (int i = 0; i < COUNT_OF(REPORTS); i++) {
        struct buffer bytes = {0};
        struct error error;

        if (file_read_beneath(request->root, REPORTS[i].path, COVERAGE_FILE_LIMIT, &bytes,
                              &error)) {
            struct coverage coverage = coverage_parse(REPORTS[i].format, bytes.bytes, bytes.size);

            buffer_free(&bytes);
            if (coverage.total == 0)
                text_clean_into(coverage.bad_report, sizeof coverage.bad_report, REPORTS[i].path);
            return coverage;
        }
        if (errno != ENOENT)
            debug_log("%s", error.message);
        buffer_free(&bytes);
    }
    return (struct coverage){0};
}
