/* Makes text of unknown origin safe to show, and measures it in cells. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/memory.h"

/*
 * Appends `bytes` as one line that a terminal only prints: tabs become spaces up to the next
 * fourth column, other controls become '?', and invisible formatting (bidi overrides, joiners) is
 * dropped. A byte that is not UTF-8 is read as Latin-1.
 */
void text_clean(struct buffer *out, const void *bytes, size_t size);

/* As text_clean, into a fixed array; what does not fit is cut between characters. */
void text_clean_into(char *out, size_t capacity, const char *text);

/* As text_clean, into `arena`. */
char *text_clean_copy(struct arena *arena, const char *text);

/* Whether text_clean would leave `text` as it is, here or in a build that knows a later Unicode. */
bool text_is_clean(const char *text);

/* The length of the printable ASCII that `text` starts with. */
size_t text_ascii_size(const char *text);

/* The rare half of text_next, for it alone to call. */
uint32_t text_next_beyond_ascii(const char **cursor);

/* The character at `*cursor`, which moves past it. At the end, returns 0 and stays. */
static inline uint32_t text_next(const char **cursor)
{
    uint8_t first = (uint8_t) * *cursor;

    if (first >= 0x80)
        return text_next_beyond_ascii(cursor);
    *cursor += first != 0;
    return first;
}

void text_add_glyph(struct buffer *out, uint32_t glyph);

/* The cells that a character takes in any locale: 0 (combining), 1 or 2. */
int text_glyph_width(uint32_t glyph);

int text_width(const char *text);

/* The length in bytes of the longest start of `text` that fits in `width` cells. */
size_t text_fit(const char *text, int width);

/* The value of a digit in a base up to 16, in either letter case; else -1. */
int text_digit(char c, int base);

/* Whether it continues a word, in any alphabet. An ideograph is a word by itself. */
bool text_is_word_part(uint32_t glyph);

/* In any alphabet, whatever the locale. */
uint32_t text_lower(uint32_t glyph);

/* These two ignore letter case. */
bool text_same_word(const char *a, const char *b);
bool text_has_part(const char *text, const char *part);

bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* What a count adds to a regular noun: "s", or nothing for 1. */
static inline const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

/* Appends an age in seconds as "just now" or "3 hours ago". */
void text_add_age(struct buffer *out, int64_t seconds);

#endif
