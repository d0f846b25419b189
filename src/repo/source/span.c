#include "span.h"

#include <stdlib.h>

#include "repo/source/ascii.h"

enum {
    MIN_BLOCK_LINES = 8,
    MAX_BLOCK_LINES = 16,
    HUNK_LINES = 15, /* that are not blank */
};

void spans_add(struct spans *spans, struct span span)
{
    spans->items = memory_grow(spans->items, spans->count, sizeof *spans->items);
    spans->items[spans->count++] = span;
}

static bool is_shown(const struct outline_line *line, bool with_preamble)
{
    return line->kind != LINE_BLANK && (with_preamble || line->kind != LINE_PREAMBLE);
}

/* Cuts the lines from `first` to before `end` into blocks, at blank lines where it can. */
static void add_blocks(struct spans *spans, const struct outline *outline, int first, int end,
                       bool with_preamble)
{
    const struct outline_line *lines = outline->lines;

    while (first < end) {
        int last = first;

        if (!is_shown(&lines[first], with_preamble) || lines[first].kind == LINE_CLOSER) {
            first++;
            continue;
        }
        for (int i = first + 1; i < min_int(end, first + MAX_BLOCK_LINES); i++) {
            if (is_shown(&lines[i], with_preamble))
                last = i;
            else if (lines[i].kind != LINE_BLANK || i - first >= MIN_BLOCK_LINES)
                break;
        }
        spans_add(spans, (struct span){first, last + 1, NO_LINE, NO_LINE});
        first = last + 1;
    }
}

/*
 * A function that is too long is cut short: before the first one inside it, which then has its
 * turn.
 */
static struct span function_at(const struct outline *outline, int index, int earliest)
{
    struct span span = {max_int(outline_lead(outline, index), earliest), outline->lines[index].end,
                        index, index};

    if (span.end - span.first <= PASSAGE_MAX_LINES)
        return span;
    if (span.end - index <= PASSAGE_MAX_LINES) {
        span.first = span.end - PASSAGE_MAX_LINES;
        return span;
    }
    span.end = span.first + PASSAGE_MAX_LINES;
    for (int i = index + 1; i < span.end; i++)
        if (outline->lines[i].definition.is_function)
            span.end = max_int(outline_lead(outline, i), index + 1);
    while (outline->lines[span.end - 1].kind == LINE_BLANK)
        span.end--;
    return span;
}

struct spans spans_of_file(const struct outline *outline)
{
    struct spans spans = {0};
    int done = 0;

    for (int i = 0; i < outline->line_count; i = max_int(i + 1, done)) {
        if (!outline->lines[i].definition.is_function)
            continue;

        struct span span = function_at(outline, i, done);
        add_blocks(&spans, outline, done, span.first, false);
        spans_add(&spans, span);
        done = span.end;
    }
    add_blocks(&spans, outline, done, outline->line_count, false);
    if (spans.count == 0)
        add_blocks(&spans, outline, 0, outline->line_count, true);
    return spans;
}

/* From `first` to the end of its definition or the start of the next, as much as a room shows. */
static struct span excerpt_at(const struct outline *outline, int first)
{
    const struct outline_line *lines = outline->lines;
    bool defines = lines[first].definition.name != NULL;
    struct span span = {first, first + 1, NO_LINE, defines ? first : lines[first].owner};
    int end = defines ? lines[first].end : outline->line_count;

    end = min_int(end, first + PASSAGE_MAX_LINES);
    for (int i = first + 1, shown = 1; i < end && shown < HUNK_LINES; i++) {
        if (lines[i].definition.name && !defines)
            break;
        if (is_shown(&lines[i], false)) {
            span.end = i + 1;
            shown++;
        }
    }
    return span;
}

/* Keeps up to `wanted`, spread evenly over the file. */
static void thin_out(struct spans *spans, int wanted)
{
    for (int i = 0; spans->count > wanted && i < wanted; i++)
        spans->items[i] = spans->items[(int64_t)i * spans->count / wanted];
    spans->count = min_int(spans->count, wanted);
}

struct spans spans_of_hunks(const struct outline *outline, const struct hunk *hunks, int count)
{
    struct spans spans = {0};
    int shown = 0;

    for (int h = 0; h < count; h++) {
        int first = clamp_int(hunks[h].new_line - 1, 0, outline->line_count - 1);
        int end = first + clamp_int(hunks[h].new_count, 1, outline->line_count - first);

        for (int i = max_int(first, shown); i < end; i = max_int(i + 1, shown)) {
            int owner = outline->lines[i].definition.name ? i : outline->lines[i].owner;

            if (!is_shown(&outline->lines[i], false))
                continue;
            spans_add(
                &spans,
                excerpt_at(outline, owner >= shown && i - owner <= HUNK_LINES / 2 ? owner : i));
            shown = spans.items[spans.count - 1].end;
        }
    }
    thin_out(&spans, ATLAS_MAX_PASSAGES);
    return spans;
}

struct word_table spans_by_name(const struct spans *spans, const struct outline *outline)
{
    struct word_table table = {0};

    for (int i = spans->count - 1; i >= 0; i--) {
        if (spans->items[i].signature == NO_LINE)
            continue;

        struct definition name =
            definition_last_part(outline->lines[spans->items[i].signature].definition);
        size_t size = name.name_size - is_one_of(name.name[name.name_size - 1], "?!");
        bool has_sigil = is_one_of(name.name[0], "#$") && size > 1;
        *word_table_at(&table, word_key(name.name + has_sigil, size - has_sigil)) = i + 1;
    }
    return table;
}
