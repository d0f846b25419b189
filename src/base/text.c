#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

enum { TAB_WIDTH = 4, MAX_GLYPH_BYTES = 4 };

/* Reads one character and returns its length. A byte that is not UTF-8 stands for itself. */
static size_t read_glyph(const uint8_t *bytes, size_t size, uint32_t *glyph)
{
    utf8proc_int32_t decoded = 0;
    utf8proc_ssize_t length = 0;

    if (bytes[0] >= 0x80)
        length = utf8proc_iterate(bytes, (utf8proc_ssize_t)size, &decoded);
    *glyph = length > 0 ? (uint32_t)decoded : bytes[0];
    return length > 0 ? (size_t)length : 1;
}

/* Whether this build's Unicode has no such character. */
static bool text_is_unassigned(uint32_t glyph)
{
    return glyph > '~' && utf8proc_category((utf8proc_int32_t)glyph) == UTF8PROC_CATEGORY_CN;
}

static uint32_t printable_form(uint32_t glyph)
{
    if (glyph >= ' ' && glyph <= '~')
        return glyph;
    switch (utf8proc_category((utf8proc_int32_t)glyph)) {
    case UTF8PROC_CATEGORY_CF:
        return 0;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return '?';
    default:
        return glyph;
    }
}

void text_clean(struct buffer *out, const void *bytes, size_t size)
{
    const uint8_t *in = bytes;
    size_t column = 0;

    for (size_t at = 0; at < size;) {
        uint32_t glyph;

        at += read_glyph(in + at, size - at, &glyph);
        if (glyph == '\t') {
            size_t spaces = TAB_WIDTH - column % TAB_WIDTH;

            memset(buffer_extend(out, spaces), ' ', spaces);
            column += spaces;
            continue;
        }
        glyph = printable_form(glyph);
        if (glyph) {
            text_add_glyph(out, glyph);
            column += text_glyph_width(glyph);
        }
    }
}

void text_clean_into(char *out, size_t capacity, const char *text)
{
    struct buffer clean = {0};

    text_clean(&clean, text, strlen(text));
    const char *bytes = buffer_text(&clean);
    size_t size = clean.size < capacity ? clean.size : capacity - 1;
    while (size > 0 && (bytes[size] & 0xc0) == 0x80)
        size--;
    memcpy(out, bytes, size);
    out[size] = '\0';
    buffer_free(&clean);
}

char *text_clean_copy(struct arena *arena, const char *text)
{
    struct buffer clean = {0};

    text_clean(&clean, text, strlen(text));
    char *copy = arena_text(arena, buffer_text(&clean));
    buffer_free(&clean);
    return copy;
}

size_t text_ascii_size(const char *text)
{
    const char *end = text;

    while (*end >= ' ' && *end <= '~')
        end++;
    return (size_t)(end - text);
}

bool text_is_clean(const char *text)
{
    text += text_ascii_size(text);
    while (*text) {
        const char *start = text;
        uint32_t glyph = text_next(&text);
        bool is_stray_byte = glyph >= 0x80 && text == start + 1;

        if (is_stray_byte || (printable_form(glyph) != glyph && !text_is_unassigned(glyph)))
            return false;
    }
    return true;
}

uint32_t text_next_beyond_ascii(const char **cursor)
{
    uint32_t glyph;

    *cursor += read_glyph((const uint8_t *)*cursor, strnlen(*cursor, MAX_GLYPH_BYTES), &glyph);
    return glyph;
}

void text_add_glyph(struct buffer *out, uint32_t glyph)
{
    uint8_t bytes[MAX_GLYPH_BYTES];

    if (glyph < 0x80)
        *buffer_extend(out, 1) = (char)glyph;
    else
        buffer_add(out, bytes, utf8proc_encode_char((utf8proc_int32_t)glyph, bytes));
}

int text_glyph_width(uint32_t glyph)
{
    return glyph >= ' ' && glyph <= '~' ? 1 : utf8proc_charwidth((utf8proc_int32_t)glyph);
}

int text_width(const char *text)
{
    int width = 0;

    while (*text)
        width += text_glyph_width(text_next(&text));
    return width;
}

size_t text_fit(const char *text, int width)
{
    const char *end = text;

    for (const char *next = text; *next; end = next) {
        width -= text_glyph_width(text_next(&next));
        if (width < 0)
            break;
    }
    return (size_t)(end - text);
}

bool text_is_word_part(uint32_t glyph)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)glyph);

    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PC &&
           text_glyph_width(glyph) < 2;
}

uint32_t text_lower(uint32_t glyph)
{
    if (glyph >= 0x80)
        return (uint32_t)utf8proc_tolower((utf8proc_int32_t)glyph);
    return glyph >= 'A' && glyph <= 'Z' ? glyph - 'A' + 'a' : glyph;
}

int text_digit(char c, int base)
{
    int lower = c | 0x20;
    int value = c >= '0' && c <= '9'           ? c - '0'
                : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10
                                               : base;

    return value < base ? value : -1;
}

/* Whether `*text` starts so in any letter case. If it does, it moves past that start. */
static bool skip_start(const char **text, const char *start)
{
    while (*start) {
        uint32_t wanted = text_next(&start), found = text_next(text);

        if (found != wanted && text_lower(found) != text_lower(wanted))
            return false;
    }
    return true;
}

/* Loading the content compares thousands of keys, nearly all of them plain ASCII. */
bool text_same_word(const char *a, const char *b)
{
    for (; *a == *b && (uint8_t)*a < 0x80; a++, b++)
        if (!*a)
            return true;
    if ((uint8_t)(*a | *b) < 0x80 && (*a | ' ') != (*b | ' '))
        return false;
    return skip_start(&a, b) && !*a;
}

bool text_has_part(const char *text, const char *part)
{
    for (const char *from = text; !skip_start(&from, part); from = text)
        if (!text_next(&text))
            return false;
    return true;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t size = strlen(text);
    size_t suffix_size = strlen(suffix);

    return size >= suffix_size && strcmp(text + size - suffix_size, suffix) == 0;
}

void text_add_age(struct buffer *out, int64_t seconds)
{
    static const struct {
        const char *name;
        int seconds;
    } UNITS[] = {{"year", 365 * 86400}, {"day", 86400}, {"hour", 3600}, {"minute", 60}};

    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        long long count = seconds / UNITS[i].seconds;

        if (count > 0) {
            buffer_printf(out, "%lld %s%s ago", count, UNITS[i].name, text_plural(count));
            return;
        }
    }
    buffer_add_text(out, "just now");
}
