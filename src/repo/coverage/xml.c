/* Cobertura, Clover and JaCoCo. Each states its totals in one element. */
#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"

enum { PARSER_ALLOWANCE = 16 << 20 };

/* Expat reuses its memory, so only an endless tag or endless nesting can spend this much. */
static _Thread_local size_t allowance;

static void *reallocate(void *old, size_t size)
{
    if (size > allowance)
        return NULL;
    allowance -= size;
    return realloc(old, size);
}

static void *allocate(size_t size)
{
    return reallocate(NULL, size);
}

enum tag { TAG_OTHER, TAG_COVERAGE, TAG_PROJECT, TAG_REPORT };
enum { DEPTH_TRACKED = 2 };

struct reading {
    int depth;
    enum tag open[DEPTH_TRACKED];
    struct coverage coverage;
};

static const char *attribute(const XML_Char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return "";
}

/* jansson reads a number the same way in every locale, which strtod does not. */
static struct coverage read_totals(const char *covered, const char *total, const char *rate)
{
    json_t *numbers[] = {json_loads(covered, JSON_DECODE_ANY, NULL),
                         json_loads(total, JSON_DECODE_ANY, NULL),
                         json_loads(rate, JSON_DECODE_ANY, NULL)};
    struct coverage coverage = coverage_of_totals(numbers[0], numbers[1], numbers[2], 1);

    for (int i = 0; i < COUNT_OF(numbers); i++)
        json_decref(numbers[i]);
    return coverage;
}

static struct coverage read_counter(const XML_Char **attributes)
{
    long long covered = strtoll(attribute(attributes, "covered"), NULL, 10);
    long long missed = strtoll(attribute(attributes, "missed"), NULL, 10);
    bool are_counts = covered >= 0 && covered <= INT32_MAX && missed >= 0 && missed <= INT32_MAX;

    return are_counts ? coverage_of_counts(covered, covered + missed) : (struct coverage){0};
}

static enum tag tag_named(const char *name)
{
    if (strcmp(name, "coverage") == 0)
        return TAG_COVERAGE;
    if (strcmp(name, "project") == 0)
        return TAG_PROJECT;
    return strcmp(name, "report") == 0 ? TAG_REPORT : TAG_OTHER;
}

/* In turn: Cobertura's /coverage, JaCoCo's /report/counter, Clover's /coverage/project/metrics. */
static void XMLCALL enter(void *context, const XML_Char *name, const XML_Char **attributes)
{
    struct reading *reading = context;
    const enum tag *open = reading->open;
    int depth = reading->depth++;

    if (depth < DEPTH_TRACKED)
        reading->open[depth] = tag_named(name);
    if (depth == 0 && open[0] == TAG_COVERAGE)
        reading->coverage =
            read_totals(attribute(attributes, "lines-covered"),
                        attribute(attributes, "lines-valid"), attribute(attributes, "line-rate"));
    else if (depth == 1 && open[0] == TAG_REPORT && strcmp(name, "counter") == 0 &&
             strcmp(attribute(attributes, "type"), "LINE") == 0)
        reading->coverage = read_counter(attributes);
    else if (depth == 2 && open[0] == TAG_COVERAGE && open[1] == TAG_PROJECT &&
             strcmp(name, "metrics") == 0)
        reading->coverage = read_totals(attribute(attributes, "coveredstatements"),
                                        attribute(attributes, "statements"), "");
}

static void XMLCALL leave(void *context, const XML_Char *name)
{
    struct reading *reading = context;

    (void)name;
    reading->depth--;
}

struct coverage report_read_xml(struct report_file *report)
{
    static const XML_Memory_Handling_Suite RATIONED = {allocate, reallocate, free};
    struct reading reading = {0};
    bool is_sound = true;

    /* Any byte is Latin-1, so no file's name can spoil the report. */
    allowance = PARSER_ALLOWANCE;
    XML_Parser parser = XML_ParserCreate_MM("ISO-8859-1", &RATIONED, NULL);
    if (!parser)
        return (struct coverage){0};
    XML_SetUserData(parser, &reading);
    XML_SetElementHandler(parser, enter, leave);
    report_rewind(report);
    for (bool has_more = true; has_more && is_sound;) {
        has_more = report_advance(report);
        is_sound = XML_Parse(parser, buffer_text(&report->piece), (int)report->piece.size,
                             !has_more) == XML_STATUS_OK;
    }
    XML_ParserFree(parser);
    return is_sound ? reading.coverage : (struct coverage){0};
}
