/* Finds what stands in for markers in a repo that has none. */
#ifndef REPO_SOURCE_DEBT_H
#define REPO_SOURCE_DEBT_H

#include "base/code.h"
#include "repo/source/outline.h"

enum { DEBT_MAX_OF_A_KIND = 2 }; /* from one file */

/* Words by which code silences a warning or skips a test. A NULL phrase ends a list. */
struct debt_sign {
    const char *phrase;
    enum debt debt;
};

struct debts {
    int count;
    struct marker items[DEBT_COUNT * DEBT_MAX_OF_A_KIND]; /* with no paths */
};

/* Each adds to `debts`, with texts in `arena` that hold nothing from the repo. */
void debt_find_signs(struct debts *debts, const struct debt_sign *signs,
                     const struct language *language, const char *text, struct arena *arena);
void debt_find_in_functions(struct debts *debts, const struct outline *outline,
                            struct arena *arena);

#endif
