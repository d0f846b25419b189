/* The marker collector: counts in the work tree's tracked files what a survey counts in a commit's.
 */
#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "repo/git/git.h"
#include "repo/health/health.h"
#include "repo/source/secret.h"
#include "sys/task.h"
#include "tally.h"

enum { LISTING_LIMIT = 512 << 20 };

struct count {
    const struct health_request *request;
    struct tallies found;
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

static bool count_listed(void *context, struct process *git)
{
    struct count *count = context;
    const struct health_request *request = count->request;
    int threads = request->threads > 0 ? request->threads : task_core_count();
    struct tracked tracked = {.git = git};
    bool is_counted = tally_files(request->root, (struct tally_source){next_tracked, &tracked},
                                  threads, &count->found);

    buffer_free(&tracked.pending);
    buffer_free(&tracked.previous);
    return is_counted;
}

static int saturate(int64_t number)
{
    return number > INT_MAX ? INT_MAX : (int)number;
}

struct choice {
    const struct tally *file;
    enum marker_kind kind;
};

/*
 * Past a baseline, the marker that costs is a new one, and so is likely in the file last changed.
 * Otherwise one that explains itself is best, then a known fault, then the fuller remark, then the
 * more crowded file.
 */
static bool is_better(struct choice a, struct choice b, bool has_baseline)
{
    static const int URGENCY[] = {[MARKER_TODO] = 0, [MARKER_HACK] = 1, [MARKER_FIXME] = 2};
    enum clarity a_clarity = a.file->specimens[a.kind].clarity;
    enum clarity b_clarity = b.file->specimens[b.kind].clarity;

    if (has_baseline && a.file->modified_at != b.file->modified_at)
        return a.file->modified_at > b.file->modified_at;
    if ((a_clarity == CLARITY_NONE) != (b_clarity == CLARITY_NONE))
        return a_clarity > b_clarity;
    if (a.kind != b.kind)
        return URGENCY[a.kind] > URGENCY[b.kind];
    if (a_clarity != b_clarity)
        return a_clarity > b_clarity;
    return tally_total(a.file) > tally_total(b.file);
}

static struct choice choose(const struct count *count, const int counts[MARKER_KIND_COUNT])
{
    const int *baseline = count->request->baseline;
    struct choice best = {0};

    for (size_t i = 0; i < count->found.count; i++) {
        for (enum marker_kind kind = 0; kind < MARKER_KIND_COUNT; kind++) {
            struct choice choice = {&count->found.files[i], kind};

            if (choice.file->specimens[kind].line > 0 &&
                (!baseline || counts[kind] > baseline[kind]) &&
                (!best.file || is_better(choice, best, baseline != NULL)))
                best = choice;
        }
    }
    return best;
}

static struct chosen_marker describe(struct choice choice)
{
    struct specimen specimen = choice.file->specimens[choice.kind];
    struct chosen_marker marker = {
        .in_file = saturate(tally_total(choice.file)), .line = specimen.line, .kind = choice.kind};
    struct arena arena = {0};

    text_clean_into(marker.path, sizeof marker.path, secret_shown_name(&arena, choice.file->path));
    text_clean_into(marker.text, sizeof marker.text, specimen.text);
    arena_free(&arena);
    return marker;
}

static struct marker_signals sum_up(const struct count *count)
{
    struct marker_signals markers = {0};

    for (size_t i = 0; i < count->found.count; i++)
        for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
            markers.counts[kind] =
                saturate(markers.counts[kind] + count->found.files[i].counts[kind]);

    struct choice choice = choose(count, markers.counts);
    if (choice.file)
        markers.worst = describe(choice);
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
    tallies_free(&count.found);
    return markers;
}
