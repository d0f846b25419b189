/* Opens a line of the repo in the player's editor. No shell takes part. */
#ifndef APP_FRONTEND_EDITOR_H
#define APP_FRONTEND_EDITOR_H

#include "base/error.h"
#include "base/memory.h"

/* $VISUAL, else $EDITOR, else NULL. */
const char *editor_setting(void);

/*
 * The argument vector, in `arena`, with which `editor` opens the absolute `path` at `line`.
 * `editor` may carry arguments, quoted as for a shell, or be NULL for vi. Returns NULL if a quote
 * is left open.
 */
const char *const *editor_command(struct arena *arena, const char *editor, const char *path,
                                  int line, struct error *error);

#endif
