/* Reads the listed files, and keeps the best few as floors and the markers of them all. */
#ifndef REPO_FILES_SAMPLE_H
#define REPO_FILES_SAMPLE_H

#include "repo/files/listing.h"
#include "repo/files/progress.h"
#include "repo/git/patch.h"

struct floor_file {
    const char *path;   /* the true one */
    struct buffer text; /* as source_decode gives it, not yet masked */
    int lines;
    int weight;                       /* its lines, or in a diff its changed lines */
    const struct patch_file *changes; /* in a diff; may be NULL even then */
};

/* Set the first three fields and zero the rest. */
struct sample {
    const char *root;
    const struct patch *patch; /* NULL, unless the floors come from a diff */
    struct progress *progress;

    struct arena arena;
    int file_count;
    struct floor_file files[SURVEY_CENTRAL]; /* the heaviest first, ties by path */
    int marker_count;
    struct marker *markers; /* ready to show; by path, then line */
};

/* False if some of the files could not be read. */
bool sample_take(struct sample *sample, struct listing *listing);

void sample_free(struct sample *sample);

#endif
