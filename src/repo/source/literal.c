#include "literal.h"

#include "base/text.h"
#include "repo/source/ascii.h"
#include "repo/source/secret.h"

enum {
    MAX_LITERAL_SIZE = 8192,
    MAX_LIST_SIZE = 4096,
    MAX_ITEM_GAP = 80,
    MIN_SUSPECT_SIZE = 6,
    LONG_VALUE_SIZE = 16,
};

bool literal_looks_secret(const char *value, size_t size, bool by_size)
{
    size_t letters = 0, others = 0;

    for (size_t i = 0; i < size; i++) {
        if (is_blank(value[i]))
            return false;
        letters += is_letter(value[i]);
        others += is_digit(value[i]) || is_one_of(value[i], "!@#");
    }
    return (size >= MIN_SUSPECT_SIZE && letters > 0 && others > 0) ||
           (by_size && size >= LONG_VALUE_SIZE);
}

size_t literal_quote_size(const char *at)
{
    if (!is_one_of(*at, "\"'`"))
        return 0;
    return at[1] == at[0] && at[2] == at[0] ? 3 : 1;
}

char *literal_close(char *open)
{
    size_t quote = literal_quote_size(open);
    bool spans_lines = quote > 1 || *open == '`';

    for (char *at = open + quote; *at && at - open < MAX_LITERAL_SIZE; at++) {
        if (strncmp(at, open, quote) == 0)
            return at;
        if (*at == '\n' && !spans_lines)
            break;
        if (*at == '\\' && at[1])
            at++;
    }
    return NULL;
}

static void mask_lines(char *at, const char *end)
{
    for (; at < end; at++)
        if (*at != '\n')
            *at = SECRET_MASK;
}

char *literal_mask(char *open)
{
    char *end = open;

    for (char *close; literal_quote_size(open) > 0 && (close = literal_close(open));) {
        size_t quote = literal_quote_size(open);

        mask_lines(open + quote, close);
        end = close + quote;
        open = end + strspn(end, " \t\n+.\\");
    }
    return end;
}

bool literal_is_template(const char *value)
{
    return text_starts_with(value, "%s") || text_starts_with(value, "${") ||
           text_starts_with(value, "{0}") || text_starts_with(value, "{}");
}

struct literal_list literal_list_at(char *at, int depth)
{
    return (struct literal_list){.start = at, .end = at, .depth = depth};
}

bool literal_next(struct literal_list *list)
{
    char *at = list->end;

    if (at - list->start > MAX_LIST_SIZE)
        return false;
    list->before = '\0';
    for (; list->depth > 0 && *at && *at != ';' && at - list->end < MAX_ITEM_GAP; at++) {
        size_t quote = literal_quote_size(at);
        char *close = quote > 0 ? literal_close(at) : NULL;

        if (close) {
            list->open = at;
            list->value = at + quote;
            list->size = (size_t)(close - list->value);
            list->end = close + quote;
            return true;
        }
        list->depth += is_one_of(*at, "([{") - is_one_of(*at, ")]}");
        if (!is_blank(*at) && *at != '\n')
            list->before = *at;
    }
    return false;
}

void literal_mask_item(const struct literal_list *list)
{
    if (!literal_is_template(list->value))
        mask_lines(list->value, list->value + list->size);
}
