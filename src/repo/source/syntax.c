#include "syntax.h"

#include "base/terms.h"
#include "repo/source/ascii.h"

enum { MAX_CHARACTER_SIZE = 10, MAX_STRING_SIZE = 2000, MAX_REGEX_SIZE = 200 };

static const char SHARED_KEYWORDS[] =
    "break case catch continue default do else false finally for if in return switch throw true "
    "try while";

static bool opens(const char *at, const char *mark)
{
    return mark && at[0] == mark[0] && strncmp(at, mark, strlen(mark)) == 0;
}

static size_t comment_size(const struct language *language, const char *text, const char *at)
{
    if (opens(at, language->block_open)) {
        const char *end = at + strlen(language->block_open);

        while (*end && !opens(end, language->block_close))
            end++;
        return (size_t)(end - at) + (*end ? strlen(language->block_close) : 0);
    }
    /* $# and ${#list} are not comments. */
    if (opens(at, language->line_comment) && !(*at == '#' && at > text && is_one_of(at[-1], "${")))
        return strcspn(at, "\n");
    return 0;
}

/* The size of a string that opens at `at` and closes on its line within `limit` bytes, or 0. */
static size_t short_string_size(const char *at, size_t limit)
{
    for (size_t size = 1; size < limit && at[size] && at[size] != '\n'; size++) {
        if (at[size] == at[0])
            return size + 1;
        if (at[size] == '\\' && at[size + 1])
            size++;
    }
    return 0;
}

static size_t long_string_size(const char *at, const char *quote, bool has_escapes)
{
    size_t size = strlen(quote);

    for (; at[size]; size++) {
        if (opens(at + size, quote))
            return size + strlen(quote);
        if (has_escapes && at[size] == '\\' && at[size + 1])
            size++;
    }
    return size;
}

/* A slash begins a pattern where a value is due, and otherwise divides. */
static bool expects_value(const char *text, const char *at)
{
    while (at > text && is_blank(at[-1]))
        at--;
    return at == text || is_one_of(at[-1], "(,=:[!&|?;\n") ||
           (at - text >= 6 && opens(at - 6, "return"));
}

static size_t string_size(unsigned traits, const char *text, const char *at)
{
    switch (*at) {
    case '"':
        if ((traits & QUOTES_TRIPLE) && opens(at, "\"\"\""))
            return long_string_size(at, "\"\"\"", true);
        return short_string_size(at, MAX_STRING_SIZE);
    case '\'':
        if (!(traits & QUOTES_SINGLE))
            return short_string_size(at, at[1] == '\\' ? MAX_CHARACTER_SIZE : sizeof "'x'" - 1);
        if ((traits & QUOTES_TRIPLE) && opens(at, "'''"))
            return long_string_size(at, "'''", true);
        return short_string_size(at, MAX_STRING_SIZE);
    case '`':
        return traits & QUOTES_BACKTICK ? long_string_size(at, "`", traits & QUOTES_SINGLE) : 0;
    case '/':
        return (traits & REGEX_LITERALS) && expects_value(text, at)
                   ? short_string_size(at, MAX_REGEX_SIZE)
                   : 0;
    default:
        return 0;
    }
}

void syntax_mark_prose(const struct language *language, const char *text, uint8_t *classes)
{
    static const char OPENERS[] = "\"'`/#-{(%;!<*:";

    for (const char *at = text; *(at += strcspn(at, OPENERS));) {
        size_t comment = comment_size(language, text, at);
        size_t size = comment > 0 ? comment : string_size(language->traits, text, at);

        memset(classes + (at - text), comment > 0 ? SYNTAX_COMMENT : SYNTAX_STRING, size);
        at += size > 0 ? size : 1;
    }
}

void syntax_mark_keywords(const struct language *language, const char *text, uint8_t *classes)
{
    const char *lists[] = {SHARED_KEYWORDS, language->keywords, language->function_words,
                           language->type_words};

    for (size_t at = 0; text[at];) {
        size_t size = word_length(text + at);
        bool may_be_keyword = classes[at] == SYNTAX_PLAIN && (at == 0 || text[at - 1] != '.');

        for (int i = 0; may_be_keyword && i < COUNT_OF(lists); i++)
            if (is_listed(lists[i], text + at, size))
                memset(classes + at, SYNTAX_KEYWORD, size);
        at += size > 0 ? size : 1;
    }
}
