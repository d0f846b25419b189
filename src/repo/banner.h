/* Finds the notice that a generator leaves at the top of what it writes. */
#ifndef REPO_BANNER_H
#define REPO_BANNER_H

#include <stdbool.h>

#include "language.h"

/* Whether the comments that open decoded `text` say that it is generated. `language` may be NULL.
 */
bool banner_heads(const struct language *language, const char *text);

#endif
