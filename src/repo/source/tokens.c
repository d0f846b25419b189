/*
 * Tokenizing takes two passes. The first finds comments and strings: it skips to a byte that may
 * open one, tries the language's ways of quoting in turn, and jumps to the closing mark. Nothing
 * inside is looked at again, which is how "//" in a string and a quote in a comment do no harm. A
 * short string that does not close on its line is no string, so a stray apostrophe costs nothing.
 * The second pass goes word by word through what is left. Most readers need only the first.
 */
#include "repo/source/tokens.h"

#include "repo/source/ascii.h"

enum {
    MAX_CHARACTER_SIZE = 12,
    MAX_STRING_SIZE = 4000,
    MAX_REGEX_SIZE = 300,
    MAX_TEMPLATE_SIZE = 400,
    MAX_TYPE_ARGUMENTS_SIZE = 80,
};

static bool opens(const char *at, const char *mark)
{
    return at[0] == mark[0] && strncmp(at, mark, strlen(mark)) == 0;
}

/* The last character before `at` that is no blank; a newline at the start of the text. */
static char previous(const char *text, const char *at)
{
    while (at > text && is_blank(at[-1]))
        at--;
    return (char)(at > text ? at[-1] : '\n');
}

/* The size of the ${code} or #{code} at `at`, or 0. */
static size_t template_size(const char *at, bool spans_lines)
{
    int depth = 0;

    if (at[0] != (spans_lines ? '$' : '#') || at[1] != '{')
        return 0;
    for (size_t size = 1; size < MAX_TEMPLATE_SIZE && at[size]; size++) {
        depth += (at[size] == '{') - (at[size] == '}');
        if (depth == 0)
            return size + 1;
        if (at[size] == '\n' && !spans_lines)
            break;
    }
    return 0;
}

static size_t comment_size(const struct language *language, const struct quoting *quoting,
                           const char *start)
{
    const char *at = start + strlen(quoting->open);

    if (!language->has[NESTED_COMMENTS]) {
        const char *close = strstr(at, quoting->close);

        return close ? (size_t)(close - start) + strlen(quoting->close) : strlen(start);
    }
    for (int depth = 1; *at && depth > 0;) {
        int step = opens(at, quoting->close) ? -1 : opens(at, quoting->open);

        depth += step;
        at += step == 0 ? 1 : strlen(step < 0 ? quoting->close : quoting->open);
    }
    return (size_t)(at - start);
}

static size_t string_size(const struct language *language, const struct quoting *quoting,
                          const char *at)
{
    size_t size = strlen(quoting->open);

    for (; at[size]; size++) {
        if (opens(at + size, quoting->close))
            return size + strlen(quoting->close);
        if (!quoting->spans_lines && (at[size] == '\n' || size > MAX_STRING_SIZE))
            return 0;
        if (quoting->has_escapes && at[size] == '\\' && at[size + 1]) {
            size++;
        } else if (language->has[TEMPLATES]) {
            size_t code = template_size(at + size, quoting->spans_lines);

            size += code > 0 ? code - 1 : 0;
        }
    }
    return quoting->spans_lines ? size : 0;
}

static bool may_open_here(const struct tokens *tokens, const struct quoting *quoting,
                          const char *at)
{
    char before = (char)(at > tokens->text ? at[-1] : '\n');

    if (quoting->starts_line)
        return previous(tokens->text, at) == '\n';
    if (*at == '#' && tokens->language->has[SHELL_WORDS])
        return is_one_of(before, " \t\n;");
    if (*at == '#')
        return !is_one_of(before, "$\\"); /* $#list */
    return is_word(*at) ? !is_word(before) : before != '\\';
}

/* In a language whose strings take double quotes: 'x' or '\n', but not the lifetime 'a. */
static size_t character_size(const char *at)
{
    size_t size = 2;

    if (at[1] == '\0' || at[1] == '\n')
        return 0;
    if (at[1] == '\\')
        for (size += at[2] != '\0';
             size < MAX_CHARACTER_SIZE && at[size] > ' ' && at[size] != '\'';)
            size++;
    while ((at[size] & 0xc0) == 0x80)
        size++;
    return at[size] == '\'' ? size + 1 : 0;
}

/* A slash begins a pattern where a value is due, and otherwise divides. */
static size_t regex_size(const char *text, const char *at)
{
    bool is_in_class = false;

    if (!is_one_of(previous(text, at), "(,=:[!&|?;~\n") &&
        !(at - text >= 7 && (opens(at - 7, "return ") || opens(at - 5, "when "))))
        return 0;
    for (size_t size = 1; size < MAX_REGEX_SIZE && at[size] && at[size] != '\n'; size++) {
        if (at[size] == '/' && !is_in_class)
            return size + 1;
        is_in_class = at[size] == '[' || (is_in_class && at[size] != ']');
        size += at[size] == '\\' && at[size + 1];
    }
    return 0;
}

/* Notes a <<END, <<-'END' or <<<END. A capital tells it from a shift. */
static void note_here_document(struct tokens *tokens, const char *at)
{
    if (at[1] != '<' || tokens->here_word)
        return;

    const char *word = at + 2 + is_one_of(at[2], "<-~");
    word += *word == ' ' && tokens->language->has[SHELL_WORDS];
    word += is_one_of(*word, "'\"\\");
    if (is_upper(*word) && is_word(word[1])) {
        tokens->here_word = word;
        tokens->here_start = word + strcspn(word, "\n");
    }
}

/* Up to the line that holds the closing word, or to the end of the text. */
static size_t here_document_size(const char *start, const char *word)
{
    size_t size = word_length(word);
    const char *at = start;

    for (; *at; at += 1 + strcspn(at + 1, "\n")) {
        const char *first = at + 1 + blank_length(at + 1);

        if (word_length(first) == size && memcmp(first, word, size) == 0)
            break;
    }
    return (size_t)(at - start);
}

/* A long string that opens its line, perhaps after a prefix, and is no operand or argument. */
static bool is_docstring(const char *text, const char *at)
{
    at -= at > text && is_one_of(at[-1], "rRuU");
    if (previous(text, at) != '\n')
        return false;
    while (at > text && is_one_of(at[-1], " \t\n"))
        at--;
    return at == text || !is_one_of(at[-1], "([{,=+\\");
}

/* The size of what opens at `at`, with its kind in `*syntax`; 0 if nothing does. */
static size_t quoted_size(struct tokens *tokens, const char *at, enum syntax *syntax)
{
    const struct language *language = tokens->language;

    for (int i = 0; i < language->quoting_count; i++) {
        const struct quoting *quoting = &language->quotings[i];

        if (!opens(at, quoting->open) || !may_open_here(tokens, quoting, at))
            continue;
        *syntax = quoting->syntax;
        if (!*quoting->close)
            return strcspn(at, "\n");
        if (quoting->syntax == SYNTAX_COMMENT)
            return comment_size(language, quoting, at);
        if (quoting->spans_lines && language->has[DOCSTRINGS] && is_docstring(tokens->text, at))
            *syntax = SYNTAX_COMMENT;
        return string_size(language, quoting, at);
    }
    *syntax = SYNTAX_STRING;
    if (*at == '<' && language->has[HERE_DOCUMENTS])
        note_here_document(tokens, at);
    if (*at == '/' && language->has[REGEX_LITERALS])
        return regex_size(tokens->text, at);
    return *at == '\'' ? character_size(at) : 0;
}

bool tokens_next_quoted(struct tokens *tokens)
{
    const char *at = tokens->text + tokens->found.end;
    enum syntax syntax = SYNTAX_STRING;
    size_t size = 0;

    for (; size == 0; at += size == 0) {
        const char *from = at;

        while (!tokens->language->may_open[(uint8_t)*at])
            at++;
        if (tokens->here_word && at >= tokens->here_start) {
            at = from > tokens->here_start ? from : tokens->here_start;
            size = here_document_size(at, tokens->here_word);
            syntax = SYNTAX_STRING;
            tokens->here_word = NULL;
        } else if (*at) {
            size = quoted_size(tokens, at, &syntax);
        }
        if (!*at)
            return false;
    }
    size_t start = (size_t)(at - tokens->text);
    tokens->found = (struct quoted){start, start + size, syntax};
    return true;
}

void tokens_mark_quoted(const struct language *language, const char *text, uint8_t *syntax)
{
    struct tokens tokens = {.language = language, .text = text};

    while (tokens_next_quoted(&tokens))
        memset(syntax + tokens.found.start, (int)tokens.found.syntax,
               tokens.found.end - tokens.found.start);
}

/* 42, 0x1Fu, 1_000, 6.02e+23; but of 1..5 and 3.times, only the first digit. */
static size_t number_size(const char *at)
{
    size_t size = word_length(at);

    while (is_digit(at[size + (at[size] != '\0')]) &&
           (at[size] == '.' || (is_one_of(at[size], "+-") && to_lower(at[size - 1]) == 'e')))
        size += 1 + word_length(at + size + 1);
    return size;
}

/* Whether what follows a name is its arguments: (x), !(x), ?(x), <T>(x) or ::<T>(x). */
static bool has_arguments(const char *at)
{
    at += *at == '!' || *at == '?';
    at += opens(at, "::<") ? 2 : 0;
    if (*at != '<')
        return at[*at == ' '] == '(';
    for (int i = 1; i < MAX_TYPE_ARGUMENTS_SIZE && (is_word(at[i]) || is_one_of(at[i], "<>,:[]* "));
         i++)
        if (at[i] == '>' && at[i + 1] == '(')
            return true;
    return false;
}

static enum syntax classify_name(const struct language *language, const char *text, size_t at,
                                 size_t size)
{
    enum syntax keyword = language_keyword(language, text + at, size);
    char before = (char)(at > 0 ? text[at - 1] : '\n');
    bool is_member = is_one_of(before, ".$") || (before == '>' && at > 1 && text[at - 2] == '-');

    /* Ruby's loops are methods: list.each do. */
    if (keyword && (!is_member || (keyword == SYNTAX_LOOP && text[at + size] == ' ')))
        return before == '#' ? SYNTAX_KEYWORD : keyword; /* #if is no branch */
    if (language->has[LISTS])
        return before == '(' ? SYNTAX_CALL : SYNTAX_PLAIN;
    return has_arguments(text + at + size) && language_is_code(language) ? SYNTAX_CALL
                                                                         : SYNTAX_PLAIN;
}

static bool is_block_mark(const struct language *language, const char *at, const uint8_t *syntax)
{
    if (*at != ':' || !language->has[COLON_BLOCKS])
        return (*at == '{' || *at == '}') && !language->has[COLON_BLOCKS];

    size_t next = 1 + blank_length(at + 1);
    return at[next] == '\n' || at[next] == '\0' || syntax[next] == SYNTAX_COMMENT;
}

void tokens_mark_code(const struct language *language, const char *text, uint8_t *syntax)
{
    for (size_t at = 0, size; !language->has[PROSE] && text[at]; at += size) {
        size = 1;
        if (syntax[at] != SYNTAX_PLAIN || text[at] == ' ')
            continue;
        if (is_digit(text[at])) {
            size = number_size(text + at);
            memset(syntax + at, SYNTAX_NUMBER, size);
        } else if (is_name(text[at])) {
            while (is_name(text[at + size]) && syntax[at + size] == SYNTAX_PLAIN)
                size++;
            memset(syntax + at, (int)classify_name(language, text, at, size), size);
        } else if (is_block_mark(language, text + at, syntax + at)) {
            syntax[at] = SYNTAX_BLOCK;
        }
    }
}
