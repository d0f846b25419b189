/* Reads the listed files: finds the longest, the most central, and the markers of them all. */
#ifndef REPO_FILES_SAMPLE_H
#define REPO_FILES_SAMPLE_H

#include "repo/conventions/source.h"
#include "repo/files/listing.h"
#include "repo/files/progress.h"
#include "repo/git/patch.h"

struct floor_file {
    const char *path; /* the true one */
    struct object_id id;
    int lines;
    enum standing standing;
    int functions, named_by; /* how many it has, and how many other files name it */
    int weight;              /* by which it is ranked */

    /* Only of the longest. */
    struct source source;
    const struct patch_file *changes; /* in a diff; may be NULL even then */
};

/* Set the first three fields and zero the rest. */
struct sample {
    const char *root;
    const struct patch *patch; /* NULL, unless the floors come from a diff */
    struct progress *progress;

    struct arena arena;
    int file_count;
    struct floor_file files[SURVEY_LONGEST]; /* by their lines, or in a diff their changed lines */
    int central_count;
    struct floor_file central[SURVEY_CENTRAL];
    int marker_count;
    struct marker *markers; /* ready to show; by path, then line. If none is real, they are debt */
    int machine_made;       /* files that were dropped for what they hold */
};

/* False if some of the files could not be read. */
bool sample_take(struct sample *sample, struct listing *listing);

void sample_free(struct sample *sample);

#endif
