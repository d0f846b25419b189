#include "repo/source/marker.h"

#include "base/text.h"
#include "repo/source/ascii.h"

enum { MAX_REMARK_SIZE = 160, MAX_OWNER_SIZE = 80, BLOCK_SIZE = 64 };

static const char *const COMMENT_ENDS[] = {"*/", "-->", "*)", "-}", "\"\"\"", "'''"};

static const struct {
    const char *word;
    size_t size;
    enum marker_kind kind;
} SPELLINGS[] = {{"todo", 4, MARKER_TODO},
                 {"fixme", 5, MARKER_FIXME},
                 {"hack", 4, MARKER_HACK},
                 {"xxx", 3, MARKER_FIXME}};

/* Three letters of one of the words, in any case. It has no branch, so that it vectorizes. */
static inline uint8_t may_start_word(const char *at)
{
    uint8_t a = (uint8_t)(at[0] | ' '), b = (uint8_t)(at[1] | ' '), c = (uint8_t)(at[2] | ' ');

    return (uint8_t)(((a == 't') & (b == 'o') & (c == 'd')) |
                     ((a == 'h') & (b == 'a') & (c == 'c')) |
                     (((a == 'x') | (a == 'f')) & ((b == 'x') | (b == 'i')) & (c == 'x')));
}

/* The first offset from `at` on where a word may start, or `size`. Nearly every block has none. */
static size_t skip_to_word(const char *text, size_t at, size_t size)
{
    for (; at + BLOCK_SIZE + 2 <= size; at += BLOCK_SIZE) {
        uint8_t any = 0;

        for (size_t i = 0; i < BLOCK_SIZE; i++)
            any |= may_start_word(text + at + i);
        if (any)
            break;
    }
    for (; at + 2 < size; at++)
        if (may_start_word(text + at))
            return at;
    return size;
}

static bool is_whole_word(const char *text, const char *start, const char *end)
{
    const char *before = start - (start > text);

    while (before > text && (*before & 0xc0) == 0x80)
        before--;
    return (start == text || !text_is_word_part(text_next(&before))) &&
           !text_is_word_part(text_next(&end));
}

/* The index in SPELLINGS of the whole word at `at`, in any letter case; or -1. */
static int word_at(const char *text, const char *at)
{
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (to_lower(*at) == *SPELLINGS[i].word &&
            has_phrase(at, SPELLINGS[i].size, SPELLINGS[i].word) &&
            is_whole_word(text, at, at + SPELLINGS[i].size))
            return i;
    return -1;
}

static bool is_in_capitals(const char *word, size_t size)
{
    while (size > 0 && is_upper(word[size - 1]))
        size--;
    return size == 0;
}

/*
 * "@todo", "\todo", or "todo:" with nothing but punctuation before it on its line of the comment.
 */
static bool is_tag(const char *comment, const char *word, const char *end)
{
    if (word > comment && is_one_of(word[-1], "@\\"))
        return word - 1 == comment || !is_word(word[-2]);
    end += *end == '(' ? marker_owner_size(comment, (size_t)(end - comment)) : 0;
    while (word > comment && word[-1] != '\n' && !is_name(word[-1]))
        word--;
    return end[*end == ' '] == ':' && (word == comment || word[-1] == '\n');
}

/* The tokenizer is run only as far as the last likely word, and in most files not at all. */
static bool is_in_comment(struct tokens *tokens, size_t at, size_t size)
{
    while (tokens->found.end <= at)
        if (!tokens_next_quoted(tokens))
            tokens->found = (struct quoted){size, size, SYNTAX_PLAIN};
    return tokens->found.start <= at && tokens->found.syntax == SYNTAX_COMMENT;
}

static bool may_be_tag(const char *bytes, size_t at, size_t end, size_t size)
{
    end += end < size && bytes[end] == ' ';
    return (at > 0 && is_one_of(bytes[at - 1], "@\\")) ||
           (end < size && is_one_of(bytes[end], ":("));
}

bool marker_may_be_in(const char *bytes, size_t size)
{
    for (size_t at = 0; (at = skip_to_word(bytes, at, size)) < size; at++) {
        for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
            size_t end = at + SPELLINGS[i].size;

            if (end <= size && (at == 0 || !is_word(bytes[at - 1])) &&
                (end == size || !is_word(bytes[end])) &&
                has_phrase(bytes + at, SPELLINGS[i].size, SPELLINGS[i].word) &&
                (is_in_capitals(bytes + at, SPELLINGS[i].size) || may_be_tag(bytes, at, end, size)))
                return true;
        }
    }
    return false;
}

struct marker_search marker_search_in(const struct language *language, const char *text)
{
    struct marker_search search = {.line = 1, .size = strlen(text)};

    search.tokens = (struct tokens){.language = language, .text = text};
    if (!language)
        search.tokens.found = (struct quoted){0, search.size, SYNTAX_COMMENT};
    return search;
}

bool marker_find(struct marker_search *search)
{
    const char *text = search->tokens.text;

    for (size_t at = search->end; (at = skip_to_word(text, at, search->size)) < search->size;
         at++) {
        int word = word_at(text, text + at);

        if (word < 0)
            continue;

        const char *end = text + at + SPELLINGS[word].size;
        if (!is_in_comment(&search->tokens, at, search->size) ||
            !(is_in_capitals(text + at, SPELLINGS[word].size) ||
              is_tag(text + search->tokens.found.start, text + at, end)))
            continue;
        for (const char *c = text + search->offset; (c = memchr(c, '\n', text + at - c)); c++)
            search->line++;
        search->kind = SPELLINGS[word].kind;
        search->offset = at;
        search->end = (size_t)(end - text);
        return true;
    }
    return false;
}

int marker_count_in(const struct language *language, const char *text)
{
    struct marker_search search = marker_search_in(language, text);
    int count = 0;

    while (marker_find(&search))
        count++;
    return count;
}

/* In small letters only "todo(name):" has an owner: "a hack (see below)" does not. */
static bool follows_marker_word(const char *text, size_t at)
{
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        size_t size = SPELLINGS[i].size;

        if (at >= size && word_at(text, text + at - size) == i)
            return is_in_capitals(text + at - size, size) || text[at] == '(' ||
                   (at > size && text[at - size - 1] == '@');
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
    const char *text = search->tokens.text;
    size_t start = search->end;

    start += marker_owner_size(text, start);
    while (!ends_remark(text + start) && is_one_of(text[start], " \t:-,.!") &&
           !(is_one_of(text[start], "-.") && is_letter(text[start + 1])))
        start++;

    size_t end = start;
    while (end - start < MAX_REMARK_SIZE && end < search->tokens.found.end &&
           !ends_remark(text + end))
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
    if (size == 0)
        return "";

    const char *masked =
        secret_view(window, search->tokens.text, search->tokens.found, start, size);
    struct buffer remark = {0}, clean = {0};

    for (size_t at = 0; at < size; at += 1 + marker_owner_size(search->tokens.text, start + at + 1))
        buffer_add_u8(&remark, masked[at] == '\t' ? ' ' : masked[at]);
    text_clean(&clean, remark.bytes, remark.size);

    const char *shown = arena_text(arena, buffer_text(&clean));
    buffer_free(&remark);
    buffer_free(&clean);
    return shown;
}
