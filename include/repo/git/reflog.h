/* Learns of new commits from git's own files, for a prompt that can afford no process. */
#ifndef REPO_GIT_REFLOG_H
#define REPO_GIT_REFLOG_H

#include <stdint.h>

/* When HEAD last gained a commit, if that was from `since` on or made HEAD itself; else -1. */
int64_t reflog_last_commit(const char *git_dir, int64_t since);

#endif
