/*
 * The formats that list every line or block, lcov and Go's. One may be listed many times, once for
 * each test that ran, and counts once: as covered if any listing says so.
 *
 * A hash table of bounded size remembers what has been seen, with the neighbouring lines of a file
 * sharing a slot. Should it fill up, the work is split by the next bit of the hash, and the report
 * is read again for each half. All listings of one place fall in the same half, so the halves'
 * counts simply add up.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "report.h"

enum {
    LINES_PER_SLOT = 32,
    BYTES_PER_SLOT = 32, /* of the report, which sizes the table */
    FEWEST_SLOTS = 1 << 10,
    MOST_SLOTS = 1 << 21, /* 32 MiB */
    LONGEST_LINE = 64 << 10,
};

struct slot {
    uint64_t key;
    uint32_t seen, hit; /* a bit for each line; the slot is free until one is seen */
};

/* The keys whose bits under `mask` are `bits`. */
struct share {
    uint64_t mask, bits;
};

struct line_table {
    struct report_file *report;
    void (*read_line)(struct line_table *line_table, char *line);
    struct slot *slots;
    size_t capacity, used;
    struct share share;
    uint64_t file; /* a hash of the one that lcov is listing */
    int64_t covered, total;
};

static bool is_full(const struct line_table *line_table)
{
    return line_table->used > line_table->capacity / 4 * 3;
}

static void count(struct line_table *line_table, uint64_t key, uint32_t bit, int64_t weight,
                  bool is_hit)
{
    size_t last = line_table->capacity - 1, at = (key >> 32) & last;

    if ((key & line_table->share.mask) != line_table->share.bits || is_full(line_table))
        return;
    while (line_table->slots[at].seen && line_table->slots[at].key != key)
        at = (at + 1) & last;

    struct slot *slot = &line_table->slots[at];
    line_table->used += !slot->seen;
    line_table->total += slot->seen & bit ? 0 : weight;
    line_table->covered += is_hit && !(slot->hit & bit) ? weight : 0;
    *slot = (struct slot){key, slot->seen | bit, slot->hit | (is_hit ? bit : 0)};
}

static void finish_line(struct line_table *line_table, struct buffer *line)
{
    size_t size = line->size;

    while (size > 0 && (line->bytes[size - 1] == ' ' || line->bytes[size - 1] == '\t'))
        size--;
    buffer_truncate(line, size);
    if (size > 0)
        line_table->read_line(line_table, line->bytes + strspn(line->bytes, " \t"));
    buffer_truncate(line, 0);
}

static void read_lines(struct line_table *line_table)
{
    struct buffer line = {0};

    report_rewind(line_table->report);
    while (!is_full(line_table) && report_advance(line_table->report)) {
        for (const char *at = line_table->report->piece.bytes; *at; at += *at != '\0') {
            size_t size = strcspn(at, "\r\n");

            if (line.size < LONGEST_LINE)
                buffer_add(&line, at, size);
            at += size;
            if (*at)
                finish_line(line_table, &line);
        }
    }
    finish_line(line_table, &line);
    buffer_free(&line);
}

static void count_share(struct line_table *line_table, struct share share)
{
    struct line_table part = *line_table;
    uint64_t next_bit = share.mask + 1;

    part.share = share;
    memset(part.slots, 0, part.capacity * sizeof *part.slots);
    read_lines(&part);
    if (is_full(&part)) {
        count_share(line_table, (struct share){share.mask | next_bit, share.bits});
        count_share(line_table, (struct share){share.mask | next_bit, share.bits | next_bit});
    } else {
        line_table->covered = part.covered;
        line_table->total = part.total;
    }
}

static struct coverage take_line_table(struct line_table line_table)
{
    line_table.capacity = FEWEST_SLOTS;
    while (line_table.capacity < MOST_SLOTS &&
           line_table.capacity * BYTES_PER_SLOT < line_table.report->size)
        line_table.capacity *= 2;
    line_table.slots = memory_new(line_table.capacity, sizeof *line_table.slots);
    count_share(&line_table, (struct share){0});
    free(line_table.slots);
    return coverage_of_counts(line_table.covered, line_table.total);
}

/* The number at `text`, which must run up to `end`; else -1. */
static int64_t read_number(const char *text, char end)
{
    char *after;
    int64_t number = strtoll(text, &after, 10);

    return text_digit(*text, 10) >= 0 && *after == end ? number : -1;
}

/* "SF:FILE", then "DA:LINE,HITS[,CHECKSUM]". Some tools write hits as -1, 1.0 or 1e+06. */
static void read_lcov_line(struct line_table *line_table, char *line)
{
    if (text_starts_with(line, "SF:"))
        line_table->file = hash_text(0, line);

    int64_t number = text_starts_with(line, "DA:") ? read_number(line + strlen("DA:"), ',') : -1;
    if (number < 0)
        return;

    const char *hits = strchr(line, ',') + 1;
    if (*hits == '-' || text_digit(*hits, 10) >= 0)
        count(line_table, hash_add(line_table->file, number / LINES_PER_SLOT),
              UINT32_C(1) << (number % LINES_PER_SLOT), 1, strtoll(hits, NULL, 10) > 0);
}

/* "FILE:FROM,TO STATEMENTS HITS". FILE may hold spaces. */
static void read_go_line(struct line_table *line_table, char *line)
{
    char *last_space = strrchr(line, ' ');

    if (!last_space)
        return;
    *last_space = '\0';

    const char *space = strrchr(line, ' ');
    int64_t statements = space ? read_number(space + 1, '\0') : -1;
    int64_t hits = read_number(last_space + 1, '\0');
    if (hits >= 0 && statements >= 0 && statements <= INT_MAX)
        count(line_table, hash_text(0, line), 1, statements, hits > 0);
}

struct coverage report_read_lcov(struct report_file *report)
{
    return take_line_table((struct line_table){.report = report, .read_line = read_lcov_line});
}

struct coverage report_read_go(struct report_file *report)
{
    return take_line_table((struct line_table){.report = report, .read_line = read_go_line});
}
