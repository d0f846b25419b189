/*
 * The one tokenizer: it says what each byte of a file is part of. Colours, terrain, markers,
 * secrets and the finding of functions all go by it.
 */
#ifndef REPO_SOURCE_TOKENS_H
#define REPO_SOURCE_TOKENS_H

#include <stdint.h>

#include "repo/source/language.h"

/* A comment or a string, with its delimiters. */
struct quoted {
    size_t start, end;
    enum syntax syntax;
};

/* A walk over the comments and strings of a text. Set the first two members, and zero the rest. */
struct tokens {
    const struct language *language;
    const char *text;
    struct quoted found;
    const char *here_word; /* what will end the here-document that starts on the next line */
    const char *here_start;
};

/* Moves `found` on to the next comment or string. False if there is none. */
bool tokens_next_quoted(struct tokens *tokens);

/* Marks the comments and strings in `syntax`: a zeroed enum syntax for each byte of `text`. */
void tokens_mark_quoted(const struct language *language, const char *text, uint8_t *syntax);

/* Marks all the other kinds in what that left plain. */
void tokens_mark_code(const struct language *language, const char *text, uint8_t *syntax);

#endif
