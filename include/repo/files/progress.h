/* Counts the files that a visit meets, and tells the app when the visit is a long one. */
#ifndef REPO_FILES_PROGRESS_H
#define REPO_FILES_PROGRESS_H

#include "repo/repo.h"

struct progress {
    struct repo_progress listener;
    int64_t due_ns;
    int files;
};

struct progress progress_begin(struct repo_progress listener);
void progress_add(struct progress *progress, int files);

#endif
