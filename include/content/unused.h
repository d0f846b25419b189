/*
 * Finds what a definition says that could never act, so that a modder is told and need not guess.
 */
#ifndef CONTENT_UNUSED_H
#define CONTENT_UNUSED_H

#include "base/error.h"
#include "content/content.h"

/* The key of the first such field, with the reason in `why`; NULL if there is none. */
const char *unused_field(const struct content *content, const struct def *def, struct error *why);

#endif
