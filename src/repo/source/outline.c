#include "repo/source/outline.h"

#include "base/text.h"
#include "repo/source/ascii.h"
#include "repo/source/marker.h"
#include "repo/source/secret.h"
#include "repo/source/text_file.h"
#include "syntax.h"

enum {
    MAX_SHOWN_SIZE = 6 * PASSAGE_MAX_WIDTH, /* bytes enough to fill a room, whatever the glyphs */
    LICENCE_LINES = 30,
};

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
           is_listed("end endfunction fi done esac", code, word_length(code));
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
static void extend_preamble(struct outline *outline, const char *code)
{
    bool is_at_top = true;
    int depth = 0;

    for (int i = 0; i < outline->line_count; i++) {
        struct outline_line *line = &outline->lines[i];

        is_at_top &= line->kind != LINE_CODE;
        depth = line->definition.name ? 0 : depth;
        if (line->kind == LINE_BLANK)
            continue;
        if (is_at_top || depth > 0)
            line->kind = LINE_PREAMBLE;
        if (line->kind != LINE_PREAMBLE)
            continue;
        for (const char *at = code + line->offset; *at && *at != '\n'; at++)
            depth = max_int(0, depth + is_one_of(*at, "({") - is_one_of(*at, ")}"));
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

/* A copy of the text with spaces for its comments and strings. */
static const char *separate_code(struct outline *outline)
{
    size_t size = strlen(outline->text);
    uint8_t *classes = arena_new(&outline->arena, size + 1, 1);
    char *code = arena_copy(&outline->arena, outline->text, size);

    if (outline->language)
        syntax_mark_prose(outline->language, outline->text, classes);
    for (size_t at = 0; at < size; at++)
        if (classes[at] != SYNTAX_PLAIN && code[at] != '\n')
            code[at] = ' ';
    outline->classes = classes;
    return code;
}

void outline_read(struct outline *outline, const char *path, const char *text, int line_count)
{
    *outline = (struct outline){.language = language_of(path), .text = text};

    char *masked = arena_text(&outline->arena, text);
    const char *code = separate_code(outline);

    secret_mask(masked);
    outline->masked = masked;
    outline->lines = arena_new(&outline->arena, line_count, sizeof *outline->lines);
    for (const char *at = text; at && outline->line_count < line_count; at = source_next_line(at)) {
        struct outline_line *line = &outline->lines[outline->line_count++];

        line->offset = (size_t)(at - text);
        line->indent = (int)blank_length(at);
        line->kind = classify(at, code + line->offset);
        if (!outline->language && line->kind != LINE_BLANK)
            line->kind = LINE_CODE;
        if (outline->language && line->kind == LINE_CODE)
            line->definition = definition_at(outline->language, code + line->offset);
        if (line->definition.name)
            line->definition.name = masked + (line->definition.name - code);
    }
    extend_preamble(outline, code);
    find_late_licence(outline);
}

bool outline_is_credit(const struct outline *outline, int index)
{
    const struct outline_line *line = &outline->lines[index];

    return !line->definition.name && is_credit(outline->text + line->offset);
}

/* Appends the character at `at` in its clean form, and returns its size in the source. */
static size_t add_character(struct buffer *text, const char *at)
{
    const char *next = at;

    text_next(&next);
    if (!is_blank(*at))
        text_clean(text, at, (size_t)(next - at));
    else if (text->size > 0 && text->bytes[text->size - 1] != ' ')
        buffer_add_u8(text, ' ');
    return (size_t)(next - at);
}

struct code_line outline_show(const struct outline *outline, int index, struct arena *arena)
{
    const char *masked = outline->masked;
    struct buffer text = {0}, classes = {0};

    for (size_t at = outline->lines[index].offset;
         masked[at] && masked[at] != '\n' && text.size < MAX_SHOWN_SIZE;) {
        uint8_t class = outline->classes[at];

        at += add_character(&text, masked + at);
        at += marker_owner_size(outline->text, at);
        while (classes.size < text.size)
            buffer_add_u8(&classes, class);
    }
    if (outline->language)
        syntax_mark_keywords(outline->language, buffer_text(&text), (uint8_t *)classes.bytes);

    size_t size = text_fit(buffer_text(&text), PASSAGE_MAX_WIDTH);
    if (size > 0 && buffer_text(&text)[size - 1] == ' ')
        size--;
    struct code_line line = {.number = index + 1};
    line.text = arena_copy(arena, text.bytes, size);
    line.syntax = arena_copy(arena, classes.bytes, size);
    buffer_free(&text);
    buffer_free(&classes);
    return line;
}

const char *outline_name(const struct outline *outline, int index, struct arena *arena)
{
    struct definition definition = outline->lines[index].definition;
    struct buffer name = {0};

    if (!definition.name)
        return "";
    text_clean(&name, definition.name, definition.name_size);
    buffer_truncate(&name, text_fit(buffer_text(&name), 2 * PASSAGE_MAX_WIDTH));

    const char *shown =
        arena_printf(arena, "%s%s", buffer_text(&name), definition.is_function ? "()" : "");
    buffer_free(&name);
    return shown;
}
