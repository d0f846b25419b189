/* Tells quickly which of the markers that were met are no longer where they were. */
#ifndef REPO_FIXES_ABSENT_H
#define REPO_FIXES_ABSENT_H

#include "repo/fixes/fixes.h"

/*
 * Keeps only those whose file at HEAD has no marker of that kind and text, and returns how many are
 * left. It runs git once at the most.
 */
int absent_keep(const struct repo *repo, struct met_marker **met, int count);

#endif
