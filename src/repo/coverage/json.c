/*
 * The JSON of Istanbul, coverage.py, SimpleCov and Coverlet. jansson would hold a whole document,
 * so this only follows the strings and the braces, and hands it the few small objects that matter.
 */
#include <string.h>

#include "report.h"

enum { LONGEST_KEY = 15, LARGEST_OBJECT = 128 << 10 };

struct skim {
    int depth; /* in objects */
    bool is_in_string, is_escaped;
    char key[LONGEST_KEY + 1]; /* the start of the last string */
    size_t key_size;
    const struct member *member; /* the one that is being copied, or NULL */
    struct buffer copy;
    int64_t covered, total;
};

static void set(struct skim *skim, struct coverage coverage)
{
    skim->covered = coverage.covered;
    skim->total = coverage.total;
}

static void read_istanbul(struct skim *skim, json_t *total)
{
    const json_t *lines = json_object_get(total, "lines");

    set(skim, coverage_of_totals(json_object_get(lines, "covered"), json_object_get(lines, "total"),
                                 json_object_get(lines, "pct"), 100));
}

static void read_coverage_py(struct skim *skim, json_t *totals)
{
    set(skim, coverage_of_totals(json_object_get(totals, "covered_lines"),
                                 json_object_get(totals, "num_statements"), NULL, 1));
}

static void read_simplecov(struct skim *skim, json_t *result)
{
    const json_t *rate = json_object_get(result, "line");

    set(skim, coverage_of_totals(NULL, NULL,
                                 rate ? rate : json_object_get(result, "covered_percent"), 100));
}

/* One for each method, within its module, file and class: the hits on each of its lines. */
static void read_coverlet(struct skim *skim, json_t *lines)
{
    for (void *at = json_object_iter(lines); at; at = json_object_iter_next(lines, at)) {
        skim->covered += json_integer_value(json_object_iter_value(at)) > 0;
        skim->total++;
    }
}

static const struct member {
    const char *key;
    int depth;
    void (*read)(struct skim *skim, json_t *object);
} MEMBERS[] = {
    {"total", 1, read_istanbul},
    {"totals", 1, read_coverage_py},
    {"result", 1, read_simplecov},
    {"Lines", 5, read_coverlet},
};

static void open_object(struct skim *skim)
{
    skim->key[skim->key_size] = '\0';
    for (int i = 0; i < COUNT_OF(MEMBERS) && !skim->member; i++)
        if (MEMBERS[i].depth == skim->depth && strcmp(MEMBERS[i].key, skim->key) == 0)
            skim->member = &MEMBERS[i];
    skim->depth++;
}

static void read_copy(struct skim *skim)
{
    json_t *object = json_loadb(skim->copy.bytes, skim->copy.size, 0, NULL);

    skim->member->read(skim, object);
    json_decref(object);
    skim->member = NULL;
    buffer_truncate(&skim->copy, 0);
}

static void skim_byte(struct skim *skim, char c)
{
    if (skim->is_in_string) {
        skim->is_in_string = c != '"' || skim->is_escaped;
        skim->is_escaped = c == '\\' && !skim->is_escaped;
        if (skim->is_in_string && skim->key_size < LONGEST_KEY)
            skim->key[skim->key_size++] = c;
    } else if (c == '"') {
        skim->is_in_string = true;
        skim->key_size = 0;
    } else if (c == '{') {
        open_object(skim);
    } else if (c == '}') {
        skim->depth--;
    }
    if (skim->member && skim->copy.size < LARGEST_OBJECT)
        buffer_add(&skim->copy, &c, 1);
    if (skim->member && skim->depth == skim->member->depth)
        read_copy(skim);
}

struct coverage report_read_json(struct report_file *report)
{
    struct skim skim = {0};

    for (report_rewind(report); report_advance(report);)
        for (const char *at = report->piece.bytes; *at; at++)
            skim_byte(&skim, *at);
    buffer_free(&skim.copy);
    return skim.depth == 0 ? coverage_of_counts(skim.covered, skim.total) : (struct coverage){0};
}
