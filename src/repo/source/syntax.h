/* A light lexer: enough to colour code, and to tell it from comments and strings. */
#ifndef REPO_SOURCE_SYNTAX_H
#define REPO_SOURCE_SYNTAX_H

#include <stddef.h>
#include <stdint.h>

#include "repo/source/language.h"

/* Marks the comments and strings of `text` in `classes`: a zeroed enum syntax for each byte. */
void syntax_mark_prose(const struct language *language, const char *text, uint8_t *classes);

/* Marks the keywords in what is still plain. Being slower, it is for the lines that are shown. */
void syntax_mark_keywords(const struct language *language, const char *text, uint8_t *classes);

#endif
