/* Whose code a file is: the one judgement behind the seed, the floors, the markers and the pet. */
#ifndef REPO_CONVENTIONS_PROVENANCE_H
#define REPO_CONVENTIONS_PROVENANCE_H

#include "repo/conventions/attributes.h"

enum provenance {
    PROVENANCE_OWN,
    PROVENANCE_SUPPORTING, /* tests, examples, docs, build wrappers */
    PROVENANCE_FOREIGN,    /* other people's, or generated */
};

/* By what the repo says of the path, and else by data/repo/conventions.yaml. Any thread may ask. */
enum provenance provenance_of(const char *path, struct linguist said);

#endif
