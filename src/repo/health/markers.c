/* The marker collector, which agrees with `git grep -I -o -w` on which files are text. */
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
    struct tallies found; /* few, so only these have their attributes read */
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

/* Attributes come from the work tree alone, since check-attr too would expand a sparse index. */
static bool ask_attributes(const struct count *count, const struct buffer *paths,
                           struct buffer *answers, struct buffer *drivers)
{
    struct git_call settings = call_for(
        count, WORDS("config", "-z", "--type=bool-or-str", "--get-regexp", "^diff\\..*\\.binary$"));
    struct git_call attributes = call_for(count, WORDS("check-attr", "-z", "--stdin", "diff"));
    struct error error;

    attributes.input = paths->bytes;
    attributes.input_size = paths->size;
    attributes.hides_index = true;

    /* Finding no such setting is a failure to git, and none to us. */
    git_run(&settings, drivers, &error);
    return git_run(&attributes, answers, &error);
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

enum verdict { BY_CONTENT, ALWAYS_TEXT, ALWAYS_BINARY };

/* `drivers` has a "diff.NAME.binary\nVALUE" for each diff driver that says; the last one holds. */
static enum verdict judge(const char *attribute, const struct buffer *drivers)
{
    struct reader settings = reader_over(drivers->bytes, drivers->size);
    enum verdict verdict = BY_CONTENT;
    size_t size = strlen(attribute);

    if (strcmp(attribute, "set") == 0)
        return ALWAYS_TEXT;
    if (strcmp(attribute, "unset") == 0)
        return ALWAYS_BINARY;
    for (const char *setting; (setting = next_field(&settings));) {
        const char *name = setting + strcspn(setting, ".");

        if (*name++ != '.' || strncmp(name, attribute, size) != 0)
            continue;
        if (strcmp(name + size, ".binary\ntrue") == 0)
            verdict = ALWAYS_BINARY;
        else if (strcmp(name + size, ".binary\nfalse") == 0)
            verdict = ALWAYS_TEXT;
    }
    return verdict;
}

/* `answers` has a path, the word "diff" and the attribute's value for each file, in order. */
static bool apply_attributes(struct count *count, const struct buffer *answers,
                             const struct buffer *drivers)
{
    struct reader fields = reader_over(answers->bytes, answers->size);

    for (size_t i = 0; i < count->found.count; i++) {
        struct tally *file = &count->found.files[i];
        const char *attribute = NULL;

        for (int field = 0; field < 3; field++)
            attribute = next_field(&fields);
        if (!attribute)
            return false;

        enum verdict verdict = judge(attribute, drivers);
        if (verdict == ALWAYS_BINARY)
            memset(file->counts, 0, sizeof file->counts);
        if (verdict == ALWAYS_TEXT && file->looks_binary &&
            !tally_as_text(count->request->root, file))
            return false;
    }
    return true;
}

/* The `diff` attribute overrules what a file looks like, either way. */
static bool heed_attributes(struct count *count)
{
    struct buffer paths = {0}, answers = {0}, drivers = {0};

    if (count->found.count == 0)
        return true;
    for (size_t i = 0; i < count->found.count; i++)
        buffer_add(&paths, count->found.files[i].path, strlen(count->found.files[i].path) + 1);

    bool is_done = ask_attributes(count, &paths, &answers, &drivers) &&
                   apply_attributes(count, &answers, &drivers);
    buffer_free(&paths);
    buffer_free(&answers);
    buffer_free(&drivers);
    return is_done;
}

static int saturate(int64_t number)
{
    return number > INT_MAX ? INT_MAX : (int)number;
}

static struct marker_signals sum_up(const struct count *count)
{
    struct marker_signals markers = {0};
    struct arena arena = {0};
    const char *worst = "";

    for (size_t i = 0; i < count->found.count; i++) {
        const struct tally *file = &count->found.files[i];

        for (int kind = 0; kind < MARKER_KIND_COUNT; kind++)
            markers.counts[kind] = saturate(markers.counts[kind] + file->counts[kind]);
        if (tally_total(file) > markers.worst_count) {
            markers.worst_count = saturate(tally_total(file));
            worst = file->path;
        }
    }
    text_clean_into(markers.worst_path, sizeof markers.worst_path,
                    secret_shown_name(&arena, worst));
    arena_free(&arena);
    return markers;
}

struct marker_signals health_markers(const struct health_request *request)
{
    struct marker_signals markers = signals_unknown().markers;
    struct count count = {.request = request};
    struct error error;

    if (!request->is_bare &&
        git_list_index(call_for(&count, NULL), "-t", count_listed, &count, &error) &&
        heed_attributes(&count))
        markers = sum_up(&count);
    tallies_free(&count.found);
    return markers;
}
