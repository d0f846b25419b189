/* Opens repositories for tests, and puts what they give into words. Strings last until exit. */
#ifndef SUPPORT_VISIT_H
#define SUPPORT_VISIT_H

#include "repo/repo.h"

/*
 * Opens it with its markers, its conflicts and its longest files' floors, or fails the test. Valid
 * until the next visit.
 */
const struct repo *visit(const char *directory);

const struct repo *visit_with(struct repo_request request);

/* The message with which repo_open refuses the request. */
const char *visit_refusal(struct repo_request request);

/* The survey's files: "a.c:70 b.c:65". */
const char *visit_files(const struct repo *repo);

/* A floor's passages: a line "[name]" for each, then its lines as "12 text". */
const char *visit_passages(const struct atlas_floor *floor);

/* The markers, a line each: "path:line KIND text". */
const char *visit_markers(const struct marker *markers, int count);

/* All the text and numbers in the survey and the atlas. */
const char *visit_everything(const struct repo *repo);

#endif
