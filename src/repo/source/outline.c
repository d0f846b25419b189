#include "repo/source/outline.h"

#include "repo/source/ascii.h"
#include "repo/source/text_file.h"
#include "repo/source/tokens.h"

enum { LICENCE_LINES = 30, MAX_LEAD_LINES = 40, MAX_NESTING = 16, MAX_SIBLING_LINES = 2000 };

/* At a definition's own depth, these go on with it. */
static const char CONTINUATIONS[] = "begin ensure rescue else where BEGIN";

static const char *const CREDITS[] = {
    "copyright",     "spdx-license", "author:",    "authors:",    "@author",      "__author__",
    "module_author", "written by",   "created by", "maintainer:", "signed-off-by"};

static bool is_credit(const char *line)
{
    size_t size = source_line_size(line);

    for (int i = 0; i < COUNT_OF(CREDITS); i++)
        if (has_phrase(line, size, CREDITS[i]))
            return true;
    return false;
}

static bool is_import(const char *code)
{
    const char *word = code + (*code == '#' || *code == '(');
    size_t size = word_length(word);

    if (is_listed("import include require require_relative package use using from", word, size))
        return !is_one_of(word[size + blank_length(word + size)], "=.,)");
    return is_listed("const let var", word, size) &&
           has_phrase(code, source_line_size(code), "require(");
}

static bool is_closer(const char *code)
{
    if (*code == '{')
        return is_one_of(code[1 + blank_length(code + 1)], "\n");
    return is_one_of(*code, ")]}") ||
           is_listed("end End END endfunction endtask fi done esac", code, word_length(code));
}

/* `code` is the start of the line in the copy that has no comments or strings. */
static enum line_kind classify(const char *line, const char *code)
{
    bool is_at_margin = !is_blank(*line);

    line += blank_length(line);
    code += blank_length(code);
    if (*line == '\n' || *line == '\0')
        return LINE_BLANK;
    if (*code == '\n' || *code == '\0')
        return LINE_PROSE;
    if (is_at_margin && is_import(code))
        return LINE_PREAMBLE;
    return is_closer(code) ? LINE_CLOSER : LINE_CODE;
}

/* Takes in the comments that open the file, and the later lines of an import in brackets. */
static void extend_preamble(struct outline *outline)
{
    bool is_at_top = true;
    int depth = 0;

    for (int i = 0; i < outline->line_count; i++) {
        struct outline_line *line = &outline->lines[i];

        is_at_top &= line->kind != LINE_CODE;
        depth = line->definition.name ? 0 : depth;
        if (line->kind != LINE_BLANK && (is_at_top || depth > 0))
            line->kind = LINE_PREAMBLE;
        if (line->kind == LINE_PREAMBLE)
            depth = max_int(0, depth + line->opened);
    }
}

/* A licence may also stand after the first code: an include guard, say, or "<?php". */
static void find_late_licence(struct outline *outline)
{
    for (int first = 0, end = 0; first < min_int(outline->line_count, LICENCE_LINES);
         first = end + 1) {
        bool is_licence = false;

        for (end = first; end < outline->line_count && outline->lines[end].kind == LINE_PROSE;
             end++)
            is_licence |= outline_is_credit(outline, end);
        for (int i = first; is_licence && i < end; i++)
            outline->lines[i].kind = LINE_PREAMBLE;
    }
}

static void tokenize(struct outline *outline)
{
    size_t size = strlen(outline->text);
    char *code = arena_copy(&outline->arena, outline->text, size);

    outline->code = code;
    outline->syntax = arena_new(&outline->arena, size + 1, 1);
    if (!outline->language)
        return;
    tokens_mark_quoted(outline->language, outline->text, outline->syntax);
    for (size_t at = 0; at < size; at++)
        if (outline->syntax[at] != SYNTAX_PLAIN && code[at] != '\n')
            code[at] = ' ';
}

static struct outline_line read_line(const struct outline *outline, const char *text)
{
    const char *code = outline->code + (text - outline->text);
    struct outline_line line = {.kind = classify(text, code), .owner = NO_LINE};

    for (; is_blank(*text); text++)
        line.indent += *text == '\t' ? TAB_WIDTH - line.indent % TAB_WIDTH : *text == ' ';
    line.start = (int)(text - outline->text);
    line.size = (int)source_line_size(text);
    for (const char *at = outline->code + line.start; *(at += strcspn(at, "([{}])\n")) > '\n'; at++)
        line.opened += *at == '(' || *at == '[' || *at == '{' ? 1 : -1;
    if (!language_is_code(outline->language))
        line.kind = line.kind == LINE_BLANK ? LINE_BLANK : LINE_CODE;
    else if (line.kind == LINE_CODE)
        line.definition = definition_at(outline->language, code);
    return line;
}

/*
 * Whether a line at the depth of the definition `head`, with no bracket open, is still part of it.
 */
static bool continues(const struct outline *outline, const struct outline_line *head,
                      const struct outline_line *line)
{
    const char *code = outline->code + line->start;
    size_t size = word_length(code);

    if (line->indent < head->indent)
        return false;
    if (outline->language->has[SIGNATURES])
        return size == head->definition.name_size && !memcmp(code, head->definition.name, size);
    return line->kind == LINE_CLOSER || is_listed(CONTINUATIONS, code, size);
}

/*
 * A definition lasts while a bracket is open or its lines are indented past its own, which serves
 * braces, `end` and bare indentation alike. Brackets alone would not do, since #if and macros
 * unbalance them: so a closer or another definition at its own depth ends it, whatever is open.
 */
static int find_end(const struct outline *outline, int index)
{
    const struct outline_line *head = &outline->lines[index];
    int depth = head->opened, end = index + 1;

    for (int i = end; i < outline->line_count; i++) {
        const struct outline_line *line = &outline->lines[i];
        bool is_inside = line->indent > head->indent;

        if (line->kind == LINE_BLANK || (line->kind == LINE_PROSE && !is_inside))
            continue;
        if (!is_inside &&
            (line->definition.name || (depth <= 0 && !continues(outline, head, line))))
            break;
        depth += line->opened;
        end = i + 1;
        if (!is_inside && line->kind == LINE_CLOSER && line->opened <= 0 &&
            !is_one_of(outline->code[line->start], ")]") && (depth <= 0 || line->indent == 0))
            break;
    }
    return end;
}

static void find_owners(struct outline *outline)
{
    int open[MAX_NESTING];
    int depth = 0;

    for (int i = 0; i < outline->line_count; i++) {
        struct outline_line *line = &outline->lines[i];

        while (depth > 0 && outline->lines[open[depth - 1]].end <= i)
            depth--;
        line->owner = depth > 0 ? open[depth - 1] : NO_LINE;
        if (depth == MAX_NESTING)
            line->definition = (struct definition){0};
        if (!line->definition.name)
            continue;
        line->end = find_end(outline, i);
        open[depth++] = i;
    }
}

void outline_read(struct outline *outline, const struct language *language, const char *text)
{
    int count = 0;

    *outline = (struct outline){.language = language, .text = text};
    tokenize(outline);
    for (const char *at = text; at; at = source_next_line(at))
        count++;
    outline->lines = arena_new(&outline->arena, count, sizeof *outline->lines);
    for (const char *at = text; at; at = source_next_line(at))
        outline->lines[outline->line_count++] = read_line(outline, at);
    find_owners(outline);
    extend_preamble(outline);
    find_late_licence(outline);
}

bool outline_is_credit(const struct outline *outline, int index)
{
    const struct outline_line *line = &outline->lines[index];

    return !line->definition.name && is_credit(outline->text + line->start);
}

/* An annotation, or in the C family a return type or a template's head on a line of its own. */
static bool is_heading(const struct outline *outline, const struct outline_line *line)
{
    const char *code = outline->code + line->start;

    if (line->kind != LINE_CODE || line->definition.name || line->opened != 0)
        return false;
    if (*code == '@' || (*code == '#' && code[1] == '['))
        return true;
    return outline->language->has[BRACED_FUNCTIONS] && !outline->language->has[SHELL_WORDS] &&
           (*code == '[' || (is_word(*code) && !outline->language->has[BARE_METHODS] &&
                             code[strcspn(code, ";{}(:\n")] == '\n'));
}

int outline_lead(const struct outline *outline, int index)
{
    int first = index;

    /* Some styles put a blank line between a block comment and its function. */
    if (index >= 2 && outline->lines[index - 1].kind == LINE_BLANK &&
        outline->lines[index - 2].kind == LINE_PROSE &&
        strncmp(outline->text + outline->lines[index - 2].start, "*/", 2) == 0)
        first--;
    for (; first > 0 && index - first < MAX_LEAD_LINES; first--) {
        const struct outline_line *line = &outline->lines[first - 1];
        bool is_comment = outline->syntax[line->start] == SYNTAX_COMMENT &&
                          (line->kind == LINE_PROSE || line->kind == LINE_PREAMBLE);

        if (line->owner != outline->lines[index].owner ||
            !(is_comment || is_heading(outline, line)))
            break;
    }
    for (int i = first; i < index; i++)
        if (outline->lines[i].kind == LINE_PREAMBLE && outline_is_credit(outline, i))
            return index;
    return first;
}

/* Whether one of `words` stands in the code from `at` to the name of the definition at `index`. */
static bool says(const struct outline *outline, int at, int index, const char *words)
{
    const char *name = outline->lines[index].definition.name;

    for (const char *code = outline->code + at; code < name; code += word_length(code) + 1)
        if (is_listed(words, code, word_length(code)))
            return true;
    return false;
}

static bool is_public(const struct outline *outline, int index)
{
    return says(outline, outline->lines[index].start, index, outline->language->public_words);
}

/* A missing `pub` or `export` means something only where the neighbours have one. */
static bool has_public_sibling(const struct outline *outline, int index)
{
    int end = min_int(index + MAX_SIBLING_LINES, outline->line_count);

    for (int i = max_int(index - MAX_SIBLING_LINES, 0); i < end; i++)
        if (outline->lines[i].definition.name &&
            outline->lines[i].owner == outline->lines[index].owner && is_public(outline, i))
            return true;
    return false;
}

static bool is_in_private_section(const struct outline *outline, int index)
{
    int owner = outline->lines[index].owner;

    for (int i = index; i > owner; i--) {
        const struct outline_line *line = &outline->lines[i];
        const char *code = outline->code + line->start;

        if (line->owner == owner && is_listed("private protected public", code, line->size))
            return code[1] == 'r';
    }
    return false;
}

bool outline_is_private(const struct outline *outline, int index)
{
    const struct language *language = outline->language;
    struct definition name = definition_last_part(outline->lines[index].definition);
    bool is_special = name.name[0] == '_' && name.name[name.name_size - 1] == '_'; /* __init__ */

    if (language->has[EXPORTS_BY_CASE])
        return !is_upper(name.name[0]);
    if ((is_one_of(name.name[0], "_#") && !is_special) ||
        says(outline, outline->lines[outline_lead(outline, index)].start, index,
             language->private_words))
        return true;
    if (language->has[PRIVATE_SECTIONS])
        return is_in_private_section(outline, index);
    return name.name == outline->lines[index].definition.name && *language->public_words &&
           !is_public(outline, index) && has_public_sibling(outline, index);
}
