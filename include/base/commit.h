/* Git's ids for commits and other objects, as text. */
#ifndef BASE_COMMIT_H
#define BASE_COMMIT_H

#include <stdbool.h>
#include <string.h>

enum { SHA1_DIGITS = 40, SHA256_DIGITS = 64, COMMIT_SIZE = SHA256_DIGITS + 1 };
enum { SHORT_COMMIT_DIGITS = 12 };

/* The length of the full id that `text` starts with, or 0 if it starts with none. */
static inline size_t commit_length(const char *text)
{
    size_t digits = strspn(text, "0123456789abcdef");

    return digits == SHA1_DIGITS || digits == SHA256_DIGITS ? digits : 0;
}

/* Whether `text` is a full id and nothing else, and so is safe to hand to git. */
static inline bool commit_is_sound(const char *text)
{
    size_t digits = commit_length(text);

    return digits > 0 && text[digits] == '\0';
}

#endif
