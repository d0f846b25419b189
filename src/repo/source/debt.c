#include "repo/source/debt.h"

#include "repo/source/ascii.h"
#include "repo/source/tokens.h"

enum { LONG_FUNCTION_LINES = 80, DEEP_FUNCTION_LEVELS = 6 };

static const enum marker_kind MONSTERS[DEBT_COUNT] = {[DEBT_SILENCED] = MARKER_HACK,
                                                      [DEBT_SKIPPED] = MARKER_FIXME,
                                                      [DEBT_LONG] = MARKER_TODO,
                                                      [DEBT_DEEP] = MARKER_TODO};

/* The new debt, for its text to be set; NULL if its line or its kind has enough. */
static struct marker *add(struct debts *debts, enum debt debt, int line)
{
    int alike = 0;

    for (int i = 0; i < debts->count; i++)
        alike += debts->items[i].line == line ? DEBT_MAX_OF_A_KIND : debts->items[i].debt == debt;
    if (alike >= DEBT_MAX_OF_A_KIND)
        return NULL;
    debts->items[debts->count] = (struct marker){MONSTERS[debt], .line = line, .debt = debt};
    return &debts->items[debts->count++];
}

static bool is_in_string(const struct language *language, const char *text, size_t offset)
{
    struct tokens tokens = {.language = language, .text = text};

    while (tokens.found.end <= offset)
        if (!tokens_next_quoted(&tokens))
            return false;
    return tokens.found.start <= offset && tokens.found.syntax == SYNTAX_STRING;
}

void debt_find_signs(struct debts *debts, const struct debt_sign *signs,
                     const struct language *language, const char *text, struct arena *arena)
{
    for (const struct debt_sign *sign = signs; sign->phrase; sign++) {
        const char *found = strstr(text, sign->phrase);
        int line = 1;

        if (!found || (found > text && is_word(*found) && is_word(found[-1])) ||
            is_in_string(language, text, (size_t)(found - text)))
            continue;
        for (const char *at = text; at < found; at++)
            line += *at == '\n';

        struct marker *marker = add(debts, sign->debt, line);
        int size = (int)strlen(sign->phrase);
        while (is_one_of(sign->phrase[size - 1], "(= "))
            size--;
        if (marker)
            marker->text = arena_printf(arena, "by %.*s", size, sign->phrase);
    }
}

/* A level is a step of indentation that follows the opening of a block, not a wrapped line. */
static int find_deepest(const struct outline *outline, int index, int *deepest_line)
{
    int indents[2 * DEEP_FUNCTION_LEVELS];
    int levels = 0, most = 0;

    for (int i = index; i < outline->lines[index].end; i++) {
        const struct outline_line *line = &outline->lines[i];
        const char *code = outline->code + line->start;
        enum syntax first = language_keyword(outline->language, code, word_length(code));

        if (line->kind != LINE_CODE)
            continue;
        while (levels > 0 && indents[levels - 1] >= line->indent)
            levels--;
        if ((i == index || first == SYNTAX_BRANCH || first == SYNTAX_LOOP) &&
            levels < COUNT_OF(indents))
            indents[levels++] = line->indent;
        if (levels > most) {
            most = levels;
            *deepest_line = i;
        }
    }
    return most;
}

void debt_find_in_functions(struct debts *debts, const struct outline *outline, struct arena *arena)
{
    for (int i = 0; i < outline->line_count; i++) {
        if (!outline->lines[i].definition.is_function)
            continue;

        int deepest = i, lines = 0;
        int levels = find_deepest(outline, i, &deepest);
        struct marker *marker;

        for (int at = i; at < outline->lines[i].end; at++)
            lines += outline->lines[at].kind >= LINE_CLOSER;
        if (lines >= LONG_FUNCTION_LINES && (marker = add(debts, DEBT_LONG, i + 1)))
            marker->text = arena_printf(arena, "%d lines of code", lines);
        if (levels >= DEEP_FUNCTION_LEVELS && (marker = add(debts, DEBT_DEEP, deepest + 1)))
            marker->text = arena_printf(arena, "%d levels deep", levels);
    }
}
