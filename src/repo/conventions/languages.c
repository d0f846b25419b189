#include "repo/conventions/languages.h"

#include <pthread.h>

#include "base/text.h"
#include "data.h"
#include "repo/source/ascii.h"

enum { MAX_EXTENSION_SIZE = 10 };

static const char *const TRAIT_WORDS[LANGUAGE_TRAIT_COUNT] = {
    "not_code",        "prose",      "nested_comments",  "docstrings",
    "regex_literals",  "templates",  "here_documents",   "shell_words",
    "colon_blocks",    "lists",      "braced_functions", "bare_methods",
    "bound_functions", "signatures", "exports_by_case",  "private_sections"};

static const struct {
    const char *key;
    enum syntax syntax;
} KEYWORD_LISTS[] = {
    {"keywords", SYNTAX_KEYWORD}, {"functions", SYNTAX_KEYWORD}, {"types", SYNTAX_KEYWORD},
    {"blocks", SYNTAX_BLOCK},     {"branches", SYNTAX_BRANCH},   {"loops", SYNTAX_LOOP},
    {"returns", SYNTAX_RETURN},   {"throws", SYNTAX_THROW},
};

static const struct {
    const char *key;
    struct quoting kind;
} QUOTING_LISTS[] = {
    {"comments", {.syntax = SYNTAX_COMMENT, .spans_lines = true}},
    {"raw_strings", {.syntax = SYNTAX_STRING, .spans_lines = true}},
    {"long_strings", {.syntax = SYNTAX_STRING, .spans_lines = true, .has_escapes = true}},
    {"strings", {.syntax = SYNTAX_STRING, .has_escapes = true}},
};

/* Read once, and constant from then on. The tables give a language's index plus one. */
static struct {
    struct node_pool pool;
    int count;
    struct language *languages;
    struct word_table by_extension, by_name;
} known;

/* "^OPEN CLOSE", in which only OPEN is needed, and "\ " is a space. */
static struct quoting read_quoting(const char *text, struct quoting quoting)
{
    char *open = arena_new(&known.pool.arena, strlen(text) + 1, 1);

    quoting.starts_line = *text == '^';
    quoting.open = open;
    for (text += quoting.starts_line; *text && *text != ' '; text++) {
        text += text[0] == '\\' && text[1] == ' ';
        *open++ = *text;
    }
    quoting.close = text + (*text == ' ');
    return quoting;
}

static void read_quotings(struct language *language, const struct node *map)
{
    for (int list = 0; list < COUNT_OF(QUOTING_LISTS); list++) {
        struct node_list marks = conventions_list(map, QUOTING_LISTS[list].key);

        for (int i = 0; i < marks.count; i++) {
            struct quoting quoting = read_quoting(marks.items[i].text, QUOTING_LISTS[list].kind);

            language->quotings =
                memory_grow(language->quotings, language->quoting_count, sizeof quoting);
            language->quotings[language->quoting_count++] = quoting;
            language->may_open[(uint8_t)quoting.open[0]] = true;
        }
    }
    language->may_open['\''] |= !language->has[PROSE];
    language->may_open['/'] |= language->has[REGEX_LITERALS];
    language->may_open['<'] |= language->has[HERE_DOCUMENTS];
    language->may_open['\0'] = true;
}

static void read_keywords(struct language *language, const struct node *map)
{
    for (int i = 0; i < COUNT_OF(KEYWORD_LISTS); i++)
        word_table_add_list(&language->keywords, conventions_text(map, KEYWORD_LISTS[i].key),
                            (int)KEYWORD_LISTS[i].syntax);
}

static void read_language(struct language *language, const struct node *map,
                          const struct node *shared)
{
    const char *traits = conventions_text(map, "traits");

    language->interpreters = conventions_text(map, "interpreters");
    language->function_words = conventions_text(map, "functions");
    language->type_words = conventions_text(map, "types");
    language->private_words = conventions_text(map, "private");
    language->public_words = conventions_text(map, "public");
    for (int trait = 0; trait < LANGUAGE_TRAIT_COUNT; trait++)
        language->has[trait] = is_listed(traits, TRAIT_WORDS[trait], strlen(TRAIT_WORDS[trait]));
    read_quotings(language, map);
    if (language_is_code(language))
        read_keywords(language, shared);
    read_keywords(language, map);
}

static void read_languages(void)
{
    const struct node *file = conventions_read(&known.pool, "languages");
    struct node_list list = conventions_list(file, "languages");

    known.count = list.count;
    known.languages = arena_new(&known.pool.arena, list.count, sizeof *known.languages);
    for (int i = 0; i < list.count; i++) {
        const struct node *map = &list.items[i];

        read_language(&known.languages[i], map, node_get(file, "every language"));
        word_table_add_list(&known.by_extension, conventions_text(map, "extensions"), i + 1);
        word_table_add_list(&known.by_name, conventions_text(map, "names"), i + 1);
    }
}

static void need_languages(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, read_languages);
}

const struct language *language_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    char extension[MAX_EXTENSION_SIZE];
    size_t size = dot ? strlen(dot + 1) : 0;

    if (size > sizeof extension)
        return NULL;
    for (size_t i = 0; i < size; i++)
        extension[i] = to_lower(dot[1 + i]);
    need_languages();

    int number = dot ? word_table_get(&known.by_extension, word_key(extension, size))
                     : word_table_get(&known.by_name, word_key(name, strlen(name)));
    return number > 0 ? &known.languages[number - 1] : NULL;
}

/* Any word of the line may be the one, as in "#!/usr/bin/env -S python3.12 -u". */
const struct language *language_of_script(const char *text)
{
    if (!text_starts_with(text, "#!"))
        return NULL;
    need_languages();
    for (const char *word = text; *word && *word != '\n'; word += strspn(word, "/ \t")) {
        size_t size = strcspn(word, "/ \t\n");
        size_t stem = size;

        while (stem > 0 && (is_digit(word[stem - 1]) || word[stem - 1] == '.'))
            stem--;
        for (int i = 0; word[size] != '/' && i < known.count; i++)
            if (is_listed(known.languages[i].interpreters, word, stem))
                return &known.languages[i];
        word += size;
    }
    return NULL;
}
