/* Pieces of a repository's code, as the survey cuts them and the display shows them. */
#ifndef BASE_CODE_H
#define BASE_CODE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/terms.h"

struct code_line {
    int number;            /* in its file, from 1 */
    const char *text;      /* without its indentation; "" for a blank line */
    const uint8_t *syntax; /* an enum syntax for each byte of `text` */
    int indent;            /* in columns, with a tab stop at every fourth */
};

/* A place where a passage calls another of its floor. */
struct call {
    int line;           /* an index into the caller's lines */
    int offset, length; /* of the name, in the bytes of that line's text */
    int passage;        /* the one called, which is never the caller */
};

/*
 * One function, from its leading comment to the end of its body; or a block of other lines. The
 * lines are consecutive, except in a run that 1.0.0 began.
 */
struct passage {
    const char *name; /* "parse_block()", or "" */
    int line_count;
    struct code_line *lines;
    int signature; /* the index of the line that defines it; 0 in a block */
    bool is_private;
    int call_count;
    struct call *calls; /* in the order of the text */
};

/* What a rectangular room shows on a row: lines from the signature on, less blank ones and the bulk
 * of long comments. NULL past the last. */
const struct code_line *passage_row(const struct passage *passage, int row);

/* The index of the line that has this number in its file, or -1. */
int passage_find_line(const struct passage *passage, int number);

/* What stands in for markers in a repo that has none. Saves store these numbers. */
enum debt { DEBT_NONE, DEBT_SILENCED, DEBT_SKIPPED, DEBT_LONG, DEBT_DEEP, DEBT_COUNT };

struct marker {
    enum marker_kind kind; /* for debt, the marker whose monster it takes */
    const char *path;
    int line;
    const char *text; /* what follows the word, or what the debt is */
    enum debt debt;   /* DEBT_NONE for a real marker: only those are counted, or earn trophies */
};

/* "TODO", or for debt such as "Long function". */
const char *marker_label(const struct marker *marker);

#endif
