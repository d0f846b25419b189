/* The marker collector: counts in the work tree's tracked files what a survey counts in a commit's.
 */
#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "census.h"
#include "repo/git/git.h"
#include "repo/health/health.h"
#include "repo/source/secret.h"
#include "sys/task.h"

enum { LISTING_LIMIT = 512 << 20 };

struct count {
    const struct health_request *request;
    struct tally sum;
    struct arena arena;
};

/* The output of a running `git ls-files`. */
struct tracked {
    struct process *git;
    struct buffer pending, previous;
    size_t taken; /* of `pending` */
};

static struct git_call call_for(const struct count *count, const char *const *args)
{
    return (struct git_call){count->request->root, args,
                             .timeout_ms = health_timeout_ms(count->request),
                             .output_limit = LISTING_LIMIT};
}

static const char *next_field(struct reader *fields)
{
    size_t size;

    return reader_left(fields) > 0 ? git_next_record(fields, '\0', &size) : NULL;
}

static const char *next_entry(struct tracked *tracked)
{
    for (;;) {
        struct reader entries = reader_over(tracked->pending.bytes, tracked->pending.size);

        entries.offset = tracked->taken;

        const char *entry = next_field(&entries);
        if (entry) {
            tracked->taken = entries.offset;
            return entry;
        }
        buffer_drop_front(&tracked->pending, tracked->taken);
        tracked->taken = 0;
        if (!process_read_leisurely(tracked->git, &tracked->pending))
            return NULL;
    }
}

/*
 * Each entry is "TAG PATH". S marks a file left out of the work tree, and a conflicted one comes
 * once for each side.
 */
static const char *next_tracked(void *context)
{
    struct tracked *tracked = context;

    for (const char *entry; (entry = next_entry(tracked));) {
        if (!entry[0] || entry[0] == 'S' || entry[1] != ' ' ||
            strcmp(entry + 2, buffer_text(&tracked->previous)) == 0)
            continue;
        buffer_truncate(&tracked->previous, 0);
        buffer_add_text(&tracked->previous, entry + 2);
        return entry + 2;
    }
    return NULL;
}

static enum taste taste_of(const struct health_request *request)
{
    return request->baseline ? TASTE_NEWEST : TASTE_CLEAREST;
}

static bool count_listed(void *context, struct process *git)
{
    struct count *count = context;
    const struct health_request *request = count->request;
    int threads = request->threads > 0 ? request->threads : task_core_count();
    struct tracked tracked = {.git = git};
    struct census census = {request->root, threads,      taste_of(request),
                            request->now,  next_tracked, &tracked};
    bool is_counted = census_take(&census, &count->sum, &count->arena);

    buffer_free(&tracked.pending);
    buffer_free(&tracked.previous);
    return is_counted;
}

static int saturate(int64_t number)
{
    return number > INT_MAX ? INT_MAX : (int)number;
}

static struct chosen_marker describe(const struct specimen *specimen)
{
    struct chosen_marker marker = {
        .in_file = saturate(specimen->in_file), .line = specimen->line, .kind = specimen->kind};
    struct arena arena = {0};

    text_clean_into(marker.path, sizeof marker.path, secret_shown_name(&arena, specimen->path));
    text_clean_into(marker.text, sizeof marker.text, specimen->text);
    arena_free(&arena);
    return marker;
}

static struct marker_signals sum_up(const struct count *count)
{
    const int *baseline = count->request->baseline;
    struct marker_signals markers = {0};
    struct specimen best = {0};

    for (int kind = 0; kind < MARKER_KIND_COUNT; kind++) {
        markers.counts[kind] = saturate(count->sum.counts[kind]);
        if ((!baseline || markers.counts[kind] > baseline[kind]) &&
            specimen_is_better(&count->sum.best[kind], &best, taste_of(count->request)))
            best = count->sum.best[kind];
    }
    if (best.line > 0)
        markers.worst = describe(&best);
    return markers;
}

struct marker_signals health_markers(const struct health_request *request)
{
    struct marker_signals markers = signals_unknown().markers;
    struct count count = {.request = request};
    struct error error;

    if (!request->is_bare &&
        git_list_index(call_for(&count, NULL), "-t", count_listed, &count, &error))
        markers = sum_up(&count);
    arena_free(&count.arena);
    return markers;
}
