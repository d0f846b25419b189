#include "repo/source/marker.h"

#include "base/text.h"
#include "repo/source/ascii.h"

enum { MAX_REMARK_SIZE = 160, MAX_OWNER_SIZE = 80 };

static const char *const COMMENT_ENDS[] = {"*/", "-->", "*)", "-}", "\"\"\"", "'''"};

static const char *find_word(const char *text, const char *from, const char *word)
{
    size_t size = strlen(word);

    for (const char *at = strstr(from, word); at; at = strstr(at + size, word))
        if ((at == text || !is_word(at[-1])) && !is_word(at[size]))
            return at;
    return NULL;
}

struct marker_search marker_search_in(const char *text)
{
    struct marker_search search = {.text = text, .line = 1};

    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
        search.next[kind] = find_word(text, text, MARKER_WORDS[kind]);
    return search;
}

bool marker_find(struct marker_search *search)
{
    const char *found = NULL;

    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        if (search->next[kind] && (!found || search->next[kind] < found)) {
            found = search->next[kind];
            search->kind = (enum marker_kind)kind;
        }
    }
    if (!found)
        return false;
    for (const char *at = search->text + search->offset; (at = memchr(at, '\n', found - at)); at++)
        search->line++;
    search->offset = (size_t)(found - search->text);
    search->next[search->kind] = find_word(search->text, found + 1, MARKER_WORDS[search->kind]);
    return true;
}

int marker_count_in(const char *text)
{
    struct marker_search search = marker_search_in(text);
    int count = 0;

    while (marker_find(&search))
        count++;
    return count;
}

static bool follows_marker_word(const char *text, size_t at)
{
    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        size_t size = strlen(MARKER_WORDS[kind]);

        if (at >= size && memcmp(text + at - size, MARKER_WORDS[kind], size) == 0 &&
            (at == size || !is_word(text[at - size - 1])))
            return true;
    }
    return false;
}

size_t marker_owner_size(const char *text, size_t at)
{
    const char *start = text + at;

    if (!is_one_of(*start, "([@: ") || !follows_marker_word(text, at))
        return 0;

    size_t size = *start == ':';
    size += start[size] == ' ';
    if (start[size] == '@')
        return size + 1 + strcspn(start + size + 1, " \t\n:,*");
    if (start[size] != '(' && start[size] != '[')
        return 0;

    char close = start[size] == '(' ? ')' : ']';
    while (size < MAX_OWNER_SIZE && start[size] && start[size] != '\n' && start[size] != close)
        size++;
    return start[size] == close ? size + 1 : 0;
}

static bool ends_remark(const char *at)
{
    for (int i = 0; i < COUNT_OF(COMMENT_ENDS); i++)
        if (*at == COMMENT_ENDS[i][0] && text_starts_with(at, COMMENT_ENDS[i]))
            return true;
    return *at == '\0' || *at == '\n';
}

size_t marker_remark(const struct marker_search *search, size_t *size)
{
    const char *text = search->text;
    size_t start = search->offset + strlen(MARKER_WORDS[search->kind]);

    start += marker_owner_size(text, start);
    while (!ends_remark(text + start) && is_one_of(text[start], " \t:-,.!") &&
           !(is_one_of(text[start], "-.") && is_letter(text[start + 1])))
        start++;

    size_t end = start;
    while (end - start < MAX_REMARK_SIZE && !ends_remark(text + end))
        end++;
    while (end > start && ((text[end] & 0xc0) == 0x80 || is_blank(text[end - 1])))
        end--;
    *size = end - start;
    return start;
}

const char *marker_shown_text(struct arena *arena, const struct marker_search *search,
                              struct secret_window *window)
{
    size_t size;
    size_t start = marker_remark(search, &size);
    const char *masked = secret_view(window, search->text, start, size);
    struct buffer remark = {0}, clean = {0};

    for (size_t at = 0; at < size; at += 1 + marker_owner_size(search->text, start + at + 1))
        buffer_add_u8(&remark, masked[at] == '\t' ? ' ' : masked[at]);
    text_clean(&clean, remark.bytes, remark.size);

    const char *shown = arena_text(arena, buffer_text(&clean));
    buffer_free(&remark);
    buffer_free(&clean);
    return shown;
}
