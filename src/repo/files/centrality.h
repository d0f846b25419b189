/* Ranks files by how much there is to read in them, and by how many others name them. */
#ifndef REPO_FILES_CENTRALITY_H
#define REPO_FILES_CENTRALITY_H

#include "repo/files/sample.h"
#include "repo/source/outline.h"

/* A zeroed ranking is empty and ready. */
struct centrality {
    struct arena arena;
    int count;
    struct rated_file *files;
    struct word_table definers;
};

/* The project's own code comes with its outline; other files, with NULL, go by their length. */
void centrality_add(struct centrality *ranking, struct floor_file file,
                    const struct outline *outline);

/* Gives the sample the best, and frees the ranking. */
void centrality_finish(struct centrality *ranking, struct sample *sample);

#endif
