/*
 * Finds the code file that recent commits changed most. It reads their trees, never their authors.
 */
#ifndef REPO_SURVEY_HISTORY_H
#define REPO_SURVEY_HISTORY_H

#include "base/memory.h"
#include "sys/process.h"

/* Starts git on the question, so that it can work while the survey does. */
void history_start(struct process *git, const char *root, const char *head);

/* The true path, in `arena`; NULL if this clone has no history to go by. */
const char *history_finish(struct process *git, struct arena *arena);

/* The same, from the output of `log --raw -z`. */
const char *history_hottest(const char *bytes, size_t size, struct arena *arena);

#endif
