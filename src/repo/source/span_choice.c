/*
 * Which passages are worth reading. Each span gets a score: lines of code and decisions raise it,
 * up to what a room can hold, and it is then scaled down by the share of lines that are comment or
 * too wide. So accessors, tables and walls of docstring all sink without a rule of their own. The
 * choice is greedy: take the best that is left, and then raise the score of whatever it calls or is
 * called by, so that a floor's functions tend to belong together.
 */
#include <stdlib.h>

#include "repo/source/ascii.h"
#include "span.h"

enum {
    ROOM_WIDTH = 56,
    ROOM_LINES = 20,
    LONG_LINES = 60,
    MOST_DECISIONS = 6,
    LINE_POINTS = 30,
    DECISION_POINTS = 100,
    LINK_POINTS = 250,
    ENOUGH_FUNCTIONS = 9, /* for each floor; with fewer, blocks make up the number */
};

struct rating {
    int score;
    bool is_needed, is_linked, is_taken;
};

struct link {
    int caller, called;
};

struct choice {
    const struct outline *outline;
    const struct spans *spans;
    struct rating *ratings;
    int link_count;
    struct link *links;
};

static bool has_decision(const struct outline *outline, const struct outline_line *line)
{
    for (int at = line->start; at < line->start + line->size; at++)
        if (outline->syntax[at] == SYNTAX_BRANCH || outline->syntax[at] == SYNTAX_LOOP ||
            outline->syntax[at] == SYNTAX_THROW)
            return true;
    return false;
}

/* Some languages keep tests beside the code: #[test], #[cfg(test)], @Test, def test_it. */
static bool is_test(const struct outline *outline, const struct span *span)
{
    for (int i = span->first; i < span->signature; i++)
        if (outline->lines[i].kind == LINE_CODE &&
            has_phrase(outline->code + outline->lines[i].start, outline->lines[i].size, "test"))
            return true;
    return span->signature != NO_LINE &&
           strncmp(outline->lines[span->signature].definition.name, "test_", 5) == 0;
}

static int score_of(const struct outline *outline, const struct span *span)
{
    int margin = outline->lines[max_int(span->signature, span->first)].indent;
    int filled = 0, code = 0, fitting = 0, decisions = 0;

    for (int i = max_int(span->signature, span->first); i < span->end; i++) {
        const struct outline_line *line = &outline->lines[i];

        if (line->kind == LINE_BLANK)
            continue;
        filled++;
        code += line->kind == LINE_CODE || line->kind == LINE_CLOSER;
        fitting += (line->indent - margin) / 2 + line->size <= ROOM_WIDTH;
        decisions += has_decision(outline, line);
    }

    if (filled == 0)
        return 0;

    int score = min_int(code, ROOM_LINES) * LINE_POINTS +
                min_int(decisions, MOST_DECISIONS) * DECISION_POINTS + filled;
    score = score * min_int(filled, 3 * code / 2 + 1) / filled;
    score = score * (filled + 2 * fitting) / (3 * filled);
    if (is_test(outline, span))
        return score / 8;
    return filled > LONG_LINES ? score * 2 / 3 : score;
}

static void find_links(struct choice *choice)
{
    const struct outline *outline = choice->outline;
    struct word_table names = spans_by_name(choice->spans, outline);

    for (int i = 0; i < choice->spans->count; i++) {
        const struct span *span = &choice->spans->items[i];
        const struct outline_line *last = &outline->lines[span->end - 1];

        for (int at = outline->lines[span->first].start; at < last->start + last->size; at++) {
            int size = span_call_size(outline->syntax, at);
            int called = size ? word_table_get(&names, word_key(outline->text + at, size)) - 1 : -1;

            if (called < 0 || called == i)
                continue;
            choice->links = memory_grow(choice->links, choice->link_count, sizeof *choice->links);
            choice->links[choice->link_count++] = (struct link){i, called};
        }
    }
    word_table_free(&names);
}

/* The largest function and the holders of markers. Returns how many they are. */
static int mark_needed(struct choice *choice, const struct passage_order *order)
{
    int largest = -1, most_lines = 0, count = 0;

    for (int i = 0; i < choice->spans->count; i++) {
        const struct span *span = &choice->spans->items[i];
        int lines = span->signature == NO_LINE
                        ? 0
                        : choice->outline->lines[span->signature].end - span->signature;

        if (lines > most_lines) {
            largest = i;
            most_lines = lines;
        }
        for (int m = 0; m < order->marker_count; m++)
            choice->ratings[i].is_needed |=
                order->marker_lines[m] > span->first && order->marker_lines[m] <= span->end;
        count += choice->ratings[i].is_needed;
    }
    if (largest < 0 || choice->ratings[largest].is_needed)
        return count;
    choice->ratings[largest].is_needed = true;
    return count + 1;
}

/* The best span that is left, or -1. Any function is better than any block. */
static int find_best(const struct choice *choice, bool only_needed, bool with_blocks)
{
    int best = -1, best_score = -1;

    for (int i = 0; i < choice->spans->count; i++) {
        const struct rating *rating = &choice->ratings[i];
        bool is_block = choice->spans->items[i].signature == NO_LINE;
        int score = rating->score + (rating->is_linked ? min_int(LINK_POINTS, rating->score) : 0);

        if (rating->is_taken || (!rating->is_needed && (only_needed || (is_block && !with_blocks))))
            continue;
        score += is_block ? 0 : 1 << 16;
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

static void take(struct choice *choice, int index)
{
    choice->ratings[index].is_taken = true;
    for (int i = 0; i < choice->link_count; i++) {
        struct link link = choice->links[i];

        if (link.caller == index || link.called == index)
            choice->ratings[link.caller + link.called - index].is_linked = true;
    }
}

void spans_choose(struct spans *spans, const struct outline *outline,
                  const struct passage_order *order)
{
    struct choice choice = {.outline = outline, .spans = spans};
    struct spans chosen = {0};
    int functions = 0;

    choice.ratings = memory_new(spans->count, sizeof *choice.ratings);
    for (int i = 0; i < spans->count; i++) {
        choice.ratings[i].score = score_of(outline, &spans->items[i]);
        functions += spans->items[i].signature != NO_LINE;
    }
    find_links(&choice);

    int needed = mark_needed(&choice, order);
    while (chosen.count < order->floors * ATLAS_MAX_PASSAGES) {
        bool is_pressing = needed > 0 && chosen.count + needed >= ATLAS_MAX_PASSAGES;
        int best = find_best(&choice, is_pressing, functions < order->floors * ENOUGH_FUNCTIONS);

        if (best < 0)
            break;
        needed -= choice.ratings[best].is_needed;
        take(&choice, best);
        spans_add(&chosen, spans->items[best]);
    }
    free(choice.ratings);
    free(choice.links);
    free(spans->items);
    *spans = chosen;
}
