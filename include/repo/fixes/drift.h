/* The dungeon is of a commit, but an editor opens the work tree, where lines may have moved. */
#ifndef REPO_FIXES_DRIFT_H
#define REPO_FIXES_DRIFT_H

#include "repo/repo.h"

/*
 * Where `line` of the file shown as `path` in `commit` is in the work tree under `root`. A line
 * that was changed or removed gives what took its place. With no way to tell, it stays as it is.
 */
int drift_follow_line(const char *root, const char *commit, const char *path, int line);

/* The same for each of the survey's markers. Git is asked only about files in which they moved. */
void drift_follow_markers(struct repo *repo);

#endif
