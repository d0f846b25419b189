/* The shape of a file: its lines, its tokens, and where its definitions begin and end. */
#ifndef REPO_SOURCE_OUTLINE_H
#define REPO_SOURCE_OUTLINE_H

#include "base/memory.h"
#include "repo/source/definition.h"

enum { NO_LINE = -1, TAB_WIDTH = 4 };

enum line_kind {
    LINE_BLANK,
    LINE_PREAMBLE, /* the licence header or an import */
    LINE_PROSE,    /* nothing but comment or string */
    LINE_CLOSER,   /* begins by closing or continuing a block, or is a lone brace */
    LINE_CODE,
};

/* Lines go by their index, from 0. */
struct outline_line {
    int start, size; /* of what follows its indentation, in the text */
    int indent;      /* in columns */
    int opened;      /* the brackets that it opens, less those that it closes */
    enum line_kind kind;
    int owner; /* the innermost definition that holds it, other than its own; or NO_LINE */
    struct definition definition;
    int end; /* of a definition: the line after its last */
};

struct outline {
    struct arena arena;
    const struct language *language; /* NULL for plain text */
    const char *text;
    const char *code; /* the text, with spaces for its comments and strings */
    uint8_t *syntax;  /* an enum syntax for each byte of the text */
    int line_count;
    struct outline_line *lines;
};

/* Outlines decoded `text`, which it borrows. Free the outline's arena afterwards. */
void outline_read(struct outline *outline, const struct language *language, const char *text);

/* Whether the line names an author or a copyright holder, and so is never shown. */
bool outline_is_credit(const struct outline *outline, int index);

/* The first of the comments and annotations that lead up to the definition at `index`. */
int outline_lead(const struct outline *outline, int index);

/* Whether the function at `index` is for its own file or class alone. */
bool outline_is_private(const struct outline *outline, int index);

#endif
