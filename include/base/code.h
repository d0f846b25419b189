/* Pieces of a repository's code, as the survey cuts them and the display shows them. */
#ifndef BASE_CODE_H
#define BASE_CODE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/terms.h"

/* What a line is to a change. Saves store these numbers. */
enum change_kind {
    CHANGE_NONE,
    CHANGE_ADDED,
    CHANGE_REMOVED,
    CHANGE_OURS, /* the three sides of a conflict */
    CHANGE_BASE,
    CHANGE_THEIRS,
    CHANGE_REMARK, /* no line of the file, but words about it, such as a hunk's heading */
    CHANGE_KIND_COUNT
};

/* The character that marks each kind. */
extern const char CHANGE_SIGNS[CHANGE_KIND_COUNT + 1];

struct code_line {
    int number;            /* in its file, from 1 */
    const char *text;      /* without its indentation; "" for a blank line */
    const uint8_t *syntax; /* an enum syntax for each byte of `text` */
    int indent;            /* in columns, with a tab stop at every fourth */
    enum change_kind change;
};

/* If not, its number is that of the line in its place. */
static inline bool line_is_in_file(const struct code_line *line)
{
    return line->change != CHANGE_REMOVED && line->change != CHANGE_REMARK;
}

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
    const char *path;   /* of a hunk; else NULL, and it is its floor's */
};

/*
 * What a rectangular room shows on a row: lines from the signature on, less blank ones and the bulk
 * of long comments. NULL past the last.
 */
const struct code_line *passage_row(const struct passage *passage, int row);

/* The index of the line that has this number in its file, or -1. */
int passage_find_line(const struct passage *passage, int number);

/* The indentation that all of a passage's code shares. */
int passage_margin(const struct passage *passage);

/* Where a reader stands in a hunk's room: beside its first change. `passage` may be NULL. */
struct point passage_focus(const struct passage *passage, struct rect room);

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
