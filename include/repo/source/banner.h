/* Finds the notice that a generator leaves at the top of what it writes. */
#ifndef REPO_SOURCE_BANNER_H
#define REPO_SOURCE_BANNER_H

#include <stdbool.h>

#include "repo/source/language.h"

/*
 * Whether the comments that open decoded `text` say that it is generated. `language` may be NULL.
 */
bool banner_heads(const struct language *language, const char *text);

#endif
