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

struct census {
    struct report_file *report;
    void (*read_line)(struct census *census, char *line);
    struct slot *slots;
    size_t capacity, used;
    struct share share;
    uint64_t file; /* a hash of the one that lcov is listing */
    int64_t covered, total;
};

static bool is_full(const struct census *census)
{
    return census->used > census->capacity / 4 * 3;
}

static void count(struct census *census, uint64_t key, uint32_t bit, int64_t weight, bool is_hit)
{
    size_t last = census->capacity - 1, at = (key >> 32) & last;

    if ((key & census->share.mask) != census->share.bits || is_full(census))
        return;
    while (census->slots[at].seen && census->slots[at].key != key)
        at = (at + 1) & last;

    struct slot *slot = &census->slots[at];
    census->used += !slot->seen;
    census->total += slot->seen & bit ? 0 : weight;
    census->covered += is_hit && !(slot->hit & bit) ? weight : 0;
    *slot = (struct slot){key, slot->seen | bit, slot->hit | (is_hit ? bit : 0)};
}

static void finish_line(struct census *census, struct buffer *line)
{
    size_t size = line->size;

    while (size > 0 && (line->bytes[size - 1] == ' ' || line->bytes[size - 1] == '\t'))
        size--;
    buffer_truncate(line, size);
    if (size > 0)
        census->read_line(census, line->bytes + strspn(line->bytes, " \t"));
    buffer_truncate(line, 0);
}

static void read_lines(struct census *census)
{
    struct buffer line = {0};

    report_rewind(census->report);
    while (!is_full(census) && report_advance(census->report)) {
        for (const char *at = census->report->piece.bytes; *at; at += *at != '\0') {
            size_t size = strcspn(at, "\r\n");

            if (line.size < LONGEST_LINE)
                buffer_add(&line, at, size);
            at += size;
            if (*at)
                finish_line(census, &line);
        }
    }
    finish_line(census, &line);
    buffer_free(&line);
}

static void count_share(struct census *census, struct share share)
{
    struct census part = *census;
    uint64_t next_bit = share.mask + 1;

    part.share = share;
    memset(part.slots, 0, part.capacity * sizeof *part.slots);
    read_lines(&part);
    if (is_full(&part)) {
        count_share(census, (struct share){share.mask | next_bit, share.bits});
        count_share(census, (struct share){share.mask | next_bit, share.bits | next_bit});
    } else {
        census->covered = part.covered;
        census->total = part.total;
    }
}

static struct coverage take_census(struct census census)
{
    census.capacity = FEWEST_SLOTS;
    while (census.capacity < MOST_SLOTS && census.capacity * BYTES_PER_SLOT < census.report->size)
        census.capacity *= 2;
    census.slots = memory_new(census.capacity, sizeof *census.slots);
    count_share(&census, (struct share){0});
    free(census.slots);
    return coverage_of_counts(census.covered, census.total);
}

/* The number at `text`, which must run up to `end`; else -1. */
static int64_t read_number(const char *text, char end)
{
    char *after;
    int64_t number = strtoll(text, &after, 10);

    return text_digit(*text, 10) >= 0 && *after == end ? number : -1;
}

/* "SF:FILE", then "DA:LINE,HITS[,CHECKSUM]". Some tools write hits as -1, 1.0 or 1e+06. */
static void read_lcov_line(struct census *census, char *line)
{
    if (text_starts_with(line, "SF:"))
        census->file = hash_text(0, line);

    int64_t number = text_starts_with(line, "DA:") ? read_number(line + strlen("DA:"), ',') : -1;
    if (number < 0)
        return;

    const char *hits = strchr(line, ',') + 1;
    if (*hits == '-' || text_digit(*hits, 10) >= 0)
        count(census, hash_add(census->file, number / LINES_PER_SLOT),
              UINT32_C(1) << (number % LINES_PER_SLOT), 1, strtoll(hits, NULL, 10) > 0);
}

/* "FILE:FROM,TO STATEMENTS HITS". FILE may hold spaces. */
static void read_go_line(struct census *census, char *line)
{
    char *last_space = strrchr(line, ' ');

    if (!last_space)
        return;
    *last_space = '\0';

    const char *space = strrchr(line, ' ');
    int64_t statements = space ? read_number(space + 1, '\0') : -1;
    int64_t hits = read_number(last_space + 1, '\0');
    if (hits >= 0 && statements >= 0 && statements <= INT_MAX)
        count(census, hash_text(0, line), 1, statements, hits > 0);
}

struct coverage report_read_lcov(struct report_file *report)
{
    return take_census((struct census){.report = report, .read_line = read_lcov_line});
}

struct coverage report_read_go(struct report_file *report)
{
    return take_census((struct census){.report = report, .read_line = read_go_line});
}
