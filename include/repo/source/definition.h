/* Recognises the line on which a function or a class begins. */
#ifndef REPO_SOURCE_DEFINITION_H
#define REPO_SOURCE_DEFINITION_H

#include <stdbool.h>
#include <stddef.h>

#include "repo/source/language.h"

struct definition {
    const char *name; /* in the code itself; NULL if the line defines nothing */
    size_t name_size;
    bool is_function;
};

/*
 * What the line at `line` defines. It points into a whole file, since a signature may run on, and
 * the file's comments and strings must have been blanked with spaces.
 */
struct definition definition_at(const struct language *language, const char *line);

/* Without its qualifiers, as a caller writes it: the `run` of Job::run, self.run or M:run. */
struct definition definition_last_part(struct definition definition);

#endif
