/* Cuts a file into the passages that rooms show. */
#ifndef REPO_SOURCE_PASSAGE_H
#define REPO_SOURCE_PASSAGE_H

#include "content/survey.h"
#include "repo/source/hunk.h"
#include "repo/source/outline.h"

struct passage_order {
    int floors; /* how many the file may have to serve */
    int marker_count;
    int marker_lines[ATLAS_MAX_MARKERS]; /* each is sure to be in a passage */
    int hunk_count;
    const struct hunk *hunks; /* if there are any, the passages show these and nothing else */
};

/* Gives `file` its passages, in `arena`. This finishes the tokenizing that the outline began. */
void passages_cut(struct outline *outline, const struct passage_order *order,
                  struct survey_file *file, struct arena *arena);

/* Shows single lines of decoded `text`, which it borrows. What it returns lives in `arena`. */
struct cutter *cutter_new(const struct language *language, const char *text, struct arena *arena);
void cutter_free(struct cutter *cutter);

/* The line with this number, from 1; a blank one if there is none. */
struct code_line cutter_line(struct cutter *cutter, int number);

/* The name of the definition that holds that line, or "". */
const char *cutter_function(struct cutter *cutter, int number);

#endif
