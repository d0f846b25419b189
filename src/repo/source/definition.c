/*
 * Finding functions without a parser. A line is tried against a few shapes, with its comments and
 * strings blanked so that they cannot mislead. Most languages announce a definition with a keyword
 * (def, fn, func), perhaps after modifiers. The C family does not: there a function is a run of
 * names, a bracketed list and then a brace, where a call or a prototype would have a semicolon.
 * JavaScript also binds functions to names, and Haskell heads them with a type. Each language's
 * data says which shapes to try, and every look ahead is bounded. Where a definition ends is a
 * question of layout, which outline.c answers.
 */
#include "repo/source/definition.h"

#include "repo/source/ascii.h"

enum { MAX_SIGNATURE_SIZE = 1200, MAX_TRAILER_SIZE = 120 };

static const struct definition NOTHING = {0};

static const char MODIFIERS[] =
    "abstract async case const data declare default export extern final inline internal let local "
    "mutating open override partial private protected pub public readonly sealed static suspend "
    "typedef unsafe var "
    "Friend Overridable Overrides Partial Private Protected Public Shared "
    "CREATE OR REPLACE create or replace";

/* These may stand between a keyword and the name that it defines. */
static const char FILLERS[] = "class rec IF NOT EXISTS if not exists";

static const char STATEMENTS[] =
    "await case catch defined do elif else fixed for foreach function if lock new return sizeof "
    "switch synchronized throw try until using while with yield";

static const char *skip_blanks(const char *at)
{
    return at + blank_length(at);
}

static const char *skip_space(const char *at)
{
    for (int i = 0; i < MAX_SIGNATURE_SIZE && (is_blank(*at) || *at == '\n'); i++)
        at++;
    return at;
}

/* Past the bracket that closes the one at `at`, or NULL. */
static const char *skip_group(const char *at, char close)
{
    int depth = 0;

    for (int i = 0; i < MAX_SIGNATURE_SIZE && at[i]; i++) {
        depth += (at[i] == at[0]) - (at[i] == close);
        if (depth == 0)
            return at + i + 1;
    }
    return NULL;
}

/* A name with its qualifiers: Class::~Class, module.function, $handler. */
static size_t name_length(const char *at, const char *extra)
{
    size_t size = 0;

    for (;; size++) {
        if (at[size] == ':' && at[size + 1] == ':' && size > 0)
            size++;
        else if (!is_word(at[size]) && !(at[size] & 0x80) && !is_one_of(at[size], extra))
            return is_digit(*at) ? 0 : size;
    }
}

static bool is_at_word(const char *at, const char *list)
{
    return is_listed(list, at, word_length(at));
}

static bool is_defining_word(const struct language *language, const char *at)
{
    return is_at_word(at, language->function_words) || is_at_word(at, language->type_words);
}

static const char *skip_modifiers(const struct language *language, const char *at)
{
    while (is_at_word(at, MODIFIERS) && !is_defining_word(language, at)) {
        const char *next = at + word_length(at);

        if (strncmp(at, "pub(", 4) == 0)
            next = skip_group(next, ')');
        if (!next || !is_blank(*next))
            break;
        at = skip_blanks(next);
    }
    return at;
}

/* In C, `struct point` begins a definition only if a body follows rather than a declarator. */
static bool has_type_body(const char *after_name)
{
    const char *at = skip_space(after_name);

    return is_one_of(*at, "{:<(") ||
           is_at_word(at, "extends final implements is permits sealed where");
}

/* def name, class Name, func (receiver) name, impl<T> Name, (defun name. */
static struct definition by_keyword(const struct language *language, const char *at)
{
    bool is_lisp = *at == '(' && language->has[LISTS];
    const char *keyword = at + is_lisp;
    bool is_function = is_at_word(keyword, language->function_words);

    if (!is_defining_word(language, keyword))
        return NOTHING;
    at = keyword + word_length(keyword);
    if (!is_blank(*at) && !is_one_of(*at, "*!<-"))
        return NOTHING;
    at += strspn(at, " \t*!-");
    if (*at == '(' && is_lisp)
        at++;
    else if (*at == '(' || *at == '<')
        at = skip_group(at, *at == '(' ? ')' : '>');
    if (!at)
        return NOTHING;
    at = skip_blanks(at);
    while (is_at_word(at, FILLERS) && is_blank(at[word_length(at)]))
        at = skip_blanks(at + word_length(at));

    size_t size = name_length(at, is_lisp ? "-?!*>/" : is_function ? ".$?!#-:" : ".$");
    if (size == 0 || (!is_function && language->has[BRACED_FUNCTIONS] && !has_type_body(at + size)))
        return NOTHING;
    return (struct definition){at, size, is_function};
}

/* After the parameters: qualifiers, a return type or initialisers, and then a brace. */
static bool has_function_body(const char *at)
{
    at = skip_space(at);
    if (*at != '{' && *at != ':' && strncmp(at, "->", 2) != 0 && strncmp(at, "__", 2) != 0 &&
        !is_at_word(at, "async const final noexcept override throws where"))
        return false;
    for (int i = 0; i < MAX_TRAILER_SIZE && at[i] && !is_one_of(at[i], ";}="); i++)
        if (at[i] == '{')
            return true;
    return false;
}

/* type name(parameters) { */
static struct definition by_braces(const struct language *language, const char *line)
{
    const char *start = skip_blanks(line);
    const char *name = NULL, *at = start;
    size_t size = 0;

    while (*at != '(') {
        size_t length = name_length(at, "$~");

        if (length > 0) {
            if (is_listed(STATEMENTS, at, length))
                return NOTHING;
            name = at;
            size = length;
        } else if (!is_one_of(*at, " \t*&<>[],?") &&
                   !(*at == '#' && at != line && is_word(at[1]))) {
            return NOTHING;
        }
        at += length > 0 ? length : 1;
    }
    if (!name || (name == start && start != line && !language->has[BARE_METHODS]))
        return NOTHING;
    at = skip_group(at, ')');
    return at && has_function_body(at) ? (struct definition){name, size, true} : NOTHING;
}

static bool is_function_value(const char *at)
{
    if (is_at_word(at, "async"))
        at = skip_blanks(at + word_length(at));
    if (is_at_word(at, "function"))
        return true;
    at = *at == '(' ? skip_group(at, ')') : at + word_length(at);
    if (!at)
        return false;
    at = skip_blanks(at);
    if (*at == ':')
        at += strcspn(at, "=;\n");
    return strncmp(at, "=>", 2) == 0;
}

/* name = function, name: (parameters) =>, name <- function, and a test's it("...", () => */
static struct definition by_binding(const char *name)
{
    size_t size = name_length(name, ".$#");
    const char *at = skip_blanks(name + size);
    bool is_test = *at == '(' && is_listed("describe it test t.test", name, size);

    if (size == 0)
        return NOTHING;
    if (is_test)
        at += strcspn(at, ",\n");
    else if (strncmp(at, "<-", 2) == 0)
        at++;
    else if (*at != '=' && *at != ':')
        return NOTHING;
    if (!is_one_of(*at, ",-=:"))
        return NOTHING;
    at = skip_blanks(at + 1);
    if (is_at_word(at, "class"))
        return (struct definition){name, size, false};
    return is_function_value(at) ? (struct definition){name, size, true} : NOTHING;
}

/* Haskell's name :: type, Elm's name : type, and Erlang's name(patterns) -> */
static struct definition by_signature(const char *line)
{
    size_t size = is_lower(*line) ? word_length(line) : 0;
    const char *at = line[size] == '(' ? skip_group(line + size, ')') : line + size;

    if (size == 0 || !at)
        return NOTHING;
    at = skip_blanks(at);
    if (*at == ':' || strncmp(at, "->", 2) == 0 || is_at_word(at, "when"))
        return (struct definition){line, size, true};
    return NOTHING;
}

struct definition definition_at(const struct language *language, const char *line)
{
    const char *end = line + strcspn(line, "{;\n");

    /* Most lines of the C family are plain statements. */
    if (*end == ';' && language->has[BRACED_FUNCTIONS] && !*language->function_words)
        return NOTHING;

    const char *start = skip_modifiers(language, skip_blanks(line));
    struct definition found = by_keyword(language, start);

    if (!found.name && language->has[BRACED_FUNCTIONS])
        found = by_braces(language, line);
    if (!found.name && language->has[BOUND_FUNCTIONS])
        found = by_binding(start);
    if (!found.name && language->has[SIGNATURES])
        found = by_signature(line);
    return found;
}

struct definition definition_last_part(struct definition definition)
{
    for (size_t i = definition.name_size - 1; i > 0; i--)
        if (is_one_of(definition.name[i - 1], ".:"))
            return (struct definition){definition.name + i, definition.name_size - i,
                                       definition.is_function};
    return definition;
}
