/* A damaged file is never overwritten: somebody may yet get something out of it. */
#ifndef STORE_STATE_ASIDE_H
#define STORE_STATE_ASIDE_H

#include "base/error.h"
#include "base/memory.h"

/* Moves `path` to PATH.damaged, or PATH.damaged2 and so on. Returns the new path, or NULL. */
const char *set_aside(struct arena *arena, const char *path, struct error *error);

#endif
