/* What the survey knows of a language. data/repo/languages.yaml describes each. */
#ifndef REPO_SOURCE_LANGUAGE_H
#define REPO_SOURCE_LANGUAGE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/terms.h"
#include "repo/source/word_table.h"

enum language_trait {
    NOT_CODE,         /* settings, styles or markup */
    PROSE,            /* has no keywords, numbers or calls */
    NESTED_COMMENTS,  /* a comment may hold another */
    DOCSTRINGS,       /* a long string that stands alone is a comment */
    REGEX_LITERALS,   /* /a pattern/ */
    TEMPLATES,        /* a string may hold ${code} or #{code}, with strings of its own */
    HERE_DOCUMENTS,   /* <<END */
    SHELL_WORDS,      /* a comment opens only between words, and a value needs no quotes */
    COLON_BLOCKS,     /* a colon at the end of a line opens a block */
    LISTS,            /* (name arguments) */
    BRACED_FUNCTIONS, /* type name(parameters) { */
    BARE_METHODS,     /* an indented name(parameters) { is a method, not a loop macro */
    BOUND_FUNCTIONS,  /* name = function, name = (parameters) => */
    SIGNATURES,       /* name :: type, at the margin */
    EXPORTS_BY_CASE,  /* a name in lower case is private */
    PRIVATE_SECTIONS, /* a line that says only "private" holds for what follows */
    LANGUAGE_TRAIT_COUNT
};

/* One way to write a comment or a string. */
struct quoting {
    const char *open;
    const char *close; /* "" for the end of the line */
    enum syntax syntax;
    bool starts_line, spans_lines, has_escapes;
};

/* Lists are words separated by spaces. */
struct language {
    const char *interpreters;
    bool has[LANGUAGE_TRAIT_COUNT];
    int quoting_count;
    struct quoting *quotings;
    bool may_open[UCHAR_MAX + 1];            /* the bytes at which a comment or string may begin */
    const char *function_words, *type_words; /* the keywords that begin definitions */
    const char *private_words, *public_words;
    struct word_table keywords; /* each with its enum syntax */
};

static inline bool language_is_code(const struct language *language)
{
    return language && !language->has[NOT_CODE];
}

/* The kind of keyword that the `size` bytes at `word` are, or SYNTAX_PLAIN. */
static inline enum syntax language_keyword(const struct language *language, const char *word,
                                           size_t size)
{
    return (enum syntax)word_table_get(&language->keywords, word_key(word, size));
}

#endif
