/* The signs of debt that data/repo/conventions.yaml lists. */
#ifndef REPO_CONVENTIONS_DEBT_SIGNS_H
#define REPO_CONVENTIONS_DEBT_SIGNS_H

#include "repo/source/debt.h"

/* The list lives in `arena`. */
const struct debt_sign *debt_signs(struct arena *arena);

#endif
