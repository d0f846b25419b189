#include "tally.h"

#include <string.h>

#include "repo/git/cache.h"

/* One that explains itself is best, then a known fault, the fuller remark, the more crowded file.
 */
bool specimen_is_better(const struct specimen *a, const struct specimen *b, enum taste taste)
{
    static const int URGENCY[] = {[MARKER_TODO] = 0, [MARKER_HACK] = 1, [MARKER_FIXME] = 2};

    if (a->line == 0 || b->line == 0)
        return a->line > 0;
    if (taste == TASTE_NEWEST && a->modified_at != b->modified_at)
        return a->modified_at > b->modified_at;
    if ((a->clarity == CLARITY_NONE) != (b->clarity == CLARITY_NONE))
        return a->clarity > b->clarity;
    if (a->kind != b->kind)
        return URGENCY[a->kind] > URGENCY[b->kind];
    if (a->clarity != b->clarity)
        return a->clarity > b->clarity;
    return a->in_file != b->in_file ? a->in_file > b->in_file : strcmp(a->path, b->path) < 0;
}

void tally_add(struct tally *sum, const struct tally *more, enum taste taste, struct arena *arena)
{
    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        struct specimen *best = &sum->best[kind];

        sum->counts[kind] += more->counts[kind];
        if (!specimen_is_better(&more->best[kind], best, taste))
            continue;
        *best = more->best[kind];
        best->path = arena_text(arena, best->path);
        best->text = arena_text(arena, best->text);
    }
}

void tally_encode(struct buffer *out, const struct tally *tally)
{
    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        const struct specimen *best = &tally->best[kind];

        buffer_add_u64(out, (uint64_t)tally->counts[kind]);
        buffer_add_u32(out, (uint32_t)best->line);
        if (best->line == 0)
            continue;
        cache_add_field(out, best->path);
        cache_add_field(out, best->text);
        buffer_add_u8(out, (uint8_t)best->clarity);
        buffer_add_u64(out, (uint64_t)best->in_file);
        buffer_add_u64(out, (uint64_t)best->modified_at);
    }
}

struct tally tally_decode(struct reader *in)
{
    struct tally tally = {0};

    for (enum marker_kind kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        struct specimen *best = &tally.best[kind];

        tally.counts[kind] = (int64_t)reader_u64(in);
        best->line = (int)reader_u32(in);
        if (best->line == 0)
            continue;
        best->kind = kind;
        best->path = cache_take_field(in);
        best->text = cache_take_field(in);
        best->clarity = (enum clarity)reader_u8(in);
        best->in_file = (int64_t)reader_u64(in);
        best->modified_at = (int64_t)reader_u64(in);
    }
    return tally;
}
