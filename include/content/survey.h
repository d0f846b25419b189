/*
 * What a repository gives, as `dungeon scan` reports it. A run keeps only the atlas.
 * All its text is clean (see text_clean), with secrets masked.
 */
#ifndef CONTENT_SURVEY_H
#define CONTENT_SURVEY_H

#include "content/atlas.h"

/* The seed when there is nothing to derive one from. */
enum { SURVEY_DEFAULT_SEED = 42 };

struct survey_file {
    const char *path;
    int lines;
};

struct survey {
    struct arena arena; /* owns all that the survey points to */
    uint64_t seed;
    const char *head;     /* the commit id in hex, or NULL */
    const char *identity; /* origin as "host/path", or "" */
    int file_count;
    struct survey_file files[ATLAS_MAX_FLOORS]; /* the distinct floor files, first floor first */
    int marker_count;
    struct marker *markers; /* by path, then line */
    int conflict_count;
    struct conflict *conflicts; /* by path */
};

#endif
