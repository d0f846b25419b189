#include "repo/health/coverage.h"

#include <expat.h>
#include <jansson.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "sys/decode.h"

enum { RATE_SCALE = 1000000 };

static const struct coverage UNKNOWN = {0};

static struct coverage from_counts(int64_t covered, int64_t total)
{
    if (covered < 0 || covered > total || total > INT_MAX)
        return UNKNOWN;
    return (struct coverage){.covered = (int)covered, .total = (int)total};
}

/* `rate` is a JSON number from 0 to `whole`, or anything else. */
static struct coverage from_rate(const json_t *rate, double whole)
{
    double part = json_number_value(rate);

    if (!json_is_number(rate) || part < 0 || part > whole)
        return UNKNOWN;
    return (struct coverage){.covered = (int)(part / whole * RATE_SCALE + 0.5),
                             .total = RATE_SCALE};
}

/* The exact counts where a report has them, else its rounded rate. */
static struct coverage from_totals(const json_t *covered, const json_t *total, const json_t *rate,
                                   double whole)
{
    if (json_is_integer(covered) && json_is_integer(total))
        return from_counts(json_integer_value(covered), json_integer_value(total));
    return from_rate(rate, whole);
}

static struct coverage parse_summary(char *text)
{
    json_t *summary = json_loads(text, 0, NULL);
    const json_t *lines = json_object_get(json_object_get(summary, "total"), "lines");
    struct coverage coverage =
        from_totals(json_object_get(lines, "covered"), json_object_get(lines, "total"),
                    json_object_get(lines, "pct"), 100);

    json_decref(summary);
    return coverage;
}

/* jansson reads a number the same way in every locale, which strtod does not. */
static json_t *number_attribute(const XML_Char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return json_loads(attributes[1], JSON_DECODE_ANY, NULL);
    return NULL;
}

static void XMLCALL read_root(void *context, const XML_Char *name, const XML_Char **attributes)
{
    XML_Parser parser = context;
    struct coverage *coverage = XML_GetUserData(parser);
    json_t *covered = number_attribute(attributes, "lines-covered");
    json_t *total = number_attribute(attributes, "lines-valid");
    json_t *rate = number_attribute(attributes, "line-rate");

    if (strcmp(name, "coverage") == 0)
        *coverage = from_totals(covered, total, rate, 1);
    json_decref(covered);
    json_decref(total);
    json_decref(rate);
    XML_SetStartElementHandler(parser, NULL);
}

static struct coverage parse_cobertura(char *text)
{
    struct coverage coverage = UNKNOWN;
    XML_Parser parser = XML_ParserCreate("UTF-8");

    if (!parser)
        return UNKNOWN;
    XML_SetUserData(parser, &coverage);
    XML_UseParserAsHandlerArg(parser);
    XML_SetStartElementHandler(parser, read_root);
    if (XML_Parse(parser, text, (int)strlen(text), XML_TRUE) != XML_STATUS_OK)
        coverage = UNKNOWN;
    XML_ParserFree(parser);
    return coverage;
}

/* A line or block that a report lists, perhaps once for each test that ran. */
struct record {
    uint64_t place; /* a hash of its file and position */
    int weight;
    bool is_hit;
};

struct records {
    size_t count;
    struct record *items;
};

static void add_record(struct records *records, struct record record)
{
    records->items = memory_grow(records->items, records->count, sizeof record);
    records->items[records->count++] = record;
}

static int compare_records(const void *left, const void *right)
{
    const struct record *a = left, *b = right;

    if (a->place != b->place)
        return a->place < b->place ? -1 : 1;
    return a->is_hit != b->is_hit ? b->is_hit - a->is_hit : b->weight - a->weight;
}

/* Counts each place once, as covered if any of its records is, and frees the records. */
static struct coverage total_distinct(struct records *records)
{
    int64_t covered = 0, total = 0;

    if (records->count > 0)
        qsort(records->items, records->count, sizeof *records->items, compare_records);
    for (size_t i = 0; i < records->count; i++) {
        const struct record *record = &records->items[i];

        if (i > 0 && record->place == record[-1].place)
            continue;
        total += record->weight;
        covered += record->is_hit ? record->weight : 0;
    }
    free(records->items);
    return from_counts(covered, total);
}

/* Cuts the next line that is not blank out of `*rest`, without its indent. NULL at the end. */
static char *next_line(char **rest)
{
    char *line = *rest + strspn(*rest, " \t\r\n");
    char *end = line + strcspn(line, "\r\n");

    *rest = *end ? end + 1 : end;
    while (end > line && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    *end = '\0';
    return *line ? line : NULL;
}

/* The number at `text`, which must run up to one of `enders` or the end; else -1. */
static int64_t read_number(const char *text, const char *enders)
{
    size_t digits = strspn(text, "0123456789");

    return digits > 0 && strchr(enders, text[digits]) ? strtoll(text, NULL, 10) : -1;
}

/* "DA:LINE,HITS[,CHECKSUM]". Some tools write hits as -1, 1.0 or 1e+06. */
static void add_lcov_line(struct records *records, uint64_t file, const char *fields)
{
    int64_t number = read_number(fields, ",");
    const char *comma = strchr(fields, ',');

    if (number >= 0 && comma && comma[1] && strchr("-0123456789", comma[1])) {
        bool is_hit = strtoll(comma + 1, NULL, 10) > 0;

        add_record(records, (struct record){hash_add(file, number), 1, is_hit});
    }
}

static struct coverage parse_lcov(char *text)
{
    struct records records = {0};
    uint64_t file = 0;

    for (const char *line; (line = next_line(&text));) {
        if (text_starts_with(line, "SF:"))
            file = hash_text(0, line);
        else if (text_starts_with(line, "DA:"))
            add_lcov_line(&records, file, line + strlen("DA:"));
    }
    return total_distinct(&records);
}

/* Cuts the number off the end of `line`. -1 if there is none. */
static int64_t cut_last_number(char *line)
{
    char *space = strrchr(line, ' ');

    if (!space)
        return -1;
    *space = '\0';
    return read_number(space + 1, "");
}

/* After "mode: set", each line is "FILE:FROM,TO STATEMENTS HITS". FILE may hold spaces. */
static struct coverage parse_go(char *text)
{
    struct records records = {0};
    char *line = next_line(&text);

    if (!line || !text_starts_with(line, "mode:"))
        return UNKNOWN;
    while ((line = next_line(&text))) {
        int64_t hits = cut_last_number(line);
        int64_t statements = cut_last_number(line);

        if (hits >= 0 && statements >= 0 && statements <= INT_MAX)
            add_record(&records, (struct record){hash_text(0, line), (int)statements, hits > 0});
    }
    return total_distinct(&records);
}

struct coverage coverage_parse(enum coverage_format format, const void *bytes, size_t size)
{
    static struct coverage (*const PARSERS[COVERAGE_FORMAT_COUNT])(char *text) = {
        [COVERAGE_SUMMARY] = parse_summary,
        [COVERAGE_LCOV] = parse_lcov,
        [COVERAGE_COBERTURA] = parse_cobertura,
        [COVERAGE_GO] = parse_go,
    };
    struct buffer text = {0};
    struct coverage coverage = UNKNOWN;

    if (size > 0 && size <= COVERAGE_FILE_LIMIT)
        decode_text(&text, bytes, size);
    if (text.size > 0 && !memchr(text.bytes, '\0', text.size))
        coverage = PARSERS[format](text.bytes);
    buffer_free(&text);
    return coverage;
}
