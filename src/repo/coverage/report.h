/* A coverage report as a stream of text, and the reader of each family of formats. */
#ifndef REPO_COVERAGE_REPORT_H
#define REPO_COVERAGE_REPORT_H

#include <jansson.h>

#include "base/buffer.h"
#include "repo/coverage/coverage.h"

struct report_file {
    FILE *file;
    size_t size;
    struct buffer raw;
    size_t mark_size;    /* of UTF-16's byte order mark, which stays at the front of `raw` */
    struct buffer piece; /* the text last read */
    bool is_broken;      /* it cannot be read to its end, or is not text */
};

void report_rewind(struct report_file *report);

/* Replaces `piece` with the text that follows it. False at the end. */
bool report_advance(struct report_file *report);

/* Unknown unless the counts make a fraction. */
struct coverage coverage_of_counts(int64_t covered, int64_t total);

/* The exact counts where a report has them, else its rounded rate, which runs up to `whole`. */
struct coverage coverage_of_totals(const json_t *covered, const json_t *total, const json_t *rate,
                                   double whole);

/* Each starts from the beginning. */
struct coverage report_read_json(struct report_file *report);
struct coverage report_read_xml(struct report_file *report);
struct coverage report_read_lcov(struct report_file *report);
struct coverage report_read_go(struct report_file *report);

#endif
