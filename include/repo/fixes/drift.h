/* The dungeon is of a commit, but an editor opens the work tree, where lines may have moved. */
#ifndef REPO_FIXES_DRIFT_H
#define REPO_FIXES_DRIFT_H

#include "base/buffer.h"
#include "repo/repo.h"

struct patch;

/*
 * Where `line` of the file shown as `path` in `commit` is in the work tree under `root`. A line
 * that was changed or removed gives what took its place. With no way to tell, it stays as it is.
 */
int drift_follow_line(const char *root, const char *commit, const char *path, int line);

/* The same for each of the survey's markers. Git is asked only about files in which they moved. */
void drift_follow_markers(struct repo *repo);

/* Makes a patch of one file, with no ids, from two versions of its text. Free it. */
void drift_patch(struct patch *patch, const struct buffer *then, const struct buffer *now);

/* Appends a file's bytes as `commit` has them or, with NULL, as the work tree does. */
bool drift_read(const char *root, const char *commit, const char *path, struct buffer *bytes);

#endif
