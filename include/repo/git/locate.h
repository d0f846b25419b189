/*
 * Where a directory's repository is, and what its configuration says.
 *
 * Only git decides this, safe.directory included. Its answer is remembered along with a fingerprint
 * of every file that went into it, so that a return visit starts no process.
 */
#ifndef REPO_GIT_LOCATE_H
#define REPO_GIT_LOCATE_H

#include "base/buffer.h"
#include "repo/repo.h"

/* No string is NULL, save `refusal`. */
struct location {
    enum repo_kind kind;
    const char *root;
    const char *git_dir, *common_dir; /* "" outside a repo; they differ in a linked work tree */
    const char *identity;
    const char *player;  /* "" if git knows no name */
    const char *refusal; /* why it is unreadable */
};

/* `directory` is absolute and has no symlink. The strings live in `arena`. */
struct location locate_find(struct arena *arena, const char *directory);

/* The work tree whose top is `root`, by its files alone. With no .git it is a plain folder. */
struct location locate_guess(struct arena *arena, const char *root);

/* The id of the commit at HEAD, or NULL if there is none yet. */
const char *locate_head(struct arena *arena, const struct location *location);

/* Asks git, and appends the paths on which the answer depends to `watched`, as cache fields. */
struct location locate_ask_git(struct arena *arena, const char *directory, struct buffer *watched);

#endif
