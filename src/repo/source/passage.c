#include "repo/source/passage.h"

#include <stdlib.h>

enum {
    FULL_ROOM_LINES = 8,  /* a shorter passage is chosen only for want of others */
    FEW_DEFINITIONS = 4,  /* for each floor; with fewer, plain blocks may outnumber them */
    MAX_PROSE_RUN = 2,    /* lines shown of one long comment */
    MAX_LOOK_BACK = 2000, /* lines, for the definition that encloses a block */
    NO_LINE = -1,
};

/* The lines of one passage, as indexes into the outline. */
struct span {
    int count;
    int lines[PASSAGE_MAX_LINES];
};

struct spans {
    int count;
    struct span *items;
};

static void add_span(struct spans *spans, const struct span *span)
{
    spans->items = memory_grow(spans->items, spans->count, sizeof *spans->items);
    spans->items[spans->count++] = *span;
}

static int span_end(const struct span *span)
{
    return span->lines[span->count - 1] + 1;
}

static bool is_braced(const struct outline *outline)
{
    return outline->language && (outline->language->traits & BRACED_FUNCTIONS);
}

/* A definition ends where code comes back to its depth; a plain block, at the next definition. */
static bool ends_passage(const struct outline *outline, const struct outline_line *first,
                         const struct outline_line *line)
{
    if (!first->definition.name)
        return line->definition.name != NULL;
    if (line->indent > first->indent || line->kind == LINE_BLANK || line->kind == LINE_CLOSER)
        return line->kind == LINE_CLOSER && line->indent < first->indent;
    if (line->definition.name)
        return true;

    /* Labels, #if, and the equations that follow a signature stand at the margin too. */
    if (outline->language->traits & SIGNATURES)
        return line->kind == LINE_PROSE;
    return !is_braced(outline) || line[-1].kind == LINE_BLANK || line[-1].kind == LINE_CLOSER;
}

static struct span span_from(const struct outline *outline, int first)
{
    struct span span = {.count = 1, .lines = {first}};
    int prose_run = 0;

    for (int i = first + 1; i < outline->line_count && span.count < PASSAGE_MAX_LINES; i++) {
        const struct outline_line *line = &outline->lines[i];

        if (ends_passage(outline, &outline->lines[first], line))
            break;
        if (line->kind == LINE_BLANK || line->kind == LINE_PREAMBLE)
            continue;
        prose_run = line->kind == LINE_PROSE ? prose_run + 1 : 0;
        if (prose_run <= MAX_PROSE_RUN)
            span.lines[span.count++] = i;
    }
    return span;
}

/* Splits the file into passages that do not overlap: those that begin a definition, and the rest.
 */
static void split(const struct outline *outline, struct spans *definitions, struct spans *blocks)
{
    for (int i = 0; i < outline->line_count;) {
        const struct outline_line *line = &outline->lines[i];

        if (line->kind != LINE_CODE) {
            i++;
            continue;
        }
        struct span span = span_from(outline, i);
        add_span(line->definition.name ? definitions : blocks, &span);
        i = span_end(&span);
    }
}

/* For a file of nothing but comments or imports: its lines as they come. */
static void split_plainly(const struct outline *outline, struct spans *blocks)
{
    struct span span = {0};

    for (int i = 0; i < outline->line_count; i++) {
        if (outline->lines[i].kind != LINE_BLANK)
            span.lines[span.count++] = i;
        if (span.count == PASSAGE_MAX_LINES || (i == outline->line_count - 1 && span.count > 0)) {
            add_span(blocks, &span);
            span.count = 0;
        }
    }
}

/* Keeps up to `wanted`, the fuller ones if there is a choice, spread evenly over the file. */
static void thin_out(struct spans *spans, int wanted)
{
    int spare = spans->count - wanted;

    for (int size = 1; size < FULL_ROOM_LINES && spare > 0; size++) {
        int kept = 0;

        for (int i = 0; i < spans->count; i++) {
            if (spans->items[i].count == size && spare > 0)
                spare--;
            else
                spans->items[kept++] = spans->items[i];
        }
        spans->count = kept;
    }
    for (int i = 0; spare > 0 && i < wanted; i++)
        spans->items[i] = spans->items[(int64_t)i * spans->count / wanted];
    spans->count = min_int(spans->count, wanted);
}

/* The line of the definition that holds line `index`, or NO_LINE. */
static int enclosing_definition(const struct outline *outline, int index)
{
    int depth = outline->lines[index].indent + 1;

    for (int i = index; i >= 0 && index - i < MAX_LOOK_BACK; i--) {
        const struct outline_line *line = &outline->lines[i];
        char first = outline->text[line->offset + line->indent];

        if (line->definition.name && (line->indent < depth || i == index))
            return i;
        if (is_braced(outline) ? first == '}' && i < index : line->kind == LINE_CODE)
            depth = min_int(depth, line->indent);
    }
    return NO_LINE;
}

static void add_passage(const struct outline *outline, const struct span *span,
                        struct atlas_floor *floor, struct arena *arena)
{
    int owner = enclosing_definition(outline, span->lines[0]);
    struct passage passage = {.name = owner == NO_LINE ? "" : outline_name(outline, owner, arena)};

    passage.lines = arena_new(arena, span->count, sizeof *passage.lines);
    for (int i = 0; i < span->count; i++) {
        if (outline_is_credit(outline, span->lines[i]))
            continue;
        struct code_line line = outline_show(outline, span->lines[i], arena);
        if (*line.text)
            passage.lines[passage.line_count++] = line;
    }
    if (!floor->passages)
        floor->passages = arena_new(arena, ATLAS_MAX_PASSAGES, sizeof *floor->passages);
    if (passage.line_count > 0)
        floor->passages[floor->passage_count++] = passage;
}

void passages_deal(const struct outline *outline, struct atlas_floor *const *floors, int count,
                   struct arena *arena)
{
    struct spans chosen = {0}, blocks = {0};
    int wanted = count * ATLAS_MAX_PASSAGES;

    split(outline, &chosen, &blocks);
    if (chosen.count + blocks.count == 0)
        split_plainly(outline, &blocks);
    thin_out(&chosen, wanted);

    int room = wanted - chosen.count;
    bool has_few = chosen.count < count * FEW_DEFINITIONS;
    thin_out(&blocks, has_few ? room : min_int(room, chosen.count / 2));
    for (int i = 0; i < blocks.count; i++)
        add_span(&chosen, &blocks.items[i]);
    for (int i = 0; chosen.count > 0 && i < max_int(chosen.count, count); i++)
        add_passage(outline, &chosen.items[i % chosen.count], floors[i % count], arena);
    free(chosen.items);
    free(blocks.items);
}

/* Where to begin showing a change at line `index`, given that lines before `shown` are shown. */
static int lead_in(const struct outline *outline, int index, int shown)
{
    int owner = enclosing_definition(outline, index);

    return owner >= shown && index - owner <= PASSAGE_MAX_LINES / 2 ? owner : index;
}

void passages_of_hunks(const struct outline *outline, const struct hunk *hunks, int hunk_count,
                       struct atlas_floor *floor, struct arena *arena)
{
    struct spans spans = {0};
    int shown = 0;

    for (int h = 0; h < hunk_count; h++) {
        int first = clamp_int(hunks[h].new_line - 1, 0, outline->line_count - 1);
        int end = min_int(first + max_int(hunks[h].new_count, 1), outline->line_count);

        for (int i = max_int(first, shown); i < end; i = max_int(i + 1, shown)) {
            enum line_kind kind = outline->lines[i].kind;

            if (kind == LINE_BLANK || kind == LINE_PREAMBLE)
                continue;
            struct span span = span_from(outline, lead_in(outline, i, shown));
            if (span_end(&span) <= i)
                span = span_from(outline, i);
            add_span(&spans, &span);
            shown = span_end(&span);
        }
    }
    thin_out(&spans, ATLAS_MAX_PASSAGES);
    for (int i = 0; i < spans.count; i++)
        add_passage(outline, &spans.items[i], floor, arena);
    if (floor->passage_count == 0)
        passages_deal(outline, &floor, 1, arena);
    free(spans.items);
}
