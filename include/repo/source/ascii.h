/* Character classes that ignore the locale, and lists of words. */
#ifndef REPO_SOURCE_ASCII_H
#define REPO_SOURCE_ASCII_H

#include <stdbool.h>
#include <string.h>

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool is_letter(char c)
{
    return is_lower(c) || is_upper(c);
}

static inline bool is_alnum(char c)
{
    return is_letter(c) || is_digit(c);
}

static inline bool is_word(char c)
{
    return is_alnum(c) || c == '_';
}

/* Part of a name, which may be in any alphabet. */
static inline bool is_name(char c)
{
    return is_word(c) || (c & 0x80);
}

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\r';
}

static inline bool is_one_of(char c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set != '\0';
}

static inline char to_lower(char c)
{
    return (char)(is_upper(c) ? c - 'A' + 'a' : c);
}

/* The number of spaces and tabs that `text` starts with. */
static inline size_t blank_length(const char *text)
{
    size_t size = 0;

    while (is_blank(text[size]))
        size++;
    return size;
}

/* The number of letters, digits and underscores that `text` starts with. */
static inline size_t word_length(const char *text)
{
    size_t size = 0;

    while (is_word(text[size]))
        size++;
    return size;
}

/* Whether the `size` bytes at `word` are one of the words in `list`, which spaces separate. */
bool is_listed(const char *list, const char *word, size_t size);

/* Whether the `size` bytes at `text` hold `part`, which is lower-case, in any letter case. */
bool has_phrase(const char *text, size_t size, const char *part);

#endif
