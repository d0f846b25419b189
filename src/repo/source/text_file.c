#include "repo/source/text_file.h"

#include "base/text.h"
#include "repo/source/ascii.h"

enum {
    MINIFIED_LINE_SIZE = 500,
    MIN_TABLE_LINES = 40,
    TABLE_PERCENT = 60,
};

static const char DIRECTIVES[] = "define elif else elseif endif endregion error if ifdef ifndef "
                                 "import include line nullable pragma region undef warning";

size_t source_line_size(const char *line)
{
    return strcspn(line, "\n");
}

const char *source_next_line(const char *line)
{
    const char *end = strchr(line, '\n');

    return end ? end + 1 : NULL;
}

bool source_is_comment(const char *start)
{
    if (*start == '#')
        return !is_listed(DIRECTIVES, start + 1, word_length(start + 1));
    return !is_word(*start) && (is_one_of(*start, "/*;%!") || strncmp(start, "--", 2) == 0);
}

/* An assembler's data, or a row of an SQL dump. */
static bool declares_data(const char *start)
{
    const char *list =
        *start == '.' ? "byte hword short word int long quad" : "db dw dd dq DB DW DD DQ INSERT";
    const char *word = start + (*start == '.');
    size_t size = word_length(word);

    return is_blank(word[size]) && is_listed(list, word, size) &&
           is_alnum(word[size + blank_length(word + size)]);
}

/* A row of literals, a #define of a value, or NAME = number. */
static bool is_constant(const char *start)
{
    if (strncmp(start, "#define", strlen("#define")) == 0 || declares_data(start))
        return true;

    const char *at = is_word(*start) ? start : start + strspn(start, "{[( \t.-");
    if (is_digit(*at))
        return true;
    at += *at == 'b' && is_one_of(at[1], "\"'");
    if (is_one_of(*at, "\"'"))
        return at[1] != at[0];

    const char *name = at;
    bool has_small_letters = false;
    for (; is_word(*at); at++)
        has_small_letters |= is_lower(*at);
    if (at == name)
        return false;
    at += blank_length(at);
    if (*at == ',')
        return !has_small_letters || *start == '{';
    if (*at != '=' && *at != ':')
        return false;
    at += 1 + blank_length(at + 1);
    return is_digit(*at) && (!has_small_letters || at[word_length(at)] == ',');
}

static bool is_table(const char *line, int lines)
{
    int counted = 0, constants = 0;

    /* It stops once not even all the lines that are left could make it one. */
    for (; line && (constants + lines) * 100 >= (counted + lines) * TABLE_PERCENT;
         line = source_next_line(line), lines--) {
        const char *start = line + blank_length(line);
        const char *content = is_word(*start) ? start : start + strspn(start, "{}[](),; \t");

        if (*content == '\n' || *content == '\0' || source_is_comment(start))
            continue;
        counted++;
        constants += is_constant(start);
    }
    return !line && counted >= MIN_TABLE_LINES && constants * 100 >= counted * TABLE_PERCENT;
}

static bool is_minified(const struct buffer *text)
{
    size_t in_short_lines = 0;

    for (const char *line = text->bytes, *next; line; line = next) {
        next = source_next_line(line);

        size_t size = (size_t)((next ? next : text->bytes + text->size) - line);
        if (size <= MINIFIED_LINE_SIZE && (in_short_lines += size) * 2 >= text->size)
            return false;
    }
    return in_short_lines * 2 < text->size;
}

int source_count_lines(const char *text, size_t size)
{
    enum { BLOCK_SIZE = 128 }; /* counted in a byte, with no branch, so that it vectorizes */
    int lines = 1;
    size_t at = 0;

    for (; at + BLOCK_SIZE <= size; at += BLOCK_SIZE) {
        uint8_t in_block = 0;

        for (size_t i = 0; i < BLOCK_SIZE; i++)
            in_block = (uint8_t)(in_block + (text[at + i] == '\n'));
        lines += in_block;
    }
    for (; at < size; at++)
        lines += text[at] == '\n';
    return lines;
}

const char *source_machine_made(const struct buffer *text)
{
    int lines = source_count_lines(text->bytes, text->size);

    if (text_starts_with(text->bytes, "version https://git-lfs."))
        return "a Git LFS pointer";
    if (is_minified(text))
        return "minified";
    return is_table(text->bytes, lines) ? "a table of constants" : NULL;
}
