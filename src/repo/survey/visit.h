/* One reading of a repository's files, from the listing to the atlas, and its cached form. */
#ifndef REPO_SURVEY_VISIT_H
#define REPO_SURVEY_VISIT_H

#include "base/buffer.h"
#include "repo/files/selection.h"
#include "repo/review/changes.h"
#include "sys/sha256.h"

/* A visit fills in the repo's atlas and its survey's files and markers, and gives these besides. */
struct visit {
    struct digest digests[SURVEY_LONGEST]; /* one for each of the survey's files */
    bool is_partial;                       /* some files are missing from the clone */
};

/*
 * Reads a located repo; with `fork`, only what changed since that commit, which it adds to
 * `changes`.
 */
bool visit_make(struct visit *visit, struct repo *repo, const char *fork, struct changes *changes,
                const struct selection *selection, const struct repo_request *request,
                struct error *error);

/* `key` tells the repo, the commit and all else that the visit depends on. */
void visit_store(const struct visit *visit, const struct repo *repo, const struct buffer *key);

/* As visit_make, from the cache. False, with `repo` untouched, if the visit is not there. */
bool visit_recall(struct visit *visit, struct repo *repo, const struct buffer *key,
                  bool with_markers);

#endif
