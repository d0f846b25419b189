/*
 * Where the game keeps its files. Each result lives in `arena`, and is NULL if it depends on a home
 * directory that cannot be found. Nothing is created: file_write makes folders when asked to.
 */
#ifndef SYS_PATHS_H
#define SYS_PATHS_H

#include "base/memory.h"

/* $HOME, else the one in the user database. */
const char *path_home(struct arena *arena);

/* $DUNGEON_STATE_DIR, else $XDG_STATE_HOME/dungeon, else ~/.local/state/dungeon. */
const char *path_state_root(struct arena *arena);

/* $XDG_CACHE_HOME/dungeon, else ~/.cache/dungeon. */
const char *path_cache_dir(struct arena *arena);

/* $XDG_CONFIG_HOME/dungeon, else ~/.config/dungeon. */
const char *path_config_dir(struct arena *arena);

/* The state folder of the repo whose absolute path is `root`: STATE/<basename>-<12 hex digits>. */
const char *path_state_dir(struct arena *arena, const char *root);

/* The absolute path, with no symlink, of something that exists; else NULL, with errno set. */
const char *path_resolve(struct arena *arena, const char *path);

/* The folder that holds `path`: "." for a bare name, and "/" for "/". */
const char *path_parent(struct arena *arena, const char *path);

/* What follows the last slash, in place. */
const char *path_name(const char *path);

#endif
