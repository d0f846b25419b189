#include "repo/source/ascii.h"

static bool starts_with_word(const char *list, const char *word, size_t size)
{
    size_t same = 0;

    while (same < size && list[same] > ' ' && list[same] == word[same])
        same++;
    return same == size && list[same] <= ' ';
}

bool is_listed(const char *list, const char *word, size_t size)
{
    if (size == 0 || word[0] == '\0')
        return false;
    for (const char *at = strchr(list, word[0]); at; at = strchr(at + 1, word[0]))
        if ((at == list || at[-1] == ' ') && starts_with_word(at, word, size))
            return true;
    return false;
}

bool has_phrase(const char *text, size_t size, const char *part)
{
    size_t part_size = strlen(part);

    for (size_t at = 0; at + part_size <= size; at++) {
        size_t same = 0;

        while (same < part_size && to_lower(text[at + same]) == part[same])
            same++;
        if (same == part_size)
            return true;
    }
    return false;
}
