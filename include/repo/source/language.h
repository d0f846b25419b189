/* Which files are code, and the little that the survey knows of each language. */
#ifndef REPO_SOURCE_LANGUAGE_H
#define REPO_SOURCE_LANGUAGE_H

#include "base/macros.h"

enum language_trait {
    QUOTES_SINGLE = BIT(0),   /* 'a string', rather than only a character */
    QUOTES_BACKTICK = BIT(1), /* `a string of many lines` */
    QUOTES_TRIPLE = BIT(2),   /* """a string of many lines""" */
    REGEX_LITERALS = BIT(3),
    BRACED_FUNCTIONS = BIT(4), /* type name(parameters) { */
    BARE_METHODS = BIT(5),     /* an indented name(parameters) { is a method, not a loop macro */
    BOUND_FUNCTIONS = BIT(6),  /* name = function, name = (parameters) => */
    SIGNATURES = BIT(7),       /* name :: type, at the margin */
};

/* Lists are words separated by spaces. */
struct language {
    const char *extensions;
    const char *line_comment;                /* or NULL */
    const char *block_open, *block_close;    /* or NULL */
    unsigned traits;                         /* a set of language_trait */
    const char *function_words, *type_words; /* the keywords that begin definitions */
    const char *keywords; /* the others, beyond those that most languages share */
};

/* The language that the extension of `path` names, in any letter case; NULL if it is not code. */
const struct language *language_of(const char *path);

#endif
