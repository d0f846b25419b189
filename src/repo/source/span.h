/* Stretches of a file's lines, on their way to becoming passages. */
#ifndef REPO_SOURCE_SPAN_H
#define REPO_SOURCE_SPAN_H

#include "repo/source/passage.h"

struct span {
    int first, end; /* indexes into the outline */
    int signature;  /* the line that defines it, or NO_LINE for a block */
    int named_for;  /* the definition whose name it bears, or NO_LINE */
};

/* A zeroed list is empty and ready. Free its items. */
struct spans {
    int count;
    struct span *items;
};

void spans_add(struct spans *spans, struct span span);

/* All of the file that is fit to show, as functions and blocks that do not overlap. */
struct spans spans_of_file(const struct outline *outline);

/* Spans that show the hunks, each from the top of its function if that is near. */
struct spans spans_of_hunks(const struct outline *outline, const struct hunk *hunks, int count);

/* Keeps those that are best worth reading, the best first. */
void spans_choose(struct spans *spans, const struct outline *outline,
                  const struct passage_order *order);

/* For each function among the spans, its name as a caller writes it, with its index plus one. */
struct word_table spans_by_name(const struct spans *spans, const struct outline *outline);

/* The size of the name that is called at offset `at` of tokenized text, or 0. */
static inline int span_call_size(const uint8_t *syntax, int at)
{
    int size = 0;

    if (at == 0 || syntax[at - 1] != SYNTAX_CALL)
        while (syntax[at + size] == SYNTAX_CALL)
            size++;
    return size;
}

#endif
