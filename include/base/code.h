/* Pieces of a repository's code, as the survey cuts them and the display shows them. */
#ifndef BASE_CODE_H
#define BASE_CODE_H

#include <stdint.h>

#include "base/terms.h"

/* A line of code, with its indentation trimmed. */
struct code_line {
    int number; /* in its file, from 1 */
    const char *text;
    const uint8_t *syntax; /* an enum syntax for each byte of `text` */
};

/* What one room shows: the first lines, blank ones left out, of a function or block. */
struct passage {
    const char *name; /* "parse_block()", or "" */
    int line_count;
    struct code_line *lines;
};

struct marker {
    enum marker_kind kind;
    const char *path;
    int line;
    const char *text; /* what follows the word */
};

#endif
