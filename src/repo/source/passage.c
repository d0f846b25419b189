#include "repo/source/passage.h"

#include <stdlib.h>

#include "base/text.h"
#include "repo/source/ascii.h"
#include "repo/source/marker.h"
#include "repo/source/secret.h"
#include "repo/source/tokens.h"
#include "span.h"

enum {
    MAX_SHOWN_SIZE = 6 * PASSAGE_MAX_WIDTH, /* bytes enough to fill a line, whatever the glyphs */
    MAX_NAME_WIDTH = 80,
    MAX_CALLS = 200, /* in a passage */
};

struct cutter {
    struct outline *outline;
    char *masked; /* the outline's text, with its secrets masked */
    struct word_table names;
    struct arena *arena;
    struct buffer text, syntax; /* of the line in hand */
};

/* Appends the character at `at` in its clean form, and returns its size in the source. */
static size_t add_character(struct buffer *text, const char *at)
{
    const char *next = at;

    text_next(&next);
    if (*at >= ' ' && *at <= '~')
        buffer_add_u8(text, (uint8_t)*at);
    else if (*at == '\t')
        buffer_printf(text, "%*s", TAB_WIDTH - text_width(buffer_text(text)) % TAB_WIDTH, "");
    else if (!is_blank(*at))
        text_clean(text, at, (size_t)(next - at));
    return (size_t)(next - at);
}

/* A line as it may be shown: masked, clean, and with nobody's name. */
static struct code_line show_line(struct cutter *cutter, int index)
{
    const struct outline *outline = cutter->outline;
    const struct outline_line *line = &outline->lines[index];
    size_t end = outline_is_credit(outline, index) ? 0 : (size_t)(line->start + line->size);
    struct buffer *text = &cutter->text, *syntax = &cutter->syntax;

    buffer_truncate(text, 0);
    buffer_truncate(syntax, 0);
    for (size_t at = (size_t)line->start; at < end && text->size < MAX_SHOWN_SIZE;) {
        uint8_t kind = outline->syntax[at];

        at += add_character(text, cutter->masked + at);
        at += kind == SYNTAX_COMMENT ? marker_owner_size(outline->text, at) : 0;
        while (syntax->size < text->size)
            buffer_add_u8(syntax, kind);
    }

    size_t size = text_fit(buffer_text(text), PASSAGE_MAX_WIDTH);
    while (size > 0 && text->bytes[size - 1] == ' ')
        size--;

    struct code_line shown = {.number = index + 1};
    shown.text = arena_copy(cutter->arena, buffer_text(text), size);
    shown.syntax = arena_copy(cutter->arena, buffer_text(syntax), size);
    shown.indent = size > 0 ? min_int(line->indent, PASSAGE_MAX_WIDTH) : 0;
    return shown;
}

static const char *show_name(struct cutter *cutter, int index)
{
    struct definition definition = cutter->outline->lines[index].definition;
    struct buffer *name = &cutter->text;

    buffer_truncate(name, 0);
    text_clean(name, cutter->masked + (definition.name - cutter->outline->code),
               definition.name_size);
    buffer_truncate(name, text_fit(buffer_text(name), MAX_NAME_WIDTH));
    return arena_printf(cutter->arena, "%s%s", buffer_text(name),
                        definition.is_function ? "()" : "");
}

static void find_calls(const struct cutter *cutter, struct passage *passage, int own_index)
{
    struct call calls[MAX_CALLS];
    int count = 0;

    for (int i = 0; i < passage->line_count; i++) {
        const struct code_line *line = &passage->lines[i];

        for (int at = 0; line->text[at] && count < MAX_CALLS; at++) {
            int size = span_call_size(line->syntax, at);
            int called = size ? word_table_get(&cutter->names, word_key(line->text + at, size)) : 0;

            if (called > 0 && called - 1 != own_index)
                calls[count++] = (struct call){i, at, size, called - 1};
        }
    }
    passage->call_count = count;
    passage->calls = arena_copy(cutter->arena, calls, count * sizeof *calls);
}

static struct passage show_span(struct cutter *cutter, const struct span *span)
{
    struct passage passage = {.name = "", .line_count = span->end - span->first};

    passage.lines = arena_new(cutter->arena, passage.line_count, sizeof *passage.lines);
    for (int i = 0; i < passage.line_count; i++)
        passage.lines[i] = show_line(cutter, span->first + i);
    if (span->named_for != NO_LINE)
        passage.name = show_name(cutter, span->named_for);
    if (span->signature != NO_LINE) {
        passage.signature = span->signature - span->first;
        passage.is_private = outline_is_private(cutter->outline, span->signature);
    }
    return passage;
}

/* A definition's own name has an argument list too, but is no call. */
static void finish_tokens(struct outline *outline)
{
    if (outline->language)
        tokens_mark_code(outline->language, outline->text, outline->syntax);
    for (int i = 0; i < outline->line_count; i++) {
        struct definition definition = outline->lines[i].definition;

        if (definition.name)
            memset(outline->syntax + (definition.name - outline->code), SYNTAX_PLAIN,
                   definition.name_size);
    }
}

static void begin_cutting(struct cutter *cutter)
{
    finish_tokens(cutter->outline);
    cutter->masked = memory_copy_text(cutter->outline->text);
    secret_mask(cutter->outline->language, cutter->masked);
}

static void end_cutting(struct cutter *cutter)
{
    word_table_free(&cutter->names);
    buffer_free(&cutter->text);
    buffer_free(&cutter->syntax);
    free(cutter->masked);
}

void passages_cut(struct outline *outline, const struct passage_order *order,
                  struct survey_file *file, struct arena *arena)
{
    struct cutter cutter = {.outline = outline, .arena = arena};
    struct spans spans = spans_of_hunks(outline, order->hunks, order->hunk_count);

    begin_cutting(&cutter);
    if (spans.count == 0) {
        spans = spans_of_file(outline);
        spans_choose(&spans, outline, order);
    }
    cutter.names = spans_by_name(&spans, outline);
    file->passage_count = spans.count;
    file->passages = arena_new(arena, spans.count, sizeof *file->passages);
    for (int i = 0; i < spans.count; i++) {
        file->passages[i] = show_span(&cutter, &spans.items[i]);
        find_calls(&cutter, &file->passages[i], i);
    }
    end_cutting(&cutter);
    free(spans.items);
}

struct cutter *cutter_new(const struct language *language, const char *text, struct arena *arena)
{
    struct cutter *cutter = memory_new(1, sizeof *cutter);

    cutter->outline = memory_new(1, sizeof *cutter->outline);
    cutter->arena = arena;
    outline_read(cutter->outline, language, text);
    begin_cutting(cutter);
    return cutter;
}

void cutter_free(struct cutter *cutter)
{
    end_cutting(cutter);
    arena_free(&cutter->outline->arena);
    free(cutter->outline);
    free(cutter);
}

struct code_line cutter_line(struct cutter *cutter, int number)
{
    static const char CREDIT[] = "(a credit, which is not shown)";
    static const uint8_t PLAIN[sizeof CREDIT];

    if (number > cutter->outline->line_count)
        return (struct code_line){number, "", .syntax = PLAIN};
    if (outline_is_credit(cutter->outline, number - 1))
        return (struct code_line){number, CREDIT, .syntax = PLAIN};
    return show_line(cutter, number - 1);
}

const char *cutter_function(struct cutter *cutter, int number)
{
    if (number > cutter->outline->line_count)
        return "";

    const struct outline_line *line = &cutter->outline->lines[number - 1];
    int owner = line->definition.name ? number - 1 : line->owner;
    return owner == NO_LINE ? "" : show_name(cutter, owner);
}
