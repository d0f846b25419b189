#include "repo/coverage/coverage.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "report.h"
#include "sys/decode.h"
#include "sys/process.h"

enum { RATE_SCALE = 1000000, PIECE_SIZE = 64 << 10, UNIT_SIZE = 2 };

struct coverage coverage_of_counts(int64_t covered, int64_t total)
{
    if (covered < 0 || covered > total || total > INT_MAX)
        return (struct coverage){0};
    return (struct coverage){.covered = (int)covered, .total = (int)total};
}

struct coverage coverage_of_totals(const json_t *covered, const json_t *total, const json_t *rate,
                                   double whole)
{
    double part = json_number_value(rate);

    if (json_is_integer(covered) && json_is_integer(total))
        return coverage_of_counts(json_integer_value(covered), json_integer_value(total));
    if (!json_is_number(rate) || part < 0 || part > whole)
        return (struct coverage){0};

    int halves = (int)(part / whole * RATE_SCALE * 2);
    return coverage_of_counts((halves + 1) / 2, RATE_SCALE);
}

static void take(struct report_file *report, struct buffer *out, size_t size)
{
    size_t start = out->size;

    buffer_truncate(out, start + fread(buffer_extend(out, size), 1, size, report->file));
}

void report_rewind(struct report_file *report)
{
    rewind(report->file);
    buffer_truncate(&report->raw, 0);
    take(report, &report->raw, strlen("\ufeff"));

    const char *start = buffer_text(&report->raw);
    report->mark_size = decode_is_utf16(start, report->raw.size) ? UNIT_SIZE : 0;
    if (strcmp(start, "\ufeff") != 0)
        report->is_broken |= fseek(report->file, (long)report->mark_size, SEEK_SET) != 0;
}

/* A piece must not end between the two units of one character. */
static void take_wide(struct report_file *report)
{
    struct buffer *raw = &report->raw;

    buffer_truncate(raw, report->mark_size);
    take(report, raw, PIECE_SIZE);

    uint8_t high = (uint8_t)raw->bytes[raw->size - (*raw->bytes == '\xff' ? 1 : 2)];
    if ((high & 0xfc) == 0xd8)
        take(report, raw, UNIT_SIZE);
    decode_text(&report->piece, raw->bytes, raw->size);
}

/* All that is read of a report is ASCII, so only UTF-16 needs decoding. */
bool report_advance(struct report_file *report)
{
    struct buffer *piece = &report->piece;

    buffer_truncate(piece, 0);
    if (report->mark_size > 0)
        take_wide(report);
    else
        take(report, piece, PIECE_SIZE);
    report->is_broken |=
        ferror(report->file) || strlen(buffer_text(piece)) < piece->size || process_is_shut_down();
    return piece->size > 0 && !report->is_broken;
}

static struct coverage read_any_format(struct report_file *report)
{
    report_rewind(report);
    if (!report_advance(report))
        return (struct coverage){0};

    const char *start = report->piece.bytes + strspn(report->piece.bytes, " \t\r\n");
    if (*start == '{')
        return report_read_json(report);
    if (*start == '<')
        return report_read_xml(report);
    return text_starts_with(start, "mode:") ? report_read_go(report) : report_read_lcov(report);
}

struct coverage coverage_read(FILE *file)
{
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;

    if (size <= 0 || size > COVERAGE_FILE_LIMIT)
        return (struct coverage){0};

    struct report_file report = {.file = file, .size = (size_t)size};
    struct coverage coverage = read_any_format(&report);
    buffer_free(&report.raw);
    buffer_free(&report.piece);
    return report.is_broken ? (struct coverage){0} : coverage;
}
