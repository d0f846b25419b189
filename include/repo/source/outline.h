/* A file as the rooms see it: its lines, their colours, and where its definitions begin. */
#ifndef REPO_SOURCE_OUTLINE_H
#define REPO_SOURCE_OUTLINE_H

#include "content/atlas.h"
#include "repo/source/definition.h"

enum line_kind {
    LINE_BLANK,
    LINE_PREAMBLE, /* the licence header or an import */
    LINE_PROSE,    /* nothing but comment or string */
    LINE_CLOSER,   /* begins by closing or continuing a block, or is a lone brace */
    LINE_CODE,
};

struct outline_line {
    size_t offset;
    int indent;
    enum line_kind kind;
    struct definition definition;
};

struct outline {
    struct arena arena;
    const struct language *language; /* NULL for plain text */
    const char *text;
    const char *masked;
    const uint8_t *classes; /* an enum syntax for each byte of the text, keywords aside */
    int line_count;
    struct outline_line *lines;
};

/* Outlines decoded `text`, which it borrows. Free the outline's arena afterwards. */
void outline_read(struct outline *outline, const char *path, const char *text, int line_count);

/* Whether line `index` names an author or a copyright holder, and so is never shown. */
bool outline_is_credit(const struct outline *outline, int index);

/* Line `index`, from 0, as a room shows it: trimmed, masked, clean, coloured and cut to fit. */
struct code_line outline_show(const struct outline *outline, int index, struct arena *arena);

/* The name of what line `index` defines, such as "parse()", or "". */
const char *outline_name(const struct outline *outline, int index, struct arena *arena);

#endif
